"""The HTTP routes, and the keys that they ask for."""

import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import segno
from websockets.exceptions import InvalidStatus

from galoppo.formats.sheet import read_sheet
from tests.server.devices import Device, back_all, dial, evening
from tests.serving import PATIENCE

ROOT = Path(__file__).parents[2]


def code_of(answer):
    return answer.status_code, answer.json()["code"]


def test_listing_and_deleting_need_the_owners_key_even_from_loopback(server):
    screen, *_ = evening(server)
    for guess in ({}, {"x-galoppo-owner": "x" * 32}, {"x-galoppo-owner": screen.key}):
        assert code_of(screen.http("GET", "/api/tables", guess)) == (403, "owner_only")
        deleted = screen.http("DELETE", f"/api/tables/{screen.code}", guess)
        assert code_of(deleted) == (403, "owner_only")
    assert not screen.http("GET", "/api/about").json()["owner"]
    owner = Device(server, owner=True)
    assert owner.http("GET", "/api/about").json()["owner"]
    assert owner.http("GET", "/api/tables").json()["games"][0]["code"] == screen.code
    assert owner.http("DELETE", f"/api/tables/{screen.code}").status_code == 204
    assert screen.answer() == screen.ask("close_bets") == "no_such_table"
    assert code_of(screen.get("")) == (404, "no_such_table")


def test_the_list_comes_in_pages_latest_first(serve):
    owner = Device(serve(), owner=True)
    codes = [owner.create() for _ in range(13)]
    pages = [owner.http("GET", f"/api/tables?skip={skip}").json() for skip in (0, 10)]
    assert [page["more"] for page in pages] == [True, False]
    assert [game["code"] for page in pages for game in page["games"]] == codes[::-1]


def test_a_refusal_comes_in_both_languages(server):
    answer = Device(server, key="short").http("POST", "/api/tables", json={})
    assert code_of(answer) == (401, "key_needed")
    assert len(set(answer.json()["message"].values())) == 2


@pytest.mark.parametrize(
    ("table", "code"),
    [
        ({"guests": []}, "no_players"),
        ({"guests": [{"name": "Luca"}, {"name": "LUCA"}]}, "name_taken"),
        ({"horses": ["A", "B"], "phones": True}, "horse_count"),
        ({"house": {"races": 0}}, "house_rule_range"),
        ({"tournament_fee": 31, "house": {"max_stake": 30}}, "fee_range"),
        ({"board": "monopoli"}, "no_such_board"),
        ({"house": {"race": 3}}, "malformed"),
    ],
)
def test_a_table_that_cannot_be(server, table, code):
    assert Device(server).http("POST", "/api/tables", json=table).json()["code"] == code


def test_a_code_may_be_typed_carelessly(server):
    screen, *_ = evening(server)
    assert Device(server).join(f" {screen.code.lower()} ").view == screen.view


def test_a_sheet_that_cannot_be_read_is_named(server):
    sheet = (ROOT / "tests/examples/refused/overdrawn.toml").read_bytes()
    answer = Device(server).http("POST", "/api/sheets?name=sera.toml", content=sheet)
    assert code_of(answer) == (400, "not_enough_chips")
    assert answer.json()["message"]["en"].startswith("sera.toml, race 1")


def test_the_past_of_a_table(server):
    screen, anna, _ = evening(server)
    back_all(anna)
    screen.start().do("run_rest")
    assert list(read_sheet(anna.get("/sheet").content).ledger.chips) == screen.chips
    assert anna.get("/story").json()["pages"][-1]["worth"] == screen.chips
    assert [f["roll"] for f in anna.get("/races/1").json()["frames"]] == screen.events("rolled")
    assert code_of(anna.get("/races/2")) == (404, "no_replay")
    assert code_of(anna.get("/races/" + "9" * 5000)) == (400, "malformed")


def test_a_rematch_is_opened_once_with_the_same_devices(server):
    screen, anna, _ = evening(server)
    path = f"/api/tables/{screen.code}/rematch"
    assert code_of(screen.http("POST", path)) == (400, "phase_betting")
    screen.do("end")
    assert code_of(anna.http("POST", path)) == (403, "host_only")
    with ThreadPoolExecutor(4) as taps:
        (code,) = set(taps.map(lambda _: screen.http("POST", path).json()["code"], range(4)))
    assert anna.sync().view["evening"]["rematch"] == code
    anna.join(code).do("bet", player=0, horse=0, stake=100)


def test_a_rematch_that_was_deleted_can_be_had_again(server):
    screen, anna, _ = evening(server)
    path = f"/api/tables/{screen.do('end').code}/rematch"
    deleted = screen.http("POST", path).json()["code"]
    assert Device(server, owner=True).http("DELETE", f"/api/tables/{deleted}").is_success
    code = screen.http("POST", path).json()["code"]
    assert anna.sync().view["evening"]["rematch"] == code != deleted
    anna.join(code).do("bet", player=0, horse=0, stake=100)


def test_a_qr_code(server):
    text = "http://192.168.1.20:8017/#/t/BCDFG"
    rows = Device(server).http("POST", "/api/qr", json={"text": text}).json()
    matrix = segno.make_qr(text.encode(), error="m", mask=0).matrix
    assert [list(map(int, row)) for row in rows] == list(map(list, matrix))


@pytest.mark.parametrize("path", ["/", "/healthz", "/api/about", "/api/tables", "/nothing"])
def test_every_answer_has_a_strict_content_security_policy(server, path):
    headers = Device(server).http("GET", path, {"host": "casa:8017"}).headers
    policy = headers["content-security-policy"]
    assert policy.startswith("default-src 'none'") and "frame-ancestors 'none'" in policy
    assert not re.search(r"unsafe|\*|https?:", policy)
    assert policy.endswith("connect-src 'self' ws://casa:8017 wss://casa:8017")
    assert headers["x-content-type-options"] == "nosniff"
    assert "access-control-allow-origin" not in headers


def test_an_odd_host_name_stays_out_of_the_policy(server):
    answer = Device(server).http("GET", "/healthz", {"host": "casa; script-src *"})
    assert answer.headers["content-security-policy"].endswith("connect-src 'self'")


def test_a_socket_opens_only_from_the_servers_own_pages(serve):
    server = serve(public_url="https://galoppo.example.org/")
    for origin in (server.url, "https://galoppo.example.org", None):
        Device(server).join(Device(server).create(), origin=origin)
    for origin in (
        "https://example.org",
        "http://127.0.0.1:1",
        server.url + ".example.org",
        "null",
    ):
        with pytest.raises(InvalidStatus, match="403"):
            dial(server, origin=origin)


def test_the_example_client_plays_an_evening(server):
    screen = Device(server)
    screen.join(screen.create(guests=[{"name": "Anna"}]))
    command = [sys.executable, ROOT / "examples/client.py", server.url, screen.code, "Ada"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as client:
        try:
            while len(screen.view["seats"]) < 2:
                screen.hear()
            screen.do("begin", horses=screen.view["evening"]["horses"]).do("ready", player=0)
            screen.until_phase("gate")
            screen.do("offer_deal", player=0, clauses=[{"horse": 0, "player": 0}])
            screen.do("start").until_phase("paid")
            screen.do("end")
            assert client.communicate(timeout=PATIENCE)[0] == f"{screen.chips[1]} chips\n"
        finally:
            client.kill()
    assert any(roll["player"] == 1 for roll in screen.events("rolled"))
    assert screen.events("offer_ended")[0]["player"] == 1
