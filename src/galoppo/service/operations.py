"""How an operation of the service is declared.

An operation is a method with `@operation` above it. Its HTTP route, its place on the site's message
port, and the browser's function for it with its types, all follow from that one declaration.
"""

import inspect
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from types import NoneType
from typing import Annotated, Any, Literal, TypeVar, get_args, get_type_hints

from .parsing import require_size

Method = TypeVar("Method", bound=Callable[..., Awaitable[Any]])
Cost = Literal["creation", "import", "job"]
Source = Literal["actor", "abandoned", "path", "query", "upload", "body"]

Code = Annotated[str, "code"]
"""The code of a table. A server runs the operation only if the door admits the device to it."""

Abandoned = Callable[[], Awaitable[bool]]
"""An operation calls this to learn whether the device has stopped waiting for the answer."""


@dataclass(frozen=True, slots=True)
class Upload:
    """A file that a device is sending. None of it is received until the operation asks."""

    chunks: AsyncIterator[bytes]
    name: str = ""
    declared_size: int = 0

    @staticmethod
    def of(content: bytes, name: str = "") -> "Upload":
        async def chunks() -> AsyncIterator[bytes]:
            yield content

        return Upload(chunks(), name, len(content))

    async def read(self, most_bytes: int) -> bytes:
        require_size(self.declared_size, most_bytes)
        content = BytesIO()
        async for chunk in self.chunks:
            content.write(chunk)
            require_size(content.tell(), most_bytes)
        return content.getvalue()


@dataclass(frozen=True, slots=True)
class Parameter:
    """`shape` is the parameter's type without `None`, and `source` is where its value is from."""

    name: str
    shape: Any
    source: Source
    required: bool


@dataclass(frozen=True)
class Operation:
    function: Callable[..., Awaitable[Any]]
    method: str
    path: str
    cost: Cost | None
    status: int
    media_type: str | None
    most_bytes: int

    @property
    def name(self) -> str:
        return self.function.__name__

    @cached_property
    def parameters(self) -> list[Parameter]:
        hints = get_type_hints(self.function, include_extras=True)
        _, *declared = inspect.signature(self.function).parameters.values()
        found = []
        for parameter in declared:
            name, shape = parameter.name, hints[parameter.name]
            if NoneType in get_args(shape):
                shape = get_args(shape)[0]
            required = parameter.default is parameter.empty
            found.append(Parameter(name, shape, self._source(name, shape), required))
        return found

    @property
    def sent(self) -> list[Parameter]:
        """The parameters whose values the browser passes, in order."""
        return [it for it in self.parameters if it.source not in ("actor", "abandoned")]

    def _source(self, name: str, shape: Any) -> Source:
        if name == "actor":
            return "actor"
        if name == "abandoned":
            return "abandoned"
        if f"{{{name}}}" in self.path:
            return "path"
        if shape in (str, int, bool):
            return "query"
        return "upload" if shape is Upload else "body"


def operation(
    route: str,
    *,
    cost: Cost | None = None,
    status: int = 200,
    media_type: str | None = None,
    most_bytes: int = 65_536,
) -> Callable[[Method], Method]:
    """Declare a method as an operation, with a route such as `"GET /api/boards/{board}/file"`.

    The parameter `actor` is the device that asks; it needs no key if the parameter has a default.
    A parameter that the route names comes from the path, and any other text, number or flag from
    the query. An `Upload` is the request's body, and so is any other type, as JSON of at most
    `most_bytes`.

    The result is sent as JSON, or as a file if `media_type` is given. A file is a text, bytes, or
    an iterator of bytes. `cost` names the limit on one address that each call counts against.
    """

    def declare(function: Method) -> Method:
        method, path = route.split()
        declared = Operation(function, method, path, cost, status, media_type, most_bytes)
        vars(function)["operation"] = declared
        return function

    return declare


def operations_of(subject: type) -> list[Operation]:
    return [member.operation for member in vars(subject).values() if hasattr(member, "operation")]
