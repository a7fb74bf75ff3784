"""What a device may ask of a table, beyond the rules' own commands."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from galoppo import rules
from galoppo.bots import Character
from galoppo.rules.grandstand import MOST_GUESTS, GuestCommand

from .programme import Programme
from .state import FACES, Speed

KEY_PATTERN = r"^[A-Za-z0-9_-]{22,128}$"
Key = Annotated[str, Field(pattern=KEY_PATTERN)]
"""A device makes its keys from at least 128 random bits, so the server never has to send one."""

Salt = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]

Face = Annotated[int, Field(ge=0, lt=FACES)]

SeatCommand = (
    rules.Vote
    | rules.Bet
    | rules.WithdrawBet
    | rules.FillSchedina
    | rules.WithdrawSchedina
    | rules.Enter
    | rules.AnswerTeam
    | rules.WithdrawEntry
    | rules.Ready
    | rules.BuyTicket
    | rules.HandOver
    | rules.OfferDeal
    | rules.AnswerOffer
    | rules.WithdrawOffer
    | rules.Leave
)
HostCommand = rules.Begin | rules.OpenTournament | rules.CloseSale | rules.AddRaces | rules.End


@dataclass(frozen=True, slots=True)
class Sit:
    """Take a new seat with this device or, as the host, give one to a bot."""

    name: str
    bot: Character | None = None
    face: Face | None = None
    type: Literal["sit"] = "sit"


@dataclass(frozen=True, slots=True)
class SetFace:
    player: int
    face: Face
    type: Literal["set_face"] = "set_face"


@dataclass(frozen=True, slots=True)
class SetBot:
    """Put a bot in a seat, or give the seat back."""

    player: int
    bot: Character | None
    type: Literal["set_bot"] = "set_bot"


@dataclass(frozen=True, slots=True)
class Remove:
    player: int
    type: Literal["remove"] = "remove"


@dataclass(frozen=True, slots=True)
class IssuePass:
    """Let the first device that shows `seat_pass` take this seat.

    `with_host` also hands on the host's role, if the seat and the role are both this device's.
    """

    player: int
    seat_pass: Key
    with_host: bool = False
    type: Literal["issue_pass"] = "issue_pass"


@dataclass(frozen=True, slots=True)
class UsePass:
    seat_pass: Key
    type: Literal["use_pass"] = "use_pass"


@dataclass(frozen=True, slots=True)
class TakeSeat:
    """Move a seat to the host's own device."""

    player: int
    type: Literal["take_seat"] = "take_seat"


@dataclass(frozen=True, slots=True)
class PassHost:
    player: int
    type: Literal["pass_host"] = "pass_host"


@dataclass(frozen=True, slots=True)
class TakeHost:
    type: Literal["take_host"] = "take_host"


@dataclass(frozen=True, slots=True)
class Adjust:
    speed: Speed | None = None
    show_odds: bool | None = None
    locked: bool | None = None
    paused: bool | None = None
    countdown: int | None = None
    cheers: bool | None = None
    guest_names: bool | None = None
    type: Literal["adjust"] = "adjust"


@dataclass(frozen=True, slots=True)
class ExtendCountdown:
    seconds: int
    type: Literal["extend_countdown"] = "extend_countdown"


@dataclass(frozen=True, slots=True)
class SetProgramme:
    """`horses`, if given, replace the field, which is possible until the first race opens.

    `races`, if given, is the night's new length.
    """

    programme: Programme
    horses: tuple[str, ...] = ()
    races: int | None = None
    type: Literal["set_programme"] = "set_programme"


@dataclass(frozen=True, slots=True)
class IssueHostPass:
    """Let the first device that shows `seat_pass`, with `UsePass`, become the host.

    A pass that others can see should be one that `knocks`: the host then answers each device.
    """

    seat_pass: Key
    type: Literal["issue_host_pass"] = "issue_host_pass"
    knocks: bool = False


@dataclass(frozen=True, slots=True)
class CloseBets:
    type: Literal["close_bets"] = "close_bets"


@dataclass(frozen=True, slots=True)
class Throw:
    """Roll the digital dice. Without a `player`, the host rolls for the holder, with no `spur`."""

    turn: int
    salt: Salt
    player: int | None = None
    type: Literal["throw"] = "throw"
    spur: rules.Spur | None = None


