"""Adding a backup's games and boards to those that are here. Nothing here is ever replaced."""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from random import SystemRandom
from tempfile import TemporaryDirectory

from galoppo.rules import Refusal
from galoppo.service.storage import Storage
from galoppo.store import boards, games
from galoppo.store.database import FILE_NAME, connect, prepare
from galoppo.store.writer import Statement
from galoppo.table.events import HostGiven, SeatGiven
from galoppo.table.log import Step, fold
from galoppo.table.opening import new_code

_STEPS = "SELECT number, command, events FROM steps WHERE game = ? ORDER BY number"


@dataclass(frozen=True, slots=True)
class Restored:
    """How many were added. Those that were here already are not counted."""

    games: int
    boards: int


async def restore(storage: Storage, file: bytes, name: str, key: str) -> Restored:
    """All of it or none. The device with this hashed key gets the games' seats and the boards."""
    before = storage.read_now(_counts)
    with TemporaryDirectory() as folder:
        try:
            with closing(_opened(Path(folder), file, name)) as backup:
                statements = storage.read_now(
                    lambda here: [*_games(backup, here, key), *_boards(backup, here, key)]
                )
        except sqlite3.Error as error:
            raise Refusal("not_a_backup", file=name) from error
    await storage.write(statements)
    after = storage.read_now(_counts)
    return Restored(after.games - before.games, after.boards - before.boards)


def _counts(here: sqlite3.Connection) -> Restored:
    query = "SELECT (SELECT count(*) FROM games), (SELECT count(*) FROM boards)"
    return Restored(*here.execute(query).fetchone())


def _opened(folder: Path, file: bytes, name: str) -> sqlite3.Connection:
    (folder / FILE_NAME).write_bytes(file)
    with closing(connect(folder / FILE_NAME)) as backup:
        backup.execute("SELECT 1 FROM games")  # or any empty file would pass for an empty backup
    try:
        return connect(prepare(folder))
    except Refusal as refusal:
        if refusal.code == "data_newer":
            raise Refusal("data_newer", path=name) from refusal
        raise Refusal("not_a_backup", file=name) from refusal


def _games(backup: sqlite3.Connection, here: sqlite3.Connection, key: str) -> Iterator[Statement]:
    """A game that has gone another way since the backup is added beside it, under a new code."""
    rows = backup.execute("SELECT code, format, updated, summary, snapshot FROM games").fetchall()
    taken = {code for code, *_ in rows}
    for code, *columns in rows:
        steps = backup.execute(_STEPS, (code,)).fetchall()
        if not steps or _is_here(here, steps):
            continue
        new = code
        while games.exists(here, new) or (new != code and new in taken):
            new = new_code(SystemRandom())
        taken.add(new)
        yield "INSERT INTO games VALUES (?, ?, ?, ?, ?)", (new, *columns)
        yield from ((games.insert_steps, (new, *step)) for step in steps)
        with suppress(Refusal):  # a game that cannot be read is kept, and listed as such
            yield from _handing_over(backup, code, new, key)


def _is_here(here: sqlite3.Connection, steps: list[tuple[int, str, str]]) -> bool:
    query = "SELECT code FROM games CROSS JOIN steps ON game = code AND number = ? WHERE events = ?"
    number, _, events = steps[-1]
    alike = here.execute(query, (number, events)).fetchall()
    return any(here.execute(_STEPS, code).fetchall()[: len(steps)] == steps for code in alike)


def _handing_over(backup: sqlite3.Connection, code: str, new: str, key: str) -> list[Statement]:
    """One more step, which gives this device the host's role and the seats of all the phones."""
    state = games.load(backup, code).state
    host = [] if state.host == key else [HostGiven(key)]
    seats = [
        SeatGiven(player, key, occupant.bot)
        for player, occupant in enumerate(state.seats)
        if occupant.key not in (None, key)
    ]
    step = Step(state.step + 1, (*host, *seats))
    return games.storing(new, step, fold(state, [step])) if step.events else []


def _boards(backup: sqlite3.Connection, here: sqlite3.Connection, key: str) -> Iterator[Statement]:
    held = {file for (file,) in here.execute("SELECT file FROM boards")}
    rows = backup.execute("SELECT file FROM boards ORDER BY updated").fetchall()
    files = [file for (file,) in rows if file not in held]
    if _counts(here).boards + len(files) > boards.MOST_BOARDS:
        raise Refusal("too_many_boards", most=boards.MOST_BOARDS)
    for file in files:
        yield from boards.adding(secrets.token_hex(6), key, file)
    for photo in backup.execute("SELECT name, added, picture FROM photos").fetchall():
        if boards.photo(here, photo[0]) is None:
            yield "INSERT OR IGNORE INTO photos VALUES (?, ?, ?)", photo
