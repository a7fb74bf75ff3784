"""Routes that belong to no table."""

from dataclasses import dataclass

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from galoppo.service import backups
from galoppo.service.general import LabQuestion
from galoppo.service.tables import require_owner

from .http import actor_of, answer, limits_of, read_body, read_json, service_of, spend


@dataclass(frozen=True, slots=True)
class QrText:
    text: str


async def healthz(_: Request) -> Response:
    return PlainTextResponse("ok")


async def about(request: Request) -> Response:
    return answer(await service_of(request).about(actor_of(request)))


async def quit_server(request: Request) -> Response:
    await service_of(request).quit(actor_of(request))
    return Response(status_code=204)


async def demonstration(request: Request) -> Response:
    return answer(await service_of(request).demonstration(actor_of(request)))


async def qr(request: Request) -> Response:
    """A POST, since the text may hold a seat's pass."""
    actor = actor_of(request)
    spend(limits_of(request).jobs, request)
    return answer(await service_of(request).qr(actor, (await read_json(request, QrText)).text))


async def lab(request: Request) -> Response:
    actor = actor_of(request)
    spend(limits_of(request).jobs, request)
    return answer(await service_of(request).lab(actor, await read_json(request, LabQuestion)))


async def backup(request: Request) -> Response:
    file = await service_of(request).backup(actor_of(request))
    return Response(file, media_type="application/vnd.sqlite3")


async def restore(request: Request) -> Response:
    actor, name = actor_of(request), request.query_params.get("name", "")
    require_owner(actor)  # before so large a body is read
    file = await read_body(request, backups.MOST_BYTES)
    return answer(await service_of(request).restore(actor, file, name))


ROUTES = [
    Route("/api/backup", backup),
    Route("/api/backup", restore, methods=["POST"]),
    Route("/healthz", healthz),
    Route("/api/about", about),
    Route("/api/quit", quit_server, methods=["POST"]),
    Route("/api/demonstration", demonstration),
    Route("/api/qr", qr, methods=["POST"]),
    Route("/api/lab", lab, methods=["POST"]),
]
