"""A faster `dataclasses.replace`, for the large frozen states that every command copies."""

from typing import TYPE_CHECKING

__all__ = ["changed"]

if TYPE_CHECKING:
    from dataclasses import replace as changed  # so that the fields' names and types are checked
else:

    def changed(original, /, **fields):
        """For a dataclass without slots or `__post_init__`: no `__init__` is run."""
        copy = object.__new__(type(original))
        object.__setattr__(copy, "__dict__", original.__dict__ | fields)
        return copy
