"""The web application: its routes, its middleware and the browser app's files."""

import logging
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, nullcontext
from dataclasses import replace

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles

from galoppo.formats.errors import FileFault
from galoppo.rules import Refusal
from galoppo.service.api import Service

from . import api_routes, identity, monitoring, page_routes
from .backing_up import backing_up
from .config import Config
from .first_page import first_page
from .headers import with_safe_headers
from .http import refused
from .jobs import BackgroundJobs
from .limits import AddressLimits
from .page_routes import STATIC
from .sockets import serve_socket
from .storage import ThreadedStorage
from .uploads import Uploads

ROUTES = [*api_routes.ROUTES, *identity.ROUTES, *monitoring.ROUTES, *page_routes.ROUTES]

_log = logging.getLogger(__name__)


def _browser_app() -> list[BaseRoute]:
    if not STATIC.is_dir():
        _log.warning("The browser app has not been built; only the API is served.")
        return []
    # Windows may map these to text/plain, which browsers refuse under nosniff.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    return [Route("/", first_page), Mount("/", StaticFiles(directory=STATIC))]


def create_app(config: Config) -> Starlette:
    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[dict[str, object]]:
        name = config.name
        options = replace(config, named_address=lambda: name.url if name else None)
        with (
            closing(ThreadedStorage(config.database)) as storage,
            closing(BackgroundJobs()) as jobs,
            closing(Service(storage, jobs, options)) as service,
            name.kept() if name else nullcontext(),
            backing_up(config.database.parent, config.backup_days),
            monitoring.Monitor(config, service).running() as monitor,
        ):
            app.state.service = service
            yield {"limits": AddressLimits(config.limits), "config": config, "monitor": monitor}

    return Starlette(
        routes=[
            WebSocketRoute("/ws", serve_socket),
            *ROUTES,
            *page_routes.SPELLINGS,
            *_browser_app(),
        ],
        middleware=[
            Middleware(with_safe_headers, config.is_https),
            Middleware(monitoring.counting_responses),
            Middleware(Uploads, config.limits),
            Middleware(GZipMiddleware, compresslevel=6),
        ],
        exception_handlers={
            Refusal: refused,
            FileFault: refused,
            ClientDisconnect: lambda *_: Response(status_code=400),
        },
        lifespan=lifespan,
    )
