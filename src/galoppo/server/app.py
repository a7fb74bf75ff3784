"""The web application: routes, the browser app's files, and the headers on every answer."""

import logging
import mimetypes
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, nullcontext

from starlette.applications import Starlette
from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect
from starlette.responses import Response
from starlette.routing import Mount, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from galoppo.formats.errors import FileFault
from galoppo.rules import Refusal
from galoppo.service.api import Service
from galoppo.service.options import Options

from . import api_routes, identity, page_routes
from .config import Config
from .http import refused
from .jobs import BackgroundJobs
from .limits import AddressLimits
from .page_routes import STATIC
from .sockets import serve_socket
from .storage import ThreadedStorage
from .uploads import Uploads

ROUTES = [*api_routes.ROUTES, *identity.ROUTES, *page_routes.ROUTES]

_log = logging.getLogger(__name__)

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "connect-src 'self'"
)


def _with_safe_headers(app: ASGIApp) -> ASGIApp:
    """This middleware adds the security headers to every HTTP response."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def sending(message: Message) -> None:
            if message["type"] == "http.response.start":
                host = Headers(scope=scope).get("host", "")
                # Safari before 15.4 does not count a page's own WebSocket as 'self'.
                own = f" ws://{host} wss://{host}" if re.fullmatch(r"[\w.:-]+", host) else ""
                headers = MutableHeaders(scope=message)
                headers["content-security-policy"] = _POLICY + own
                headers["x-content-type-options"] = "nosniff"
                headers["referrer-policy"] = "no-referrer"
                headers.setdefault("cache-control", "no-cache")
            await send(message)

        await app(scope, receive, sending if scope["type"] == "http" else send)

    return guarded


def _browser_app() -> list[Mount]:
    if not STATIC.is_dir():
        _log.warning("The browser app has not been built; only the API is served.")
        return []
    # Windows may map these to text/plain, which browsers refuse under nosniff.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    return [Mount("/", StaticFiles(directory=STATIC, html=True))]


def create_app(config: Config) -> Starlette:
    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[dict[str, object]]:
        limits, name = config.limits, config.name
        options = Options(
            config.owner_key,
            config.addresses,
            config.announce,
            config.waits,
            limits,
            config.seed,
            named_address=lambda: name.url if name else None,
            quit=config.quit,
            at_home=config.public_url is None,
        )
        with (
            closing(ThreadedStorage(config.database)) as storage,
            closing(BackgroundJobs()) as jobs,
            closing(Service(storage, jobs, options)) as service,
            name.kept() if name else nullcontext(),
        ):
            app.state.service = service
            yield {"limits": AddressLimits(limits), "config": config}

    return Starlette(
        routes=[
            WebSocketRoute("/ws", serve_socket),
            *ROUTES,
            *page_routes.SPELLINGS,
            *_browser_app(),
        ],
        middleware=[
            Middleware(_with_safe_headers),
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
