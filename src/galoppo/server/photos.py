"""Routes for the photos that boards are drawn on."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from galoppo.formats import photo
from galoppo.rules import Refusal
from galoppo.store import boards

from .hall import Hall
from .http import actor_of, answer, hall_of, read_body, spend

# One at a time, since decoding a large photo takes a few hundred megabytes.
_DARKROOM = ThreadPoolExecutor(1, "galoppo-photos")


@dataclass(frozen=True, slots=True)
class StoredPhoto:
    name: str
    size: tuple[int, int]


async def find_photo(hall: Hall, name: str | None) -> bytes | None:
    return await hall.read(lambda db: boards.photo(db, name)) if name else None


async def store_photo(hall: Hall, data: bytes) -> StoredPhoto:
    developed = await asyncio.get_running_loop().run_in_executor(_DARKROOM, photo.develop, data)
    await hall.writer.write(boards.adding_photo(developed.name, developed.jpeg))
    if await find_photo(hall, developed.name) is None:
        raise Refusal("too_many_photos", most=boards.MOST_PHOTOS)
    return StoredPhoto(developed.name, developed.size)


async def upload(request: Request) -> Response:
    hall = hall_of(request)
    actor_of(request)
    spend(hall.creations, request)
    return answer(await store_photo(hall, await read_body(request, photo.MOST_BYTES)), 201)


async def show(request: Request) -> Response:
    """Needs no key, which an <image> could not send. A name is its content's hash."""
    jpeg = await find_photo(hall_of(request), request.path_params["name"])
    if jpeg is None:
        return Response(status_code=404)
    headers = {"cache-control": "private, max-age=31536000, immutable"}
    return Response(jpeg, headers=headers, media_type="image/jpeg")


ROUTES = [Route("/api/photos", upload, methods=["POST"]), Route("/api/photos/{name}", show)]
