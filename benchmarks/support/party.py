"""A table of six sockets, a big screen and five phones, that plays real games."""

import asyncio
import json
import secrets
from functools import partial
from itertools import count

from tests.serving import HOST, PATIENCE

from .audit import rolls
from .wire import Wire, fetch

PHONES = 5
SCREEN = PHONES
"""Sockets 0 to 4 are the seats' phones. The last is the big screen, which is the host."""


def next_command(view, laps=1):
    """Returns a socket's number and its command. Every horse is backed, so people roll them all."""
    phase = view["evening"]["phase"]
    if phase == "racing":
        seat, turn = view["turn"]["rollers"][0], view["turn"]["number"]
        return seat, {"type": "throw", "player": seat, "turn": turn, "salt": secrets.token_hex(8)}
    if phase == "betting":
        book = view["betting"]["book"]
        seat = len(book["ready"])
        horses = len(view["evening"]["horses"])
        return seat, {"player": seat, **_preparation(book, seat, horses, laps)}
    if phase == "gate":
        if offers := view["deals"]["offers"]:
            answer = {"type": "answer_offer", "offer": offers[0]["number"], "accept": True}
            return 1, {"player": 1, **answer}
        if not view["deals"]["clauses"]:
            swap = [{"horse": 0, "player": 1}, {"horse": 1, "player": 0}]
            return 0, {"type": "offer_deal", "player": 0, "clauses": swap}
        return SCREEN, {"type": "start"}
    if phase == "paid":
        return SCREEN, {"type": "next_race"}
    if (seat := len(view["seats"])) < PHONES:
        return seat, {"type": "sit", "name": f"Player {seat + 1}"}
    return SCREEN, {"type": "begin", "horses": view["evening"]["horses"]}


def _preparation(book, seat, horses, laps):
    if len(book["votes"]) == seat:
        return {"type": "vote", "laps": laps}
    backed = {slip["horse"] for slip in book["receipts"] if slip["player"] == seat}
    for horse in {seat, *range(PHONES, horses)} - backed:
        return {"type": "bet", "horse": horse, "stake": 5}
    if seat == 0 and not book["schedine"]:
        return {"type": "fill_schedina", "podium": [0, 1, 2], "lamed": [3, 4]}
    return {"type": "ready"}


class Party:
    """A table that sends one command at a time, and remembers what the server told it.

    `promised` maps each confirmed command's id to its step, and `shown` each step to its dice.
    `missed` counts the updates that a socket never got. `setup` has further fields of the table.
    """

    def __init__(self, server, source=HOST, laps=1, board=None, **setup):
        self.server, self.source, self.laps, self.wires = server, source, laps, []
        self.keys = [secrets.token_urlsafe(16) for _ in range(PHONES + 1)]
        self.view, self.step = {}, 0
        self.promised, self.shown, self.missed = {}, {}, 0
        self.repeated = set()
        self._ids = count()
        house = {"races": 1000, "starting_money": 100_000}
        table = {"phones": True, "schedina": True, "house": house, **setup}
        if board:
            table["board"] = json.loads(self.fetch("/api/boards", {"board": board}))["id"]
        self.code = json.loads(self.fetch("/api/tables", table))["code"]

    def fetch(self, path, body=None):
        return fetch(self.server, path, body, {"x-galoppo-key": self.keys[SCREEN]}, self.source)

    async def connect(self):
        self.close()
        self._steps, self._fault = [-1] * len(self.keys), None
        self._news = asyncio.Event()
        for at, key in enumerate(self.keys):
            self.wires.append(await Wire.open(self.server, partial(self.hear, at), self.source))
            self.wires[at].send({"type": "hello", "table": self.code, "key": key})
        await self._until(lambda: min(self._steps) >= 0)
        return self

    def close(self):
        while self.wires:
            self.wires.pop().close()

    def hear(self, at, message):
        match message:
            case None:
                self._fault = self._fault or "the server closed a socket"
            case {"type": "welcome"}:
                self._steps[at] = self.step = message["step"]
                self.view = dict(message["view"])
            case {"type": "update", "step": step}:
                self.missed += step - self._steps[at] - 1
                self._steps[at] = step
                if step > self.step:
                    self.step = step
                    self.view.update(message["view"])
                    self.shown.setdefault(step, rolls(message["events"]))
            case {"type": "done", "id": command, "step": step}:
                self._answer = message
                if self.promised.setdefault(command, step) != step:
                    self.repeated.add(command)
            case {"type": "refused", "id": None}:
                self._fault = f"the server refused a socket: {message['code']}"
            case {"type": "refused"}:
                self._answer = message
            case _:
                return
        self._news.set()

    async def _until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition():
                if self._fault:
                    raise ConnectionError(self._fault)
                self._news.clear()
                await self._news.wait()

    async def act(self):
        """Send the game's next command. Returns false if the table moved on by itself first."""
        at, command = next_command(self.view, self.laps)
        return await self.send(
            at, {"type": "command", "id": str(next(self._ids)), "command": command}
        )

    async def send(self, at, message):
        """Waits until the command is confirmed and all six sockets have its update."""
        while True:
            self._answer = None
            self.wires[at].send(message)
            await self._until(lambda: self._answer)
            code = self._answer.get("code")
            if code is None:
                await self._until(lambda: min(self._steps) >= self._answer["step"])
                return True
            if code == "already_rolled" or code.startswith("phase_"):
                return False
            if code != "too_fast":
                raise RuntimeError(f"{message} was refused: {code}")
            await asyncio.sleep(0.02)
