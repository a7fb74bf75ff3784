"""Routes that only a served page needs: the television's short address, and the app's version."""

import hashlib
import re
from functools import cache
from pathlib import Path

from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import Route

STATIC = Path(__file__).with_name("static")


async def television(request: Request) -> Response:
    """Redirect to the television's page. No table is looked up, so no code is given away."""
    if "code" not in request.path_params:
        return RedirectResponse("./#/tv")
    code = re.sub("[^A-Z]", "", request.path_params["code"].upper())
    return RedirectResponse(f"../#/tv/{code}")


@cache
def _digest(folder: Path) -> str:
    digest = hashlib.sha256()
    for file in sorted(path for path in folder.rglob("*") if path.is_file()):
        digest.update(file.read_bytes())
    return digest.hexdigest()[:16]


async def version(_: Request) -> Response:
    """Return a digest of the browser app, so that an open page knows when to reload."""
    return PlainTextResponse(_digest(STATIC))


ROUTES = [
    Route("/api/version", version),
    Route("/tv", television),
    Route("/tv/{code}", television),
]
# A television's keyboard may start in capitals, or add a slash.
SPELLINGS = [
    Route("/TV", television),
    Route("/Tv", television),
    Route("/TV/{code}", television),
    Route("/Tv/{code}", television),
    Route("/tv/", lambda _: RedirectResponse("../#/tv")),
]
