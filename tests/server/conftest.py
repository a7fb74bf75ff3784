import logging
from contextlib import ExitStack

import pytest

from galoppo.server.limits import Limits
from galoppo.table.live.timetable import Waits
from tests.server import devices
from tests.serving import ServerThread

_PLENTY = 10**6
UNHURRIED = Limits(
    command_burst=_PLENTY,
    creations_per_minute=_PLENTY,
    imports_per_minute=_PLENTY,
    jobs_per_minute=_PLENTY,
    wrong_codes_per_minute=_PLENTY,
)


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """Shared, so its rate limits are out of reach. The host counts as gone almost at once."""
    waits = Waits(bots=0, overdue=3600, host=0.05)
    with ServerThread(tmp_path_factory.mktemp("data"), waits=waits, limits=UNHURRIED) as server:
        yield server


@pytest.fixture
def serve(tmp_path):
    """Starts a server of the test's own. Keywords are fields of `Config`."""
    with ExitStack() as servers:
        yield lambda **config: servers.enter_context(ServerThread(tmp_path, **config))


@pytest.fixture(autouse=True)
def tidy(monkeypatch):
    """Closes the test's sockets, and fails it if the server logged a traceback."""
    dial, tracebacks = devices.connect, []
    handler = logging.Handler()
    handler.emit = lambda record: record.exc_info and tracebacks.append(handler.format(record))
    loggers = [logging.getLogger(name) for name in ("uvicorn.error", "asyncio")]
    with ExitStack() as sockets:
        monkeypatch.setattr(
            devices, "connect", lambda *to, **how: sockets.enter_context(dial(*to, **how))
        )
        for logger in loggers:
            logger.addHandler(handler)
        yield
    for logger in loggers:
        logger.removeHandler(handler)
    assert not tracebacks
