"""The first step of a table: a new game or a rematch."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random

from galoppo import rules
from galoppo.bots import Character
from galoppo.rules.entries import require_fee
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
    return state.setup.horses or stable[:field]


def bare_table(setup: Setup, host: str, chance: Random) -> Transaction:
    event = te.Opened(FORMAT, setup, host)
    tx = Transaction(replace(opened(event), step=0), chance)
    tx.record(event)
    if setup.tournament_fee is not None:
        require_fee(setup.house, setup.tournament_fee)
    if setup.horses:
        clean_field(setup.horses)
    return tx


def _occupy(tx: Transaction, seat: NewSeat, key: str | None) -> None:
    """Give the newest seat its device or bot, and its face."""
    tx.record(te.SeatGiven(len(tx.state.seats) - 1, key, seat.bot))
    tx.choose_face(len(tx.state.seats) - 1, seat.face)


def new_table(setup: Setup, guests: Iterable[NewSeat], host: str, chance: Random) -> Transaction:
    """People named here play on the host's device. Without phones to wait for, play begins."""
    if setup.night:
        # Guests have no tournament, no spurs and no late tickets.
        house, night = replace(setup.house, spurs=None, tickets=None), cleaned(setup.night)
        setup = replace(setup, house=house, night=night, phones=True, tournament_fee=None)
    tx = bare_table(setup, host, chance)
    if setup.night:
        tx.record(te.SettingsChanged(Settings(countdown=NIGHT_COUNTDOWN)))
    if setup.horses:
        require_new_field(setup.horses)
    for guest in guests:
        tx.play(rules.Join(guest.name))
        _occupy(tx, guest, None if guest.bot else host)
    if not setup.phones:
        tx.play(rules.Begin(usual_horses(tx.state)))
    return tx


def rematch(old: TableState, chance: Random) -> Transaction:
    """The same people on the same devices, with the same horses, board and rules.

    Whoever was sitting out may have gone home, so they get an invitation instead of a seat.
    """
    still_invited = set(old.setup.invited) - {at.removed for at in old.seats}
    away = (at for seat, at in enumerate(old.seats) if seat not in old.evening.present)
    invited = still_invited | {at.key for at in away if at.key}
    setup = replace(old.setup, horses=old.evening.horses, invited=tuple(sorted(invited)))
    tx = bare_table(setup, old.host, chance)
    tx.record(te.SettingsChanged(replace(old.settings, paused=False)))
    for seat in old.evening.present:
        at, name = old.seats[seat], old.evening.players[seat].name
        # The old game's names stand, even one that a newcomer could not take.
        tx.restate(transcribe(tx.state.evening, rules.Join(name))[1])
        _occupy(tx, NewSeat(name, at.bot, old.faces[seat]), at.key)
    if tx.state.seats:
        tx.play(rules.Begin(old.evening.horses))
    return tx
