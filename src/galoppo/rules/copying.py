"""Faster copying and reading of the large frozen states that every command works on."""

from dataclasses import is_dataclass
from typing import TYPE_CHECKING, TypeVar

__all__ = ["changed", "quick_fields"]

T = TypeVar("T")

if TYPE_CHECKING:
    from dataclasses import replace as changed  # so that the fields' names and types are checked
else:
    _new, _set = object.__new__, object.__setattr__

    def changed(original, /, **fields):
        """For a dataclass without slots or `__post_init__`: no `__init__` is run."""
        copy = _new(type(original))
        _set(copy, "__dict__", original.__dict__ | fields)
        return copy


def quick_fields(shape: type[T]) -> type[T]:
    """Take defaults that are dataclasses off the class; `__init__` keeps them.

    CPython looks a field up the slow way, every time, if the class has such a value by that name.
    """
    for name, value in list(vars(shape).items()):
        if is_dataclass(value):
            delattr(shape, name)
    return shape
