"""Routes that read a table's past: its sheet, its story and its replays."""

import sqlite3
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from galoppo.history.races import History, history
from galoppo.history.story import replay, story
from galoppo.store import games

from . import worker
from .http import answer, hall_of, query_number, spend, whole_number
from .tables import table_of

T = TypeVar("T")

SWING_POINTS = 60


@dataclass(frozen=True, slots=True)
class Swing:
    """Each horse's chance to win after `rolls` rolls."""

    rolls: int
    first: tuple[float, ...]


async def _from_history(request: Request, make: Callable[[History], T]) -> T:
    """`upto` is the last step on the asker's screen, so that no page gets ahead of the dice."""
    hall, table = hall_of(request), table_of(request)
    spend(hall.jobs, request)
    upto = max(1, query_number(request, "upto", table.state.step))

    def read(connection: sqlite3.Connection) -> T:
        return make(history(games.whole_log(connection, table.code)[:upto]))

    return await hall.read(read)


async def sheet(request: Request) -> Response:
    from galoppo.history.export import export

    return Response(await _from_history(request, export), media_type="text/plain")


async def evening_story(request: Request) -> Response:
    return answer(await _from_history(request, story))


async def race_replay(request: Request) -> Response:
    number = whole_number(request.path_params["number"], "race")
    return answer(await _from_history(request, lambda past: replay(past, number)))


async def race_swing(request: Request) -> Response:
    number = whole_number(request.path_params["number"], "race")
    board = table_of(request).state.evening.board
    run = await _from_history(request, lambda past: replay(past, number))
    races = [run.gate, *(frame.race for frame in run.frames)]
    stride = -(-len(races) // SWING_POINTS)
    swings = []
    for race in [*races[:-1:stride], races[-1]]:
        if await request.is_disconnected():
            break
        chances = await hall_of(request).odds.run(worker.chances, board, race)
        swings.append(Swing(race.rolls, tuple(horse.first for horse in chances)))
    return answer(swings)


ROUTES = [
    Route("/api/tables/{code}/sheet", sheet),
    Route("/api/tables/{code}/story", evening_story),
    Route("/api/tables/{code}/races/{number}", race_replay),
    Route("/api/tables/{code}/races/{number}/swing", race_swing),
]
