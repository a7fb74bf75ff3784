"""Operations on the photos that boards are drawn on."""

from dataclasses import dataclass

from galoppo.formats.photo import MOST_BYTES
from galoppo.rules import Refusal
from galoppo.store import boards
from galoppo.table.state import Actor

from .base import ServiceBase
from .parsing import require_size


@dataclass(frozen=True, slots=True)
class StoredPhoto:
    name: str
    size: tuple[int, int]


class PhotoOperations(ServiceBase):
    async def add_photo(self, actor: Actor, file: bytes) -> StoredPhoto:
        require_size(len(file), MOST_BYTES)
        prepared = await self.jobs.prepare_photo(file)
        await self.storage.write(boards.adding_photo(prepared.name, prepared.jpeg))
        if await self.photo(prepared.name) is None:
            raise Refusal("too_many_photos", most=boards.MOST_PHOTOS)
        return StoredPhoto(prepared.name, prepared.size)

    async def photo(self, name: str | None) -> bytes | None:
        """The JPEG, for anyone who knows its name, which is its content's hash."""
        return await self.storage.read(lambda db: boards.photo(db, name)) if name else None
