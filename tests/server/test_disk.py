"""A disk that fails, and a second process on the same folder."""

import sys

import psutil
import pytest

from galoppo.formats.sheet import read_sheet
from galoppo.server.limits import Limits
from tests.server.devices import Device, evening
from tests.serving import ServerProcess, eventually


def refuses_and_recovers(server, fail, recover):
    screen, anna, _ = evening(server)
    fail()
    for _ in range(2):
        assert anna.ask("bet", id="bet", player=0, horse=0, stake=10) == "not_saved"
    assert screen.http("POST", "/api/tables", json={"phones": True}).status_code == 507
    assert screen.sync().chips == Device(server).join(screen.code).chips == [100, 100]
    assert screen.http("GET", "/healthz").status_code == 503
    recover()
    assert screen.http("GET", "/healthz").status_code == 200
    anna.do("bet", id="bet", player=0, horse=0, stake=10)
    server.restart()
    assert screen.join(screen.code).chips == [90, 100]


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's files")
def test_a_full_disk(tmp_path, monkeypatch):
    # Under the limit, Python would leave cut-off bytecode that breaks every later import.
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    with ServerProcess(tmp_path) as server:
        process = psutil.Process(server.process.pid)
        _, plenty = process.rlimit(psutil.RLIMIT_FSIZE)
        refuses_and_recovers(
            server,
            lambda: process.rlimit(psutil.RLIMIT_FSIZE, (4096, plenty)),
            lambda: process.rlimit(psutil.RLIMIT_FSIZE, (plenty, plenty)),
        )


def test_a_read_only_disk(serve):
    server = serve()
    database = server.service.storage._writer
    refuses_and_recovers(
        server,
        lambda: database.execute("PRAGMA query_only = ON"),
        lambda: database.execute("PRAGMA query_only = OFF"),
    )


def test_the_health_check_fails_though_nobody_is_playing(serve):
    server = serve()
    server.service.storage._writer.execute("PRAGMA query_only = ON")
    assert eventually(lambda: Device(server).http("GET", "/healthz").status_code == 503)


def test_a_second_server_follows_the_first_without_being_asked(serve):
    screen, anna, _ = evening(serve())
    watcher = Device(serve(limits=Limits(stale_seconds=0.02))).join(screen.code)
    anna.do("bet", player=0, horse=0, stake=10)
    watcher.until("welcome")
    assert watcher.chips == [90, 100]


def test_a_newcomer_to_a_second_server_gets_the_game_as_it_stands(serve):
    screen, anna, _ = evening(serve())
    other = serve(limits=Limits(stale_seconds=3600))
    Device(other).join(screen.code)
    anna.do("bet", player=0, horse=0, stake=10)
    assert Device(other).join(screen.code).chips == [90, 100]


def test_two_servers_on_one_folder_cannot_fork_a_game(serve):
    one, other = (serve(limits=Limits(stale_seconds=3600)) for _ in range(2))
    screen, anna, bruno = evening(one)
    twin = Device(other, bruno.key).join(screen.code)
    anna.do("bet", player=0, horse=0, stake=10)
    assert twin.ask("bet", id="b", player=1, horse=0, stake=20) == "changed_elsewhere"
    assert twin.chips == [90, 100]
    twin.do("bet", id="b", player=1, horse=0, stake=20)
    assert bruno.ask("bet", id="b", player=1, horse=0, stake=20) == "changed_elsewhere"
    bruno.do("bet", id="b", player=1, horse=0, stake=20)
    assert screen.sync().chips == list(read_sheet(twin.get("/sheet").content).ledger.chips)
    assert screen.chips == [90, 80]

    owner = Device(one, owner=True)
    owner.http("DELETE", f"/api/tables/{screen.code}")
    assert twin.ask("sit", name="Carla") == "no_such_table"
    assert owner.http("GET", "/api/tables").json()["games"] == []
