"""TOML laid out as a person would: short things on one line, long lists in rows."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import tomli_w


def inline(value: object) -> str:
    """Any value on one line. Mapping keys are written as given, so quote names with `inline`."""
    if isinstance(value, Mapping):
        return "{ " + ", ".join(f"{key} = {inline(item)}" for key, item in value.items()) + " }"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(inline, value)) + "]"
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return _plain(value)


@lru_cache(maxsize=2048, typed=True)  # a long sheet repeats the same few names and numbers
def _plain(value: object) -> str:
    return tomli_w.dumps({"value": value}).removeprefix("value = ").removesuffix("\n")


def assign(**values: object) -> list[str]:
    """A line for each key that has something to say."""
    return [
        f"{key} = {inline(value)}"
        for key, value in values.items()
        if value not in (None, "", (), [], {})
    ]


def rows(key: str, items: Sequence[object], across: int = 1) -> list[str]:
    """A long list, `across` items to a line; nothing if it is empty."""
    lines = [
        "  " + " ".join(f"{inline(item)}," for item in items[start : start + across])
        for start in range(0, len(items), across)
    ]
    return [f"{key} = [", *lines, "]"] if lines else []
