"""Whatever a file holds, a reader returns its content or a fault that explains itself."""

import copy
import tomllib

import pytest
import tomli_w
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from galoppo import rules as r
from galoppo.formats.board_file import read_board, write_board
from galoppo.formats.errors import FileFault
from galoppo.formats.score import score
from galoppo.formats.sheet import read_sheet
from galoppo.locales import LANGUAGES
from tests.formats.samples import ONE_RACE, RESULT, TOURNAMENT

SHEET = (
    ONE_RACE.replace(
        "[board]", 'ended = true\n[rules]\npreset = "family"\npayouts = [4, 3, 2]\n[board]'
    )
    + f'{TOURNAMENT}[[races]]\nlaps = 2\nleaves = ["Carla"]\nlamed = ["Tuono"]\n{RESULT}'
)
BOARD = f"""format = 1
name = "Cortile"
squares = 8
hedges = [1, 2]
shape = "oval"
size = [10, 10]
photo = "{"0" * 64}"
points = {[[n, 0.5] for n in range(8)]}
"""

seeded = settings(
    derandomize=True, database=None, deadline=None, max_examples=250,
    suppress_health_check=list(HealthCheck),
)  # fmt: skip
words = st.sampled_from(
    [
        "Anna",
        "Furia",
        "tuono",
        "format",
        "races",
        "board",
        "gate",
        "rolls",
        "finished",
        "lamed",
        "joins",
        "paid",
        "stake",
        "loan",
    ]
) | st.text(max_size=4)
values = st.recursive(
    st.integers(-1, 12) | st.integers() | st.floats() | st.booleans() | st.dates() | words,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=2),
    max_leaves=4,
)


def sound_sheet(data):
    sheet = read_sheet(data)
    assert (
        r.replay(r.Evening(sheet.course.board, sheet.evening.house), sheet.events) == sheet.evening
    )
    assert min(score(sheet)["balances"].values()) >= 0


def sound_board(data):
    course = read_board(data)
    assert read_board(write_board(course).encode()) == course


both = pytest.mark.parametrize(
    ("sound", "text"), [(sound_sheet, SHEET), (sound_board, BOARD)], ids=["sheet", "board"]
)


def read_or_explained(sound, data):
    try:
        sound(data)
    except FileFault as fault:
        for language in LANGUAGES:
            message = fault.message("f.toml", language)
            assert message.startswith("f.toml")
            assert message.isprintable()


def slots(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)):
        yield node, key
        if isinstance(node[key], dict | list):
            yield from slots(node[key])


@both
def test_the_files_that_get_spoilt_are_sound(sound, text):
    sound(text.encode())


@both
@seeded
@given(data=st.data())
def test_any_slip_of_the_fingers(sound, text, data):
    clean = text.encode(data.draw(st.sampled_from(["utf-8", "utf-8", "utf-16"])))
    at, cut = (
        data.draw(st.sampled_from(range(len(clean)))),
        data.draw(st.sampled_from([0, 1, 5, 9999])),
    )
    typed = data.draw(st.text("[]{}\"'=,.#\\\n 0-aè“", max_size=3).map(str.encode) | st.binary())
    read_or_explained(sound, clean[:at] + typed + clean[at + cut :])


@both
@seeded
@given(data=st.data())
def test_any_value_in_any_place(sound, text, data):
    tables = tomllib.loads(text)
    places = list(slots(tables))
    node, key = places[data.draw(st.sampled_from(range(len(places))))]
    match data.draw(st.sampled_from(["replace", "remove", "add"])):
        case "replace":
            node[key] = data.draw(values)
        case "remove":
            del node[key]
        case _ if isinstance(node, list):
            node.append(copy.deepcopy(node[key]))
        case _:
            node[data.draw(words)] = data.draw(values)
    read_or_explained(sound, tomli_w.dumps(tables).encode())
