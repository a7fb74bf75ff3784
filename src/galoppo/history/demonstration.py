"""A short scripted race that shows newcomers the game. The texts `demo.N` go with its rolls."""

from dataclasses import dataclass

from galoppo import rules
from galoppo.formats.layout import Course
from galoppo.rules.payout import returns
from galoppo.rules.tracks import STABLE
from galoppo.table.show.pacing import DEMONSTRATION, DEMONSTRATION_PAUSE

from .story import Replay, replay_of

_BOARD = rules.Board(22, hedges=(5,), water=(9,), poles=(14,))
_PLAYERS = ("Anna", "Bruno", "Carla")
_BETS = (rules.Bet(0, 0, 10), rules.Bet(1, 0, 20), rules.Bet(1, 3, 5), rules.Bet(2, 2, 10))
_ROLLS = ((3, 4), (2, 3), (4, 5), (4, 4), (4,), (3, 3), (5, 6), (1, 2), (4, 5))


@dataclass(frozen=True, slots=True)
class Demonstration:
    """The race stops at the winning roll. It waits `pause` seconds at its start and its end."""

    course: Course
    players: tuple[str, ...]
    horses: tuple[str, ...]
    payouts: tuple[int, ...]
    replay: Replay
    pause: float


def demonstration() -> Demonstration:
    evening = rules.new_evening(_PLAYERS, STABLE[:4], _BOARD)
    gate = rules.play(evening, *_BETS, rules.CloseBetting((0, 1, 2, 3)))
    _, events = rules.decide(gate, rules.Start(), *map(rules.Roll, _ROLLS))
    replay = replay_of(gate, events, DEMONSTRATION)
    payouts = returns(gate, 1)
    return Demonstration(
        Course(_BOARD), _PLAYERS, gate.horses, payouts, replay, DEMONSTRATION_PAUSE
    )
