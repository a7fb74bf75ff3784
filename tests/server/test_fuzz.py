"""Whatever arrives gets an answer: no traceback, no 500, and no change unless it was accepted."""

import json
import sqlite3
from contextlib import closing
from dataclasses import fields
from typing import get_args
from urllib.parse import quote

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from galoppo.locales import LANGUAGES, explain
from galoppo.rules import HouseRules, Refusal
from galoppo.service.games import NewTable
from galoppo.table.game.requests import Request
from tests.server.devices import Device, back_all, evening


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


EDGES = [-1, 4, 2**31, 2**63, -(2**64), 10**400, 1.0, 1e308, float("nan"), "", "\x00", "\ud800"]
WORDS = ["careful", "fast", "first", "real", "piazza", "k" * 22, "Anna", "{player}"]
small = st.integers(0, 3)
scalars = st.sampled_from([None, True, *EDGES, *WORDS]) | st.text(max_size=5)
keys = st.sampled_from(["horse", "player", "rolls", "chips", "name", "bot", "type"])
anything = st.recursive(
    small | scalars,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(keys, inner, max_size=3),
    max_leaves=6,
)
number = st.one_of(small, small, st.sampled_from(EDGES[:6]))
pairs = st.fixed_dictionaries({"player": number}, optional={"horse": number, "rolls": number})
shares = st.fixed_dictionaries({"player": number, "chips": number})
PLAUSIBLE = {
    "int": number,
    "bool": st.booleans(),
    "Clause": st.lists(pairs, max_size=3),
    "Share": st.lists(shares, max_size=3),
    "tuple[int": st.lists(number, max_size=4),
    "tuple[str": st.lists(st.text(max_size=3), max_size=5),
    "NewSeat": st.lists(st.fixed_dictionaries({"name": scalars}), max_size=3),
}


def shaped(shape, **given):
    """The right keys, with values that are mostly of the right type, to get past the reader."""

    def value(field):
        fitting = [values for name, values in PLAUSIBLE.items() if name in str(field.type)]
        likely = fitting[-1] if fitting else st.sampled_from(WORDS)
        return st.integers(0, 7).flatmap(lambda dice: likely if dice < 7 else anything)

    return {field.name: value(field) for field in fields(shape)} | given


commands = st.one_of(
    st.fixed_dictionaries(
        shaped(request, type=st.just(request.__dataclass_fields__["type"].default))
    )
    for request in get_args(Request)
)


@st.composite
def messages(draw):
    """A dry command is worked out like any other, and so each test can stay in its phase."""
    text = json.dumps({"type": "command", "dry": True, "id": "x", "command": draw(commands)})
    if draw(st.integers(0, 7)) < 7:
        return text
    cut = draw(st.integers(35, len(text)))
    mangled = text[:cut] + draw(st.text('{}[]",:\\0e-é', max_size=3)) + text[cut + draw(small) :]
    return draw(st.sampled_from([mangled, text[:cut], json.dumps(draw(anything))]))


def steps(server):
    with closing(sqlite3.connect(server.config.database)) as database:
        return database.execute("SELECT count(*) FROM steps").fetchone()[0]


@pytest.mark.parametrize(
    ("dice", "phase"),
    [("digital", "betting"), *((d, "racing") for d in ("digital", "real", "results"))],
)
def test_any_message(server, dice, phase):
    screen, anna, _ = evening(server, dice=dice, tournament_fee=3)
    back_all(anna)
    if phase == "racing":
        screen.start()
    screen.do("take_seat", player=0)
    state, stored, answers = server.tables[screen.code].state, steps(server), set()

    @seeded(250)
    @given(messages())
    def send(text):
        screen.send(text)
        answer = screen.until("done", "refused")
        answers.add(answer.get("code", "done"))
        for language in LANGUAGES if "code" in answer else ():
            assert explain(Refusal(answer["code"], **answer["params"]), language)

    send()
    assert server.tables[screen.code].state is state and steps(server) == stored
    assert {"done", "malformed"} < answers and len(answers) > 6


house = st.fixed_dictionaries({}, optional=shaped(HouseRules))
board = st.fixed_dictionaries(
    {"squares": number}, optional=dict.fromkeys(("poles", "water", "name"), anything)
)
bodies = st.one_of(
    st.tuples(
        st.just("/api/tables"), st.fixed_dictionaries({}, optional=shaped(NewTable, house=house))
    ),
    st.tuples(st.just("/api/lab"), st.fixed_dictionaries({"board": board, "horses": number})),
    st.tuples(st.just("/api/qr"), st.fixed_dictionaries({"text": scalars})),
    st.tuples(
        st.sampled_from(["/api/tables", "/api/lab", "/api/qr", "/api/sheets"]),
        anything | st.binary(max_size=30),
    ),
)


def test_any_body(server):
    device = Device(server)

    @seeded(200)
    @given(bodies)
    def post(request):
        (path, body), stored = request, steps(server)
        answer = device.http(
            "POST", path, content=body if type(body) is bytes else json.dumps(body)
        )
        assert answer.status_code < 500
        assert answer.is_success or answer.json()["message"]["it"]
        assert steps(server) == stored + (answer.status_code == 201)

    post()


def test_any_path(server):
    screen, *_ = evening(server)
    odd = st.sampled_from(["\x00", "..", "-1", "9" * 5000, "²", "%", "x" * 300]) | st.text(
        max_size=4
    )
    paths = st.sampled_from(
        ["/{}", "/api/tables/{}", "/api/tables?skip={}", "/api/tables/{}/rematch"]
        + [f"/api/tables/{screen.code}/{page}" for page in ("story?upto={}", "races/{}")]
    )
    owner, stored = Device(server, owner=True), steps(server)

    @seeded(120)
    @given(st.sampled_from(["GET", "POST", "DELETE"]), paths, odd)
    def fetch(method, path, part):
        escaped = quote(part, safe="").replace(".", "%2E")
        assert owner.http(method, path.format(escaped)).status_code < 500

    fetch()
    assert steps(server) == stored
