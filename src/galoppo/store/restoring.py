"""Adding a backup's games, boards and photos to those here. Nothing here is replaced."""

import hashlib
import secrets
import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from random import SystemRandom

from galoppo.rules import Refusal
from galoppo.table.game.events import HostGiven, Rematched, SeatGiven
from galoppo.table.game.log import Step, fold
from galoppo.table.game.opening import CODE_LENGTH, new_code
from galoppo.table.game.state import Actor

from . import boards, families, games, guest_logs
from .redacting import MOVED, comparable
from .schema_families import SIZE_OF_GAME
from .writer import Statement

_CODES = "SELECT code FROM games CROSS JOIN steps ON game = code AND number = 1"


@dataclass(frozen=True, slots=True)
class GameCodes:
    """Each maps a game's code in the backup to its code here, once it has been added."""

    present: dict[str, str]
    added: dict[str, str]


def match_games(
    backup: sqlite3.Connection, here: sqlite3.Connection, length: int = CODE_LENGTH
) -> GameCodes:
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
                new = new_code(SystemRandom(), length)
            used.add(new)
            added[code] = new
    return GameCodes(present, added)


def match_in_family(
    backup: sqlite3.Connection, here: sqlite3.Connection, key: str, length: int
) -> GameCodes:
    """Like `match_games`, but look only among one family's games, and make every code new.

    Keeping a code whenever it was free would tell which codes other families have.
    """
    codes = [code for (code,) in backup.execute(_CODES)]
    present = _under_other_codes(backup, codes, here, set(families.games_of(here, key)))
    missing, fresh = [code for code in codes if code not in present], set[str]()
    while len(fresh) < len(missing):
        if not games.exists(here, new := new_code(SystemRandom(), length)):
            fresh.add(new)
    return GameCodes(present, dict(zip(missing, fresh, strict=True)))


def _steps(connection: sqlite3.Connection, code: str) -> Iterator[tuple[int, str, str]]:
    """Read a game's steps up to the first gap, since steps can only be stored in order."""
    query = "SELECT number, command, events FROM steps WHERE game = ? ORDER BY number"
    return (row for at, row in enumerate(connection.execute(query, (code,)), 1) if row[0] == at)


def _compared(connection: sqlite3.Connection, code: str) -> Iterator[tuple[int, str, str]]:
    """Read a game's steps without their secrets, which a family's backup may lack."""
    for number, command, events in _steps(connection, code):
        yield number, command, comparable(events)


def _played(backup: sqlite3.Connection, code: str) -> list[tuple[int, str, str]]:
    """Read a game's steps for comparing, without the last ones that only backups added."""
    steps = list(_compared(backup, code))
    while len(steps) > 1 and steps[-1][1] == MOVED:
        steps.pop()
    return steps


def _guest_rows(connection: sqlite3.Connection, code: str) -> list[tuple[int, str, str]]:
    """Read the guests' log for comparing, without the rows that only backups added."""
    rows = guest_logs.stored_log(connection, code)
    return [(step, comparable(event), id_) for _, step, event, id_ in rows if id_ != MOVED]


def _holds(here: sqlite3.Connection, own: str, backup: sqlite3.Connection, code: str) -> bool:
    steps, guests = _played(backup, code), _guest_rows(backup, code)
    return (
        list(_compared(here, own))[: len(steps)] == steps
        and _guest_rows(here, own)[: len(guests)] == guests
    )


def _under_other_codes(
    backup: sqlite3.Connection, missing: list[str], here: sqlite3.Connection, others: set[str]
) -> dict[str, str]:
    """Find the missing games among `others`. Digests are compared, so each log is read once."""
    if not (missing and others):
        return {}
    openings, by_digest, found = set(), defaultdict(list), dict[str, str]()
    for code in missing:
        digests = list(_digests(_played(backup, code)))
        openings.add(digests[0])
        by_digest[digests[-1]].append(code)
    for own in others:
        for at, digest in enumerate(_digests(_compared(here, own))):
            if at == 0 and digest not in openings:
                break
            if alike := by_digest.get(digest):
                found |= {code: own for code in alike if _holds(here, own, backup, code)}
                by_digest[digest] = [code for code in alike if code not in found]
    return found


def _digests(steps: Iterable[tuple[int, str, str]]) -> Iterator[bytes]:
    """Yield a digest of the game's log as it stood after each step."""
    running = hashlib.sha256()
    for step in steps:
        running.update(repr(step).encode())
        yield running.digest()


