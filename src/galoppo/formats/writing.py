"""TOML laid out as a person would: short things on one line, long lists in rows."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import tomli_w


def inline(value: object) -> str:
    """Write any value on one line. Mapping keys are not quoted, so pass names through this too."""
    if isinstance(value, Mapping):
        return "{ " + ", ".join(f"{key} = {inline(item)}" for key, item in value.items()) + " }"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(inline, value)) + "]"
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return _plain(value)


@lru_cache(maxsize=2048, typed=True)  # A long sheet repeats the same few names and numbers.
def _plain(value: object) -> str:
    return tomli_w.dumps({"value": value}).removeprefix("value = ").removesuffix("\n")


def assign(**values: object) -> list[str]:
    """Write a line for each key whose value is not empty."""
    return [
        f"{key} = {inline(value)}"
        for key, value in values.items()
        if value not in (None, "", (), [], {})
    ]


def rows(key: str, items: Sequence[object], across: int = 1) -> list[str]:
    """Write a long list with `across` items to a line, or nothing if it is empty."""
    lines = [
        "  " + " ".join(f"{inline(item)}," for item in items[start : start + across])
        for start in range(0, len(items), across)
    ]
    return [f"{key} = [", *lines, "]"] if lines else []
