"""The guests' events, which have a log of their own, and the state that they produce."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Any, Literal

from galoppo.rules import Evening, Refusal
from galoppo.rules.grandstand import MOST_GUESTS, Grandstand, GuestCommand, Position, Presence
from galoppo.rules.names import appearance

from . import events as te
from .log import LoggedEvent, Step, fold


@dataclass(frozen=True, slots=True)
class Guest:
    """A guest without a `key` has no phone: a steward bets for them, or they are `simulated`.

    `played` says that they had chips on a race that was run, or a place on an imported sheet. A
    `held` name looks rude, and is not shown until the host allows it.
    """

    face: int
    team: int | None = None
    key: str | None = None
    simulated: bool = False
    steward: bool = False
    removed: bool = False
    played: bool = False
    held: bool = False
    guest_pass: str | None = None

    @property
    def listed(self) -> bool:
        """True if the guest is on the score sheet. Somebody removed before playing is not."""
        return self.played or not self.removed


@dataclass(frozen=True, slots=True)
class GuestJoined:
    name: str
    face: int
    team: int | None = None
    key: str | None = None
    simulated: bool = False
    held: bool = False
    type: Literal["guest_joined"] = "guest_joined"


@dataclass(frozen=True, slots=True)
class GuestEdited:
    guest: int
    name: str
    team: int | None
    steward: bool
    key: str | None
    held: bool = False
    type: Literal["guest_edited"] = "guest_edited"


@dataclass(frozen=True, slots=True)
class GuestRemoved:
    guest: int
    type: Literal["guest_removed"] = "guest_removed"


@dataclass(frozen=True, slots=True)
class GuestRestored:
    guest: int
    type: Literal["guest_restored"] = "guest_restored"


@dataclass(frozen=True, slots=True)
class GuestPassIssued:
    guest: int
    guest_pass: str
    type: Literal["guest_pass_issued"] = "guest_pass_issued"


@dataclass(frozen=True, slots=True)
class GuestMoved:
    """The guest now plays on the device with this key. Any pass of theirs is spent."""

    guest: int
    key: str
    type: Literal["guest_moved"] = "guest_moved"


@dataclass(frozen=True, slots=True)
class Moved:
    """The table has reached this position. Only an imported sheet's log needs this event."""

    position: Position
    type: Literal["moved"] = "moved"


GuestEvent = (
    GuestJoined
    | GuestEdited
    | GuestRemoved
    | GuestRestored
    | GuestPassIssued
    | GuestMoved
    | Moved
    | Presence
    | GuestCommand
)


@dataclass(frozen=True, slots=True)
class GuestRow:
    """One event of the guests' log, which came after the table's `step` and before the next.

    `command` is the id of the command that caused it, if there was one.
    """

    number: int
    step: int
    event: GuestEvent
    command: str = ""


