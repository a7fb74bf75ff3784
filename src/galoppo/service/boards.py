"""Operations on boards: the built-in ones, and those that people save."""

import secrets
from dataclasses import dataclass, replace
from hashlib import sha256

from galoppo.formats import photo
from galoppo.formats.errors import at
from galoppo.formats.layout import COURSES, Course
from galoppo.locales import LANGUAGES, say
from galoppo.rules import Board, Refusal
from galoppo.rules.board import FEWEST_SQUARES, MOST_SQUARES
from galoppo.store import boards, photos
from galoppo.store.boards import SavedBoard
from galoppo.store.families import Amounts, is_confined
from galoppo.table.game.events import Opened
from galoppo.table.game.log import Step
from galoppo.table.game.state import Actor, TableState

from .jobs import Jobs
from .operations import Upload, operation
from .photos import Photos
from .quotas import Quotas
from .storage import Storage


@dataclass(frozen=True, slots=True)
class ListedBoard:
    """`editable` says whether whoever asked may change or delete it.

    `revision` differs whenever a saved board's content does.
    """

    id: str
    course: Course
    built_in: bool
    editable: bool
    revision: str = ""


@dataclass(frozen=True, slots=True)
class BoardLimits:
    fewest_squares: int
    most_squares: int
    photo_bytes: int
    file_bytes: int


def _may_edit(actor: Actor, saved: SavedBoard) -> bool:
    return actor.owner or actor.key == saved.creator


def _listed(saved: SavedBoard, actor: Actor) -> ListedBoard:
    course = saved.course or _placeholder(saved.id)
    editable, revision = _may_edit(actor, saved), _digest(saved.file)
    return ListedBoard(saved.id, course, built_in=False, editable=editable, revision=revision)


def _growth(old_file: str, file: str) -> Amounts:
    return Amounts(boards=0 if old_file else 1, bytes=max(0, len(file) - len(old_file)))


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:12]


def _placeholder(board: str) -> Course:
    """Stand in for a damaged board. Names are not translated, so this one has both languages."""
    damaged = " / ".join(say("saved.damaged_board", language) for language in LANGUAGES)
    return Course(Board(FEWEST_SQUARES, name=f"{damaged} {board}"))


def _file_of(course: Course, picture: bytes | None = None) -> str:
    # The file formats are imported late so that the server starts sooner.
    from galoppo.formats.board_file import write_board

    return write_board(course, picture)


