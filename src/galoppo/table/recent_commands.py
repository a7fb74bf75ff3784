"""The commands that a table has lately carried out, so that a resend changes nothing."""

from collections.abc import Mapping
from hashlib import blake2b

_DIGEST, _STEP = 12, 4


def _digest(command: str) -> bytes:
    return blake2b(command.encode(), digest_size=_DIGEST).digest()


class RecentCommands:
    """The step of each of the latest `most` commands, by id.

    Digests and steps are packed side by side: a dictionary would take six times the memory, and
    be the largest thing in a table.
    """

    __slots__ = ("_most_bytes", "_packed")

    def __init__(self, steps: Mapping[str, int], most: int) -> None:
        self._packed, self._most_bytes = bytearray(), most * (_DIGEST + _STEP)
        for command, step in steps.items():
            self.add(command, step)

    def add(self, command: str, step: int) -> None:
        self._packed += _digest(command) + step.to_bytes(_STEP)
        del self._packed[: -self._most_bytes]

    def step_of(self, command: str) -> int | None:
        at = self._packed.find(_digest(command))
        if at < 0:
            return None
        return int.from_bytes(self._packed[at + _DIGEST : at + _DIGEST + _STEP])
