"""The order in which a race's payouts, and the evening's places, are revealed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from galoppo.rules import Evening
from galoppo.rules import events as e
from galoppo.rules.ledger import Reason, Transfer

from .pacing import BEAT_SECONDS, BeatKind

_PAID_AT: dict[Reason, BeatKind] = {"winnings": "bets", "pool": "pool", "prize": "champion"}


@dataclass(frozen=True, slots=True)
class Beat:
    """`item` is a seat, or a duel's index. `worth` is each seat's once the beat has been shown."""

    kind: BeatKind
    item: int | None
    seconds: float
    worth: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Ceremony:
    """`before` is each seat's worth before the first beat, and `at` the index of the beat that is on."""

    beats: tuple[Beat, ...]
    before: tuple[int, ...]
    at: int = 0


def ceremony_of(
    before: Evening, events: Sequence[object], after: Evening, stretch: float
) -> Ceremony | None:
    """For a step that pays a race or ends the evening."""
    kinds = set(map(type, events))
    if e.RaceEnded not in kinds and e.Ended not in kinds:
        return None
    paid = [line for line in events if isinstance(line, Transfer) and line.reason in _PAID_AT]
    worth = list(after.ledger.worth)
    for line in paid:
        worth[line.player] -= line.chips
    opening, beats = tuple(worth), []
    for kind, item in _places(after) if e.Ended in kinds else _payouts(before, after):
        for line in paid:
            worth[line.player] += line.chips * (_PAID_AT[line.reason] == kind)
        beats.append(Beat(kind, item, round(BEAT_SECONDS[kind] * stretch, 2), tuple(worth)))
    return Ceremony(tuple(beats), opening)


def _payouts(before: Evening, after: Evening) -> Iterator[tuple[BeatKind, int | None]]:
    outcome, book = after.outcome, after.book
    assert outcome
    yield "podium", None
    if book.receipts:
        yield "bets", None
    for slip in sorted(book.schedine, key=lambda slip: slip.points(outcome)):
        yield "schedina", slip.player
    if book.schedine:
        yield "pool", None
    if before.tournament and after.tournament:
        yield from (("duel", index) for index in range(len(before.tournament.duels)))
        if after.tournament.champion is not None:
            yield "champion", None
    yield "standings", None


def _places(evening: Evening) -> Iterator[tuple[BeatKind, int | None]]:
    places = evening.ledger.places
    for seat in reversed(sorted(range(len(places)), key=places.__getitem__)):
        yield "place", seat
    yield "winner", None
    yield "awards", None
