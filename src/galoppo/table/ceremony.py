"""The order in which a race's payouts, and the evening's places, are revealed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from galoppo.rules import Evening
from galoppo.rules import events as e

from .pacing import BeatKind, beat_seconds
from .state import Speed


@dataclass(frozen=True, slots=True)
class Beat:
    """`item` is a seat, or a duel's index."""

    kind: BeatKind
    item: int | None
    seconds: float


@dataclass(frozen=True, slots=True)
class Ceremony:
    """`at` is the index of the beat that is on."""

    beats: tuple[Beat, ...]
    at: int = 0


def ceremony_of(
    before: Evening, events: Sequence[object], after: Evening, speed: Speed
) -> Ceremony | None:
    """For a step that pays a race or ends the evening."""
    kinds = set(map(type, events))
    if e.RaceEnded not in kinds and e.Ended not in kinds:
        return None
    order = _places(after) if e.Ended in kinds else _payouts(before, after)
    schedine = len(after.book.schedine)
    return Ceremony(
        tuple(Beat(kind, item, beat_seconds(kind, speed, schedine)) for kind, item in order)
    )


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
    if after.has_races_left:  # after the last race they would give the final places away
        yield "standings", None


def _places(evening: Evening) -> Iterator[tuple[BeatKind, int | None]]:
    """Equals share a beat, and so do the best two places, since each gives the other away."""
    places = evening.ledger.places
    for place in reversed(sorted(set(places))[2:]):
        yield "place", places.index(place)
    yield "winner", None
    yield "awards", None