@dataclass(frozen=True, slots=True)
class TypeRoll:
    """Say what real dice showed. Without a `player`, the host types it, with no `spur`."""

    turn: int
    faces: tuple[int, ...]
    player: int | None = None
    type: Literal["type_roll"] = "type_roll"
    spur: rules.Spur | None = None


@dataclass(frozen=True, slots=True)
class Correct:
    """Undo the last typed roll or result. Naming its step makes a double tap harmless."""

    step: int
    type: Literal["correct"] = "correct"


@dataclass(frozen=True, slots=True)
class RunRest:
    """Run the rest of the race at once."""

    type: Literal["run_rest"] = "run_rest"


@dataclass(frozen=True, slots=True)
class GateReady:
    """This seat has finished haggling."""

    player: int
    ready: bool = True
    type: Literal["gate_ready"] = "gate_ready"


@dataclass(frozen=True, slots=True)
class CallDice:
    """Ask for the next roll by shouting "Tiro io!". The holder agrees with `HandOver`."""

    player: int
    turn: int
    type: Literal["call_dice"] = "call_dice"


@dataclass(frozen=True, slots=True)
class KeepDice:
    player: int
    turn: int
    type: Literal["keep_dice"] = "keep_dice"


@dataclass(frozen=True, slots=True)
class JoinStand:
    """With `no_phone`, the host or a steward adds somebody whom they will bet for."""

    name: str
    face: Face = 0
    team: int | None = None
    no_phone: bool = False
    type: Literal["join_stand"] = "join_stand"


@dataclass(frozen=True, slots=True)
class EditGuest:
    """Set a guest's name, team and stewardship. `allow_name` shows a name that looks rude."""

    guest: int
    name: str
    team: int | None
    steward: bool
    allow_name: bool = False
    type: Literal["edit_guest"] = "edit_guest"


@dataclass(frozen=True, slots=True)
class RemoveGuest:
    guest: int
    type: Literal["remove_guest"] = "remove_guest"


@dataclass(frozen=True, slots=True)
class IssueGuestPass:
    """Let the first device that shows `guest_pass` take this guest's place."""

    guest: int
    guest_pass: Key
    type: Literal["issue_guest_pass"] = "issue_guest_pass"


@dataclass(frozen=True, slots=True)
class UseGuestPass:
    """This does the same as `UsePass`, under the name that guests' programs use."""

    guest_pass: Key
    type: Literal["use_guest_pass"] = "use_guest_pass"


@dataclass(frozen=True, slots=True)
class SimulateGuests:
    """Add simulated guests to a rehearsal until it has this many guests in all."""

    guests: Annotated[int, Field(ge=1, le=MOST_GUESTS)]
    type: Literal["simulate_guests"] = "simulate_guests"


@dataclass(frozen=True, slots=True)
class BringBackGuest:
    guest: int
    type: Literal["bring_back_guest"] = "bring_back_guest"


@dataclass(frozen=True, slots=True)
class Knock:
    """Ask the host for the seat or the guest's place of `name`, or for one's own after removal."""

    name: Annotated[str, Field(max_length=200)] = ""
    type: Literal["knock"] = "knock"


@dataclass(frozen=True, slots=True)
class AnswerKnock:
    knock: int
    yes: bool
    type: Literal["answer_knock"] = "answer_knock"


@dataclass(frozen=True, slots=True)
class ForGuest:
    """A betting command whose `player` is a guest's number instead of a seat."""

    command: GuestCommand
    type: Literal["for_guest"] = "for_guest"


Request = (
    SeatCommand
    | JoinStand
    | EditGuest
    | RemoveGuest
    | BringBackGuest
    | IssueGuestPass
    | UseGuestPass
    | SimulateGuests
    | Knock
    | AnswerKnock
    | HostCommand
    | rules.ComeBack
    | rules.Start
    | rules.NextRace
    | rules.GiveResult
    | Sit
    | SetBot
    | Remove
    | IssuePass
    | UsePass
    | TakeSeat
    | PassHost
    | TakeHost
    | Adjust
    | ExtendCountdown
    | SetProgramme
    | IssueHostPass
    | CloseBets
    | Throw
    | TypeRoll
    | Correct
    | RunRest
    | SetFace
    | GateReady
    | CallDice
    | KeepDice
)
