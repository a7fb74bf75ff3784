"""Live odds: only where somebody looks, never stale, and never in a roll's way."""

import asyncio
import threading
from types import SimpleNamespace

import psutil
import pytest

from galoppo.odds.results import Chances
from galoppo.server.jobs import MOST_ODDS_WORKERS
from galoppo.server.worker import Worker
from galoppo.service import odds_jobs
from tests.server.devices import Device, back_all, evening
from tests.serving import PATIENCE, ServerProcess, eventually

LOOK = {"type": "look", "odds": True}


@pytest.fixture
def worker(server, monkeypatch):
    """In place of the worker, a thread that notes each position and answers when it may."""
    worker = SimpleNamespace(asked=[], may_answer=threading.Event())

    def chances(board, race):
        worker.asked.append(race.rolls)
        worker.may_answer.wait(PATIENCE)
        return (Chances(0.25, 0.25, 0.25, 0.0),) * 4

    monkeypatch.setattr(odds_jobs, "chances", chances)
    monkeypatch.setattr(Worker, "run", lambda _, job: asyncio.to_thread(job))
    yield worker
    worker.may_answer.set()


def racing(server, **table):
    screen, anna, _ = evening(server, **table)
    back_all(anna)
    return screen.start(), anna


def odds(device):
    return [message["rolls"] for message in device.sync().heard if message["type"] == "odds"]


def test_rolls_go_on_meanwhile_and_only_the_latest_position_is_told(server, worker):
    screen, anna = racing(server)
    screen.throw().send(LOOK)
    eventually(lambda: worker.asked)
    screen.throw().throw().throw()
    worker.may_answer.set()
    screen.until("odds")
    assert (worker.asked, odds(screen), odds(anna)) == ([1, 4], [4], [])
    anna.send(LOOK)
    assert (odds(anna), worker.asked) == ([4], [1, 4])


def test_no_odds_when_hidden_unwatched_or_without_rolls(server, worker):
    worker.may_answer.set()
    results, _ = racing(server, dice="results")
    results.send(LOOK)
    screen, anna = racing(server)
    screen.send(LOOK)
    screen.until("odds")
    screen.do("adjust", show_odds=False)
    anna.send(LOOK)
    assert odds(anna) == []
    screen.do("adjust", show_odds=True)
    assert anna.until("odds")["rolls"] == 0
    worker.asked.clear()
    for device in (screen, anna):
        device.send({"type": "look", "odds": False})
        device.sync()
    screen.throw().throw()
    assert (worker.asked, odds(results)) == ([], [])


def test_huge_tables_do_not_hold_up_a_bystanders_odds(server, worker, monkeypatch):
    held, usual = odds_jobs.chances, (Chances(0.25, 0.25, 0.25, 0.0),) * 4
    monkeypatch.setattr(
        odds_jobs, "chances", lambda board, race: held(board, race) if board.squares > 40 else usual
    )
    huge = [Device(server) for _ in range(MOST_ODDS_WORKERS)]
    for screen in huge:
        board = screen.http("POST", "/api/boards", json={"board": {"squares": 500}}).json()["id"]
        racing(server, screen=screen, board=board)
        screen.send(LOOK)
    eventually(lambda: worker.asked)
    bystander, _ = racing(server)
    bystander.send(LOOK)
    bystander.until("odds")
    assert not any(map(odds, huge))
    worker.may_answer.set()
    assert all(screen.until("odds") for screen in huge)


def test_the_worker_starts_when_needed_is_replaced_and_dies_with_the_server(tmp_path):
    with ServerProcess(tmp_path) as server:
        process = psutil.Process(server.process.pid)
        screen, _ = racing(server)
        assert not screen.throw().sync().view["result"] and not process.children()
        screen.send(LOOK)
        horses = screen.until("odds")["horses"]
        assert 0.99 < sum(horse["first"] for horse in horses) < 1.001

        (first,) = (child for child in process.children() if "spawn_main" in str(child.cmdline()))
        first.kill()
        eventually(lambda: not is_alive(first))
        assert screen.throw().until("odds")["rolls"] == 2
        question = {"board": {"squares": 40, "poles": [21]}, "horses": 7}
        assert Device(server).http("POST", "/api/lab", json=question).is_success

        swing = screen.do("run_rest").get("/races/1/swing").json()
        winners = screen.view["result"]["finished"][:1]
        assert swing[0]["rolls"] == 0
        assert swing[-1]["first"] == [float(horse in winners) for horse in range(4)]

        children = process.children()
        server.kill()
        assert children
        eventually(lambda: not any(map(is_alive, children)))


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False
