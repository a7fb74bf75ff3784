"""What a seat did in a race or an evening that earns a badge."""

from collections.abc import Iterator, Sequence
from typing import Literal

from galoppo.rules import Evening
from galoppo.rules import events as e
from galoppo.rules.cutting import PlayedRace
from galoppo.rules.tickets import horses_held

Badge = Literal[
    "first_winner", "all_in", "one_two", "lone_voice", "last_to_first", "gran_premio",
    "winning_throw", "double_six", "iettatore", "own_goal", "dealer", "good_sport",
    "schedina", "torneo", "winner", "phoenix", "clean_sheet", "real_board",
    "regular", "hat_trick", "champion",
]  # fmt: skip
"""The last three badges take more than one evening, so `figures.py` awards them."""

Feat = tuple[int, Badge]

# Some badges need at least this many players, horses or races, or they would be too easy.
FEW = 3


def race_feats(race: PlayedRace) -> Iterator[Feat]:
    assert race.paid
    yield from _betting(race, race.paid)
    yield from _throwing(race, race.paid)
    for line in race.account:
        if line.chips > 0 and line.reason in ("pool", "prize"):
            yield line.player, "schedina" if line.reason == "pool" else "torneo"


def _betting(race: PlayedRace, paid: Evening) -> Iterator[Feat]:
    assert paid.outcome and race.gate
    podium, receipts = paid.outcome.podium, paid.book.receipts
    winning = [receipt for receipt in receipts if (receipt.horse,) == podium[:1]]
    for receipt in winning:
        seat, stakes = receipt.player, paid.book.stakes(receipt.player)
        spent = not race.gate.ledger.chips[seat] or receipt.stake == paid.house.max_stake
        earned: dict[Badge, bool] = {
            "first_winner": True,
            "all_in": len(stakes) == 1 and spent,
            "one_two": len(stakes) == 2 and set(stakes) == set(podium[:2]),
            "lone_voice": len(winning) == 1 and len({r.player for r in receipts}) >= FEW,
            "last_to_first": _was_last(race, receipt.horse),
            "gran_premio": paid.finale,
        }
        yield from ((seat, badge) for badge, won in earned.items() if won)


def _was_last(race: PlayedRace, horse: int) -> bool:
    """True if the horse was last after a round. The first round does not count."""
    rounds = (event for event in race.events if isinstance(event, e.RoundBegan))
    return any(r.round > 2 and len(r.order) > FEW and r.order[-1] == horse for r in rounds)


def _throwing(race: PlayedRace, paid: Evening) -> Iterator[Feat]:
    assert paid.outcome
    for event in race.events:
        match event:
            case e.Rolled(horse=horse, player=int(seat)):
                if event.status == "finished" and horse == paid.outcome.finished[0]:
                    yield seat, "winning_throw"
                if event.kept == (6, 6):
                    yield seat, "double_six"
                if event.status == "lamed":
                    own = horse in (*paid.book.stakes(seat), *horses_held(paid, seat))
                    yield seat, "own_goal" if own else "iettatore"
            case e.DealStruck(player=seat):
                yield seat, "dealer"
            case e.HandedOver(player=seat):
                yield seat, "good_sport"


def evening_feats(evening: Evening, paid: Sequence[Evening], real_board: bool) -> Iterator[Feat]:
    """Yield the feats of an evening that has ended. `paid` is its state after each race."""
    for seat, place in enumerate(evening.ledger.places):
        played = [after for after in paid if seat in after.present]
        won = place == 1 and len(evening.players) > 1
        earned: dict[Badge, bool] = {
            "winner": won,
            "phoenix": won and any(after.ledger.places[seat] == _last(after) for after in played),
            "clean_sheet": len(played) >= FEW and all(a.ledger.change[seat] > 0 for a in played),
            "real_board": real_board,
        }
        yield from ((seat, badge) for badge, got in earned.items() if got and played)


def _last(evening: Evening) -> int:
    return max(FEW, len(evening.players))
