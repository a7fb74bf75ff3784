"""Routes for tables, saved games and their past."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from galoppo.locales import DEFAULT_LANGUAGE
from galoppo.service.tables import NewTable, require_owner
from galoppo.table.state import Actor

from .http import (
    actor_of,
    answer,
    code_of,
    limits_of,
    query_number,
    read_file,
    read_json,
    service_of,
    spend,
    whole_number,
)


async def create(request: Request) -> Response:
    actor = actor_of(request)
    spend(limits_of(request).creations, request)
    new = await read_json(request, NewTable)
    return answer(await service_of(request).create_table(actor, new), 201)


async def import_sheet(request: Request) -> Response:
    actor = actor_of(request)
    spend(limits_of(request).imports, request)
    return answer(await service_of(request).import_sheet(actor, await read_file(request)), 201)


async def rematch(request: Request) -> Response:
    spend(limits_of(request).creations, request)
    return answer(await service_of(request).rematch(actor_of(request), await code_of(request)))


async def describe(request: Request) -> Response:
    return answer(
        await service_of(request).describe_table(actor_of(request), await code_of(request))
    )


async def saved_games(request: Request) -> Response:
    actor = actor_of(request)
    require_owner(actor)  # before any complaint about the query
    return answer(await service_of(request).saved_games(actor, query_number(request, "skip") or 0))


async def delete(request: Request) -> Response:
    await service_of(request).delete_table(actor_of(request), request.path_params["code"])
    return Response(status_code=204)


async def _about_the_past(request: Request) -> tuple[Actor, str, int | None]:
    """Who asks, about which table, and up to which step."""
    actor, code = actor_of(request), await code_of(request)
    spend(limits_of(request).jobs, request)
    return actor, code, query_number(request, "upto")


async def sheet(request: Request) -> Response:
    text = await service_of(request).sheet(*await _about_the_past(request))
    return Response(text, media_type="text/plain")


async def results(request: Request) -> Response:
    language = request.query_params.get("lang", DEFAULT_LANGUAGE)
    text = await service_of(request).results_csv(*await _about_the_past(request), language)
    return Response(text, media_type="text/csv")


async def story(request: Request) -> Response:
    return answer(await service_of(request).story(*await _about_the_past(request)))


async def replay(request: Request) -> Response:
    race = whole_number(request.path_params["number"], "race")
    actor, code, upto = await _about_the_past(request)
    return answer(await service_of(request).replay(actor, code, race, upto))


async def swing(request: Request) -> Response:
    race = whole_number(request.path_params["number"], "race")
    actor, code, upto = await _about_the_past(request)
    return answer(await service_of(request).swing(actor, code, race, upto, request.is_disconnected))


ROUTES = [
    Route("/api/tables", create, methods=["POST"]),
    Route("/api/tables", saved_games),
    Route("/api/sheets", import_sheet, methods=["POST"]),
    Route("/api/tables/{code}", describe),
    Route("/api/tables/{code}", delete, methods=["DELETE"]),
    Route("/api/tables/{code}/rematch", rematch, methods=["POST"]),
    Route("/api/tables/{code}/sheet", sheet),
    Route("/api/tables/{code}/results", results),
    Route("/api/tables/{code}/story", story),
    Route("/api/tables/{code}/races/{number}", replay),
    Route("/api/tables/{code}/races/{number}/swing", swing),
]
