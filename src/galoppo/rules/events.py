"""What has happened. Events are facts: replaying them takes no decision again."""

from dataclasses import dataclass
from typing import Literal

from .board import Status
from .ledger import Transfer
from .rights import Clause, Offer
from .schedina import Schedina
from .spurs import Spur, kept_dice
from .tournament import Entry


@dataclass(frozen=True, slots=True)
class Joined:
    name: str
    present: bool
    type: Literal["joined"] = "joined"


@dataclass(frozen=True, slots=True)
class Unseated:
    """Left before the evening began. Later seats move up by one."""

    player: int
    type: Literal["unseated"] = "unseated"


@dataclass(frozen=True, slots=True)
class PresenceChanged:
    player: int
    present: bool
    staying: bool
    type: Literal["presence_changed"] = "presence_changed"


@dataclass(frozen=True, slots=True)
class Begun:
    horses: tuple[str, ...]
    races: int
    type: Literal["begun"] = "begun"


@dataclass(frozen=True, slots=True)
class BettingOpened:
    """`finale` says that the race is a Gran Premio, whatever races are added later."""

    number: int
    type: Literal["betting_opened"] = "betting_opened"
    finale: bool = False


@dataclass(frozen=True, slots=True)
class Voted:
    player: int
    laps: int | None
    type: Literal["voted"] = "voted"


@dataclass(frozen=True, slots=True)
class StakeSet:
    """The player's whole stake on the horse; 0 when withdrawn."""

    player: int
    horse: int
    stake: int
    type: Literal["stake_set"] = "stake_set"


@dataclass(frozen=True, slots=True)
class SchedinaFilled:
    schedina: Schedina
    type: Literal["schedina_filled"] = "schedina_filled"


@dataclass(frozen=True, slots=True)
class SchedinaWithdrawn:
    player: int
    type: Literal["schedina_withdrawn"] = "schedina_withdrawn"


@dataclass(frozen=True, slots=True)
class TournamentOpened:
    fee: int
    type: Literal["tournament_opened"] = "tournament_opened"


@dataclass(frozen=True, slots=True)
class EntrySet:
    entry: Entry
    type: Literal["entry_set"] = "entry_set"


@dataclass(frozen=True, slots=True)
class EntryDropped:
    """`player` declined or withdrew; without one, betting closed on an open invitation."""

    horse: int
    player: int | None
    type: Literal["entry_dropped"] = "entry_dropped"


@dataclass(frozen=True, slots=True)
class TournamentCalledOff:
    type: Literal["tournament_called_off"] = "tournament_called_off"


@dataclass(frozen=True, slots=True)
class TournamentRound:
    """The draw, or who goes through. A single horse is the champion."""

    horses: tuple[int, ...]
    type: Literal["tournament_round"] = "tournament_round"


@dataclass(frozen=True, slots=True)
class ReadySet:
    player: int
    ready: bool
    type: Literal["ready_set"] = "ready_set"


@dataclass(frozen=True, slots=True)
class BettingClosed:
    laps: int
    gate: tuple[int, ...]
    type: Literal["betting_closed"] = "betting_closed"


@dataclass(frozen=True, slots=True)
class Started:
    type: Literal["started"] = "started"


@dataclass(frozen=True, slots=True)
class Rolled:
    """`player` threw for `holder`; `None` is the bank, or a host with no seat.

    `faces` holds every die thrown. If the player spent a `spur`, `dropped` is the index of the
    die that does not count.
    """

    turn: int
    horse: int
    faces: tuple[int, ...]
    distance: int
    status: Status
    player: int | None
    holder: int | None
    by_host: bool
    salt: str
    type: Literal["rolled"] = "rolled"
    spur: Spur | None = None
    dropped: int | None = None

    @property
    def kept(self) -> tuple[int, ...]:
        """The faces that the horse moved by."""
        return kept_dice(self.faces, self.spur)


@dataclass(frozen=True, slots=True)
class TicketSold:
    """The horse's ticket of this `number`, from 1, was sold `after` so many rolls.

    It `pays` so many chips if the horse wins.
    """

    player: int
    horse: int
    number: int
    pays: int
    after: int
    type: Literal["ticket_sold"] = "ticket_sold"


@dataclass(frozen=True, slots=True)
class SaleClosed:
    """No more late tickets are sold in this race."""

    type: Literal["sale_closed"] = "sale_closed"


@dataclass(frozen=True, slots=True)
class TurnLost:
    horse: int
    type: Literal["turn_lost"] = "turn_lost"


@dataclass(frozen=True, slots=True)
class RoundBegan:
    round: int
    order: tuple[int, ...]
    type: Literal["round_began"] = "round_began"


@dataclass(frozen=True, slots=True)
class HandedOver:
    player: int
    to: int
    horse: int
    type: Literal["handed_over"] = "handed_over"


@dataclass(frozen=True, slots=True)
class Overdue:
    horse: int
    type: Literal["overdue"] = "overdue"


@dataclass(frozen=True, slots=True)
class Offered:
    offer: Offer
    type: Literal["offered"] = "offered"


@dataclass(frozen=True, slots=True)
class OfferAccepted:
    offer: int
    player: int
    type: Literal["offer_accepted"] = "offer_accepted"


@dataclass(frozen=True, slots=True)
class OfferEnded:
    offer: int
    why: Literal["refused", "withdrawn", "lapsed"]
    player: int | None = None
    type: Literal["offer_ended"] = "offer_ended"


@dataclass(frozen=True, slots=True)
class DealStruck:
    offer: int
    player: int
    clauses: tuple[Clause, ...]
    type: Literal["deal_struck"] = "deal_struck"


@dataclass(frozen=True, slots=True)
class RaceEnded:
    finished: tuple[int, ...]
    lamed: tuple[int, ...]
    type: Literal["race_ended"] = "race_ended"


@dataclass(frozen=True, slots=True)
class RacesAdded:
    races: int
    type: Literal["races_added"] = "races_added"


@dataclass(frozen=True, slots=True)
class Ended:
    type: Literal["ended"] = "ended"


Event = (
    Transfer
    | Joined
    | Unseated
    | PresenceChanged
    | Begun
    | BettingOpened
    | Voted
    | StakeSet
    | SchedinaFilled
    | SchedinaWithdrawn
    | TournamentOpened
    | EntrySet
    | EntryDropped
    | TournamentCalledOff
    | TournamentRound
    | ReadySet
    | BettingClosed
    | Started
    | Rolled
    | TicketSold
    | SaleClosed
    | TurnLost
    | RoundBegan
    | HandedOver
    | Overdue
    | Offered
    | OfferAccepted
    | OfferEnded
    | DealStruck
    | RaceEnded
    | RacesAdded
    | Ended
)
