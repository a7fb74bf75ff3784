"""The security headers that every HTTP response carries."""

import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

# Workers count as scripts. Photos and pictures are shown from blobs, since a key fetches them.
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' blob:; manifest-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; connect-src 'self'"
)
_ALWAYS = {
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
    "referrer-policy": "no-referrer",
    "permissions-policy": "camera=(), geolocation=(), microphone=(), payment=(), usb=()",
}
_WITH_HTTPS = {
    "strict-transport-security": "max-age=31536000",
    "cross-origin-opener-policy": "same-origin",
}


def with_safe_headers(app: ASGIApp, https: bool) -> ASGIApp:
    """This middleware also keeps what the API answers out of every cache."""
    fixed = _ALWAYS | (_WITH_HTTPS if https else {})

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def sending(message: Message) -> None:
            if message["type"] == "http.response.start":
                host = Headers(scope=scope).get("host", "")
                # Safari before 15.4 does not count a page's own WebSocket as 'self'.
                own = f" ws://{host} wss://{host}" if re.fullmatch(r"[\w.:-]+", host) else ""
                headers = MutableHeaders(scope=message)
                headers.update(fixed | {"content-security-policy": _POLICY + own})
                private = scope["path"].startswith("/api/")
                headers.setdefault("cache-control", "no-store" if private else "no-cache")
            await send(message)

        await app(scope, receive, sending if scope["type"] == "http" else send)

    return guarded
