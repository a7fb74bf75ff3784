from contextlib import contextmanager

import pytest
from wakepy import keep

from galoppo.server import awake
from galoppo.server.run import latest_steps
from tests.server.devices import Device
from tests.serving import eventually


@pytest.fixture
def requests(monkeypatch):
    """The requests to stay awake that are in force."""
    held = []

    @contextmanager
    def presenting(**_):
        held.append("awake")
        yield
        held.pop()

    monkeypatch.setattr(keep, "presenting", presenting)
    return held


def test_it_stays_awake_while_a_table_is_open_and_has_moved_lately(requests):
    wakefulness, late = awake.Wakefulness(), awake.QUIET_SECONDS + 11
    for steps, now, wanted in [
        ({}, 0, 0),
        ({"ABCD": 1}, 10, 1),
        ({"ABCD": 1}, 20, 1),
        ({"ABCD": 1}, late, 0),
        ({"ABCD": 2}, late + 10, 1),
        ({}, late + 20, 0),
    ]:
        wakefulness.look(steps, now)
        assert len(requests) == wanted, now


def test_a_desktop_that_refuses_is_asked_once_and_stops_nothing(monkeypatch):
    asked = []
    monkeypatch.setattr(keep, "presenting", lambda **_: asked.append(1) or 1 / 0)
    wakefulness = awake.Wakefulness()
    for step in range(3):
        wakefulness.look({"ABCD": step}, step)
    wakefulness.release()
    assert asked == [1]


def test_a_servers_table_keeps_it_awake_until_it_stops(requests, serve, monkeypatch):
    monkeypatch.setattr(awake, "LOOK_SECONDS", 0.01)
    server = serve()
    with awake.awake_during_evenings(lambda: latest_steps(server._server)):
        Device(server).create()
        eventually(lambda: requests)
    eventually(lambda: not requests)
