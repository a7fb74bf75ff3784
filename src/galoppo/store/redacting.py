"""Taking out of a game's stored logs what a family's backup must not tell whoever saves it.

With the dice's secret they could foresee the rolls, and with the sealed schedine they could bet
against them. So the copy gets a new secret, and those schedine are refunded, as in a score sheet.
"""

import re
import secrets
import sqlite3
from collections.abc import Collection, Sequence

from pydantic_core import to_json

from galoppo.rules import Ready, WithdrawSchedina, decide
from galoppo.rules import events as e
from galoppo.rules.commands import FillSchedina
from galoppo.table.game.events import SecretDrawn
from galoppo.table.game.guest_log import Moved
from galoppo.table.game.log import LoggedEvent
from galoppo.table.game.state import TableState

from . import games, guest_logs
from .games import StoredStep
from .guest_logs import StoredRow

Logs = tuple[list[StoredStep], list[StoredRow]]

MOVED = "~moved"
"""This stands for the command in a step or row that was added by saving or opening a backup."""

_SECRET = re.compile(r',?\{"secret":"[0-9a-f]*","type":"secret_drawn"\}')
_PICKS = re.compile(r'"podium":\[[0-9,]*\],"lamed":\[[0-9,]*\]')
# The rules accept these picks in any field, so that the log can be replayed up to the refund.
_BLANK_PICKS = '"podium":[0,1,2],"lamed":[0,1]'


def comparable(events: str) -> str:
    """Return stored events in a form that is the same with and without their secrets."""
    return _PICKS.sub("", _SECRET.sub("", events) if "secret_drawn" in events else events)


def without_secrets(connection: sqlite3.Connection, code: str, key: str) -> Logs | None:
    """Return the logs as the device with this key may have them, or None if it may have all."""
    state = games.load(connection, code).state
    if state.evening.phase not in ("betting", "gate", "racing"):
        return None
    guests = guest_logs.stored_log(connection, code)
    if not (state.setup.phones or guests or any(at.key not in (None, key) for at in state.seats)):
        return None
    steps, added = games.stored_log(connection, code), list[LoggedEvent]()
    if state.evening.phase == "betting":
        guests = _guests_refunded(code, steps, guests, state, key)
        others = [
            seat
            for seat, at in enumerate(state.seats)
            if at.key != key or at.sealed_by not in (None, key)
        ]
        steps = _seats_blanked(steps, state, others)
        added += _refunds(state, others)
    if state.secret:
        drawn = to_json(SecretDrawn(state.secret)).decode()
        steps = [(n, it.replace(f",{drawn}", "").replace(drawn, ""), id_) for n, it, id_ in steps]
        added.append(SecretDrawn(secrets.token_hex(32)))
    return [*steps, (state.step + 1, to_json(added).decode(), MOVED)], guests


def _seats_blanked(
    steps: Sequence[StoredStep], state: TableState, seats: Collection[int]
) -> list[StoredStep]:
    """Blank every schedina that these seats have filled in since the betting opened."""
    filled = re.compile(rf'("player":(?:{"|".join(map(str, seats))}),){_PICKS.pattern}')
    blanked = []
    for number, events, command in steps:
        # An imported sheet's earlier races are in the same step as the opening of this one.
        before, opening, since = events.rpartition('"type":"betting_opened"')
        if number >= state.race_step:
            since = filled.sub(rf"\1{_BLANK_PICKS}", since)
        blanked.append((number, before + opening + since, command))
    return blanked


def _refunds(state: TableState, seats: Collection[int]) -> tuple[e.Event, ...]:
    """Those who were ready no longer are, so that they get the chance to fill in another."""
    buyers = [it.player for it in state.evening.book.schedine if it.player in seats]
    undoing = (it for seat in buyers for it in (Ready(seat, False), WithdrawSchedina(seat)))
    return tuple(decide(state.evening, *undoing)[1])


def _guests_refunded(
    code: str, steps: Sequence[StoredStep], stored: list[StoredRow], state: TableState, key: str
) -> list[StoredRow]:
    """Blank and refund the schedine that guests on other devices have filled in for this race."""
    sealed: dict[int, int] = {}
    for at, row in enumerate(guest_logs.read_log(code, stored)):
        if isinstance(row.event, Moved):  # The rows before this are an imported sheet's past.
            sealed.clear()
        elif isinstance(row.event, FillSchedina) and row.step >= state.race_step:
            sealed[at] = row.event.player
    if not sealed:
        return stored
    guests = guest_logs.replayed(code, steps, stored).guests
    own = guests.held_by(key)
    rows = [
        (
            number,
            step,
            _PICKS.sub(_BLANK_PICKS, event) if sealed.get(at, own) != own else event,
            id_,
        )
        for at, (number, step, event, id_) in enumerate(stored)
    ]
    for guest in sorted(set(sealed.values()) - {own}):
        if guests.grandstand.purses[guest].book.schedine:
            refund = to_json(WithdrawSchedina(guest)).decode()
            rows.append((rows[-1][0] + 1, state.step, refund, MOVED))
    return rows
