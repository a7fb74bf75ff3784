import asyncio
import os
import socket
import subprocess
import threading
from contextlib import closing
from functools import partial
from multiprocessing.process import BaseProcess

import pytest

from galoppo.service.api import Service
from galoppo.service.jobs import InlineJobs
from galoppo.service.options import Options
from galoppo.service.storage import InlineStorage
from galoppo.store.database import connect, prepare
from galoppo.table.live.timetable import Waits
from tests.service.devices import OWNER_KEY
from tests.serving import PATIENCE


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs `scenario(service)` where no thread, process or socket can be started.

    Every call makes a new service on the same database. Keywords are fields of `Options`.
    """
    attempts = []

    def forbidden(*arguments, **_):
        attempts.append(arguments)  # in case somebody swallows the error
        raise AssertionError("a thread, a process or a socket")

    async def with_service(scenario, options):
        # The loop has made its self-pipe by now.
        with monkeypatch.context() as patch, closing(connect(prepare(tmp_path))) as connection:
            patch.setattr(threading.Thread, "start", forbidden)
            patch.setattr(BaseProcess, "start", forbidden)
            patch.setattr(subprocess.Popen, "__init__", forbidden)
            patch.setattr(os, "fork", forbidden, raising=False)
            patch.setattr(socket.socket, "__init__", forbidden)
            with closing(Service(InlineStorage(connection), InlineJobs(), options)) as service:
                async with asyncio.timeout(PATIENCE):
                    return await scenario(service)

    def run(scenario, at_home=True, waits=Waits(bots=0), **options):
        options["public_url"] = None if at_home else "https://galoppo.example.org/"
        attempts.clear()
        result = asyncio.run(with_service(scenario, Options(OWNER_KEY, waits=waits, **options)))
        assert not attempts
        return result

    return run


@pytest.fixture
def public(run):
    return partial(run, at_home=False)
