"""How much the throw that is up can change what the bets are worth."""

from collections.abc import Sequence

import numpy as np

from galoppo.rules import Board
from galoppo.rules.race import Race

from .estimates import podium_chances

# The share of the weight that is spread evenly, so that a race with no bets has a climax too.
_EVEN_SHARE = 0.3


def swing(board: Board, race: Race, stakes: Sequence[int], payouts: Sequence[int]) -> float:
    """The mean change in a horse's expected payout, as a share of the winner's.

    Horses are weighted by their `stakes`, with weights that average 1, and the changes are added
    up, so the figure does not shrink as the field grows.
    """
    reach = race.reach(board)
    after = [race.moved(race.horse, to.distance, to.status) for to in reach]
    worth = podium_chances(board, after) @ (np.array(payouts) / max(1, *payouts))
    ways = [to.ways for to in reach]
    change = np.average(abs(worth - np.average(worth, axis=0, weights=ways)), axis=0, weights=ways)
    backing = np.array(stakes) / np.mean(stakes) if any(stakes) else np.ones(len(stakes))
    return float(change @ (_EVEN_SHARE + (1 - _EVEN_SHARE) * backing))
