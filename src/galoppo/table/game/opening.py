"""Setting a table up: a new game, the choices made in its lobby, and a rematch."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random

from galoppo import rules
from galoppo.bots import Character
from galoppo.rules.entries import highest_fee, require_fee
from galoppo.rules.evening import NIGHT_FIELD, usual_field
from galoppo.rules.referee import transcribe
from galoppo.rules.seating import clean_field, require_new_field
from galoppo.rules.tracks import STABLE

from . import events as te
from .log import opened
from .programme import NIGHT_COUNTDOWN, cleaned
from .requests import Face
from .state import FORMAT, Settings, Setup, TableState
from .transaction import Transaction

# Without vowels a code spells no word. Letters that are misheard across a room are left out too.
CODE_LETTERS = "BCDFGHJKLMNPRSTVWXZ"
CODE_LENGTH = 5
PUBLIC_CODE_LENGTH = 9


@dataclass(frozen=True, slots=True)
class NewSeat:
    name: str
    bot: Character | None = None
    face: Face | None = None


def new_code(chance: Random, length: int = CODE_LENGTH) -> str:
    return "".join(chance.choices(CODE_LETTERS, k=length))


def usual_horses(state: TableState) -> tuple[str, ...]:
    stable = state.setup.stable or STABLE
    field = NIGHT_FIELD if state.setup.night else usual_field(len(state.seats))
    return state.setup.horses or stable[: max(field, state.setup.fewest_horses)]


def bare_table(setup: Setup, host: str, chance: Random) -> Transaction:
    event = te.Opened(FORMAT, setup, host)
    tx = Transaction(replace(opened(event), step=0), chance)
    tx.record(event)
    if setup.tournament_fee is not None:
        require_fee(setup.house, setup.tournament_fee)
    if setup.horses:
        clean_field(setup.horses)
    return tx


def _for_guests(house: rules.HouseRules) -> rules.HouseRules:
    """A race night has only guests, who have no spurs and no late tickets."""
    return replace(house, spurs=None, tickets=None)


def choose_evening(tx: Transaction, chosen: te.EveningChosen) -> None:
    """Change the set-up while people gather. The horses stay if none are named."""
    setup = tx.state.setup
    if setup.night:
        chosen = replace(chosen, house=_for_guests(chosen.house), tournament_fee=None)
    if chosen.tournament_fee is not None:
        require_fee(chosen.house, chosen.tournament_fee)
    if chosen.horses:
        require_new_field(chosen.horses)
    horses = clean_field(chosen.horses) if chosen.horses else setup.horses
    course = None if chosen.course == setup.course else chosen.course
    tx.record(replace(chosen, horses=horses, course=course))


def _occupy(tx: Transaction, seat: NewSeat, key: str | None) -> None:
    """Give the newest seat its device or bot, and its face."""
    tx.record(te.SeatGiven(len(tx.state.seats) - 1, key, seat.bot))
    tx.choose_face(len(tx.state.seats) - 1, seat.face)


def new_table(setup: Setup, seats: Iterable[NewSeat], host: str, chance: Random) -> Transaction:
    """Open a table whose first seats play on the host's device. Without phones, it also begins."""
    if setup.night:
        house, night = _for_guests(setup.house), cleaned(setup.night)
        setup = replace(setup, house=house, night=night, phones=True, tournament_fee=None)
    tx = bare_table(setup, host, chance)
    if setup.night:
        tx.record(te.SettingsChanged(Settings(countdown=NIGHT_COUNTDOWN)))
    if setup.horses:
        require_new_field(setup.horses)
    for seat in seats:
        tx.play(rules.Join(seat.name))
        _occupy(tx, seat, None if seat.bot else host)
    if not setup.phones:
        tx.play(rules.Begin(usual_horses(tx.state)))
    return tx


def rematch(old: TableState, chance: Random, house: rules.HouseRules | None = None) -> Transaction:
    """Open a table for the same people and devices, with the same horses, board and rules.

    The rules are the same too, unless another `house` is given. Whoever was sitting out may have
    gone home, so they get an invitation instead of a seat.
    """
    still_invited = set(old.setup.invited) - {at.removed for at in old.seats}
    away = (at for seat, at in enumerate(old.seats) if seat not in old.evening.present)
    invited = still_invited | {at.key for at in away if at.key}
    setup = replace(old.setup, horses=old.evening.horses, invited=tuple(sorted(invited)))
    if house and not setup.night:
        fee = setup.tournament_fee and min(setup.tournament_fee, highest_fee(house))
        setup = replace(setup, house=replace(house, races=setup.house.races), tournament_fee=fee)
    tx = bare_table(setup, old.host, chance)
    tx.record(te.SettingsChanged(replace(old.settings, paused=False)))
    for seat in old.evening.present:
        at, name = old.seats[seat], old.evening.players[seat].name
        # The old names are kept, even one that would be refused for a new player.
        tx.restate(transcribe(tx.state.evening, rules.Join(name))[1])
        _occupy(tx, NewSeat(name, at.bot, old.faces[seat]), at.key)
    if tx.state.seats:
        tx.play(rules.Begin(old.evening.horses))
    return tx
