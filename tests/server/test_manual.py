"""The manual names everything that a client or a host can meet."""

import json
import re
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import get_args, get_type_hints

import pytest
import typer
from starlette.testclient import TestClient

from galoppo.cli import app
from galoppo.history.proof import Finding
from galoppo.locales import catalogue
from galoppo.server.app import ROUTES, create_app
from galoppo.table.game.requests import Request
from galoppo.table.game.visibility import PublicEvent
from galoppo.table.live.messages import FromTable, ToTable
from galoppo.table.view.shapes import View
from tests.serving import ServerThread

ROOT = Path(__file__).parents[2]


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def rows(name):
    return [row for row in page("protocol.md").splitlines() if row.startswith(f"| `{name}` |")]


@pytest.mark.parametrize("union", [ToTable, FromTable, Request, PublicEvent])
def test_every_message_command_and_event_has_a_row_with_exactly_its_fields(union):
    for shape in get_args(union):
        names = {field.name: field.default for field in fields(shape)}
        kind = names.pop("type")
        listed = [re.findall(r"`(\w+)\??`", row.split("|")[2]) for row in rows(kind)]
        assert list(names) in listed, kind


def test_the_first_conversation_places_a_bet(tmp_path):
    blocks = re.findall(r"```json\n(.*?)```", page("protocol.md"), re.DOTALL)
    table, hello, bet = map(json.loads, "".join(blocks[:2]).splitlines())
    with TestClient(create_app(ServerThread(tmp_path).config)) as client:
        opened = client.post("/api/tables", json=table, headers={"X-Galoppo-Key": hello["key"]})
        with client.websocket_connect("/ws") as socket:
            socket.send_json(hello | {"table": opened.json()["code"]})
            socket.send_json(bet)
            view = {}
            while (message := socket.receive_json())["type"] not in ("done", "refused"):
                view |= message.get("view", {})
    assert {"player": 0, "horse": 2, "stake": 10} in view["betting"]["book"]["receipts"]


def test_every_section_of_the_view_has_a_row_with_its_fields():
    for section, hint in get_type_hints(View).items():
        shapes = filter(is_dataclass, (hint, *get_args(hint)))
        names, text = (it.name for shape in shapes for it in fields(shape)), "".join(rows(section))
        assert text and [name for name in names if f"`{name}`" not in text] == []


def test_the_routes_are_the_servers():
    served = {f"{verb} {route.path}" for route in ROUTES for verb in route.methods - {"HEAD"}}
    assert set(re.findall(r"^\| `([A-Z]+ /\S+)` \|", page("protocol.md"), re.MULTILINE)) == served


def test_every_option_of_serve_and_finding_of_verify_is_described():
    options = [o for o in typer.main.get_command(app).commands["serve"].params if not o.hidden]
    assert [o.opts[0] for o in options if f"| `{o.opts[0]}` |" not in page("hosting.md")] == []
    for finding in get_args(Finding):
        assert f"`{finding}`" in page("dice.md") and f"verify.{finding}" in catalogue()


def test_every_refusal_of_the_server_has_a_sentence():
    rooms = (ROOT / "src/galoppo" / room for room in ("table", "store", "service", "server"))
    source = "".join(path.read_text("utf-8") for room in rooms for path in room.rglob("*.py"))
    codes = set(re.findall(r'Refusal\(\s*"(\w+)"', source))
    assert len(codes) > 30
    assert {code for code in codes if f"refusal.{code}" not in catalogue()} == set()