@dataclass(frozen=True, slots=True)
class Boards:
    _storage: Storage
    _jobs: Jobs
    _photos: Photos
    _quotas: Quotas

    @operation("GET /api/boards")
    async def boards(self, actor: Actor | None = None) -> list[ListedBoard]:
        """A damaged board is listed only for those who can delete it."""
        built_in = [ListedBoard(*named, built_in=True, editable=False) for named in COURSES.items()]
        if actor is None:
            return built_in
        saved = await self._visible(actor)
        shown = (board for board in saved if board.course or _may_edit(actor, board))
        return built_in + [_listed(board, actor) for board in shown]

    @operation("GET /api/boards/limits")
    async def board_limits(self) -> BoardLimits:
        from galoppo.formats.document import MOST_BYTES

        return BoardLimits(FEWEST_SQUARES, MOST_SQUARES, photo.MOST_BYTES, MOST_BYTES)

    @operation("POST /api/boards", cost="creation", status=201)
    async def create_board(
        self, actor: Actor, course: Course, draft: str | None = None
    ) -> ListedBoard:
        """A device that sends the same `draft` again saves over the same board."""
        board = _digest(f"{actor.key} {draft}") if draft else secrets.token_hex(6)
        file = _file_of(await self._photos.permitted(actor, course))
        old = await self._storage.read(lambda db: boards.find(db, board))
        with self._quotas.adding(actor, _growth(old.file if old else "", file)):
            await self._storage.write(boards.adding(board, actor.key, file, actor.public))
        saved = await self._storage.read(lambda db: boards.find(db, board))
        if saved is None:
            raise Refusal("too_many_boards", most=boards.MOST_BOARDS)
        return _listed(saved, actor)

    @operation("PUT /api/boards/{board}", cost="creation")
    async def change_board(
        self, actor: Actor, board: str, course: Course, revision: str | None = None
    ) -> ListedBoard:
        """Save over a board. If `revision` is given, refuse if the board has changed since."""
        await self._require_editable(actor, board)
        file = _file_of(await self._photos.permitted(actor, course))
        old = (await self._saved(board)).file
        if not revision or revision == _digest(old):
            with self._quotas.adding(actor, _growth(old, file)):
                await self._storage.write(boards.changing(board, file, old if revision else None))
        saved = await self._saved(board)
        if revision and saved.file != file:
            raise Refusal("board_changed")
        # The board now holds the photo. A trigger already ends the creator's own upload.
        if course.layout.photo and actor.key != saved.creator:
            await self._photos.withdraw_photo(actor, course.layout.photo)
        return _listed(saved, actor)

    @operation("DELETE /api/boards/{board}", cost="creation", status=204)
    async def delete_board(self, actor: Actor, board: str) -> None:
        await self._require_editable(actor, board)
        await self._storage.write([*boards.deleting(board), photos.expiring()])

    @operation("GET /api/boards/{board}/file", media_type="application/toml")
    async def board_file(self, actor: Actor, board: str) -> str:
        course = await self.course(actor, board)
        return _file_of(course, await self._photos.find(course.layout.photo))

    @operation("POST /api/boards/files", cost="creation", status=201)
    async def import_board(self, actor: Actor, file: Upload) -> ListedBoard:
        from galoppo.formats.board_file import read_board_and_picture
        from galoppo.formats.document import MOST_BYTES

        course, picture = await self._jobs.read_file(
            read_board_and_picture, await file.read(MOST_BYTES)
        )
        course = await self._photos.permitted(actor, course)
        if picture and picture != await self._photos.find(course.layout.photo):
            # A file's picture is trusted no more than an upload, so it may get another name.
            with at("picture"):
                stored = await self._photos.add_photo(actor, Upload.of(picture))
            course = replace(course, layout=replace(course.layout, photo=stored.name))
        return await self.create_board(actor, course)

    async def course(self, actor: Actor, board: str) -> Course:
        """Return a board's course. A board that the device may not see is refused as missing."""
        if board in COURSES:
            return COURSES[board]
        saved = next((each for each in await self._visible(actor) if each.id == board), None)
        if saved is None:
            raise Refusal("no_such_board")
        if saved.course is None:
            raise Refusal("board_damaged")
        return saved.course

    async def permitted_game(
        self, actor: Actor, first: Step, state: TableState
    ) -> tuple[Step, TableState]:
        """Return an imported game, without its board's photo if that is somebody else's."""
        course = await self._photos.permitted(actor, state.setup.course)
        events = tuple(
            replace(it, setup=replace(it.setup, course=course)) if isinstance(it, Opened) else it
            for it in first.events
        )
        setup = replace(state.setup, course=course)
        return replace(first, events=events), replace(state, setup=setup)

    async def _visible(self, actor: Actor) -> list[SavedBoard]:
        return await self._storage.read(lambda db: boards.visible(db, actor))

    async def _saved(self, board: str) -> SavedBoard:
        saved = await self._storage.read(lambda db: boards.find(db, board))
        if saved is None:
            raise Refusal("no_such_board")
        return saved

    async def _require_editable(self, actor: Actor, board: str) -> None:
        if board in COURSES:
            raise Refusal("board_built_in")
        saved = await self._saved(board)
        if is_confined(actor) and saved not in await self._visible(actor):
            raise Refusal("no_such_board")
        if not _may_edit(actor, saved):
            raise Refusal("creator_only")
