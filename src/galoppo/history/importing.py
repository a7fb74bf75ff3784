"""A table whose past is a score sheet."""

from random import Random, SystemRandom

from galoppo.formats.sheet import Sheet, read_sheet
from galoppo.rules import Refusal
from galoppo.rules import events as e
from galoppo.table import events as te
from galoppo.table.log import Step
from galoppo.table.opening import bare_table
from galoppo.table.state import Dice, Setup, TableState
from galoppo.table.transaction import Transaction

# Hundreds of ordinary races. They make a single step, which holds up other tables to store or load.
MOST_EVENTS = 50_000


def from_sheet(data: bytes, host: str, chance: Random) -> Transaction:
    """Every seat starts on the host's device, from where it can be handed on."""
    sheet = read_sheet(data)
    if len(sheet.events) > MOST_EVENTS:
        raise Refusal("sheet_too_long", most=MOST_EVENTS)
    setup = Setup(sheet.course, sheet.evening.house, _dice(sheet), horses=sheet.evening.horses)
    tx = bare_table(setup, host, chance)
    tx.restate(sheet.events)
    for seat in range(len(tx.state.seats)):
        tx.record(te.SeatGiven(seat, host, None))
    if tx.state.evening.phase in ("betting", "gate", "racing"):
        tx.draw_secret()
    return tx


def first_step(host: str, data: bytes) -> tuple[Step, TableState]:
    """`from_sheet`, as plain values that another process can hand back."""
    tx = from_sheet(data, host, SystemRandom())
    return tx.step(), tx.state


def _dice(sheet: Sheet) -> Dice:
    """Play goes on the way it was played: an export says how, and a typed sheet shows it."""
    said = [record.get("dice") for record in sheet.records if isinstance(record, dict)]
    rolled = any(isinstance(event, e.Rolled) for event in sheet.events)
    if "real" in said:
        return "real"
    if not rolled and (sheet.races or not sheet.has_board or "results" in said):
        return "results"
    return "digital"
