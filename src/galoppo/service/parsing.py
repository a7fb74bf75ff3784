"""Reading JSON from a device: strictly, and with a cause for whatever does not fit."""

from functools import cache
from types import UnionType
from typing import Annotated, Any

from pydantic import ConfigDict, Field, TypeAdapter, ValidationError

from galoppo.rules import Refusal
from galoppo.rules.house import MOST_CHIPS


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    if isinstance(shape, UnionType):
        shape = Annotated[shape, Field(discriminator="type")]
    # A dataclass takes no configuration from outside, but inherits that of what holds it.
    return TypeAdapter(tuple[shape], config=ConfigDict(strict=True, extra="forbid"))


def require_size(size: int, most_bytes: int) -> None:
    if size > most_bytes:
        raise Refusal("too_large", most=most_bytes // 1024)


def parse(shape: Any, text: str | bytes) -> Any:
    """Read JSON as a value of this type, or raise a refusal that names the faulty field.

    The members of a union are told apart by their `type`.
    """
    data = text.encode(errors="replace") if isinstance(text, str) else text
    try:
        return _adapter(shape).validator.validate_json(b"[" + data + b"]")[0]
    except ValidationError as error:
        first = error.errors(include_url=False)[0]
        place = [str(step)[:40] for step in first["loc"][1:]]
        if place[-1:] == ["stake"] and first["type"] != "missing":
            value = str(first["input"])[:40]
            raise Refusal("stake_range", value=value, low=1, high=MOST_CHIPS) from None
        raise Refusal("malformed", field=".".join(place) or "JSON") from None
