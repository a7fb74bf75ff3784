"""An HTTP route for each operation of the service."""

import re
from collections.abc import Iterator
from typing import Any

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from galoppo.rules import Refusal
from galoppo.service.api import OPERATIONS
from galoppo.service.operations import Code, Operation, Parameter, Upload
from galoppo.service.parsing import parse

from .http import actor_of, address_of, answer, limits_of, service_of


def _route(operation: Operation) -> Route:
    async def respond(request: Request) -> Response:
        if operation.cost:
            limits_of(request).spend(operation.cost, address_of(request))
        arguments = {}
        for parameter in operation.parameters:
            if (value := await _argument(request, operation, parameter)) is not None:
                arguments[parameter.name] = value
        return _response(operation, await service_of(request).perform(operation, arguments))

    return Route(operation.path, respond, methods=[operation.method], name=operation.name)


async def _argument(request: Request, operation: Operation, parameter: Parameter) -> Any:
    """Read one argument from the request. `None` leaves the parameter to its default."""
    match parameter.source:
        case "actor":
            given = parameter.required or "x-galoppo-key" in request.headers
            return actor_of(request) if given else None
        case "abandoned":
            return request.is_disconnected
        case "path" if parameter.shape == Code:
            typed = request.path_params[parameter.name]
            return (await service_of(request).door.admit(actor_of(request), typed)).code
        case "path":
            return _scalar(parameter, request.path_params[parameter.name])
        case "query":
            return _scalar(parameter, request.query_params.get(parameter.name))
        case "upload":
            return _upload(request)
        case "body":
            return parse(parameter.shape, await _upload(request).read(operation.most_bytes))


def _scalar(parameter: Parameter, text: str | None) -> str | int | None:
    if text is None and not parameter.required:
        return None
    if parameter.shape is str and text is not None:
        return text
    if parameter.shape is bool and text in ("true", "false"):
        return text == "true"
    if parameter.shape is int and text and re.fullmatch(r"[0-9]{1,12}", text):
        return int(text)
    raise Refusal("malformed", field=parameter.name)


def _upload(request: Request) -> Upload:
    length = request.headers.get("content-length", "")
    size = int(length[:13]) if length.isdecimal() else 0
    return Upload(request.stream(), request.query_params.get("name", ""), size)


def _response(operation: Operation, result: Any) -> Response:
    if isinstance(result, Iterator):
        return StreamingResponse(result, media_type=operation.media_type)
    if operation.media_type:
        return Response(result, media_type=operation.media_type)
    return (
        Response(status_code=204) if operation.status == 204 else answer(result, operation.status)
    )


# A fixed path such as /api/boards/limits must be tried before /api/boards/{board}.
ROUTES = [_route(it) for it in sorted(OPERATIONS.values(), key=lambda it: it.path.count("{"))]
