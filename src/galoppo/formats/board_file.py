"""A board file holds a circuit, its obstacles and, if it has one, its drawing."""

import base64
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeVar, get_args

from galoppo.rules import Board, Refusal

from .document import reading
from .errors import FileFault, at, unknown
from .keys import BoardKeys, checked
from .layout import Course, Layout, Scenery, Shape
from .writing import assign, rows

__all__ = ["read_board", "write_board"]

_Word = TypeVar("_Word", bound=str)
_SHAPES: dict[str, Shape] = {shape: shape for shape in get_args(Shape)}
_SCENERIES: dict[str, Scenery] = {scenery: scenery for scenery in get_args(Scenery)}


def read_board(data: bytes) -> Course:
    """Return the course in a board file, or raise `FileFault`."""
    return read_board_and_picture(data)[0]


def read_board_and_picture(data: bytes) -> tuple[Course, bytes]:
    """Return the course and the bytes of the file's picture, which are not checked."""
    with reading(data) as tables:
        if {"players", "horses", "board"} & {key.lower() for key in tables}:
            raise FileFault(Refusal("file_not_a_board"))
        keys = checked(BoardKeys, tables)
        return course_from(keys), _picture_in(keys)


def _picture_in(keys: BoardKeys) -> bytes:
    try:
        return base64.b64decode("".join(keys.picture.split()), validate=True)
    except ValueError:
        raise FileFault(Refusal("picture_not_base64"), ("picture",)) from None


def write_board(course: Course, picture: bytes | None = None) -> str:
    """Return a board file that `read_board` reads back as the same course."""
    board, layout = course.board, course.layout
    lines = assign(
        name=board.name,
        squares=board.squares,
        **board.obstacle_lists(),
        shape=None if layout.shape == "auto" else layout.shape,
        scenery=layout.scenery,
        size=layout.size if layout.points or layout.size != Layout().size else None,
        photo=layout.photo,
    )
    lines += rows("points", layout.points, across=5)
    if picture:
        lines.append(f"picture = '''\n{base64.encodebytes(picture).decode()}'''")
    return "\n".join([*lines, ""])


def _one_of(known: Mapping[str, _Word], key: str, written: str) -> _Word:
    with at(key):
        word = known.get(written.strip().lower())
        if word is None:
            raise unknown("value", written, known)
        return word


def course_from(keys: BoardKeys) -> Course:
    """Build the course one key at a time, so that a refusal names the key that caused it."""
    with at("squares"):
        board = Board(keys.squares)
    obstacles = {key: tuple(getattr(keys, key)) for key in board.obstacle_lists()}
    values: dict[str, Any] = {"name": keys.name, **obstacles}
    for key, value in values.items():
        with at(key):
            board = replace(board, **{key: value})
    scenery = None if keys.scenery is None else _one_of(_SCENERIES, "scenery", keys.scenery)
    layout = Layout(_one_of(_SHAPES, "shape", keys.shape), scenery=scenery)
    values = {
        "size": layout.size if keys.size is None else tuple(keys.size),
        "points": tuple(map(tuple, keys.points)),
        "photo": keys.photo,
    }
    for key, value in values.items():
        with at(key):
            layout = replace(layout, **{key: value})
    with at("points"):
        return Course(board, layout)
