"""A table's evening, and the device or bot in each seat. Keys and passes are held as hashes."""

import hashlib
from dataclasses import dataclass
from typing import Literal

from galoppo.bots import Character
from galoppo.formats.layout import Course
from galoppo.rules import Evening, HouseRules

from .programme import Programme

FORMAT = 1
FACES = 20
SILKS = 24

Dice = Literal["digital", "real", "results"]
RealBoard = Literal["monopoly", "ludo", "printed", "other"]
Speed = Literal["slow", "normal", "fast"]


def hashed(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class Setup:
    """The choices that are made when a table opens.

    `horses` are the names offered when the evening begins. Without them, the names come from a
    club's `stable`, or the usual one. `silks` are by horse. The `invited` keys sat out the game
    before, and may join even a locked table. Only a race `night`'s programme can change later.
    """

    course: Course
    house: HouseRules
    dice: Dice = "digital"
    schedina: bool = True
    tournament_fee: int | None = None
    horses: tuple[str, ...] = ()
    phones: bool = False
    stable: tuple[str, ...] = ()
    silks: tuple[int, ...] = ()
    invited: tuple[str, ...] = ()
    night: Programme | None = None
    fewest_horses: int = 0
    real_board: RealBoard | None = None

    @property
    def board_on_table(self) -> RealBoard | None:
        """Real dice mean a real board, even if its kind was never named. A race night has none."""
        if self.night:
            return None
        return self.real_board or (None if self.dice == "digital" else "other")


@dataclass(frozen=True, slots=True)
class Settings:
    """What the host may change at any time. `countdown` is seconds for betting, 0 for no limit."""

    speed: Speed = "normal"
    show_odds: bool = True
    locked: bool = False
    paused: bool = False
    countdown: int = 0
    cheers: bool = True
    guest_names: bool = True


@dataclass(frozen=True, slots=True)
class Occupant:
    """A bot that stands in for a person leaves their `key` in place, for when they are back.

    `removed` keeps the key of a person whom the host removed, in case they are let back in.
    `sealed_by` is the only key that may read the schedina of a seat that the host has taken.
    A `late` seat was added after the evening had begun.
    """

    key: str | None = None
    bot: Character | None = None
    seat_pass: str | None = None
    face: int | None = None
    pass_with_host: bool = False
    removed: str | None = None
    sealed_by: str | None = None
    late: bool = False


@dataclass(frozen=True, slots=True)
class Shouts:
    """The `callers` are waiting to be given the next roll, and the `refused` were told no."""

    callers: tuple[int, ...] = ()
    refused: tuple[int, ...] = ()


NO_SHOUTS = Shouts()


@dataclass(frozen=True, slots=True)
class Undo:
    """The evening as it was before the roll or result that was typed in `step`."""

    step: int
    evening: Evening
    luck: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Knocking:
    """The device with `key` has asked the host for the seat, or the `guest`'s place, of `name`.

    With `for_host` it has no name, and asks for the host's role instead.
    """

    number: int
    key: str
    name: str
    guest: bool
    removed: bool
    refused: bool = False
    for_host: bool = False


@dataclass(frozen=True, slots=True)
class TableState:
    """`step` counts the commands stored so far; `race_step` is the one that opened this race.

    `luck` marks each seat's last few throws, as `luck.py` describes. `opened_by` is the first
    host's key, and `added_seconds` is what the host has added to this race's countdown.
    With `host_pass_knocks`, a device that shows the `host_pass` must wait for the host's yes.
    """

    setup: Setup
    evening: Evening
    host: str
    seats: tuple[Occupant, ...] = ()
    settings: Settings = Settings()
    secret: str | None = None
    undo: tuple[Undo, ...] = ()
    rematch: str | None = None
    step: int = 1
    race_step: int = 1
    gate_ready: tuple[int, ...] = ()
    shouts: Shouts = NO_SHOUTS
    luck: tuple[str, ...] = ()
    host_pass: str | None = None
    opened_by: str = ""
    knocks: tuple[Knocking, ...] = ()
    added_seconds: int = 0
    host_pass_knocks: bool = False

    def seats_of(self, key: str) -> tuple[int, ...]:
        return tuple(seat for seat, occupant in enumerate(self.seats) if occupant.key == key)

    def knows(self, key: str) -> bool:
        return key == self.host or bool(self.seats_of(key))

    @property
    def first_host(self) -> str:
        """A game that was saved by version 1.1 or earlier knows only its present host."""
        return self.opened_by or self.host

    @property
    def faces(self) -> tuple[int, ...]:
        """Each seat's face, all different.

        A seat that chose none gets its own number if it is free.
        """
        chosen, seats = {occupant.face for occupant in self.seats}, len(self.seats)
        free = (face for face in reversed(range(FACES)) if face not in chosen)
        spare = (face for face in free if face >= seats or self.seats[face].face is not None)
        return tuple(
            at.face if at.face is not None else next(spare) if seat in chosen else seat
            for seat, at in enumerate(self.seats)
        )

    @property
    def people(self) -> tuple[int, ...]:
        """The seats present that no bot plays."""
        return tuple(seat for seat in self.evening.present if not self.seats[seat].bot)


@dataclass(frozen=True, slots=True)
class Actor:
    """Who is asking: a device's hashed key, and whether it also showed the owner's key.

    The `householder` is the owner of a server at home, where every club is the family's.
    On a `public` server, other devices may be strangers. `address` is the network that the device
    asks from, by which limits are counted: an IPv4 address or an IPv6 /48.
    `link_secret` is the secret of a table's link, if the device showed one.
    """

    key: str
    owner: bool = False
    householder: bool = False
    public: bool = False
    address: str = ""
    link_secret: str = ""
