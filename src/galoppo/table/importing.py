"""A table whose past is a score sheet."""

from random import Random, SystemRandom

from galoppo.formats.sheet import Sheet, read_sheet
from galoppo.rules import Refusal
from galoppo.rules import events as e

from . import notes as n
from .log import Step
from .move import Move
from .opening import bare_table
from .state import Dice, Setup, TableState

# Hundreds of ordinary races. They make a single step, which holds up other tables to store or load.
MOST_EVENTS = 50_000


def from_sheet(data: bytes, host: str, chance: Random) -> Move:
    """Every seat starts on the host's device, from where it can be handed on."""
    sheet = read_sheet(data)
    if len(sheet.events) > MOST_EVENTS:
        raise Refusal("sheet_too_long", most=MOST_EVENTS)
    setup = Setup(sheet.course, sheet.evening.house, _dice(sheet), horses=sheet.evening.horses)
    move = bare_table(setup, host, chance)
    move.restate(sheet.events)
    for seat in range(len(move.state.seats)):
        move.note(n.SeatGiven(seat, host, None))
    if move.state.evening.phase in ("betting", "gate", "racing"):
        move.draw_secret()
    return move


def first_step(host: str, data: bytes) -> tuple[Step, TableState]:
    """`from_sheet`, as plain values that another process can hand back."""
    move = from_sheet(data, host, SystemRandom())
    return move.step(), move.state


def _dice(sheet: Sheet) -> Dice:
    """Play goes on the way it was played: an export says how, and a typed sheet shows it."""
    said = [record.get("dice") for record in sheet.records if isinstance(record, dict)]
    rolled = any(isinstance(event, e.Rolled) for event in sheet.events)
    if "real" in said:
        return "real"
    if not rolled and (sheet.races or not sheet.has_board or "results" in said):
        return "results"
    return "digital"
