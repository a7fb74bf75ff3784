"""A cookie that holds a copy of a browser's keys and tables, in case its storage is erased.

Safari erases what scripts have stored after seven days without a visit, but keeps a cookie that a
server set. The cookie authorises no other request, and the server stores nothing about it.

Both routes need the key header. A browser does not let another site send that header, so another
site can neither read the cookie nor have it set.
"""

import hashlib
import hmac
import re
from dataclasses import dataclass

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from galoppo.service.operations import Upload
from galoppo.service.parsing import parse

from .config import Config
from .http import JSON_BYTES, actor_of, answer

LIFETIME_SECONDS = 400 * 24 * 3600  # Browsers allow no longer.
MOST_TABLES = 50
_CODE = re.compile(r"[A-Z]{5,9}")
# The parts are the format's version, the device's key, the owner's proof and the tables' codes.
_COOKIE = re.compile(r"1:([A-Za-z0-9_-]{22,128}):([0-9a-f]*):([A-Z.]*)")


@dataclass(frozen=True, slots=True)
class Identity:
    key: str
    owner: str | None
    tables: list[str]


@dataclass(frozen=True, slots=True)
class KeptTables:
    tables: list[str]


async def keep(request: Request) -> Response:
    """Set or renew the cookie. The key in the header replaces any other key that it held."""
    config: Config = request.state.config
    actor, key = actor_of(request), request.headers["x-galoppo-key"]
    tables = _codes(parse(KeptTables, await Upload(request.stream()).read(JSON_BYTES)).tables)
    # A page on another port shares the cookie, but may not have the owner's key in its storage.
    before = _read(request)
    is_owner = actor.owner or (before and before.key == key and before.owner)
    proof = _owner_proof(config, key) if is_owner else ""
    response = Response(status_code=204)
    response.set_cookie(
        _name(config),
        f"1:{key}:{proof}:{'.'.join(tables)}",
        max_age=LIFETIME_SECONDS,
        # Cookies ignore ports. Without a path, a browser sends this one only to these two routes,
        # and so not to other programs on the same computer. The `__Host-` prefix needs "/".
        path="/" if config.is_https else None,
        secure=config.is_https,
        httponly=True,
        samesite="lax",
    )
    return response


async def recover(request: Request) -> Response:
    """Give the page the identity in its cookie, or null."""
    actor_of(request)  # This refuses a request that has no key header.
    response = answer(_read(request))
    response.headers["cache-control"] = "no-store"
    return response


def _read(request: Request) -> Identity | None:
    config: Config = request.state.config
    parts = _COOKIE.fullmatch(request.cookies.get(_name(config), ""))
    if parts is None:
        return None
    key, proof, codes = parts.groups()
    is_owner = hmac.compare_digest(proof, _owner_proof(config, key))
    return Identity(key, config.owner_key if is_owner else None, _codes(codes.split(".")))


def _codes(texts: list[str]) -> list[str]:
    return [text for text in texts if _CODE.fullmatch(text)][:MOST_TABLES]


def _owner_proof(config: Config, key: str) -> str:
    """The cookie holds this in place of the owner's key. Changing that key makes it worthless."""
    return hmac.new(config.owner_key.encode(), key.encode(), "sha256").hexdigest()


def _name(config: Config) -> str:
    """Each data folder has its own cookie, so that two servers on one computer do not share one.

    The `__Host-` prefix, which needs HTTPS, stops a neighbouring subdomain from setting it.
    """
    folder = hashlib.sha256(bytes(config.database.resolve().parent)).hexdigest()[:8]
    return f"{'__Host-' if config.is_https else ''}galoppo-{folder}"


ROUTES = [
    Route("/api/galoppo-identity/keep", keep, methods=["POST"]),
    Route("/api/galoppo-identity/recover", recover, methods=["POST"]),
]
