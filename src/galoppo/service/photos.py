"""Operations on the photos that boards are drawn on."""

from dataclasses import dataclass

from galoppo.formats.photo import MOST_BYTES
from galoppo.rules import Refusal
from galoppo.store import boards
from galoppo.table.state import Actor

from .jobs import Jobs
from .operations import Upload, operation
from .storage import Storage


@dataclass(frozen=True, slots=True)
class StoredPhoto:
    name: str
    size: tuple[int, int]


@dataclass(frozen=True, slots=True)
class Photos:
    _storage: Storage
    _jobs: Jobs

    @operation("POST /api/photos", cost="creation", status=201)
    async def add_photo(self, actor: Actor, file: Upload) -> StoredPhoto:
        prepared = await self._jobs.prepare_photo(await file.read(MOST_BYTES))
        await self._storage.write(boards.adding_photo(prepared.name, prepared.jpeg))
        if await self.find(prepared.name) is None:
            raise Refusal("too_many_photos", most=boards.MOST_PHOTOS)
        return StoredPhoto(prepared.name, prepared.size)

    @operation("GET /api/photos/{name}", media_type="image/jpeg")
    async def photo(self, name: str) -> bytes:
        """Needs no key, which an image on a page could not send. The name is the content's hash."""
        if (jpeg := await self.find(name)) is None:
            raise Refusal("no_such_board")
        return jpeg

    async def find(self, name: str | None) -> bytes | None:
        return await self._storage.read(lambda db: boards.photo(db, name)) if name else None
