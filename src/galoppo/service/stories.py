"""Operations that read a table's past: its sheet, its story and its replays."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from galoppo.history.demonstration import Demonstration, demonstration
from galoppo.history.privacy import as_shown, without_guest_list
from galoppo.history.races import History, history
from galoppo.history.results import results_csv, results_xlsx
from galoppo.history.story import Replay, Story, replay, story
from galoppo.locales import DEFAULT_LANGUAGE, LANGUAGES, Language
from galoppo.rules import Refusal
from galoppo.store import games, guest_logs
from galoppo.table.game.state import Actor

from . import odds_jobs
from .jobs import Jobs
from .loaded_tables import LoadedTables
from .operations import Abandoned, Code, operation
from .storage import Storage

T = TypeVar("T")

SWING_POINTS = 60
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@dataclass(frozen=True, slots=True)
class _Reader:
    """The host and the owner are `trusted` with all names. Others get what the big screen shows."""

    trusted: bool
    names_shown: bool
    language: Language


@dataclass(frozen=True, slots=True)
class Swing:
    """Each horse's chance to win after `rolls` rolls."""

    rolls: int
    first: tuple[float, ...]


@dataclass(frozen=True, slots=True)
class Stories:
    """`upto` is the last step that the device has shown, so that no answer gives a roll away."""

    _storage: Storage
    _jobs: Jobs
    _tables: LoadedTables

    @operation("GET /api/demonstration")
    async def demonstration(self, actor: Actor) -> Demonstration:
        return demonstration()

    @operation("GET /api/tables/{code}/sheet", cost="job", media_type="text/plain")
    async def sheet(self, actor: Actor, code: Code, upto: int | None = None) -> str:
        from galoppo.history.export import export

        return await self._from_history(actor, code, upto, export, with_guests=True)

    @operation("GET /api/tables/{code}/results", cost="job", media_type="text/csv")
    async def results_csv(
        self, actor: Actor, code: Code, upto: int | None = None, lang: str = DEFAULT_LANGUAGE
    ) -> str:
        return await self._results(actor, code, upto, lang, results_csv)

    @operation("GET /api/tables/{code}/results.xlsx", cost="job", media_type=XLSX)
    async def results_xlsx(
        self, actor: Actor, code: Code, upto: int | None = None, lang: str = DEFAULT_LANGUAGE
    ) -> bytes:
        return await self._results(actor, code, upto, lang, results_xlsx)

    @operation("GET /api/tables/{code}/story", cost="job")
    async def story(self, actor: Actor, code: Code, upto: int | None = None) -> Story:
        return await self._from_history(actor, code, upto, story, with_guests=True)

    @operation("GET /api/tables/{code}/races/{number}", cost="job")
    async def replay(
        self, actor: Actor, code: Code, number: int, upto: int | None = None
    ) -> Replay:
        return await self._from_history(actor, code, upto, partial(replay, number=number))

    @operation("GET /api/tables/{code}/races/{number}/swing", cost="job")
    async def swing(
        self,
        actor: Actor,
        code: Code,
        number: int,
        upto: int | None = None,
        abandoned: Abandoned | None = None,
    ) -> list[Swing]:
        """This takes many jobs, so it stops early once `abandoned` says that the asker has gone."""
        board = self._tables.find(code).state.evening.board
        run = await self.replay(actor, code, number, upto)
        positions = [run.gate, *(frame.race for frame in run.frames)]
        stride = -(-len(positions) // SWING_POINTS)
        swings, heavy = [], odds_jobs.is_heavy(board, run.gate)
        for position in [*positions[:-1:stride], positions[-1]]:
            if abandoned and await abandoned():
                break
            chances = await self._jobs.compute(odds_jobs.chances, board, position, heavy=heavy)
            swings.append(Swing(position.rolls, tuple(horse.first for horse in chances)))
        return swings

    async def _results(
        self, actor: Actor, code: str, upto: int | None, lang: str, write: Callable[..., T]
    ) -> T:
        if lang not in LANGUAGES:
            raise Refusal("malformed", field="lang")
        make = partial(write, language=lang)
        return await self._from_history(actor, code, upto, make, with_guests=True, language=lang)

    async def _from_history(
        self,
        actor: Actor,
        code: str,
        upto: int | None,
        make: Callable[[History], T],
        with_guests: bool = False,
        language: Language = DEFAULT_LANGUAGE,
    ) -> T:
        table = self._tables.find(code)
        steps = max(1, table.state.step if upto is None else upto)
        rows = (await self._storage.read(lambda db: games.stored_log(db, table.code)))[:steps]
        guests = []
        if with_guests:
            guests = await self._storage.read(lambda db: guest_logs.stored_log(db, table.code))
        size = sum(len(events) for _, events, _ in rows) + sum(len(row[2]) for row in guests)
        # The table's present setting decides, so asking for an earlier step uncovers no name.
        trusted = actor.owner or actor.key == table.state.host
        reader = _Reader(trusted, table.state.settings.guest_names, language)
        job = partial(_from_logs, table.code, rows, guests, reader, make)
        return await self._jobs.replay_log(job, size)


def _from_logs(
    code: str,
    rows: list[games.StoredStep],
    stored_guests: list[guest_logs.StoredRow],
    reader: _Reader,
    make: Callable[[History], T],
) -> T:
    steps, guests = games.read_log(code, rows), guest_logs.read_log(code, stored_guests)
    if not reader.trusted:
        steps = without_guest_list(steps)
        guests = list(as_shown(guests, reader.names_shown, reader.language))
    return make(history(steps, guests))
