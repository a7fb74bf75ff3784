"""One run of `galoppo play`: open the database and the game, play, and say how to go on."""

import secrets
import shlex
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from pathlib import Path
from random import SystemRandom

from galoppo.locales import Language, explain, say
from galoppo.rules import Refusal
from galoppo.store import database, games
from galoppo.table.game.opening import new_code
from galoppo.table.game.state import hashed
from galoppo.table.show.pacing import PACES, Pace

from .display import Display, OutputClosed
from .keyboard import Keyboard, Quit
from .local_table import LocalTable, chance
from .loop import play_on
from .narrator import Narrator
from .session import Session
from .setup import Interview, Plan

INTERRUPTED = 130


def run(
    game: Plan | str, data: Path | None, seed: int | None, speed: str | None, language: Language
) -> int:
    """Play a new game or the saved one with this code, and return the exit status.

    An empty code means the latest unfinished game. A `Refusal` is raised only before play begins.
    """
    if isinstance(game, Plan):
        connection = database.connect(database.prepare(database.data_folder(data)))
    else:
        connection = database.existing(data)
    table, status, on_interrupt = None, 0, None
    with closing(connection):
        try:
            display = Display(language)
            keyboard = Keyboard(display)
            if isinstance(game, Plan):
                plan = game if game.seats else Interview(display, keyboard, game).run()
                table = _open(connection, plan, seed)
            else:
                code = game.strip().upper() or _unfinished(connection)
                table = LocalTable(connection, code, games.load(connection, code).state, seed)
            play_on(Session(display, keyboard, table, Narrator(display, _pace(table, seed, speed))))
        except (Quit, OutputClosed):
            pass
        except KeyboardInterrupt:
            # Closing the database waits for the disk, and people press Ctrl-C again meanwhile.
            on_interrupt, status = signal.signal(signal.SIGINT, signal.SIG_IGN), INTERRUPTED
        except Refusal as refusal:
            if table is None:
                raise
            _print_error(explain(refusal, language))
            status = 1
    _print_how_to_go_on(table, data, language)
    if on_interrupt is not None:
        signal.signal(signal.SIGINT, on_interrupt)
    return status


def _open(connection: sqlite3.Connection, plan: Plan, seed: int | None) -> LocalTable:
    # The key and the code are not seeded. The key is discarded, since the owner can take over.
    tx = plan.opening(hashed(secrets.token_urlsafe()), chance(seed, "dice"))
    while games.exists(connection, code := new_code(SystemRandom())):
        pass
    table = LocalTable(connection, code, tx.state, seed)
    table.store(tx)
    return table


def _unfinished(connection: sqlite3.Connection) -> str:
    skip = 0
    while listed := games.latest(connection, 1, skip):
        if listed[0].summary.phase != "ended" and not listed[0].fault:
            return listed[0].code
        skip += 1
    raise Refusal("play_nothing_to_resume")


def _pace(table: LocalTable, seed: int | None, speed: str | None) -> Pace | None:
    unattended = seed is not None and not table.state.people
    speed = speed or ("instant" if unattended else table.state.settings.speed)
    return next((pace for name, pace in PACES.items() if name == speed), None)


def _print_how_to_go_on(table: LocalTable | None, data: Path | None, language: Language) -> None:
    """Say how to resume.

    This goes to standard error, so that a seed's output has no random code.
    """
    folder = ["--data", str(data)] if data else []
    quote = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    if table is None:
        _print_error("\n" + say("play.bye.unbegun", language))
    elif table.evening.phase == "ended":
        command = quote(["galoppo", "export", table.code, *folder])
        _print_error(f"\n{say('play.bye.ended', language)}\n  {command}")
    else:
        command = quote(["galoppo", "play", "--resume", table.code, *folder])
        _print_error(f"\n{say('play.bye.saved', language)}\n  {command}")


def _print_error(text: str) -> None:
    with suppress(OSError):  # Standard error may be a closed pipe too.
        print(text, file=sys.stderr, flush=True)
