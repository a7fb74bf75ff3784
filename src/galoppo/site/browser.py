"""What the worker's script does for Python. `web/offline/engine.worker.ts` implements it."""

from typing import Protocol


class Bytes(Protocol):
    """This stands for JavaScript's `Uint8Array`."""

    def to_bytes(self) -> bytes: ...


class Picture(Protocol):
    jpeg: Bytes
    width: int
    height: int


class Browser(Protocol):
    def send(self, channel: int, text: str) -> None:
        """Hand a table's message to the page."""

    async def append(self, entry: bytes) -> bool:
        """Add to the journal. Return true once it is durable, or false if nothing was stored."""

    async def replace(self, database: bytes) -> bool:
        """Store the whole database and empty the journal, as one change."""

    async def compute(self, job: bytes) -> Bytes | None:
        """Run `odds_worker.run(job)` in a second worker. Return None if that cannot start."""

    async def shrink(self, picture: bytes, longest_side: int) -> Picture | None:
        """Return an upright JPEG with no metadata, or None if the picture cannot be decoded."""
