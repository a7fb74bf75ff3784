"""The table's own events, which share the log with the rules' events."""

from dataclasses import dataclass
from typing import Literal

from galoppo.bots import Character
from galoppo.formats.layout import Course
from galoppo.rules import HouseRules

from .programme import Programme
from .state import Dice, Knocking, Settings, Setup

Handing = Literal["moved", "taken"]


@dataclass(frozen=True, slots=True)
class Opened:
    format: int
    setup: Setup
    host: str
    type: Literal["opened"] = "opened"


@dataclass(frozen=True, slots=True)
class EveningChosen:
    """The host has changed these in the lobby. `course` is `None` if the board stays."""

    house: HouseRules
    dice: Dice
    schedina: bool
    tournament_fee: int | None
    horses: tuple[str, ...]
    course: Course | None
    type: Literal["evening_chosen"] = "evening_chosen"


@dataclass(frozen=True, slots=True)
class SeatGiven:
    """`how` is set when the seat changes device: `taken` by the host's, or `moved` to another."""

    player: int
    key: str | None
    bot: Character | None
    how: Handing | None = None
    type: Literal["seat_given"] = "seat_given"


@dataclass(frozen=True, slots=True)
class PassIssued:
    player: int
    seat_pass: str
    with_host: bool = False
    type: Literal["pass_issued"] = "pass_issued"


@dataclass(frozen=True, slots=True)
class HostGiven:
    """`player` names the new host, if that device has a seat.

    A device that opens a backup becomes the host `as_opener`, as if it had opened the table.
    """

    key: str
    player: int | None = None
    as_opener: bool = False
    type: Literal["host_given"] = "host_given"


@dataclass(frozen=True, slots=True)
class SettingsChanged:
    settings: Settings
    type: Literal["settings_changed"] = "settings_changed"


@dataclass(frozen=True, slots=True)
class SecretDrawn:
    secret: str
    type: Literal["secret_drawn"] = "secret_drawn"


@dataclass(frozen=True, slots=True)
class SecretRevealed:
    secret: str
    type: Literal["secret_revealed"] = "secret_revealed"


@dataclass(frozen=True, slots=True)
class Typed:
    """The roll or result that follows was typed in, so it can be corrected."""

    type: Literal["typed"] = "typed"


@dataclass(frozen=True, slots=True)
class Corrected:
    """A correction cancels the rules' events from step `since` up to this one."""

    since: int
    type: Literal["corrected"] = "corrected"


@dataclass(frozen=True, slots=True)
class CorrectionsCounted:
    """An imported race was corrected this many times before its game was exported."""

    count: int
    type: Literal["corrections_counted"] = "corrections_counted"


@dataclass(frozen=True, slots=True)
class Hurried:
    """The remaining rolls of the race are all in this step."""

    type: Literal["hurried"] = "hurried"


@dataclass(frozen=True, slots=True)
class Rematched:
    code: str
    type: Literal["rematched"] = "rematched"


@dataclass(frozen=True, slots=True)
class FaceSet:
    player: int
    face: int
    type: Literal["face_set"] = "face_set"


@dataclass(frozen=True, slots=True)
class GateReadySet:
    player: int
    ready: bool
    type: Literal["gate_ready_set"] = "gate_ready_set"


@dataclass(frozen=True, slots=True)
class DiceCalled:
    """A backer shouts "Tiro io!", to ask the holder of the dice for the next roll."""

    player: int
    horse: int
    type: Literal["dice_called"] = "dice_called"


@dataclass(frozen=True, slots=True)
class DiceKept:
    """The holder says no to everyone who has shouted."""

    player: int
    horse: int
    type: Literal["dice_kept"] = "dice_kept"


@dataclass(frozen=True, slots=True)
class GuestHadGo:
    """The roll of this step was offered to that guest."""

    guest: int
    type: Literal["guest_had_go"] = "guest_had_go"


@dataclass(frozen=True, slots=True)
class ProgrammeSet:
    programme: Programme
    horses: tuple[str, ...] = ()
    races: int | None = None
    type: Literal["programme_set"] = "programme_set"


@dataclass(frozen=True, slots=True)
class CountdownExtended:
    seconds: int
    type: Literal["countdown_extended"] = "countdown_extended"


@dataclass(frozen=True, slots=True)
class HostPassIssued:
    host_pass: str
    type: Literal["host_pass_issued"] = "host_pass_issued"
    knocks: bool = False


@dataclass(frozen=True, slots=True)
class Knocked:
    knock: Knocking
    type: Literal["knocked"] = "knocked"


@dataclass(frozen=True, slots=True)
class KnockAnswered:
    knock: int
    yes: bool
    type: Literal["knock_answered"] = "knock_answered"


TableEvent = (
    Opened
    | EveningChosen
    | Knocked
    | KnockAnswered
    | GuestHadGo
    | ProgrammeSet
    | CountdownExtended
    | HostPassIssued
    | SeatGiven
    | PassIssued
    | HostGiven
    | SettingsChanged
    | SecretDrawn
    | SecretRevealed
    | Typed
    | Corrected
    | CorrectionsCounted
    | Hurried
    | Rematched
    | FaceSet
    | GateReadySet
    | DiceCalled
    | DiceKept
)
