"""The order in which a race's payouts, and the evening's places, are revealed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from galoppo.rules import Evening
from galoppo.rules import events as e
from galoppo.table.game.state import Speed, TableState

from .pacing import STRETCH, BeatKind, beat_seconds

COUNTDOWN_SECONDS = 20


@dataclass(frozen=True, slots=True)
class Beat:
    """One moment of a ceremony. Its `item` is a seat, or the index of a duel."""

    kind: BeatKind
    item: int | None
    seconds: float


@dataclass(frozen=True, slots=True)
class Ceremony:
    """`at` is the index of the current beat, which has been showing for `elapsed` seconds.

    `elapsed` is negative while screens are still showing the roll that ended the race.
    """

    beats: tuple[Beat, ...]
    at: int = 0
    elapsed: float = 0


def ceremony_of(before: Evening, events: Sequence[object], after: TableState) -> Ceremony | None:
    """Return the ceremony of a step that pays a race or ends the evening, and otherwise None."""
    kinds, evening, speed = set(map(type, events)), after.evening, after.settings.speed
    if e.RaceEnded not in kinds and e.Ended not in kinds:
        return None
    if night := after.setup.night:
        return Ceremony(tuple(_night(evening, bool(night.teams), speed)))
    order = _places(evening) if e.Ended in kinds else _payouts(before, evening)
    schedine = len(evening.book.schedine)
    return Ceremony(
        tuple(Beat(kind, item, beat_seconds(kind, speed, schedine)) for kind, item in order)
    )


def _night(evening: Evening, teams: bool, speed: Speed) -> Iterator[Beat]:
    """At the end the best guests, and then the teams, are each counted down within one beat."""
    kinds: list[BeatKind] = ["winner"] if evening.phase == "ended" else ["podium", "bets"]
    if evening.phase == "paid" and evening.has_races_left:
        kinds.append("standings")
    if teams and kinds[-1] != "bets":
        kinds.append("teams")
    countdown = COUNTDOWN_SECONDS * STRETCH[speed] if evening.phase == "ended" else 0
    return (Beat(kind, None, countdown or beat_seconds(kind, speed, 0)) for kind in kinds)


def _payouts(before: Evening, after: Evening) -> Iterator[tuple[BeatKind, int | None]]:
    outcome, book = after.outcome, after.book
    assert outcome
    yield "podium", None
    if book.receipts or book.tickets:
        yield "bets", None
    for slip in sorted(book.schedine, key=lambda slip: slip.points(outcome)):
        yield "schedina", slip.player
    if book.schedine:
        yield "pool", None
    if before.tournament and after.tournament:
        yield from (("duel", index) for index in range(len(before.tournament.duels)))
        if after.tournament.champion is not None:
            yield "champion", None
    if after.has_races_left:  # After the last race, standings would give the final places away.
        yield "standings", None


def _places(evening: Evening) -> Iterator[tuple[BeatKind, int | None]]:
    """Reveal the places from last to first. Ties share a beat, and so do the top two places."""
    places = evening.ledger.places
    for place in reversed(sorted(set(places))[2:]):
        yield "place", places.index(place)
    yield "winner", None
    yield "awards", None
