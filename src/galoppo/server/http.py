"""What the routes share: finding out who is asking, and turning results into responses."""

from pydantic_core import to_json
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from galoppo.formats.errors import FileFault
from galoppo.rules import Refusal
from galoppo.service.api import Service
from galoppo.service.failures import failure
from galoppo.table.game.state import Actor

from .limits import AddressLimits, counted_address

JSON_BYTES = 65_536

_STATUS = {
    "key_needed": 401, "owner_only": 403, "host_only": 403, "creator_only": 403,
    "no_such_table": 404, "no_such_board": 404, "no_replay": 404, "too_large": 413,
    "too_fast": 429, "too_many_guesses": 429, "too_many_tables": 429, "server_busy": 429,
    "family_has_many_tables": 429, "address_has_many_tables": 429,
    "evening_over": 403, "table_paused": 403, "table_away": 403,
    "club_host_only": 403, "no_such_club": 404, "no_such_profile": 404,
    "upload_stalled": 408, "board_changed": 409, "not_saved": 507,
    "family_games": 429, "family_boards": 429, "family_photos": 429, "family_clubs": 429,
    "family_bytes": 429, "address_limit": 429, "server_nearly_full": 507, "not_your_game": 403,
    "public_only": 403,
}  # fmt: skip


def service_of(connection: HTTPConnection) -> Service:
    service: Service = connection.app.state.service
    return service


def limits_of(connection: HTTPConnection) -> AddressLimits:
    limits: AddressLimits = connection.state.limits
    return limits


def address_of(connection: HTTPConnection, prefix: int = 64) -> str:
    return counted_address(connection.client.host if connection.client else "", prefix)


def network_of(connection: HTTPConnection) -> str:
    return address_of(connection, 48)


def actor_of(request: Request) -> Actor:
    """Identify the device from its headers, which are not logged and no other site can set."""
    key, owner = request.headers.get("x-galoppo-key", ""), request.headers.get("x-galoppo-owner")
    secret = request.headers.get("x-galoppo-link", "")
    return service_of(request).options.actor(key, owner, network_of(request), secret)


def answer(value: object, status: int = 200) -> Response:
    return Response(to_json(value), status, media_type="application/json")


def refused(request: Request, error: Exception) -> Response:
    """The name of a refused upload comes in the `name` query parameter."""
    assert isinstance(error, Refusal | FileFault)
    status = 400 if isinstance(error, FileFault) else _STATUS.get(error.code, 400)
    response = answer(failure(error, request.query_params.get("name", "")), status)
    if status == _STATUS["upload_stalled"]:
        response.headers["connection"] = "close"
    return response
