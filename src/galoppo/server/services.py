"""Routes that belong to no table: facts about the server, QR codes and the lab."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from galoppo.rules import Board, HouseRules
from galoppo.rules.evening import (
    FEWEST_HORSES,
    MOST_PLAYERS,
    require_field,
    usual_field,
)
from galoppo.rules.house import PRESETS
from galoppo.rules.tracks import STABLE

from . import worker
from .http import actor_of, answer, hall_of, read_json, spend


@dataclass(frozen=True, slots=True)
class About:
    """`fields[n]` is the usual number of horses for n players, up to a full table."""

    owner: bool
    addresses: list[str]
    presets: dict[str, HouseRules]
    stable: tuple[str, ...]
    fewest_horses: int
    fields: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class QrText:
    text: Annotated[str, Field(max_length=500)]


@dataclass(frozen=True, slots=True)
class LabQuestion:
    board: Board
    horses: int
    house: HouseRules = HouseRules()


async def healthz(_: Request) -> Response:
    return PlainTextResponse("ok")


async def about(request: Request) -> Response:
    owner, addresses = actor_of(request).owner, hall_of(request).config.addresses()
    fields = tuple(map(usual_field, range(MOST_PLAYERS + 1)))
    return answer(About(owner, addresses, PRESETS, STABLE, FEWEST_HORSES, fields))


async def qr(request: Request) -> Response:
    """Rows of 0 and 1 for the page to draw. A POST, since the text may hold a seat's pass."""
    import segno

    actor_of(request)
    spend(hall_of(request).jobs, request)
    text = (await read_json(request, QrText)).text
    matrix = segno.make_qr(text.encode(errors="replace"), error="m", mask=0).matrix
    return answer(["".join(map(str, row)) for row in matrix])


async def lab(request: Request) -> Response:
    hall = hall_of(request)
    actor_of(request)
    spend(hall.jobs, request)
    asked = await read_json(request, LabQuestion)
    require_field(asked.horses)
    return answer(await hall.odds.run(worker.lab, asked.board, asked.horses, asked.house))


ROUTES = [
    Route("/healthz", healthz),
    Route("/api/about", about),
    Route("/api/qr", qr, methods=["POST"]),
    Route("/api/lab", lab, methods=["POST"]),
]
