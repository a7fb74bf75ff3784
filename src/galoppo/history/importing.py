"""A table whose past is a score sheet."""

from contextlib import suppress
from dataclasses import replace
from random import Random, SystemRandom

from galoppo.formats.sheet import Sheet, read_sheet
from galoppo.rules import FillSchedina, Refusal
from galoppo.rules import events as e
from galoppo.rules.entries import highest_fee
from galoppo.table.game import events as te
from galoppo.table.game.guest_log import GuestRow
from galoppo.table.game.log import Step
from galoppo.table.game.opening import bare_table
from galoppo.table.game.programme import Programme, cleaned
from galoppo.table.game.state import Dice, Setup, TableState
from galoppo.table.game.transaction import Transaction

from .guests import guest_rows
from .import_record import RecordImporter
from .proof import check_dice
from .record import VERSION, GameRecord, read_record

# This allows hundreds of races. They are stored as one step, for which other tables must wait.
MOST_EVENTS = 50_000


def from_sheet(data: bytes, host: str, chance: Random) -> Transaction:
    """Build a table from a sheet. Every person's seat starts on the host's device."""
    return _table(read_sheet(data), data, host, chance)


def _table(sheet: Sheet, data: bytes, host: str, chance: Random) -> Transaction:
    if len(sheet.events) + (len(sheet.guests.moves) if sheet.guests else 0) > MOST_EVENTS:
        raise Refusal("sheet_too_long", most=MOST_EVENTS)
    game = read_record(GameRecord, sheet.record)
    if game and game.version == VERSION:
        tx = bare_table(_recorded_setup(sheet, game), host, chance)
        fitting = (verdict.race for verdict in check_dice(data) if verdict.finding == "fits")
        RecordImporter(tx, sheet, game).restore(
            {race for race in fitting if race <= len(sheet.races)}
        )
    else:
        tx = bare_table(_setup(sheet, _dice(sheet)), host, chance)
        tx.restate(sheet.events)
    for seat, occupant in enumerate(tx.state.seats):
        if not occupant.bot:
            tx.record(te.SeatGiven(seat, host, None))
    if tx.state.evening.phase in ("betting", "gate", "racing"):
        tx.draw_secret()
    return tx


def first_step(host: str, data: bytes) -> tuple[Step, TableState, list[GuestRow]]:
    """Return a sheet's step, state and guests' log, as values that can be pickled."""
    sheet = read_sheet(data)
    tx, game = _table(sheet, data, host, SystemRandom()), read_record(GameRecord, sheet.record)
    guests = guest_rows(sheet.guests, game.guest_faces if game else {}) if sheet.guests else []
    return tx.step(), tx.state, guests


def _setup(sheet: Sheet, dice: Dice, named: Programme | None = None) -> Setup:
    setup = Setup(sheet.course, sheet.evening.house, dice, horses=sheet.evening.horses)
    if not (sheet.guests and sheet.evening.night):
        return setup
    night = Programme(teams=tuple(sheet.guests.teams))
    with suppress(Refusal):
        night = cleaned(replace(named or night, teams=night.teams))
    return replace(setup, phones=True, night=night)


def _recorded_setup(sheet: Sheet, game: GameRecord) -> Setup:
    """Return the setup in the sheet's record, except where the edited sheet contradicts it."""
    running = sheet.evening.phase == "racing" and sheet.evening.race and sheet.evening.race.rolls
    playable = not running if game.dice == "results" else sheet.has_board and not _selling(sheet)
    moves = (*sheet.events, *(sheet.guests.moves if sheet.guests else ()))
    sold = any(isinstance(move, e.SchedinaFilled | FillSchedina) for move in moves)
    fee = game.tournament_fee
    return replace(
        _setup(sheet, game.dice if playable else _dice(sheet), game.night),
        schedina=game.schedina or sold,
        real_board=game.real_board,
        tournament_fee=fee if fee and 0 < fee <= highest_fee(sheet.evening.house) else None,
    )


def _selling(sheet: Sheet) -> bool:
    """True if the race in progress has tickets but no rolls, as only one on a real board can."""
    evening = sheet.evening
    return evening.phase == "racing" and any(not ticket.after for ticket in evening.book.tickets)


def _dice(sheet: Sheet) -> Dice:
    """Choose the kind of dice to go on with, from the sheet's records or else its contents."""
    said = [record.get("dice") for record in sheet.records if isinstance(record, dict)]
    rolled = any(isinstance(event, e.Rolled) for event in sheet.events)
    if _selling(sheet):
        return "results"
    if "real" in said:
        return "real"
    if not rolled and (sheet.races or not sheet.has_board or "results" in said):
        return "results"
    return "digital"