class Guests:
    """Guests are known by number, which never changes. `goes` counts the rolls offered to each."""

    def __init__(self, table: Evening) -> None:
        self.grandstand = Grandstand(table)
        self.by_number: list[Guest] = []
        self.goes: list[int] = []
        self.by_key: dict[str, int] = {}
        self.by_look: dict[str, int] = {}
        self.rows = 0

    @classmethod
    def at(cls, evening: Evening) -> "Guests":
        """Return an empty grandstand for an evening that may be under way."""
        return cls(evening).after(evening, ())

    def copy(self) -> "Guests":
        twin = copy(self)
        twin.grandstand, twin.by_number, twin.goes = (
            self.grandstand.copy(),
            [*self.by_number],
            [*self.goes],
        )
        twin.by_key, twin.by_look = self.by_key.copy(), self.by_look.copy()
        return twin

    @property
    def in_use(self) -> bool:
        """True on a race night, or once a guest has joined."""
        return self.grandstand.night or bool(self.by_number)

    def listed(self) -> list[int]:
        return [number for number, guest in enumerate(self.by_number) if guest.listed]

    def held_by(self, key: str) -> int | None:
        """Return the guest who plays on this device, unless they have been removed."""
        number = self.by_key.get(key)
        return None if number is None or self.by_number[number].removed else number

    def require_room(self) -> None:
        if len(self.listed()) >= MOST_GUESTS:
            raise Refusal("grandstand_full", most=MOST_GUESTS)

    def apply(self, event: GuestEvent) -> None:
        """Change the guests in place. A command that the rules refuse changes nothing."""
        match event:
            case GuestJoined(name, face, team, key, simulated, held):
                number = self.grandstand.join(name)
                self.by_number.append(Guest(face, team, None, simulated, held=held))
                self.goes.append(0)
                self.by_look[appearance(name)] = number
                self._give(number, key)
            case GuestEdited(number, name, team, steward, key, held):
                if self.by_look.get(old := appearance(self.grandstand.name(number))) == number:
                    del self.by_look[old]
                self.grandstand.rename(number, name)
                self.by_look[appearance(name)] = number
                self._set(number, team=team, steward=steward, held=held)
                self._give(number, key)
            case GuestMoved(number, key):
                self._set(number, guest_pass=None)
                self._give(number, key)
            case GuestPassIssued(number, guest_pass):
                self._set(number, guest_pass=guest_pass)
            case GuestRemoved(number):
                self.grandstand.set_present(number, False)
                self._set(number, removed=True, steward=False, guest_pass=None)
            case GuestRestored(number):
                self.grandstand.set_present(number, True)
                self._set(number, removed=False)
            case Presence(number, present):
                self.grandstand.set_present(number, present)
                self._set(number, played=True)
            case Moved(position):
                self._move_to(position)
            case _:
                self.grandstand.play(event)
        self.rows += 1

    def after(self, evening: Evening, events: Sequence[LoggedEvent]) -> "Guests":
        """Return the guests as they are after the table's latest step, leaving these unchanged."""
        affected = any(isinstance(event, te.GuestHadGo | te.EveningChosen) for event in events)
        if not affected and Position.of(evening) == self.grandstand.position:
            return self
        later = self.copy()
        later.follow(evening, events)
        return later

    def follow(self, evening: Evening, events: Sequence[LoggedEvent]) -> bool:
        """Take in the table's latest step, and say whether its position has changed."""
        for event in events:
            if isinstance(event, te.GuestHadGo):
                self.goes[event.guest] += 1
            elif isinstance(event, te.EveningChosen):
                self.grandstand.adopt_rules(evening)
        position = Position.of(evening)
        moved = position != self.grandstand.position
        if moved:
            self._move_to(position)
        return moved

    def _move_to(self, position: Position) -> None:
        if self.grandstand.position.phase == "betting" and position.phase != "ended":
            for number, purse in enumerate(self.grandstand.purses):
                if not self.by_number[number].played and (
                    purse.book.receipts or purse.book.schedine
                ):
                    self._set(number, played=True)
        self.grandstand.move_to(position)

    def _set(self, number: int, **fields: Any) -> None:
        self.by_number[number] = replace(self.by_number[number], **fields)

    def _give(self, number: int, key: str | None) -> None:
        """Set a guest's device.

        A device has one guest, so a removed guest with this key loses it.
        """
        self.by_key.pop(self.by_number[number].key or "", None)
        if key in self.by_key:
            self._set(self.by_key[key], key=None)
        self._set(number, key=key)
        if key:
            self.by_key[key] = number


@dataclass(frozen=True, slots=True)
class SavedGuests:
    """`commands` maps the ids of the guests' commands to the table's step at the time."""

    guests: Guests
    commands: Mapping[str, int]


def replaying(steps: Sequence[Step], rows: Sequence[GuestRow]) -> Iterator[Guests]:
    """Replay both logs, and yield the guests after each change. It is always the same object."""
    state, waiting = fold(None, steps[:1]), deque(rows)
    guests = Guests(state.evening)
    for step in steps:
        while waiting and waiting[0].step < step.number:
            guests.apply(waiting.popleft().event)
            yield guests
        if step.number > state.step:
            state = fold(state, [step])
        if guests.follow(state.evening, step.events):
            yield guests
    for row in waiting:
        if row.step <= state.step:
            guests.apply(row.event)
            yield guests
    yield guests


def restored(steps: Sequence[Step], rows: Sequence[GuestRow]) -> Guests:
    return deque(replaying(steps, rows), maxlen=1)[0]
