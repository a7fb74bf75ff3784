"""Routes for clubs."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from galoppo.club.changes import ClubChange
from galoppo.service.clubs import NewClub
from galoppo.service.ladder import NewMeeting
from galoppo.service.parsing import parse
from galoppo.table.state import Actor

from .http import (
    actor_of,
    answer,
    code_of,
    limits_of,
    query_number,
    read_body,
    read_json,
    service_of,
    spend,
)


def _about_a_club(request: Request) -> tuple[Actor, str]:
    actor = actor_of(request)
    spend(limits_of(request).jobs, request)
    return actor, request.path_params["club"]


async def listing(request: Request) -> Response:
    return answer(await service_of(request).clubs(actor_of(request)))


async def found(request: Request) -> Response:
    actor = actor_of(request)
    spend(limits_of(request).creations, request)
    new = await read_json(request, NewClub)
    return answer(await service_of(request).found_club(actor, new), 201)


async def page(request: Request) -> Response:
    actor, club = _about_a_club(request)
    skip, table = query_number(request, "skip") or 0, request.query_params.get("table")
    return answer(await service_of(request).club(actor, club, skip, table))


async def change(request: Request) -> Response:
    actor, club = _about_a_club(request)
    await service_of(request).change_club(
        actor, club, parse(ClubChange, await read_body(request, 4096))
    )
    return Response(status_code=204)


async def file(request: Request) -> Response:
    text = await service_of(request).club_file(*_about_a_club(request))
    return Response(text, media_type="application/json")


async def erase(request: Request) -> Response:
    await service_of(request).erase_club(*_about_a_club(request))
    return Response(status_code=204)


async def ladder(request: Request) -> Response:
    profile = request.path_params["profile"]
    return answer(await service_of(request).ladder(*_about_a_club(request), profile))


async def open_meeting(request: Request) -> Response:
    (actor, club), profile = _about_a_club(request), request.path_params["profile"]
    spend(limits_of(request).creations, request)
    new = await read_json(request, NewMeeting)
    return answer(await service_of(request).open_meeting(actor, club, profile, new), 201)


async def at_table(request: Request) -> Response:
    actor, code = actor_of(request), await code_of(request)
    if service_of(request).must_read_club(code):  # a whole hall may ask from one address
        spend(limits_of(request).jobs, request)
    return answer(await service_of(request).club_at_table(actor, code))


ROUTES = [
    Route("/api/clubs", listing),
    Route("/api/clubs", found, methods=["POST"]),
    Route("/api/clubs/{club}", page),
    Route("/api/clubs/{club}", change, methods=["POST"]),
    Route("/api/clubs/{club}", erase, methods=["DELETE"]),
    Route("/api/clubs/{club}/file", file),
    Route("/api/clubs/{club}/ladder/{profile}", ladder),
    Route("/api/clubs/{club}/ladder/{profile}", open_meeting, methods=["POST"]),
    Route("/api/tables/{code}/club", at_table),
]
