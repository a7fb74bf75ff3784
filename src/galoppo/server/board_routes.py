"""Routes for boards and their photos."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from galoppo.formats import photo
from galoppo.formats.layout import Course
from galoppo.table.state import Actor

from .http import actor_of, answer, limits_of, read_body, read_file, read_json, service_of, spend


def _author(request: Request) -> Actor:
    """Who is asking for a change, which counts against their address's limit."""
    actor = actor_of(request)
    spend(limits_of(request).creations, request)
    return actor


async def list_boards(request: Request) -> Response:
    actor = actor_of(request) if "x-galoppo-key" in request.headers else None
    return answer(await service_of(request).boards(actor))


async def board_limits(request: Request) -> Response:
    return answer(await service_of(request).board_limits(None))


async def create(request: Request) -> Response:
    service, actor = service_of(request), _author(request)
    course, draft = await read_json(request, Course), request.query_params.get("draft")
    return answer(await service.create_board(actor, course, draft), 201)


async def change(request: Request) -> Response:
    service, actor, board = service_of(request), _author(request), request.path_params["board"]
    await service.require_editable(actor, board)  # before any complaint about the body
    course, revision = await read_json(request, Course), request.query_params.get("revision")
    return answer(await service.change_board(actor, board, course, revision))


async def delete(request: Request) -> Response:
    await service_of(request).delete_board(_author(request), request.path_params["board"])
    return Response(status_code=204)


async def export_file(request: Request) -> Response:
    text = await service_of(request).board_file(actor_of(request), request.path_params["board"])
    return Response(text, media_type="application/toml")


async def import_file(request: Request) -> Response:
    service, actor = service_of(request), _author(request)
    return answer(await service.import_board(actor, await read_file(request)), 201)


async def add_photo(request: Request) -> Response:
    service, actor = service_of(request), _author(request)
    return answer(await service.add_photo(actor, await read_body(request, photo.MOST_BYTES)), 201)


async def show_photo(request: Request) -> Response:
    """Needs no key, which an <image> could not send."""
    jpeg = await service_of(request).photo(request.path_params["name"])
    if jpeg is None:
        return Response(status_code=404)
    headers = {"cache-control": "private, max-age=31536000, immutable"}
    return Response(jpeg, headers=headers, media_type="image/jpeg")


ROUTES = [
    Route("/api/boards", list_boards),
    Route("/api/boards", create, methods=["POST"]),
    Route("/api/boards/limits", board_limits),
    Route("/api/boards/files", import_file, methods=["POST"]),
    Route("/api/boards/{board}", change, methods=["PUT"]),
    Route("/api/boards/{board}", delete, methods=["DELETE"]),
    Route("/api/boards/{board}/file", export_file),
    Route("/api/photos", add_photo, methods=["POST"]),
    Route("/api/photos/{name}", show_photo),
]
