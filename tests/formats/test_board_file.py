import pytest

from galoppo.formats.board_file import read_board, write_board
from galoppo.formats.layout import COURSES, Course, Layout
from galoppo.formats.sheet import read_sheet
from galoppo.rules import Board
from tests.formats.samples import HEAD, complaint

POINTS = tuple((10.5 * n, n / 3) for n in range(8))
DRAWN = Course(
    Board(8, poles=(3,), name='Da "Niccolò" \\'),
    Layout("auto", POINTS, (80, 60.5), "a1" * 32, "meadow"),
)
SEVEN = "[1, 1], " * 7


def test_only_squares_is_needed_and_obstacles_come_out_sorted():
    assert read_board(b"squares = 8") == Course(Board(8))
    assert read_board(b"Format = 1\nSQUARES = 9\nWater = [5, 2]").board.water == (2, 5)


@pytest.mark.parametrize("course", [*COURSES.values(), DRAWN, Course(Board(500))])
def test_a_written_board_reads_back_alone_and_in_a_sheet(course):
    assert read_board(write_board(course).encode()) == course
    assert read_sheet(f"{HEAD}[board]\n{write_board(course)}".encode()).course == course


def test_a_boards_name_may_be_longer_than_a_players():
    name = "Il tabellone disegnato da nonna Pina sul cartone della pizza"
    assert read_board(f'name = "{name}"\nsquares = 8'.encode("cp1252")).board.name == name


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("hedge = [1]", "Did you mean hedges?"),
        ("poles = 3", "must be a list"),
        ("poles = [8]", "squares 1 to 7"),
        ("poles = [2.0]", "whole number"),
        ("water = [1]", "two obstacles"),
        ("format = 2", "only format = 1"),
        ('shape = "ovale"', "Did you mean oval?"),
        ('scenery = "medow"', "Did you mean meadow?"),
        ('scenery = "luna"', "racecourse, piazza, meadow"),
        ("size = [0, 10]", "[width, height]"),
        ("size = [inf, 10]", "[width, height]"),
        ("size = []", "[width, height]"),
        (f"points = [{SEVEN}]", "each of the 8 squares, and has 7"),
        (f"points = [{SEVEN}[1, nan]]", "square 7"),
        (f"points = [{SEVEN}[1001, 1]]", "1000 by 625"),
        (f"points = [{SEVEN}[1, 1, 1]]", "[x, y]"),
        ('photo = "../secret.png"', "64 characters"),
        (f'photo = "{"a" * 64}\\n"', "64 characters"),
    ],
)
def test_a_bad_key_is_reported_at_its_line(line, cause):
    message = complaint(f"squares = 8\nhedges = [1]\n{line}\n", read_board)
    assert message.startswith("f.toml, line 3, ")
    assert cause in message


def test_the_size_is_needed_and_a_sheet_is_not_a_board():
    assert "squares is missing" in complaint("poles = [3]", read_board)
    assert "8 to 500" in complaint("squares = 7", read_board)
    assert "looks like a score sheet" in complaint(HEAD, read_board)
