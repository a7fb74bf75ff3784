"""What can be asked of the game. Dice and lots are inputs: the caller supplies chance.

A command with a `player` is that seat's own; the others are the banker's.
"""

from dataclasses import dataclass
from typing import Literal

from .rights import Clause
from .spurs import Spur
from .tournament import Share


@dataclass(frozen=True, slots=True)
class Join:
    """Take a new seat. During a race it counts from the payout."""

    name: str
    type: Literal["join"] = "join"


@dataclass(frozen=True, slots=True)
class Leave:
    """Step away, keeping chips and standing. During a race it counts from the payout."""

    player: int
    type: Literal["leave"] = "leave"


@dataclass(frozen=True, slots=True)
class ComeBack:
    player: int
    type: Literal["come_back"] = "come_back"


@dataclass(frozen=True, slots=True)
class Begin:
    """Name the horses and open the first race's betting."""

    horses: tuple[str, ...]
    type: Literal["begin"] = "begin"


@dataclass(frozen=True, slots=True)
class Vote:
    player: int
    laps: int
    type: Literal["vote"] = "vote"


@dataclass(frozen=True, slots=True)
class Bet:
    """Add to whatever the player already has on this horse."""

    player: int
    horse: int
    stake: int
    type: Literal["bet"] = "bet"


@dataclass(frozen=True, slots=True)
class WithdrawBet:
    player: int
    horse: int
    type: Literal["withdraw_bet"] = "withdraw_bet"


@dataclass(frozen=True, slots=True)
class FillSchedina:
    """Buy a schedina, or change the one already bought."""

    player: int
    podium: tuple[int, ...]
    lamed: tuple[int, ...]
    type: Literal["fill_schedina"] = "fill_schedina"


@dataclass(frozen=True, slots=True)
class WithdrawSchedina:
    player: int
    type: Literal["withdraw_schedina"] = "withdraw_schedina"


@dataclass(frozen=True, slots=True)
class OpenTournament:
    fee: int
    type: Literal["open_tournament"] = "open_tournament"


@dataclass(frozen=True, slots=True)
class Enter:
    """Enter a horse alone or, with `shares`, invite a team to split the fee."""

    player: int
    horse: int
    shares: tuple[Share, ...] = ()
    type: Literal["enter"] = "enter"


@dataclass(frozen=True, slots=True)
class AnswerTeam:
    player: int
    horse: int
    agree: bool
    type: Literal["answer_team"] = "answer_team"


@dataclass(frozen=True, slots=True)
class WithdrawEntry:
    player: int
    horse: int
    type: Literal["withdraw_entry"] = "withdraw_entry"


@dataclass(frozen=True, slots=True)
class Ready:
    player: int
    ready: bool = True
    type: Literal["ready"] = "ready"


@dataclass(frozen=True, slots=True)
class CloseBetting:
    """`gate` orders all the horses; `draw` the new tournament's, by default as they entered.

    `laps` is a length agreed by word of mouth. It is refused if the votes say otherwise.
    """

    gate: tuple[int, ...]
    draw: tuple[int, ...] | None = None
    laps: int | None = None
    type: Literal["close_betting"] = "close_betting"


@dataclass(frozen=True, slots=True)
class Start:
    """Open the gate."""

    type: Literal["start"] = "start"


@dataclass(frozen=True, slots=True)
class Roll:
    """Without a `player` the holder throws. `turn`, from 1, guards against a stale tap.

    With a `spur` the thrower spends one of their own, and `faces` holds one die more.
    """

    faces: tuple[int, ...]
    player: int | None = None
    turn: int | None = None
    by_host: bool = False
    salt: str = ""
    type: Literal["roll"] = "roll"
    spur: Spur | None = None


@dataclass(frozen=True, slots=True)
class BuyTicket:
    """Buy the horse's first, second or third late ticket: the `number` that the buyer saw."""

    player: int
    horse: int
    number: int
    type: Literal["buy_ticket"] = "buy_ticket"


@dataclass(frozen=True, slots=True)
class CloseSale:
    """Stop selling late tickets for a race that is run on a real board, with results only."""

    type: Literal["close_sale"] = "close_sale"


@dataclass(frozen=True, slots=True)
class HandOver:
    player: int
    to: int
    turn: int | None = None
    type: Literal["hand_over"] = "hand_over"


@dataclass(frozen=True, slots=True)
class DeclareOverdue:
    turn: int | None = None
    type: Literal["declare_overdue"] = "declare_overdue"


@dataclass(frozen=True, slots=True)
class OfferDeal:
    player: int
    clauses: tuple[Clause, ...]
    type: Literal["offer_deal"] = "offer_deal"


@dataclass(frozen=True, slots=True)
class AnswerOffer:
    player: int
    offer: int
    accept: bool
    type: Literal["answer_offer"] = "answer_offer"


@dataclass(frozen=True, slots=True)
class WithdrawOffer:
    player: int
    type: Literal["withdraw_offer"] = "withdraw_offer"


@dataclass(frozen=True, slots=True)
class GiveResult:
    """Settle a race that was run on a real board."""

    finished: tuple[int, ...]
    lamed: tuple[int, ...] = ()
    type: Literal["give_result"] = "give_result"


@dataclass(frozen=True, slots=True)
class NextRace:
    type: Literal["next_race"] = "next_race"


@dataclass(frozen=True, slots=True)
class AddRaces:
    races: int = 1
    type: Literal["add_races"] = "add_races"


@dataclass(frozen=True, slots=True)
class End:
    """End the evening between races. Whatever was paid for an unrun race goes back."""

    type: Literal["end"] = "end"


Command = (
    Join
    | Leave
    | ComeBack
    | Begin
    | Vote
    | Bet
    | WithdrawBet
    | FillSchedina
    | WithdrawSchedina
    | OpenTournament
    | Enter
    | AnswerTeam
    | WithdrawEntry
    | Ready
    | CloseBetting
    | Start
    | Roll
    | BuyTicket
    | CloseSale
    | HandOver
    | DeclareOverdue
    | OfferDeal
    | AnswerOffer
    | WithdrawOffer
    | GiveResult
    | NextRace
    | AddRaces
    | End
)
