"""Saved games: the statements that store a step, and reading a game back."""

import sqlite3
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import to_json

from galoppo.rules import Refusal
from galoppo.rules import events as e
from galoppo.rules.evening import Phase
from galoppo.table.game import events as te
from galoppo.table.game.log import REMEMBERED_COMMANDS, LoggedEvent, Saved, Step, fold
from galoppo.table.game.state import FORMAT, TableState

from .writer import Statement

# A typed race can be corrected until the next one starts, so that is when its past is final.
_SNAPSHOT_AT = frozenset({te.Opened, e.Started, e.Ended})
_SUMMARY_AT = _SNAPSHOT_AT | {
    e.Joined, e.Unseated, e.BettingOpened, e.BettingClosed, e.RaceEnded, e.RacesAdded, te.Corrected,
    te.ProgrammeSet, te.EveningChosen,
}  # fmt: skip
_MOST_VALUES = 999  # Old versions of SQLite allow no more values in one statement.

StoredStep = tuple[int, str, str]
"""A step's number, its events as JSON, and its command."""


@dataclass(frozen=True, slots=True)
class Summary:
    """`night` is a race night's name, which may be empty."""

    players: tuple[str, ...] = ()
    board: str = ""
    phase: Phase = "gathering"
    number: int = 0
    races: int = 0
    night: str | None = None
    rehearsal: bool = False


@dataclass(frozen=True, slots=True)
class Listed:
    """`deletable` is for the device that asked. A public server deletes it when it `expires`."""

    code: str
    updated: float
    summary: Summary
    fault: Literal["damaged", "newer"] | None
    abandoned: bool = False
    deletable: bool = False
    expires: float | None = None


@cache
def _reader(shape: Any) -> TypeAdapter[Any]:
    """Each reader is built on first use, to keep start-up short."""
    return TypeAdapter(shape)


@cache
def _events() -> TypeAdapter[tuple[LoggedEvent, ...]]:
    return TypeAdapter(tuple[Annotated[LoggedEvent, Field(discriminator="type")], ...])


def _json(value: object) -> str:
    return to_json(value).decode()


INSERT_STEP = "INSERT INTO steps VALUES (?, ?, ?, ?)"
_UPSERT_GAME = """
    INSERT INTO games VALUES (?, ?, ?, ?, ?)
    ON CONFLICT (code) DO UPDATE SET updated = excluded.updated, summary = excluded.summary,
        snapshot = coalesce(excluded.snapshot, snapshot)
"""


def storing(code: str, step: Step, state: TableState) -> list[Statement]:
    row = (code, step.number, step.command, _json(step.events))
    statements: list[Statement] = [(INSERT_STEP, row)]
    kinds = set(map(type, step.events))
    if kinds & _SUMMARY_AT:
        evening = state.evening
        names = tuple(player.name for player in evening.players)
        summary = Summary(names, evening.board.name, evening.phase, evening.number, evening.races)
        if night := state.setup.night:
            summary = replace(summary, night=night.name, rehearsal=night.rehearsal)
        snapshot = _json(state) if kinds & _SNAPSHOT_AT else None
        statements.append((_UPSERT_GAME, (code, FORMAT, time.time(), _json(summary), snapshot)))
    return statements


def storing_summary_again(
    code: str, log: Sequence[StoredStep]
) -> tuple[TableState, list[Statement]]:
    """Return the state after the log, and statements that store its summary and snapshot anew."""
    steps, state, latest = _steps(log), None, {}
    for step in steps:
        state = fold(state, [step])
        for kinds in (_SNAPSHOT_AT, _SUMMARY_AT):
            if not kinds.isdisjoint(map(type, step.events)):
                latest[kinds] = step, state
    described = [storing(code, *latest[kinds])[-1] for kinds in (_SNAPSHOT_AT, _SUMMARY_AT)]
    return fold(state, []), described


def deleting(code: str) -> list[Statement]:
    return [
        ("DELETE FROM steps WHERE game = ?", (code,)),
        ("DELETE FROM games WHERE code = ?", (code,)),
    ]


@contextmanager
def reading(code: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, LookupError, AssertionError, sqlite3.DatabaseError) as error:
        raise Refusal("game_damaged", table=code) from error
    except Refusal as refusal:
        if refusal.code in ("no_such_table", "game_newer"):
            raise
        raise Refusal("game_damaged", table=code) from refusal


def exists(connection: sqlite3.Connection, code: str) -> bool:
    query = "SELECT 1 FROM games WHERE code = ?"
    return code.isascii() and bool(connection.execute(query, (code,)).fetchall())


