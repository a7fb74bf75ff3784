"""A device that misbehaves on its socket harms nobody else."""

import json
import logging
import socket
from contextlib import ExitStack, contextmanager, suppress

import pytest
from starlette.testclient import TestClient
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from galoppo.server.app import create_app
from galoppo.server.limits import Limits
from tests.server.devices import Device, back_all, evening
from tests.serving import HOST, PATIENCE, ServerThread, eventually

KEY = "k" * 22


def test_starlettes_test_client_can_play(tmp_path):
    with TestClient(create_app(ServerThread(tmp_path).config)) as client:
        created = client.post("/api/tables", json={"phones": True}, headers={"x-galoppo-key": KEY})
        with client.websocket_connect("/ws") as phone:
            phone.send_json({"type": "hello", "table": created.json()["code"], "key": KEY})
            assert phone.receive_json()["type"] == "welcome"
            sit = {"type": "sit", "name": "Anna"}
            phone.send_json({"type": "command", "id": "1", "command": sit})
            while (message := phone.receive_json())["type"] != "update":
                pass
            assert message["view"]["seats"][0]["name"] == "Anna"


def test_no_other_path_is_a_socket(server):
    with pytest.raises(InvalidStatus, match="403"):
        connect(server.socket_url + "x", proxy=None)


@contextmanager
def sleeper(server, code):
    """Yields a function that asks for a whole view, on a socket whose answers are never read."""
    with socket.socket() as narrow:
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        narrow.connect((HOST, server.port))
        hello = json.dumps({"type": "hello", "table": code, "key": KEY})
        with connect(server.socket_url, sock=narrow, max_queue=1, close_timeout=0) as device:
            yield lambda: device.send(hello)


def test_a_device_that_stops_reading_is_cut_off_and_blocks_nobody(serve):
    server = serve(limits=Limits(unread_bytes=50_000, command_burst=10**6, connections=4))
    screen, anna, _ = evening(server)
    with sleeper(server, screen.code) as ask_for_a_view:
        ask_for_a_view()
        while not anna.until("room")["watchers"]:
            pass
        for _ in range(20_000):
            anna.heard.clear()
            with suppress(ConnectionClosed):
                ask_for_a_view()
            if rooms := [message for message in anna.sync().heard if message["type"] == "room"]:
                break
        assert rooms[0]["watchers"] == 0
        eventually(lambda: Device(server).hello(screen.code)["type"] == "welcome")
    screen.do("close_bets")


def test_a_message_larger_than_the_limit_on_unread_ones_still_arrives(serve):
    screen = Device(serve(limits=Limits(unread_bytes=5000)))
    screen.join(screen.create(guests=[{"name": "Anna"}], phones=False))
    back_all(screen)
    screen.start().tap("run_rest")
    screen.until_phase("paid")
    assert len(str(screen.heard[-1])) > 5000


def test_a_burst_is_answered_in_order(server):
    _, anna, _ = evening(server)
    for number in range(100):
        anna.tap("vote", id=f"vote {number}", player=0, laps=1 + number % 3)
    assert [anna.until("done")["id"] for _ in range(100)] == [f"vote {n}" for n in range(100)]


def test_nobody_waits_for_another_devices_flood(serve):
    _, anna, bruno = evening(serve(limits=Limits(commands_per_second=1, command_burst=5)))
    for _ in range(1000):  # The server would take minutes to answer these.
        anna.send({"type": "ping"})
    assert anna.answer() == "too_fast"
    bruno.do("vote", player=1, laps=2)


def test_idle_and_half_sent_connections_keep_nobody_out(serve):
    server = serve(limits=Limits(connections=5))
    screen, anna, _ = evening(server)
    with ExitStack() as held:
        for number in range(600):
            idle = held.enter_context(socket.create_connection((HOST, server.port), PATIENCE))
            idle.sendall(b"GET / HTTP/1.1\r\nHost:" * (number % 2))
        Device(server).join(screen.code).do("sit", name="Carla")
        assert anna.get("/sheet").status_code == 200


def test_stopping_tells_devices_and_waits_for_no_flood_or_idle_connection(tmp_path, caplog):
    with ExitStack() as held:
        with ServerThread(tmp_path, limits=Limits(command_burst=10)) as server:
            _, anna, bruno = evening(server)
            held.enter_context(socket.create_connection((HOST, server.port), PATIENCE))
            held.enter_context(uvicorn_logging(caplog))
            for _ in range(3000):
                anna.send({"type": "ping"})
            anna.until("refused")
        with pytest.raises(ConnectionClosed, match="1012"):
            bruno.until("never")
    assert caplog.text == ""


@contextmanager
def uvicorn_logging(caplog):
    """uvicorn's records do not reach the root logger, where pytest listens."""
    logger = logging.getLogger("uvicorn.error")
    logger.addHandler(caplog.handler)
    yield
    logger.removeHandler(caplog.handler)
