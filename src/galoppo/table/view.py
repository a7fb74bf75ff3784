"""The public view of a table, in sections, so that a step sends only those that it changed."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from galoppo import rules
from galoppo.bots import Character
from galoppo.formats.layout import Course
from galoppo.odds.duration import race_minutes
from galoppo.rules.board import LAPS
from galoppo.rules.entries import highest_fee
from galoppo.rules.evening import Book, Phase
from galoppo.rules.ledger import Transfer
from galoppo.rules.race import Race, Reach, Runner
from galoppo.rules.rights import Clause
from galoppo.rules.running import is_decided
from galoppo.rules.schedina import Schedina
from galoppo.rules.tournament import Entry, pair_off

from . import dice
from .opening import usual_horses
from .pacing import PACES, Pace
from .state import Dice, Settings, TableState


@dataclass(frozen=True, slots=True)
class GameView:
    course: Course
    house: rules.HouseRules
    dice: Dice
    schedina: bool
    tournament_fee: int | None
    phones: bool


@dataclass(frozen=True, slots=True)
class EveningView:
    """`minutes` is about how long 1, 2 and 3 laps take; `commitment` the hash of the secret."""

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


@dataclass(frozen=True, slots=True)
class SeatView:
    """`standing_in` is a bot playing for a person who can come back."""

    name: str
    present: bool
    staying: bool
    bot: Character | None
    standing_in: bool
    with_host: bool


@dataclass(frozen=True, slots=True)
class PurseView:
    chips: tuple[int, ...]
    debts: tuple[int, ...]
    places: tuple[int, ...]
    account: tuple[Transfer, ...]


@dataclass(frozen=True, slots=True)
class BettingView:
    book: Book
    laps: int
    choices: tuple[rules.BettingChoices, ...]


@dataclass(frozen=True, slots=True)
class TurnView:
    """`holders` is by horse; `rollers` may throw now; `decided` lets anyone run the rest."""

    number: int
    horse: int
    dice: int
    holders: tuple[tuple[int, ...], ...]
    rollers: tuple[int, ...]
    overdue: bool
    decided: bool
    reach: tuple[Reach, ...]


@dataclass(frozen=True, slots=True)
class OfferView:
    number: int
    player: int
    clauses: tuple[Clause, ...]
    awaited: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class DealsView:
    clauses: tuple[Clause, ...]
    offers: tuple[OfferView, ...]
    choices: tuple[rules.DealChoices, ...]


@dataclass(frozen=True, slots=True)
class RoundView:
    byes: tuple[int, ...]
    duels: tuple[tuple[int, int], ...]
    through: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class TournamentView:
    fee: int
    prize: int
    entries: tuple[Entry, ...]
    rounds: tuple[RoundView, ...]
    champion: int | None


@dataclass(frozen=True, slots=True)
class MarkedSchedina:
    schedina: Schedina
    hits: tuple[bool, ...]
    points: int


@dataclass(frozen=True, slots=True)
class ResultView:
    finished: tuple[int, ...]
    lamed: tuple[int, ...]
    schedine: tuple[MarkedSchedina, ...]


@dataclass(frozen=True, slots=True)
class UndoView:
    """`withdraws` warns that correcting also takes back what was put down for the next race."""

    step: int
    withdraws: bool


class View(TypedDict, total=False):
    """A welcome holds every section, an update those that changed."""

    game: GameView
    evening: EveningView
    seats: tuple[SeatView, ...]
    purse: PurseView
    betting: BettingView
    race: Race | None
    turn: TurnView | None
    deals: DealsView
    tournament: TournamentView | None
    result: ResultView | None
    undo: UndoView | None


def _game(state: TableState) -> GameView:
    s = state.setup
    return GameView(s.course, s.house, s.dice, s.schedina, s.tournament_fee, s.phones)


def _evening(state: TableState) -> EveningView:
    evening, pace = state.evening, PACES[state.settings.speed]
    horses = evening.horses or usual_horses(state)
    minutes = (race_minutes(evening.board, len(horses), laps, pace.roll) for laps in LAPS)
    return EveningView(
        phase=evening.phase,
        number=evening.number,
        races=max(evening.races or evening.house.races, evening.number),
        has_races_left=evening.has_races_left,
        horses=horses,
        settings=state.settings,
        pace=pace,
        minutes=tuple(max(1, round(length)) for length in minutes),
        highest_fee=highest_fee(evening.house),
        commitment=dice.commitment(state.secret) if state.secret else None,
        rematch=state.rematch,
    )


def _seats(state: TableState) -> tuple[SeatView, ...]:
    return tuple(
        SeatView(p.name, p.present, p.staying, o.bot, bool(o.bot and o.key), o.key == state.host)
        for p, o in zip(state.evening.players, state.seats, strict=True)
    )


def _purse(state: TableState) -> PurseView:
    ledger = state.evening.ledger
    return PurseView(ledger.chips, ledger.debts, ledger.places, ledger.account)


def _betting(state: TableState) -> BettingView:
    evening = state.evening
    choices = tuple(rules.betting_choices(evening, seat) for seat in range(len(state.seats)))
    return BettingView(evening.book, evening.book.laps, choices)


@lru_cache(maxsize=1024)
def _reach(board: rules.Board, laps: int, runner: Runner) -> tuple[Reach, ...]:
    """It depends on no other horse, so the same few answers serve every race on a board."""
    return Race(laps, (0,), (runner,), (0,), (0,)).reach(board)


def _turn(state: TableState) -> TurnView | None:
    evening, race = state.evening, state.evening.race
    if race is None or evening.phase not in ("gate", "racing"):
        return None
    return TurnView(
        race.rolls + 1,
        race.horse,
        race.dice,
        tuple(map(evening.holders, range(len(evening.horses)))),
        evening.rollers,
        evening.rights.overdue,
        is_decided(evening),
        _reach(evening.board, race.laps, race.runners[race.horse]),
    )


def _clauses(state: TableState) -> tuple[Clause, ...]:
    race, rights = state.evening.race, state.evening.rights
    running = race.order if race else ()
    return tuple(c for right in rights.horses for c in right.clauses if c.horse in running)


def _deals(state: TableState) -> DealsView:
    rights = state.evening.rights
    return DealsView(
        _clauses(state),
        tuple(OfferView(o.number, o.player, o.clauses, rights.awaited(o)) for o in rights.offers),
        tuple(rules.deal_choices(state.evening, seat) for seat in range(len(state.seats))),
    )


def _tournament(state: TableState) -> TournamentView | None:
    torneo = state.evening.tournament
    if torneo is None:
        return None
    rounds = tuple(
        RoundView(*pair_off(horses), through)
        for horses, through in zip(torneo.rounds, (*torneo.rounds[1:], ()), strict=False)
        if len(horses) > 1
    )
    return TournamentView(
        torneo.fee, torneo.prize(torneo.fee), torneo.entries, rounds, torneo.champion
    )


def _result(state: TableState) -> ResultView | None:
    outcome = state.evening.outcome
    if outcome is None:
        return None
    slips = state.evening.book.schedine
    marked = (MarkedSchedina(slip, slip.hits(outcome), slip.points(outcome)) for slip in slips)
    return ResultView(outcome.finished, outcome.lamed, tuple(marked))


def _undo(state: TableState) -> UndoView | None:
    if not state.undo:
        return None
    last = state.undo[-1]
    return UndoView(last.step, last.evening.number != state.evening.number)


_BUILDERS: dict[str, Callable[[TableState], Any]] = {
    "game": _game,
    "evening": _evening,
    "seats": _seats,
    "purse": _purse,
    "betting": _betting,
    "race": lambda state: state.evening.race,
    "turn": _turn,
    "deals": _deals,
    "tournament": _tournament,
    "result": _result,
    "undo": _undo,
}


def sources(state: TableState) -> dict[str, object]:
    """What each section is made from. Comparing these is far cheaper than building it."""
    e = state.evening
    phase, players = e.phase, e.players
    return {
        "game": state.setup,
        "evening": (
            phase, e.number, e.races, e.tournament, players, state.settings, state.secret,
            state.rematch,
        ),
        "seats": (players, state.seats, state.host),
        "purse": e.ledger,
        "betting": (phase, players, e.book, e.ledger, e.tournament),
        "race": e.race,
        "turn": (phase, e.race, e.rights),
        "deals": (phase, players, e.rights.offers, _clauses(state)),
        "tournament": e.tournament,
        "result": e.outcome,
        "undo": (state.undo[-1:], e.number),
    }  # fmt: skip


def sections(state: TableState, names: list[str] | None = None) -> View:
    """Build the named sections, or all. `state` must have been through `visibility.visible`."""
    view: Any = {name: _BUILDERS[name](state) for name in (_BUILDERS if names is None else names)}
    return view  # type: ignore[no-any-return]
