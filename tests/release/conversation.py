"""Plays a recorded conversation against a server, as a program written for protocol 1 would.

A recording is a list of turns. In each, one device sends a message (`send`) or makes a request
(`http`), and the turn holds what devices then `hear`, or the `answer`. `$name` stands for a value
that the server makes up, such as a table's code, and `*` for any value.
"""

import json
import re
import sys
import tomllib
from contextlib import ExitStack

import httpx
import pytest
from websockets.sync.client import connect

from tests.serving import ServerProcess

ANY = "*"
_OPEN_LISTS = ("events", "missed", "awards", "answer")
_PATIENCE = 20
_WITH_KNOWN_SECRETS = """
import os, random
random.SystemRandom.randbytes = lambda self, n: bytes(n) if n == 32 else os.urandom(n)
from galoppo.cli import main
main()
"""


class RepeatableServer(ServerProcess):
    """A race's secret is 32 zero bytes. Lots come from it, so a game with real dice repeats."""

    def command(self):
        return [sys.executable, "-c", _WITH_KNOWN_SECRETS, *super().command()[3:]]


def difference(recorded, today, path="answer"):
    """Where `today` fails to contain `recorded`, or `None`. Lists of events may gain items."""
    if recorded == ANY:
        return None
    if isinstance(recorded, dict) and isinstance(today, dict):
        found = (
            difference(value, today[key], f"{path}.{key}") if key in today else f"no {path}.{key}"
            for key, value in recorded.items()
        )
    elif isinstance(recorded, list) and isinstance(today, list):
        if path.rpartition(".")[2] in _OPEN_LISTS:
            rest = iter(today)
            found = (
                f"{path} lacks {item}"
                for item in recorded
                if all(difference(item, other, f"{path}[]") for other in rest)
            )
        elif len(recorded) == len(today):
            found = (difference(*pair, f"{path}[]") for pair in zip(recorded, today, strict=True))
        else:
            return f"{path} has {len(today)} items, not {len(recorded)}"
    else:
        same = recorded == today and isinstance(recorded, bool) == isinstance(today, bool)
        return None if same else f"{path} is {today!r}, not {recorded!r}"
    return next(filter(None, found), None)


class Devices(ExitStack):
    """Named devices. Each keeps its view up to date, as the protocol tells clients to."""

    def __init__(self, server):
        super().__init__()
        self.server, self.sockets, self.views = server, {}, {}
        self.values = {"$owner": server.owner_key}
        self.client = self.enter_context(
            httpx.Client(base_url=server.url, trust_env=False, timeout=_PATIENCE)
        )

    def fill(self, value):
        return json.loads(re.sub(r"\$\w+", lambda name: self.values[name[0]], json.dumps(value)))

    def request(self, turn):
        """The status and the body. `keep` names the values in the answer that later turns use."""
        method, path = self.fill(turn["http"]).split()
        headers = {"X-Galoppo-Key": key_of(turn["device"])}
        if turn["device"] == "owner":
            headers["X-Galoppo-Owner"] = self.server.owner_key
        body = turn.get("body")
        content = {"content": body} if isinstance(body, str) else {"json": body}
        response = self.client.request(method, path, headers=headers, timeout=60, **content)
        is_json = "json" in response.headers.get("content-type", "")
        answer = response.json() if is_json else tomllib.loads(response.text)
        self.values |= {name: answer[key] for name, key in turn.get("keep", {}).items()}
        return response.status_code, answer

    def send(self, device, message):
        if device not in self.sockets:
            socket = connect(self.server.socket_url, proxy=None, max_queue=None)
            self.sockets[device] = self.enter_context(socket)
        self.sockets[device].send(json.dumps(self.fill(message)))

    def receive(self, device, timeout=_PATIENCE):
        """The next message, with the device's whole view in place of the sections that came."""
        message = json.loads(self.sockets[device].recv(timeout))
        if "view" in message:
            message["view"] = self.views[device] = self.views.get(device, {}) | message["view"]
        return message

    def expect(self, device, recorded):
        differences = []
        try:
            while found := difference(recorded, heard := self.receive(device), recorded["type"]):
                differences += [found] * (heard["type"] == recorded["type"])
        except TimeoutError:
            pytest.fail(f"{device} heard no such {recorded['type']}: {differences}")


def key_of(device):
    return device.ljust(22, "-")


def play(server, recording):
    with Devices(server) as devices:
        for turn in recording:
            if "http" in turn:
                status, answer = devices.request(turn)
                assert status == turn["status"], (turn["http"], answer)
                found = difference(devices.fill(turn["answer"]), answer)
                assert not found, f"{turn['http']}: {found}"
            else:
                devices.send(turn["device"], turn["send"])
            for device, messages in turn.get("hear", {}).items():
                for message in messages:
                    devices.expect(device, devices.fill(message))