def adding_game(
    backup: sqlite3.Connection, code: str, codes: GameCodes, key: str
) -> list[Statement]:
    query = "SELECT format, updated, summary, snapshot FROM games WHERE code = ?"
    (columns,), new = backup.execute(query, (code,)).fetchall(), codes.added[code]
    statements: list[Statement] = [
        ("INSERT INTO games VALUES (?, ?, ?, ?, ?)", (new, *columns)),
        *((games.INSERT_STEP, (new, *step)) for step in _steps(backup, code)),
        *guest_logs.copying(new, guest_logs.stored_log(backup, code)),
    ]
    with suppress(Refusal):  # A game that cannot be read is kept, and is listed as damaged.
        statements += _handing_over(backup, code, codes, key)
    return [*statements, families.giving(new, key)]


def _handing_over(
    backup: sqlite3.Connection, code: str, codes: GameCodes, key: str
) -> list[Statement]:
    """Add one more step, which gives this device the host's role and all the phones' seats.

    The step also points to the game's rematch by its code here, so that it leads to no other game.
    """
    state = games.load(backup, code).state
    if state.step != sum(1 for _ in _steps(backup, code)):
        return []
    host = [] if state.host == key == state.first_host else [HostGiven(key, as_opener=True)]
    seats = [
        SeatGiven(player, key, occupant.bot)
        for player, occupant in enumerate(state.seats)
        if occupant.key not in (None, key)
    ]
    old = state.rematch or ""
    new = codes.added.get(old) or codes.present.get(old, "")
    rematch = [] if new == old else [Rematched(new)]
    step = Step(state.step + 1, (*host, *seats, *rematch), MOVED)
    return games.storing(codes.added[code], step, fold(state, [step])) if step.events else []


def missing_boards(backup: sqlite3.Connection, here: sqlite3.Connection, actor: Actor) -> list[str]:
    """Return the ids of the boards that the device lacks. At home they must all fit."""
    if actor.owner:
        held = [file for (file,) in here.execute("SELECT file FROM boards")]
    else:
        held = [board.file for board in boards.visible(here, actor)]
    rows = backup.execute("SELECT id, file FROM boards WHERE id IS NOT NULL ORDER BY updated")
    missing = [board for board, file in rows if file not in held]
    if missing and not actor.public and len(held) + len(missing) > boards.MOST_BOARDS:
        raise Refusal("too_many_boards", most=boards.MOST_BOARDS)
    return missing


def adding_board(backup: sqlite3.Connection, board: str, public: bool) -> list[Statement]:
    """The board gets a new id, since one that was edited after the backup still has the old one."""
    query = "SELECT creator, file FROM boards WHERE id = ?"
    ((creator, file),) = backup.execute(query, (board,)).fetchall()
    return boards.adding(secrets.token_hex(6), creator, file, public)


def adding_photos(backup: sqlite3.Connection, here: sqlite3.Connection) -> Iterator[Statement]:
    """Add the photos that are used here but missing. They are read one at a time."""
    query = """
        SELECT 1 FROM photo_uses
        WHERE photo = ? AND NOT EXISTS (SELECT 1 FROM photos WHERE name = photo) LIMIT 1
    """
    names = backup.execute("SELECT name FROM photos").fetchall()
    lacking = [name for name in names if here.execute(query, name).fetchall()]
    return (
        ("INSERT OR IGNORE INTO photos VALUES (?, ?, ?)", row)
        for name in lacking
        for row in backup.execute("SELECT * FROM photos WHERE name = ?", name).fetchall()
    )


def gain(
    backup: sqlite3.Connection,
    here: sqlite3.Connection,
    codes: GameCodes,
    added: list[str],
    key: str,
) -> families.Amounts:
    """Return what the family's games, the boards that are `added` and their photos would take."""

    def size(query: str, ids: Iterable[str]) -> int:
        return sum(backup.execute(query, (id_,)).fetchone()[0] for id_ in ids)

    names = {name for (name,) in backup.execute("SELECT name FROM photos")}
    photos = names - families.photos_of(here, key)
    taken = (
        size(f"SELECT {SIZE_OF_GAME} FROM games WHERE code = ?", codes.added)
        + size("SELECT length(file) FROM boards WHERE id = ?", added)
        + size("SELECT length(picture) FROM photos WHERE name = ?", photos)
    )
    return families.Amounts(len(codes.added), len(added), len(photos), bytes=taken)
