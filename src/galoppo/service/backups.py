"""Saving a backup, and adding one's games, boards and clubs to those here, replacing nothing."""

import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from random import SystemRandom
from tempfile import TemporaryDirectory

from galoppo.club.members import OWNER
from galoppo.rules import Refusal
from galoppo.store import boards, clubs, crowds, games
from galoppo.store.database import FILE_NAME, as_file, connect, prepare
from galoppo.store.writer import Statement
from galoppo.table.events import HostGiven, SeatGiven
from galoppo.table.log import Step, fold
from galoppo.table.opening import new_code
from galoppo.table.state import Actor

from .club_store import ClubStore
from .games import require_owner
from .operations import Upload, operation
from .storage import Storage

MOST_BYTES = 100 * 2**20
_STEPS = "SELECT number, command, events FROM steps WHERE game = ? ORDER BY number"


@dataclass(frozen=True, slots=True)
class Restored:
    """How many were added. Those that were here already are not counted."""

    games: int
    boards: int


@dataclass(frozen=True, slots=True)
class Backups:
    _storage: Storage
    _club_store: ClubStore

    @operation("GET /api/backup", media_type="application/vnd.sqlite3")
    async def backup(self, actor: Actor) -> bytes:
        require_owner(actor)
        return await self._storage.read(as_file)

    @operation("POST /api/backup")
    async def restore(self, actor: Actor, file: Upload) -> Restored:
        """All of it or none. The device gets the games' seats, the boards and the clubs."""
        require_owner(actor)
        content, name = await file.read(MOST_BYTES), file.name

        def additions(here: sqlite3.Connection) -> list[Statement]:
            try:
                with (
                    TemporaryDirectory() as folder,
                    closing(_opened(Path(folder), content, name[:100])) as backup,
                ):
                    return _additions(backup, here, actor.key)
            except sqlite3.Error as error:
                raise Refusal("not_a_backup", file=name[:100]) from error

        async with self._club_store.lock:
            before = self._storage.read_now(_counts)
            if statements := await self._storage.read(additions):
                await self._storage.write(statements)
                self._club_store.readings.clear()
            after = self._storage.read_now(_counts)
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


def _additions(backup: sqlite3.Connection, here: sqlite3.Connection, key: str) -> list[Statement]:
    codes: dict[str, str] = {}
    added = [*_games(backup, here, key, codes), *_boards(backup, here, key)]
    return [*added, *_clubs(backup, here, key, codes)]


def _games(
    backup: sqlite3.Connection, here: sqlite3.Connection, key: str, codes: dict[str, str]
) -> Iterator[Statement]:
    """A game that has gone another way since the backup is added beside it, under a new code.

    `codes` is filled with the code that each game has here.
    """
    rows = backup.execute("SELECT code, format, updated, summary, snapshot FROM games").fetchall()
    taken = {code for code, *_ in rows}
    for code, *columns in rows:
        steps = backup.execute(_STEPS, (code,)).fetchall()
        if not steps:
            continue
        guests = crowds.stored_log(backup, code)
        if same := _code_here(here, steps, guests):
            codes[code] = same
            continue
        new = code
        while games.exists(here, new) or (new != code and new in taken):
            new = new_code(SystemRandom())
        taken.add(new)
        codes[code] = new
        yield "INSERT INTO games VALUES (?, ?, ?, ?, ?)", (new, *columns)
        yield from ((games.insert_steps, (new, *step)) for step in steps)
        yield from crowds.copying(new, guests)
        with suppress(Refusal):  # a game that cannot be read is kept, and listed as such
            yield from _handing_over(backup, code, new, key)


def _code_here(
    here: sqlite3.Connection, steps: list[tuple[int, str, str]], guests: list[crowds.StoredRow]
) -> str | None:
    """Of a game that holds all of both logs. Guests can bet without the table taking a step."""
    query = "SELECT code FROM games CROSS JOIN steps ON game = code AND number = ? WHERE events = ?"
    number, _, events = steps[-1]
    for (code,) in here.execute(query, (number, events)).fetchall():
        same_steps = here.execute(_STEPS, (code,)).fetchall()[: len(steps)] == steps
        if same_steps and crowds.stored_log(here, code)[: len(guests)] == guests:
            return str(code)
    return None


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


def _clubs(
    backup: sqlite3.Connection, here: sqlite3.Connection, key: str, codes: dict[str, str]
) -> Iterator[Statement]:
    """This device hosts the new ones. One that is here gains what it lacks."""
    for table in ("clubs", "profiles", "horses", "horse_names"):
        for row in backup.execute(f"SELECT * FROM {table}").fetchall():
            yield f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", row
    for row in backup.execute("SELECT season, id FROM clubs").fetchall():
        yield "UPDATE clubs SET season = max(season, ?) WHERE id = ?", row
    for club in set(clubs.every_id(backup)) - set(clubs.every_id(here)):
        yield from (clubs.adding_host(club, host) for host in (key, OWNER))
    for code in codes:
        entered = clubs.entry_of(backup, code)
        if entered and not clubs.entry_of(here, codes[code]):
            yield from clubs.entering(replace(entered, code=codes[code]))
