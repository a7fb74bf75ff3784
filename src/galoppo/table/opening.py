"""The first step of a table: a new game or a rematch."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random

from galoppo import rules
from galoppo.bots import Character
from galoppo.rules.entries import require_fee
from galoppo.rules.evening import usual_field
from galoppo.rules.seating import clean_field
from galoppo.rules.tracks import STABLE

from . import notes as n
from .log import opened
from .move import Move
from .state import FORMAT, Setup, TableState

# No vowels, so no words; and nothing that is misread or misheard across a room.
CODE_LETTERS = "BCDFGHJKLMNPRSTVWXZ"
CODE_LENGTH = 5


@dataclass(frozen=True, slots=True)
class Guest:
    name: str
    bot: Character | None = None


def new_code(chance: Random) -> str:
    return "".join(chance.choices(CODE_LETTERS, k=CODE_LENGTH))


def usual_horses(state: TableState) -> tuple[str, ...]:
    return state.setup.horses or STABLE[: usual_field(len(state.seats))]


def bare_table(setup: Setup, host: str, chance: Random) -> Move:
    event = n.Opened(FORMAT, setup, host)
    move = Move(replace(opened(event), step=0), chance)
    move.note(event)
    if setup.tournament_fee is not None:
        require_fee(setup.house, setup.tournament_fee)
    if setup.horses:
        clean_field(setup.horses)
    return move


def _seat(move: Move, guest: Guest, key: str | None) -> None:
    move.play(rules.Join(guest.name))
    move.note(n.SeatGiven(len(move.state.seats) - 1, key, guest.bot))


def new_table(setup: Setup, guests: Iterable[Guest], host: str, chance: Random) -> Move:
    """People named here play on the host's device. Without phones to wait for, play begins."""
    move = bare_table(setup, host, chance)
    for guest in guests:
        _seat(move, guest, None if guest.bot else host)
    if not setup.phones:
        move.play(rules.Begin(usual_horses(move.state)))
    return move


def rematch(old: TableState, chance: Random) -> Move:
    """The same people on the same devices, with the same horses, board and rules."""
    move = bare_table(replace(old.setup, horses=old.evening.horses), old.host, chance)
    move.note(n.SettingsChanged(replace(old.settings, paused=False)))
    for seat in old.evening.present:
        _seat(move, Guest(old.evening.players[seat].name, old.seats[seat].bot), old.seats[seat].key)
    move.play(rules.Begin(old.evening.horses))
    return move
