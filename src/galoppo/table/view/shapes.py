"""The sections of the public view, as they are sent. docs/protocol.md describes them."""

from dataclasses import dataclass
from typing import Literal

from typing_extensions import TypedDict  # Before Python 3.12, pydantic needs this one.

from galoppo import rules
from galoppo.bots import Character
from galoppo.formats.layout import Course
from galoppo.rules.evening import Book, Phase
from galoppo.rules.events import TicketSold
from galoppo.rules.ledger import Transfer
from galoppo.rules.race import Race, Reach
from galoppo.rules.rights import Clause
from galoppo.rules.schedina import Schedina
from galoppo.rules.tournament import Entry
from galoppo.table.game.programme import Programme
from galoppo.table.game.state import Dice, RealBoard, Settings
from galoppo.table.show.pacing import Pace
from galoppo.table.words.phrases import Phrase


@dataclass(slots=True)
class GameView:
    """`silks` is each horse's design; when it is empty, a horse wears that of its number.

    `real_board` is the kind of board on which people move pawns, if they do.
    """

    course: Course
    house: rules.HouseRules
    dice: Dice
    schedina: bool
    tournament_fee: int | None
    phones: bool
    silks: tuple[int, ...]
    night: Programme | None
    real_board: RealBoard | None


@dataclass(slots=True)
class EveningView:
    """`minutes` estimates races of 1, 2 and 3 laps. `commitment` is the dice secret's hash."""

    phase: Phase
    number: int
    races: int
    has_races_left: bool
    horses: tuple[str, ...]
    settings: Settings
    pace: Pace
    minutes: tuple[int, ...]
    highest_fee: int
    commitment: str | None
    rematch: str | None
    payouts: tuple[int, ...]
    finale: bool
    finale_next: bool


@dataclass(slots=True)
class SeatView:
    """`standing_in` is true while a bot plays for a person who can come back."""

    name: str
    present: bool
    staying: bool
    bot: Character | None
    standing_in: bool
    with_host: bool
    face: int


@dataclass(slots=True)
class PurseView:
    chips: tuple[int, ...]
    debts: tuple[int, ...]
    places: tuple[int, ...]
    account: tuple[Transfer, ...]
    change: tuple[int, ...]


@dataclass(slots=True)
class BettingView:
    """`returns` is, for each of the book's receipts, what each place would pay on it."""

    book: Book
    laps: int
    choices: tuple[rules.BettingChoices, ...]
    returns: tuple[tuple[int, ...], ...]


@dataclass(slots=True)
class SpurView:
    """One way to make the next roll. A total's `ways` are out of 6 ** `dice`."""

    spur: rules.Spur | None
    dice: int
    reach: tuple[Reach, ...]
    outlook: Phrase


@dataclass(slots=True)
class TurnView:
    """`holders` is by horse. `rollers` may throw now, and `decided` lets anyone run the rest.

    `may_spur` are the rollers who have a spur left. While there is one, `spurs` describes the
    plain throw and then the two ways of spending a spur.
    """

    number: int
    horse: int
    dice: int
    holders: tuple[tuple[int, ...], ...]
    rollers: tuple[int, ...]
    overdue: bool
    decided: bool
    reach: tuple[Reach, ...]
    outlook: Phrase
    ready: tuple[int, ...]
    may_call: tuple[int, ...]
    callers: tuple[int, ...]
    may_spur: tuple[int, ...]
    spurs: tuple[SpurView, ...]


@dataclass(slots=True)
class TicketsView:
    """`on_sale` holds each running horse's next ticket, and `sold` is in the order sold.

    `left` and `may_buy` are by seat: how many more it may have, and on which horses it may buy
    now. The sale closes once a running horse is `closes_at` squares from the gate.
    """

    sale: Literal["soon", "open", "closed"]
    on_sale: tuple[rules.Ticket, ...]
    sold: tuple[TicketSold, ...]
    left: tuple[int, ...]
    may_buy: tuple[tuple[int, ...], ...]
    closes_at: int


@dataclass(slots=True)
class OfferView:
    number: int
    player: int
    clauses: tuple[Clause, ...]
    awaited: tuple[int, ...]
    terms: Phrase


@dataclass(slots=True)
class DealsView:
    clauses: tuple[Clause, ...]
    offers: tuple[OfferView, ...]
    choices: tuple[rules.DealChoices, ...]


@dataclass(slots=True)
class RoundView:
    byes: tuple[int, ...]
    duels: tuple[tuple[int, int], ...]
    through: tuple[int, ...]


@dataclass(slots=True)
class TournamentView:
    fee: int
    prize: int
    entries: tuple[Entry, ...]
    rounds: tuple[RoundView, ...]
    champion: int | None


@dataclass(slots=True)
class MarkedSchedina:
    schedina: Schedina
    hits: tuple[bool, ...]
    points: int


@dataclass(slots=True)
class ResultView:
    """`tickets` are those that have won."""

    finished: tuple[int, ...]
    lamed: tuple[int, ...]
    schedine: tuple[MarkedSchedina, ...]
    tickets: tuple[TicketSold, ...]


@dataclass(slots=True)
class UndoView:
    """Correcting may also withdraw bets on the next race, cancel a deal or refund tickets."""

    step: int
    withdraws: bool
    cancels_deal: bool
    refunds_tickets: bool


class View(TypedDict, total=False):
    """A welcome holds every section, and an update holds only those that have changed."""

    game: GameView
    evening: EveningView
    seats: tuple[SeatView, ...]
    purse: PurseView
    betting: BettingView
    race: Race | None
    turn: TurnView | None
    spurs: tuple[int, ...] | None
    tickets: TicketsView | None
    deals: DealsView
    tournament: TournamentView | None
    result: ResultView | None
    undo: UndoView | None
