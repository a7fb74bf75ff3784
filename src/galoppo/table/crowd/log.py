"""The guests' log, and the crowd that it folds into beside the table's."""

from collections import deque
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Literal

from galoppo.rules import Evening
from galoppo.rules.grandstand import Grandstand, GuestCommand, Position, Presence
from galoppo.rules.names import appearance

from .. import events as te
from ..log import LoggedEvent, Step, fold


@dataclass(frozen=True, slots=True)
class Guest:
    """Without a `key`, a steward bets for them, or they are `simulated`.

    `played` says that they had chips on a race that was run, or a place on an imported sheet.
    """

    face: int
    team: int | None = None
    key: str | None = None
    simulated: bool = False
    steward: bool = False
    removed: bool = False
    played: bool = False

    @property
    def listed(self) -> bool:
        """Somebody who was removed before playing leaves no trace in the standings."""
        return self.played or not self.removed


@dataclass(frozen=True, slots=True)
class GuestJoined:
    name: str
    face: int
    team: int | None = None
    key: str | None = None
    simulated: bool = False
    type: Literal["guest_joined"] = "guest_joined"


@dataclass(frozen=True, slots=True)
class GuestEdited:
    guest: int
    name: str
    team: int | None
    steward: bool
    key: str | None
    type: Literal["guest_edited"] = "guest_edited"


@dataclass(frozen=True, slots=True)
class GuestRemoved:
    guest: int
    type: Literal["guest_removed"] = "guest_removed"


@dataclass(frozen=True, slots=True)
class Moved:
    """Only for a game whose past races are one step, as an imported sheet's are."""

    position: Position
    type: Literal["moved"] = "moved"


CrowdEvent = GuestJoined | GuestEdited | GuestRemoved | Moved | Presence | GuestCommand


@dataclass(frozen=True, slots=True)
class CrowdRow:
    """It came after the table's `step`, and before the next. `command` is its id, if it has one."""

    number: int
    step: int
    event: CrowdEvent
    command: str = ""


class Crowd:
    """Guests are known by number, which never changes. `goes` counts the rolls offered to each."""

    def __init__(self, table: Evening) -> None:
        self.stand = Grandstand(table)
        self.guests: list[Guest] = []
        self.goes: list[int] = []
        self.by_key: dict[str, int] = {}
        self.by_look: dict[str, int] = {}
        self.rows = 0

    def copy(self) -> "Crowd":
        twin = copy(self)
        twin.stand, twin.guests, twin.goes = self.stand.copy(), [*self.guests], [*self.goes]
        twin.by_key, twin.by_look = self.by_key.copy(), self.by_look.copy()
        return twin

    def listed(self) -> Iterator[int]:
        return (number for number, guest in enumerate(self.guests) if guest.listed)

    def apply(self, event: CrowdEvent) -> None:
        """A command that the rules refuse changes nothing."""
        match event:
            case GuestJoined(name, face, team, key, simulated):
                number = self.stand.join(name)
                self.guests.append(Guest(face, team, key, simulated))
                self.goes.append(0)
                self._index(number)
            case GuestEdited(number, name, team, steward, key):
                self._forget(number)
                self.stand.rename(number, name)
                self.guests[number] = replace(
                    self.guests[number], team=team, steward=steward, key=key
                )
                self._index(number)
            case GuestRemoved(number):
                self.stand.set_present(number, False)
                played = self.guests[number].played
                self.guests[number] = replace(
                    self.guests[number], team=None, steward=False, removed=True
                )
                if not played:  # a typed sheet may hold two names that look alike
                    self.by_look.pop(appearance(self.stand.name(number)), None)
            case Presence(number, present):
                self.stand.set_present(number, present)
                self.guests[number] = replace(self.guests[number], played=True)
            case Moved(position):
                self._move_to(position)
            case _:
                self.stand.play(event)
        self.rows += 1

    def follow(self, evening: Evening, events: Sequence[LoggedEvent]) -> bool:
        """Take in the table's latest step. Says whether its position has changed."""
        for event in events:
            if type(event) is te.GuestHadGo:
                self.goes[event.guest] += 1
        position = Position.of(evening)
        moved = position != self.stand.position
        if moved:
            self._move_to(position)
        return moved

    def _move_to(self, position: Position) -> None:
        if self.stand.position.phase == "betting" and position.phase != "ended":
            for number, purse in enumerate(self.stand.purses):
                if not self.guests[number].played and (purse.book.receipts or purse.book.schedine):
                    self.guests[number] = replace(self.guests[number], played=True)
        self.stand.move_to(position)

    def _index(self, number: int) -> None:
        self.by_look[appearance(self.stand.name(number))] = number
        if key := self.guests[number].key:
            self.by_key[key] = number

    def _forget(self, number: int) -> None:
        self.by_look.pop(appearance(self.stand.name(number)), None)
        self.by_key.pop(self.guests[number].key or "", None)


def replaying(steps: Sequence[Step], rows: Sequence[CrowdRow]) -> Iterator[Crowd]:
    """The one crowd, after each of its rows and each change of the table's position."""
    state, waiting = fold(None, steps[:1]), deque(rows)
    crowd = Crowd(state.evening)
    for step in steps:
        while waiting and waiting[0].step < step.number:
            crowd.apply(waiting.popleft().event)
            yield crowd
        if step.number > state.step:
            state = fold(state, [step])
        if crowd.follow(state.evening, step.events):
            yield crowd
    for row in waiting:
        if row.step <= state.step:
            crowd.apply(row.event)
            yield crowd
    yield crowd


def restored(steps: Sequence[Step], rows: Sequence[CrowdRow]) -> Crowd:
    return deque(replaying(steps, rows), maxlen=1)[0]
