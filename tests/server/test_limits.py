"""Past a limit comes a clear refusal, and other tables play on."""

import gc
import json
import socket
import weakref
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed

from galoppo.server.http import address_of
from galoppo.server.limits import Limits
from galoppo.service.allowance import PerAddress
from tests.server.devices import Device, back_all, dial, evening
from tests.serving import HOST, PATIENCE, eventually


def test_a_message_too_large_too_deep_or_not_text(server):
    screen, anna, _ = evening(server)
    most = Limits().message_bytes
    assert anna.ask("sit", id="long", name="x" * most) == "too_large"
    assert anna.heard[-1]["id"] == "long"
    anna.send('{"type": "ping", "x": "' + "馬" * (most // 3) + '"}')
    assert anna.answer() == "too_large"
    for message in ("[" * 5000 + "]" * 5000, b"\xff\x00", "", "{}", '{"type":"ping"},{}'):
        anna.send(message)
        assert anna.answer() == "malformed"
    anna.send("x" * most * 3)
    with pytest.raises(ConnectionClosed, match="1009"):
        anna.answer()
    screen.do("close_bets")


def test_an_upload_too_large_whether_or_not_it_says_so(server):
    device = Device(server)
    for body in (b" " * 70_000, iter([b" " * 35_000] * 2)):
        assert device.http("POST", "/api/qr", content=body).json()["code"] == "too_large"
    with socket.create_connection((HOST, server.port), PATIENCE) as upload:
        head = f"POST /api/sheets HTTP/1.1\r\nHost: x\r\nX-Galoppo-Key: {device.key}\r\n"
        upload.sendall(f"{head}Content-Length: 6000000\r\n\r\n".encode())
        assert upload.recv(100).startswith(b"HTTP/1.1 413")


def test_a_connection_must_say_hello(serve):
    server = serve(limits=Limits(hello_seconds=0.05))
    silent = dial(server)
    assert json.loads(silent.recv(PATIENCE))["code"] == "hello_first"
    with pytest.raises(ConnectionClosed, match="1008"):
        silent.recv(PATIENCE)


def test_silent_connections_give_way_to_a_player(serve):
    server = serve(limits=Limits(silent_per_address=1, hello_seconds=3600))
    screen, anna, _ = evening(server)
    silent = dial(server)
    Device(server, anna.key).join(screen.code)
    assert json.loads(silent.recv(PATIENCE))["code"] == "hello_first"


def test_a_command_before_the_hello(server):
    device = Device(server)
    device.socket = dial(server)
    assert device.ask("start") == "hello_first"


def test_too_many_commands_slow_only_their_sender(serve):
    screen, anna, bruno = evening(serve(limits=Limits(commands_per_second=20, command_burst=8)))
    answers = []
    while "too_fast" not in answers:
        for _ in range(10):
            anna.tap("vote", player=0, laps=1)
        answers += [anna.answer() for _ in range(10)]
    bruno.do("vote", player=1, laps=2)
    assert len(screen.sync().events("voted")) == answers.count("done") + 1
    eventually(lambda: anna.ask("vote", player=0, laps=1) == "done")


def test_guessing_codes_is_slowed_down_and_locks_no_player_out(serve):
    server = serve(limits=Limits(wrong_codes_per_minute=2))
    screen, anna, _ = evening(server)
    guesser = Device(server)
    assert guesser.hello("AAAAA")["code"] == "no_such_table"
    assert guesser.get("/sheet").status_code == 404
    for code in ("AAAAB", screen.code):  # a right guess looks like a wrong one
        assert Device(server).hello(code)["code"] == "too_many_guesses"
        assert guesser.http("GET", f"/api/tables/{code}").status_code == 429
    anna.join(screen.code)
    Device(server, owner=True).join(screen.code)


@pytest.mark.parametrize("proxied", [False, True])
def test_a_forwarded_address_counts_only_behind_a_proxy(serve, proxied):
    url = "https://galoppo.example.org/" if proxied else None
    device = Device(serve(limits=Limits(wrong_codes_per_minute=1), public_url=url))
    senders = ({"x-forwarded-for": ip} for ip in ("192.0.2.1", "192.0.2.1", "192.0.2.2"))
    statuses = [device.http("GET", "/api/tables/AAAAA", sender).status_code for sender in senders]
    assert statuses == [404, 429, 404 if proxied else 429]


def test_addresses_are_counted_by_home_and_only_so_many_are_remembered():
    def counted(host):
        return address_of(SimpleNamespace(client=SimpleNamespace(host=host)))

    assert counted("2001:db8::1") == counted("2001:db8::ff:2") != counted("2001:db8:0:1::1")
    assert counted("::ffff:192.0.2.1") == counted("192.0.2.1") != counted("::ffff:192.0.2.2")
    allowances = PerAddress(1, remembered=10)
    first = allowances["first"]
    for number in range(10):
        allowances[str(number)]
    assert allowances["first"] is not first


def test_watchers_cannot_crowd_players_out(serve):
    server = serve(limits=Limits(connections_per_table=3, guest_connections=1))
    screen, anna, _ = evening(server)
    Device(server).join(screen.code)
    assert Device(server).hello(screen.code)["code"] == "table_crowded"
    Device(server, anna.key).join(screen.code)


@pytest.mark.parametrize("limit", ["connections", "connections_per_address"])
def test_too_many_connections(serve, limit):
    server = serve(limits=Limits(**{limit: 3}))
    screen, anna, _ = evening(server)
    assert Device(server).hello(screen.code)["code"] == "server_busy"
    anna.close()
    eventually(lambda: Device(server).hello(screen.code)["type"] == "welcome")


def test_too_many_tables_but_idle_ones_make_room(serve):
    server = serve(limits=Limits(open_tables=2))
    screen, *_ = evening(server)
    other = Device(server)
    idle = other.create()
    other.join(other.create())
    assert other.http("POST", "/api/tables", json={"phones": True}).status_code == 429
    assert Device(server).hello(idle)["code"] == "too_many_tables"
    screen.do("close_bets")


def test_too_many_creations_imports_and_jobs(serve):
    limits = Limits(creations_per_minute=1, imports_per_minute=1, jobs_per_minute=1)
    device = Device(serve(limits=limits))
    for path, body in (("tables", {"phones": True}), ("sheets", "?"), ("qr", {"text": "a"})):
        first, second = (device.http("POST", f"/api/{path}", json=body) for _ in range(2))
        assert first.status_code != second.status_code == 429


def test_asking_after_the_club_of_a_table_that_has_none_is_not_counted(serve):
    screen, *_ = evening(serve(limits=Limits(jobs_per_minute=1)))
    assert [screen.get("/club").json() for _ in range(3)] == [None] * 3
    assert screen.get("/sheet").status_code == 200


def test_an_idle_table_leaves_memory_and_comes_back_on_demand(serve):
    server = serve(limits=Limits(idle_seconds=0.06))
    watched, *_ = evening(server)
    screen, anna = evening(server, ["Anna"])
    back_all(anna)
    screen.start().throw()
    table = weakref.ref(server.tables[screen.code])
    screen.close()
    anna.close()
    eventually(lambda: list(server.tables) == [watched.code])
    eventually(lambda: gc.collect() >= 0 and table() is None)
    assert Device(server, screen.key).join(screen.code).view == screen.view
