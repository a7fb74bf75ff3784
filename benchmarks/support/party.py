"""A table of six sockets, a big screen and five phones, that plays real games."""

import asyncio
import json
import secrets
from functools import partial

from .wire import Wire, fetch

PHONES = 5
SCREEN = PHONES
"""Sockets 0 to 4 are the seats' phones. The last is the big screen, which is the host."""


def next_command(view):
    """Who sends what now. Every horse is backed, so that every roll is a command too."""
    phase = view["evening"]["phase"]
    if phase == "racing":
        seat, turn = view["turn"]["rollers"][0], view["turn"]["number"]
        return seat, {"type": "throw", "player": seat, "turn": turn, "salt": secrets.token_hex(8)}
    if phase == "betting":
        book = view["betting"]["book"]
        seat = len(book["ready"])
        return seat, {"player": seat, **_preparation(book, seat)}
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


def _preparation(book, seat):
    if len(book["votes"]) == seat:
        return {"type": "vote", "laps": 1}
    backed = {slip["horse"] for slip in book["receipts"] if slip["player"] == seat}
    for horse in {seat, PHONES} - backed:
        return {"type": "bet", "horse": horse, "stake": 5}
    if seat == 0 and not book["schedine"]:
        return {"type": "fill_schedina", "podium": [0, 1, 2], "lamed": [3, 4]}
    return {"type": "ready"}


class Party:
    """One command is under way at a time. It is over when all six sockets have its update."""

    ACKNOWLEDGES = True

    def __init__(self, server):
        self.server, self.wires, self.view = server, [], {}
        self.keys = [secrets.token_urlsafe(16) for _ in range(PHONES + 1)]
        self.step = self.sent = self.odds = 0
        self.pending = self.answer = self.events = None
        self.code = self._create()

    def _create(self):
        house = {"races": 1000, "starting_money": 100_000}
        table = {"phones": True, "schedina": True, "house": house}
        answer = fetch(self.server, "/api/tables", table, {"x-galoppo-key": self.keys[SCREEN]})
        return json.loads(answer)["code"]

    async def connect(self):
        self.close()
        over = self._expect(len(self.keys))
        for at, key in enumerate(self.keys):
            self.wires.append(await Wire.open(self.server.port, partial(self._hear, at)))
            self.wires[-1].send({"type": "hello", "table": self.code, "key": key})
        await over
        return self

    def close(self):
        while self.wires:
            self.wires.pop().close()

    def _expect(self, messages):
        self._awaited, self._over = messages, asyncio.get_running_loop().create_future()
        return self._over

    def _hear(self, at, data):
        if data is None:
            if not self._over.done():
                self._over.set_exception(ConnectionError())
            return
        # A message ends with its type. Only one socket reads updates, to spare the processor.
        if data.endswith((b'"update"}', b'"welcome"}')):
            if at == SCREEN:
                message = json.loads(data)
                self.step, self.events = message["step"], message.get("events")
                self.view.update(message["view"])
            if b'"events":[{"horse"' in data and b'"overdue"}]' in data:
                return  # the table's own move, after a wait of 15 seconds
        elif data.endswith((b'"done"}', b'"refused"}')):
            self.answer = json.loads(data)
            self.answered()
            if self.answer.get("step", 0) <= self._before:
                self._awaited = 1  # a refusal or a resend brings no update
        else:
            self.odds += data.endswith(b'"odds"}')
            return
        self._awaited -= 1
        if not self._awaited:
            self._over.set_result(None)

    def answered(self):
        """Called the moment that an answer arrives."""

    def choose(self):
        return next_command(self.view)

    async def act(self):
        self.sent += 1
        at, command = self.choose()
        self.pending = at, {"type": "command", "id": str(self.sent), "command": command}
        await self.send(*self.pending)
        self.pending = None

    async def send(self, at, message):
        while True:
            self._before, self.answer = self.step, None
            over = self._expect(len(self.wires) + self.ACKNOWLEDGES)
            self.wires[at].send(message)
            await over
            code = self.answer and self.answer.get("code")
            if not code:
                return
            if code != "too_fast":
                raise RuntimeError(f"{message} was refused: {code}")
            await asyncio.sleep(0.02)


class BareParty(Party):
    """The same six sockets on the bare server, whose broadcast is its only answer."""

    ACKNOWLEDGES = False

    def _create(self):
        return secrets.token_hex(3)

    def choose(self):
        seat = self.sent % PHONES
        return seat, {"type": "throw", "player": seat, "turn": 1, "salt": secrets.token_hex(8)}
