"""Routes for boards."""

from dataclasses import dataclass

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from galoppo.formats.layout import COURSES, Course
from galoppo.rules import Refusal

from .hall import Hall
from .http import answer


@dataclass(frozen=True, slots=True)
class ListedBoard:
    id: str
    course: Course


async def find_course(hall: Hall, board: str) -> Course:
    if board not in COURSES:
        raise Refusal("no_such_board")
    return COURSES[board]


async def list_boards(request: Request) -> Response:
    return answer([ListedBoard(name, course) for name, course in COURSES.items()])


ROUTES = [Route("/api/boards", list_boards)]
WIRE_TYPES = (ListedBoard,)
