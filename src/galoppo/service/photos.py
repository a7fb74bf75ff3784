"""Operations on the photos that boards are drawn on."""

from dataclasses import dataclass, replace

from galoppo.formats.layout import Course
from galoppo.formats.photo import MOST_BYTES
from galoppo.rules import Refusal
from galoppo.store import photos
from galoppo.store.families import Amounts
from galoppo.table.game.state import Actor

from .jobs import Jobs
from .operations import Code, Upload, operation
from .quotas import Quotas
from .storage import Storage


@dataclass(frozen=True, slots=True)
class StoredPhoto:
    name: str
    size: tuple[int, int]


@dataclass(frozen=True, slots=True)
class Photos:
    _storage: Storage
    _jobs: Jobs
    _quotas: Quotas

    @operation("POST /api/photos", cost="creation", status=201)
    async def add_photo(self, actor: Actor, file: Upload) -> StoredPhoto:
        prepared = await self._jobs.prepare_photo(await file.read(MOST_BYTES))
        adding = photos.adding(prepared.name, prepared.jpeg, actor.key, actor.public)
        with self._quotas.adding(actor, Amounts(photos=1, bytes=len(prepared.jpeg))):
            await self._storage.write(adding)
        if not await self._exists(prepared.name):
            raise Refusal("too_many_photos", most=photos.MOST_PHOTOS)
        return StoredPhoto(prepared.name, prepared.size)

    @operation("DELETE /api/photos/{name}", cost="creation", status=204)
    async def withdraw_photo(self, actor: Actor, name: str) -> None:
        """Give up this device's upload. The photo stays if a board or a game uses it."""
        await self._storage.write([photos.withdrawing(name, actor.key)])

    @operation("GET /api/photos/{name}", media_type="image/jpeg")
    async def photo(self, actor: Actor, name: str) -> bytes:
        return await self._required(name if await self._is_visible(actor, name) else None)

    @operation("GET /api/tables/{code}/photo", media_type="image/jpeg")
    async def table_photo(self, code: Code) -> bytes:
        """Whoever can watch a table can see the photo that it races on."""
        name = await self._storage.read(lambda db: photos.of_game(db, code))
        return await self._required(name)

    async def find(self, name: str | None) -> bytes | None:
        return await self._storage.read(lambda db: photos.picture(db, name)) if name else None

    async def permitted(self, actor: Actor, course: Course) -> Course:
        """Return the course, without its photo if that is somebody else's.

        Every course that a device sends must pass through here, since a board or a table shows
        the photo that it names.
        """
        name = course.layout.photo
        if name and await self._exists(name) and not await self._is_visible(actor, name):
            return replace(course, layout=replace(course.layout, photo=None))
        return course

    async def _exists(self, name: str) -> bool:
        return await self._storage.read(lambda db: photos.exists(db, name))

    async def _is_visible(self, actor: Actor, name: str) -> bool:
        return await self._storage.read(lambda db: photos.is_visible(db, actor, name))

    async def _required(self, name: str | None) -> bytes:
        if (jpeg := await self.find(name)) is None:
            raise Refusal("no_such_board")
        return jpeg
