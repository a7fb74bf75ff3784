"""Players that see one seat's view. Extend `Bot` to write your own."""

from typing import Literal

from .bot import Bot, Seat
from .characters import Careful, Reckless, Superstitious
from .shrewd import Shrewd

__all__ = ["Bot", "Seat"]

Character = Literal["careful", "reckless", "superstitious", "shrewd"]
CHARACTERS: dict[Character, type[Bot]] = {
    "careful": Careful,
    "reckless": Reckless,
    "superstitious": Superstitious,
    "shrewd": Shrewd,
}
