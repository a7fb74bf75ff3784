"""What the HTTP routes share: who is asking, bounded bodies, and refusals as answers."""

import re
from contextlib import suppress
from ipaddress import IPv6Address
from typing import TypeVar

from pydantic_core import to_json
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from galoppo.formats.errors import FileFault
from galoppo.locales import LANGUAGES, explain
from galoppo.rules import Refusal
from galoppo.table.requests import KEY_PATTERN
from galoppo.table.state import Actor

from .hall import Hall
from .limits import PerAddress
from .reading import parse

T = TypeVar("T")

_STATUS = {
    "key_needed": 401, "owner_only": 403, "host_only": 403, "creator_only": 403,
    "no_such_table": 404, "no_such_board": 404, "no_replay": 404, "too_large": 413,
    "too_fast": 429, "too_many_guesses": 429, "too_many_tables": 429, "server_busy": 429,
    "not_saved": 507,
}  # fmt: skip


def hall_of(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.state.hall
    return hall


def address_of(connection: HTTPConnection) -> str:
    """What limits are counted by. One home or machine has a whole IPv6 /64 to pick from."""
    host = connection.client.host if connection.client else ""
    with suppress(ValueError):
        address = IPv6Address(host)
        return str(address.ipv4_mapped or address.exploded[:19])
    return host


def actor_of(request: Request) -> Actor:
    """Keys travel in headers: URLs end up in logs, and another site cannot set a header."""
    key = request.headers.get("x-galoppo-key", "")
    if not re.fullmatch(KEY_PATTERN, key):
        raise Refusal("key_needed")
    return hall_of(request).actor(key, request.headers.get("x-galoppo-owner"))


def require_owner(request: Request) -> None:
    if not actor_of(request).owner:
        raise Refusal("owner_only")


def spend(allowances: PerAddress, request: Request) -> None:
    if not allowances[address_of(request)].spend():
        raise Refusal("too_fast")


async def read_body(request: Request, most_bytes: int) -> bytes:
    too_large = Refusal("too_large", most=most_bytes // 1024)
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and (len(declared) > 12 or int(declared) > most_bytes):
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most_bytes:
            raise too_large
    return bytes(body)


async def read_json(request: Request, shape: type[T], most_bytes: int = 65_536) -> T:
    value: T = parse(shape, await read_body(request, most_bytes))
    return value


def query_number(request: Request, name: str, default: int) -> int:
    return whole_number(request.query_params.get(name, str(default)), name)


def whole_number(text: str, name: str) -> int:
    if not re.fullmatch(r"[0-9]{1,12}", text):
        raise Refusal("malformed", field=name)
    return int(text)


def answer(value: object, status: int = 200) -> Response:
    return Response(to_json(value), status, media_type="application/json")


def refused(_: Request, error: Exception) -> Response:
    assert isinstance(error, Refusal)
    message = {language: explain(error, language) for language in LANGUAGES}
    body = {"code": error.code, "params": error.params, "message": message}
    return answer(body, _STATUS.get(error.code, 400))


def faulty_file(request: Request, error: Exception) -> Response:
    """An upload that `formats` refused. Its name comes in the `name` query parameter."""
    assert isinstance(error, FileFault)
    name = request.query_params.get("name", "")[:100]
    message = {language: error.message(name, language) for language in LANGUAGES}
    return answer({"code": error.cause.code, "params": error.cause.params, "message": message}, 400)