def last_steps(connection: sqlite3.Connection, codes: Sequence[str]) -> dict[str, int]:
    """Return each game's last step, by its code. A game that has been deleted is left out."""
    found: dict[str, int] = {}
    for first in range(0, len(codes), _MOST_VALUES):
        some = codes[first : first + _MOST_VALUES]
        query = f"""
            SELECT code, (SELECT coalesce(max(number), 0) FROM steps WHERE game = code)
            FROM games WHERE code IN ({", ".join("?" * len(some))})
        """
        found.update(connection.execute(query, some).fetchall())
    return found


def _snapshot(connection: sqlite3.Connection, code: str) -> str | None:
    if not code.isascii():  # SQLite fails on some of the text that a console can send.
        raise Refusal("no_such_table")
    rows = connection.execute("SELECT format, snapshot FROM games WHERE code = ?", (code,))
    for version, snapshot in rows.fetchall():
        if version > FORMAT:
            raise Refusal("game_newer", table=code)
        return str(snapshot) if snapshot else None
    raise Refusal("no_such_table")


def _rows(connection: sqlite3.Connection, code: str, first: int) -> list[StoredStep]:
    return connection.execute(
        "SELECT number, events, command FROM steps WHERE game = ? AND number >= ? ORDER BY number",
        (code, first),
    ).fetchall()


def _steps(rows: Iterable[StoredStep]) -> list[Step]:
    read = _events().validate_json
    return [Step(number, read(events), command) for number, events, command in rows]


def load(connection: sqlite3.Connection, code: str) -> Saved:
    """Load from the last snapshot, so that a long evening opens as fast as a short one."""
    with reading(code):
        snapshot, state = _snapshot(connection, code), None
        # A snapshot is only a shortcut: if it cannot be read, the log still can.
        with suppress(ValidationError, Refusal):
            state = _reader(TableState).validate_json(snapshot) if snapshot else None
        steps = _steps(_rows(connection, code, state.race_step if state else 1))
        state = fold(state, [step for step in steps if state is None or step.number > state.step])
        commands = connection.execute(
            "SELECT command, number FROM steps"
            " WHERE game = ? AND number BETWEEN ? AND ? AND command != '' ORDER BY number",
            (code, state.step - REMEMBERED_COMMANDS, state.step),
        )
        return Saved(state, steps, dict(commands.fetchall()))


def stored_log(connection: sqlite3.Connection, code: str) -> list[StoredStep]:
    with reading(code):
        _snapshot(connection, code)
        return _rows(connection, code, 1)


def read_log(code: str, rows: Iterable[StoredStep]) -> list[Step]:
    """This is the slow half of `whole_log`, and needs no database."""
    with reading(code):
        steps = _steps(rows)
        fold(None, steps)
        return steps


def whole_log(connection: sqlite3.Connection, code: str) -> list[Step]:
    return read_log(code, stored_log(connection, code))


def read_summary(text: str) -> Summary:
    """A damaged summary reads as an empty one."""
    summary = Summary()
    with suppress(ValidationError):
        summary = _reader(Summary).validate_json(text)
    return summary


def describe(connection: sqlite3.Connection, code: str) -> Listed | None:
    """Return a game's line in the list of saved games. It is loaded, to find any damage."""
    rows = connection.execute("SELECT updated, summary FROM games WHERE code = ?", (code,))
    for updated, text in rows.fetchall():
        summary, fault = read_summary(text), None
        try:
            load(connection, code)
        except Refusal as refusal:
            fault = refusal.code
        return Listed(code, updated, summary, _FAULTS.get(fault))
    return None


_FAULTS: dict[str | None, Literal["damaged", "newer"]] = {
    "game_damaged": "damaged",
    "game_newer": "newer",
}


# This avoids json_extract, which fails on a damaged summary. A name cannot match, since its quotes
# are stored escaped. The index `games_unfinished_first` needs exactly this expression.
UNFINISHED_FIRST = """instr(summary, '"phase":"ended"') > 0, updated DESC"""


def latest(
    connection: sqlite3.Connection, count: int, skip: int = 0, unfinished_first: bool = False
) -> list[Listed]:
    order = UNFINISHED_FIRST if unfinished_first else "updated DESC"
    query = f"SELECT code FROM games ORDER BY {order} LIMIT ? OFFSET ?"
    rows = connection.execute(query, (count, skip)).fetchall()
    return [listed for (code,) in rows if (listed := describe(connection, code))]
