"""Servers for tests and benchmarks. Both kinds listen on loopback only."""

import os
import socket
import subprocess
import sys
import tempfile
import threading
import time
from dataclasses import replace
from http.client import HTTPConnection
from pathlib import Path

HOST = "127.0.0.1"
PATIENCE = 60


def free_port():
    with socket.create_server((HOST, 0)) as probe:
        return probe.getsockname()[1]


class _Server:
    port: int

    @property
    def url(self):
        return f"http://{HOST}:{self.port}"

    @property
    def socket_url(self):
        return f"ws://{HOST}:{self.port}/ws"

    def answers(self):
        connection = HTTPConnection(HOST, self.port, timeout=PATIENCE)
        try:
            connection.request("GET", "/healthz")
            return connection.getresponse().status == 200
        except OSError:
            return False
        finally:
            connection.close()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


class ServerProcess(_Server):
    """The real `galoppo serve`. Later arguments win, so `"--bot-delay", "1"` restores the pace.

    `checkout` is the folder of another version to run, in its own environment if it has one.
    """

    def __init__(self, data, *arguments, port=None, checkout=None):
        self._python, self._environment = sys.executable, {"PYTHONUTF8": "1"}
        if checkout:
            self._python = next(checkout.glob(".venv/*/bin/python"), sys.executable)
            self._environment["PYTHONPATH"] = str(checkout / "src")
        self.data, self.arguments, self.port = Path(data), arguments, port or free_port()
        self.process = None
        self._log = None

    def command(self):
        return [
            *(self._python, "-m", "galoppo", "serve", "--host", HOST, "--port", str(self.port)),
            *("--no-browser", "--bot-delay", "0", "--data", str(self.data), *self.arguments),
        ]

    @property
    def owner_key(self):
        return (self.data / "owner.key").read_text("ascii")

    @property
    def output(self):
        """What the latest process has printed, on both streams."""
        return self._log.read_text("utf-8", errors="replace")

    def start(self):
        self._folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._log = Path(self._folder.name, "output")
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command(),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=os.environ | self._environment,
            )
        deadline = time.monotonic() + PATIENCE
        while not self.answers():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.output}")
            time.sleep(0.01)
        return self

    def kill(self):
        """SIGKILL: no chance to tidy up."""
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(10)
        except subprocess.TimeoutExpired:
            self.kill()

    def restart(self):
        self.kill()
        return self.start()


class ServerThread(_Server):
    """The application in this process. Keywords are fields of `Config`: `waits`, `limits`, …"""

    def __init__(self, data, **config):
        from galoppo.server.config import Config, owner_key
        from galoppo.store.database import prepare
        from galoppo.table.live.timetable import Waits

        self.data, self.port = Path(data), 0
        usual = Config(
            database=prepare(self.data), owner_key=owner_key(self.data), waits=Waits(bots=0)
        )
        self.config = replace(usual, **config)
        self.owner_key = self.config.owner_key

    def start(self):
        from galoppo.server.app import create_app
        from galoppo.server.run import make_server

        listener = socket.create_server((HOST, self.port))
        self.port = listener.getsockname()[1]
        behind_proxy = not self.config.at_home
        self._app = create_app(self.config)
        self._server = make_server(self._app, self.config.limits, behind_proxy)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        assert self.answers()
        return self

    @property
    def service(self):
        return self._app.state.service

    @property
    def tables(self):
        """The tables in memory by code, for tests that look inside."""
        return self.service.tables.by_code

    def stop(self):
        self._server.should_exit = True
        self._thread.join(PATIENCE)

    def restart(self):
        self.stop()
        return self.start()


def eventually(condition):
    """Wait for something that another thread or process is about to do."""
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result
