"""Routes for boards: the built-in ones, and those that people save."""

import secrets
from dataclasses import dataclass, replace

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from galoppo.formats import photo
from galoppo.formats.errors import at
from galoppo.formats.layout import COURSES, Course
from galoppo.locales import LANGUAGES, say
from galoppo.rules import Board, Refusal
from galoppo.rules.board import FEWEST_SQUARES, MOST_SQUARES
from galoppo.store import boards
from galoppo.table.state import Actor

from . import photos
from .hall import Hall
from .http import actor_of, answer, hall_of, read_json, spend
from .uploads import read_upload


@dataclass(frozen=True, slots=True)
class ListedBoard:
    """`editable` says whether whoever asked may change or delete it."""

    id: str
    course: Course
    built_in: bool
    editable: bool


@dataclass(frozen=True, slots=True)
class BoardLimits:
    fewest_squares: int
    most_squares: int
    photo_bytes: int
    file_bytes: int


async def _saved(hall: Hall, board: str) -> boards.SavedBoard:
    saved = await hall.read(lambda db: boards.find(db, board))
    if saved is None:
        raise Refusal("no_such_board")
    return saved


async def find_course(hall: Hall, board: str) -> Course:
    course = COURSES.get(board) or (await _saved(hall, board)).course
    if course is None:
        raise Refusal("board_damaged")
    return course


def _may_edit(actor: Actor | None, saved: boards.SavedBoard) -> bool:
    return actor is not None and (actor.owner or actor.key == saved.creator)


def _listed(saved: boards.SavedBoard, actor: Actor | None) -> ListedBoard:
    course = saved.course or _stand_in(saved.id)
    return ListedBoard(saved.id, course, built_in=False, editable=_may_edit(actor, saved))


def _stand_in(board: str) -> Course:
    """A damaged board's place in the list. A name is shown as it is, so it has both languages."""
    damaged = " / ".join(say("saved.damaged_board", language) for language in LANGUAGES)
    return Course(Board(FEWEST_SQUARES, name=f"{damaged} {board}"))


def _writer_of(request: Request) -> Actor:
    actor = actor_of(request)
    spend(hall_of(request).creations, request)
    return actor


async def _editable(request: Request) -> str:
    actor, board = _writer_of(request), request.path_params["board"]
    if board in COURSES:
        raise Refusal("board_built_in")
    if not _may_edit(actor, await _saved(hall_of(request), board)):
        raise Refusal("creator_only")
    return str(board)


def _file_of(course: Course, picture: bytes | None = None) -> str:
    # Imported late, like all reading and writing of files, to keep the server's launch short.
    from galoppo.formats.board_file import write_board

    return write_board(course, picture)


async def _add(hall: Hall, actor: Actor, course: Course) -> Response:
    board = secrets.token_hex(6)
    await hall.writer.write(boards.adding(board, actor.key, _file_of(course)))
    saved = await hall.read(lambda db: boards.find(db, board))
    if saved is None:
        raise Refusal("too_many_boards", most=boards.MOST_BOARDS)
    return answer(_listed(saved, actor), 201)


async def list_boards(request: Request) -> Response:
    actor = actor_of(request) if "x-galoppo-key" in request.headers else None
    built_in = [ListedBoard(*named, built_in=True, editable=False) for named in COURSES.items()]
    saved = await hall_of(request).read(boards.newest_first)
    shown = (board for board in saved if board.course or _may_edit(actor, board))
    return answer(built_in + [_listed(board, actor) for board in shown])


async def limits(_: Request) -> Response:
    from galoppo.formats.document import MOST_BYTES

    return answer(BoardLimits(FEWEST_SQUARES, MOST_SQUARES, photo.MOST_BYTES, MOST_BYTES))


async def create(request: Request) -> Response:
    return await _add(hall_of(request), _writer_of(request), await read_json(request, Course))


async def change(request: Request) -> Response:
    hall, board = hall_of(request), await _editable(request)
    await hall.writer.write(boards.changing(board, _file_of(await read_json(request, Course))))
    return answer(_listed(await _saved(hall, board), actor_of(request)))


async def delete(request: Request) -> Response:
    await hall_of(request).writer.write(boards.deleting(await _editable(request)))
    return Response(status_code=204)


async def export_file(request: Request) -> Response:
    hall = hall_of(request)
    actor_of(request)
    course = await find_course(hall, request.path_params["board"])
    picture = await photos.find_photo(hall, course.layout.photo)
    return Response(_file_of(course, picture), media_type="application/toml")


async def import_file(request: Request) -> Response:
    from galoppo.formats.board_file import read_board_and_picture

    hall, actor = hall_of(request), _writer_of(request)
    course, picture = await read_upload(request, read_board_and_picture)
    if picture and picture != await photos.find_photo(hall, course.layout.photo):
        # A file's picture is trusted no more than an upload, so it may get another name.
        with at("picture"):
            stored = await photos.store_photo(hall, picture)
        course = replace(course, layout=replace(course.layout, photo=stored.name))
    return await _add(hall, actor, course)


ROUTES = [
    Route("/api/boards", list_boards),
    Route("/api/boards", create, methods=["POST"]),
    Route("/api/boards/limits", limits),
    Route("/api/boards/files", import_file, methods=["POST"]),
    Route("/api/boards/{board}", change, methods=["PUT"]),
    Route("/api/boards/{board}", delete, methods=["DELETE"]),
    Route("/api/boards/{board}/file", export_file),
    *photos.ROUTES,
]
WIRE_TYPES = (ListedBoard, BoardLimits, photos.StoredPhoto)
