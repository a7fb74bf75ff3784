"""Routes that open tables, and list or delete saved games."""

from dataclasses import dataclass
from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from galoppo.rules import HouseRules
from galoppo.store import games
from galoppo.table import opening
from galoppo.table.live import LiveTable
from galoppo.table.log import Step
from galoppo.table.state import Dice, Setup, TableState

from .boards import find_course
from .http import (
    actor_of,
    address_of,
    answer,
    hall_of,
    query_number,
    read_json,
    require_owner,
    spend,
)
from .uploads import read_upload

PAGE = 10


@dataclass(frozen=True, slots=True)
class NewTable:
    """With `phones` the table waits for people to join; `horses` may be left to the usual."""

    guests: tuple[opening.NewSeat, ...] = ()
    horses: tuple[str, ...] = ()
    board: str = "ippodromo"
    house: HouseRules = HouseRules()
    dice: Dice = "digital"
    schedina: bool = False
    tournament_fee: int | None = None
    phones: bool = False


@dataclass(frozen=True, slots=True)
class TableCode:
    code: str


@dataclass(frozen=True, slots=True)
class SavedGames:
    games: list[games.Listed]
    more: bool


def table_of(request: Request) -> LiveTable:
    code = request.path_params["code"]
    return hall_of(request).find(code, actor_of(request), address_of(request))


async def _open(request: Request, first: Step, state: TableState) -> str:
    hall = hall_of(request)
    code = await hall.open(first, state)
    if actor_of(request).owner and state.setup.phones:
        hall.config.announce(code)
    return code


async def create(request: Request) -> Response:
    hall, actor = hall_of(request), actor_of(request)
    spend(hall.creations, request)
    new = await read_json(request, NewTable)
    course = await find_course(hall, new.board)
    setup = Setup(
        course, new.house, new.dice, new.schedina, new.tournament_fee, new.horses, new.phones
    )
    tx = opening.new_table(setup, new.guests, actor.key, hall.random("opening"))
    return answer(TableCode(await _open(request, tx.step(), tx.state)), 201)


async def import_sheet(request: Request) -> Response:
    from galoppo.history.importing import first_step

    host = actor_of(request).key
    spend(hall_of(request).imports, request)
    first, state = await read_upload(request, partial(first_step, host))
    return answer(TableCode(await _open(request, first, state)), 201)


async def rematch(request: Request) -> Response:
    spend(hall_of(request).creations, request)
    code = await table_of(request).rematch(actor_of(request), partial(_open, request))
    return answer(TableCode(code))


async def describe(request: Request) -> Response:
    code = table_of(request).code
    return answer(await hall_of(request).read(lambda db: games.describe(db, code)))


async def saved_games(request: Request) -> Response:
    require_owner(request)
    skip = query_number(request, "skip", 0)
    listed = await hall_of(request).read(lambda db: games.latest(db, PAGE + 1, skip))
    return answer(SavedGames(listed[:PAGE], len(listed) > PAGE))


async def delete(request: Request) -> Response:
    require_owner(request)
    await hall_of(request).delete(request.path_params["code"].upper())
    return Response(status_code=204)


ROUTES = [
    Route("/api/tables", create, methods=["POST"]),
    Route("/api/tables", saved_games),
    Route("/api/sheets", import_sheet, methods=["POST"]),
    Route("/api/tables/{code}", describe),
    Route("/api/tables/{code}", delete, methods=["DELETE"]),
    Route("/api/tables/{code}/rematch", rematch, methods=["POST"]),
]
