"""One table's long work does not hold up the others."""

import asyncio

from galoppo.server import jobs
from galoppo.store import games
from galoppo.table.game.transaction import Transaction
from galoppo.table.live.stored_game import THROWS_AT_A_TIME
from tests.server.devices import Device, back_all, evening


def test_running_the_rest_gives_way_every_few_throws(server, monkeypatch):
    course = {"board": {"squares": 500, "name": "Long"}}
    screen = Device(server)
    board = screen.http("POST", "/api/boards", json=course).json()["id"]
    screen, anna, _ = evening(server, screen=screen, board=board)
    back_all(anna)
    throw, runs = Transaction.throw, [0]

    def counted(*arguments, **options):
        if not runs[-1]:  # the run ends when the event loop gets round to anything else
            asyncio.get_running_loop().call_soon(runs.append, 0)
        runs[-1] += 1
        throw(*arguments, **options)

    monkeypatch.setattr(Transaction, "throw", counted)
    step = screen.start().step
    screen.do("run_rest")
    assert (screen.phase, screen.step) == ("paid", step + 1)
    assert sum(runs) == len(screen.events("rolled")) > 5 * THROWS_AT_A_TIME
    assert max(runs) <= THROWS_AT_A_TIME + 1


def test_a_long_log_is_replayed_outside_the_server_with_the_same_answers(server, monkeypatch):
    screen, anna, _ = evening(server)
    back_all(anna)
    screen.start().do("run_rest")
    pages = "/story", "/sheet", "/races/1", "/races/2"
    inside = [screen.get(page).text for page in pages]
    monkeypatch.setattr(jobs, "MOST_LOG_BYTES_IN_A_THREAD", 0)
    monkeypatch.delattr(games, "read_log")
    assert [screen.get(page).text for page in pages] == inside
    assert "no_replay" in inside[-1]
