"""Devices that talk to a running server as the browser app does."""

import json
import secrets
from contextlib import suppress
from functools import cache
from itertools import count

import httpx2
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.serving import PATIENCE

HORSES = ["Furia", "Lampo", "Saetta", "Tuono"]
_ids = count()


@cache
def _client():
    # Plain HTTP on loopback, and a fresh connection each time, since servers come and go.
    return httpx2.Client(
        trust_env=False, verify=False, timeout=PATIENCE, headers={"connection": "close"}
    )


def dial(server, **options):
    return connect(server.socket_url, proxy=None, max_size=None, max_queue=None, **options)


class Device:
    """A public server believes the `address`. `shown` holds more fields for the hello."""

    def __init__(self, server, key=None, owner=False, address=None, **shown):
        self.headers = {"x-forwarded-for": address} if address else {}
        self.shown = shown
        self.server, self.key = server, key or secrets.token_urlsafe(16)
        self.owner = server.owner_key if owner else None
        self.socket, self.heard, self.view, self.step = None, [], {}, 0

    def http(self, method, path, headers=(), **options):
        keys = {"x-galoppo-key": self.key} | ({"x-galoppo-owner": self.owner} if self.owner else {})
        url = self.server.url + path
        return _client().request(
            method, url, headers=keys | self.headers | dict(headers), **options
        )

    def get(self, page):
        """One of the pages about this device's table."""
        return self.http("GET", f"/api/tables/{self.code}{page}")

    def create(self, **table):
        answer = self.http("POST", "/api/tables", json={"phones": True, "schedina": True} | table)
        assert answer.status_code == 201, answer.text
        return answer.json()["code"]

    def hello(self, code, **options):
        """The first answer: a welcome or a refusal."""
        options.setdefault("additional_headers", self.headers)
        self.code, self.socket = code, dial(self.server, **options).__enter__()
        hello = {"table": code, "key": self.key, "owner": self.owner, "since": self.step}
        with suppress(ConnectionClosed):  # a busy server does not wait for it
            self.send({"type": "hello", **hello, **self.shown})
        return self.hear()

    def join(self, code, **options):
        answer = self.hello(code, **options)
        assert answer["type"] == "welcome", answer
        return self

    def send(self, message):
        self.socket.send(message if isinstance(message, str | bytes) else json.dumps(message))

    def hear(self):
        message = json.loads(self.socket.recv(PATIENCE))
        self.heard.append(message)
        if "view" in message:
            self.view.update(message["view"])
            self.step = message["step"]
        if "mine" in message:
            self.mine = message["mine"]
        return message

    def until(self, *kinds):
        while (message := self.hear())["type"] not in kinds:
            pass
        return message

    def until_phase(self, phase):
        while self.phase != phase:
            self.hear()

    def sync(self):
        """Hear all that the server has sent so far."""
        self.send({"type": "ping"})
        self.until("pong")
        return self

    def tap(self, type, id=None, **fields):
        """Send a command without waiting for its answer."""
        self.send(
            {"type": "command", "id": id or str(next(_ids)), "command": {"type": type, **fields}}
        )

    def answer(self):
        """ "done", or the refusal's code."""
        return self.until("done", "refused").get("code", "done")

    def ask(self, type, **fields):
        self.tap(type, **fields)
        return self.answer()

    def do(self, type, **fields):
        assert self.ask(type, **fields) == "done", self.heard[-1]
        return self

    def in_stand(self, type, **fields):
        self.send({"type": "stand", "id": str(next(_ids)), "command": {"type": type, **fields}})
        assert self.answer() == "done", self.heard[-1]
        return self

    def start(self):
        return self.do("close_bets").do("start")

    def throw(self):
        return self.do("throw", turn=self.view["turn"]["number"], salt="salt")

    def type(self, *rolls):
        for faces in rolls:
            self.do("type_roll", turn=self.view["turn"]["number"], faces=faces)
        return self

    def events(self, kind):
        events = (event for message in self.heard for event in message.get("events", ()))
        return [event for event in events if event["type"] == kind]

    @property
    def phase(self):
        return self.view["evening"]["phase"]

    @property
    def chips(self):
        return self.view["purse"]["chips"]

    def close(self):
        if self.socket:
            self.socket.close()


def evening(server, names=("Anna", "Bruno"), screen=None, **table):
    """The big screen, then a phone for each name, with the first race's betting open."""
    screen = screen or Device(server)
    screen.join(screen.create(**table))
    phones = [Device(server).join(screen.code).do("sit", name=name) for name in names]
    screen.do("begin", horses=HORSES)
    return screen, *(phone.sync() for phone in phones)


def back_all(phone):
    """So that the bank has no horse to roll for, and the race waits for the test."""
    for horse in range(len(HORSES)):
        phone.do("bet", player=phone.mine["seats"][0], horse=horse, stake=1)


def join_stand(host, name, **fields):
    """A new guest's phone at the host's table."""
    return Device(host.server).join(host.code).in_stand("join_stand", name=name, **fields)
