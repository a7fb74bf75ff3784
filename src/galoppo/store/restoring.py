"""Adding a backup's games, boards and photos to those here. Nothing here is replaced."""

import hashlib
import secrets
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from random import SystemRandom

from galoppo.rules import Refusal
from galoppo.table.game.events import HostGiven, SeatGiven
from galoppo.table.game.log import Step, fold
from galoppo.table.game.opening import new_code

from . import boards, games, guest_logs
from .writer import Statement

_CODES = "SELECT code FROM games CROSS JOIN steps ON game = code AND number = 1"


@dataclass(frozen=True, slots=True)
class GameCodes:
    """Each maps a game's code in the backup to its code here, once it has been added."""

    present: dict[str, str]
    added: dict[str, str]


def match_games(backup: sqlite3.Connection, here: sqlite3.Connection) -> GameCodes:
    """Find which of the backup's games are here, and choose a code for each of the others.

    A game is here if a game here begins with all of its steps and all of its guests' log. That
    game has another code if the first one was taken when it was added.
    """
    codes = [code for (code,) in backup.execute(_CODES)]
    taken = {code for (code,) in here.execute("SELECT code FROM games")}
    present = {code: code for code in codes if code in taken and _holds(here, code, backup, code)}
    missing = [code for code in codes if code not in present]
    present |= _under_other_codes(backup, missing, here, taken.difference(codes))
    added, used = {}, taken.union(codes)
    for code in missing:
        if code not in present:
            new = code
            while new in taken or (new != code and new in used):
                new = new_code(SystemRandom())
            used.add(new)
            added[code] = new
    return GameCodes(present, added)


def _steps(connection: sqlite3.Connection, code: str) -> Iterator[tuple[int, str, str]]:
    """Steps can be stored only in order, so a damaged log is read as far as its first gap."""
    query = "SELECT number, command, events FROM steps WHERE game = ? ORDER BY number"
    return (row for at, row in enumerate(connection.execute(query, (code,)), 1) if row[0] == at)


def _holds(here: sqlite3.Connection, own: str, backup: sqlite3.Connection, code: str) -> bool:
    steps, guests = list(_steps(backup, code)), guest_logs.stored_log(backup, code)
    return (
        list(_steps(here, own))[: len(steps)] == steps
        and guest_logs.stored_log(here, own)[: len(guests)] == guests
    )


def _under_other_codes(
    backup: sqlite3.Connection, missing: list[str], here: sqlite3.Connection, others: set[str]
) -> dict[str, str]:
    """Compare digests, so that each log is read once however many games there are."""
    if not (missing and others):
        return {}
    openings, by_digest, found = set(), defaultdict(list), dict[str, str]()
    for code in missing:
        digests = list(_digests(backup, code))
        openings.add(digests[0])
        by_digest[digests[-1]].append(code)
    for own in others:
        for at, digest in enumerate(_digests(here, own)):
            if at == 0 and digest not in openings:
                break
            if alike := by_digest.get(digest):
                found |= {code: own for code in alike if _holds(here, own, backup, code)}
                by_digest[digest] = [code for code in alike if code not in found]
    return found


def _digests(connection: sqlite3.Connection, code: str) -> Iterator[bytes]:
    """Yield a digest of the game's log as it stood after each step."""
    running = hashlib.sha256()
    for step in _steps(connection, code):
        running.update(repr(step).encode())
        yield running.digest()


def adding_game(backup: sqlite3.Connection, code: str, new: str, key: str) -> list[Statement]:
    query = "SELECT format, updated, summary, snapshot FROM games WHERE code = ?"
    (columns,) = backup.execute(query, (code,)).fetchall()
    statements: list[Statement] = [
        ("INSERT INTO games VALUES (?, ?, ?, ?, ?)", (new, *columns)),
        *((games.INSERT_STEP, (new, *step)) for step in _steps(backup, code)),
        *guest_logs.copying(new, guest_logs.stored_log(backup, code)),
    ]
    with suppress(Refusal):  # A game that cannot be read is kept, and is listed as damaged.
        statements += _handing_over(backup, code, new, key)
    return statements


def _handing_over(backup: sqlite3.Connection, code: str, new: str, key: str) -> list[Statement]:
    """Add one more step, which gives this device the host's role and all the phones' seats."""
    state = games.load(backup, code).state
    if state.step != sum(1 for _ in _steps(backup, code)):
        return []
    host = [] if state.host == key else [HostGiven(key)]
    seats = [
        SeatGiven(player, key, occupant.bot)
        for player, occupant in enumerate(state.seats)
        if occupant.key not in (None, key)
    ]
    step = Step(state.step + 1, (*host, *seats))
    return games.storing(new, step, fold(state, [step])) if step.events else []


def missing_boards(backup: sqlite3.Connection, here: sqlite3.Connection) -> list[str]:
    """Return the ids of the boards whose files are not here. Refuses if they would not all fit."""
    held = [file for (file,) in here.execute("SELECT file FROM boards")]
    rows = backup.execute("SELECT id, file FROM boards ORDER BY updated")
    missing = [board for board, file in rows if file not in held]
    if missing and len(held) + len(missing) > boards.MOST_BOARDS:
        raise Refusal("too_many_boards", most=boards.MOST_BOARDS)
    return missing


def adding_board(backup: sqlite3.Connection, board: str) -> list[Statement]:
    """The board gets a new id, since one that was edited after the backup still has the old one."""
    query = "SELECT creator, file FROM boards WHERE id = ?"
    ((creator, file),) = backup.execute(query, (board,)).fetchall()
    return boards.adding(secrets.token_hex(6), creator, file)


def adding_photos(backup: sqlite3.Connection, here: sqlite3.Connection) -> Iterator[Statement]:
    """Add those that a game or a board here uses and lacks. Each is read only when it is taken."""
    lacking = "SELECT DISTINCT photo FROM photo_uses WHERE photo NOT IN (SELECT name FROM photos)"
    return (
        ("INSERT OR IGNORE INTO photos VALUES (?, ?, ?)", row)
        for name in here.execute(lacking).fetchall()
        for row in backup.execute("SELECT * FROM photos WHERE name = ?", name).fetchall()
    )
