"""A live table on a real database, with a clock that moves only when a test says so."""

import asyncio
import atexit
import json
import selectors
import sqlite3
import weakref
from itertools import count
from random import Random

import pytest

from galoppo import rules
from galoppo.formats.layout import COURSES
from galoppo.formats.score import score
from galoppo.formats.sheet import read_sheet
from galoppo.history.export import export
from galoppo.history.races import history
from galoppo.store import games, guest_logs
from galoppo.store.database import MIGRATIONS
from galoppo.store.writer import commit
from galoppo.table.game import opening, permissions
from galoppo.table.game import requests as r
from galoppo.table.game.state import Actor, Setup, hashed
from galoppo.table.live import devices
from galoppo.table.live.messages import Ask
from galoppo.table.live.table import LiveTable
from galoppo.table.live.timetable import Waits

PEOPLE = ("Anna", "Bruno", "Carla")
HORSES = ("Furia", "Lampo", "Saetta", "Tuono")
PASS = "p" * 22
OPENING = 2.2
"""The seconds that screens take to show the gate opening. Nobody's time runs meanwhile."""


# A table's tasks cannot be ended while it is being garbage collected, so it is kept until exit.
_WITH_TASKS = set()


@atexit.register
def _end_tasks():
    for table in _WITH_TASKS:
        table.live.close()
        while tasks := asyncio.all_tasks(table.loop):
            for task in tasks:
                task.cancel()
            table.loop.run_until_complete(asyncio.wait(tasks))


class _Clock(selectors.SelectSelector):
    now = 0.0

    def select(self, timeout=None):
        self.now += timeout
        return []


class _Loop(asyncio.SelectorEventLoop):
    def __init__(self):
        self.clock = _Clock()
        super().__init__(self.clock)

    def time(self):
        return self.clock.now


class Device:
    """Patches its view with each message, as a client does."""

    def __init__(self, name, owner=False):
        self.device = devices.Device(Actor(hashed(name), owner), self._hear)
        self.heard, self.view, self.mine, self.room = [], {}, None, None

    def _hear(self, text):
        message = json.loads(text)
        self.heard.append(message)
        self.view.update(message.get("view", {}))
        self.mine = message.get("mine", self.mine)
        self.room = message if message["type"] == "room" else self.room

    def events(self, kind):
        updates = (message for message in self.heard if message["type"] == "update")
        return [event for update in updates for event in update["events"] if event["type"] == kind]


class Table:
    """The host is the device "screen". Each person has a device of their own name.

    The board has hedges on 6, 17 and 31, water on 11, 24 and 36, and a pole on 21.
    With `first`, or the `code` of a game in `database`, nobody is seated and nothing begun.
    """

    def __init__(self, people=PEOPLE, bots=(), *, seed=0, bot_rng=0, begin=True, **setup):
        self.loop, self.devices, self.live = _Loop(), {}, None
        self.chance, self.bot_rng = Random(seed), Random(bot_rng)
        self.code, self.failure = setup.pop("code", "TAVLO"), None
        self.database = setup.pop("database", None)
        if self.database is None:
            self.database = memory_database()
            weakref.finalize(self, self.database.close)
        tx = setup.pop("first", None)
        usual = {"course": COURSES["ippodromo"], "house": rules.HouseRules(), "horses": HORSES}
        setup = Setup(**usual | {"phones": True} | setup)
        saved = games.exists(self.database, self.code)
        if not saved:
            first = tx or opening.new_table(setup, (), hashed("screen"), self.chance)
            commit(self.database, games.storing(self.code, first.step(), first.state))
        self._lay()
        self._ids = count(self.state.step * 1000)  # new ones, if the game is an old one
        self.connect("screen")
        if not (tx or saved):
            for name in people:
                self.do(name, r.Sit(name))
            for number, character in enumerate(bots):
                self.do("screen", r.Sit(f"Bot {number}", character))
            if begin:
                self.do("screen", rules.Begin(setup.horses))

    async def append(self, code, change):
        if self.failure:
            raise rules.Refusal(self.failure)
        step = games.storing(code, change.step, change.after) if change.step else []
        commit(self.database, guest_logs.storing(code, change.rows) + step)

    async def can_write(self):
        return not self.failure

    def load(self, code):
        return games.load(self.database, code)

    def load_guests(self, code):
        return guest_logs.load(self.database, code)

    def _call(self, function, *arguments):
        async def call():
            return function(*arguments)

        return self._run(call())

    def _lay(self):
        arguments = (self.code, self.load(self.code), self, Waits(), id, self.chance, self.bot_rng)
        self.live = self._call(LiveTable, *arguments)

    def restart(self):
        """Only the database survives. Everyone reconnects."""
        before, self.devices = self.devices, {}
        self.live.close()
        self._lay()
        for name, device in before.items():
            self.connect(name, device.device.actor.owner)

    def connect(self, name, owner=False, since=0):
        device = self.devices[name] = Device(name, owner)
        self._call(self.live.enter, device.device, since)
        return device

    def disconnect(self, name):
        self._call(self.live.exit, self.devices.pop(name).device)

    def __getitem__(self, name):
        return self.devices.get(name) or self.connect(name)

    def __del__(self):
        self.loop.close()

    def do(self, name, *requests, id=None, **options):
        for request in requests:
            ask = Ask(id or str(next(self._ids)), request, **options)
            step = self._run(self.live.ask(self[name].device.actor, ask))
        return step

    def refused(self, name, request, **options):
        """The code of the refusal, which must have changed nothing and told nobody."""
        before, heard = self.state, len(self[name].heard)
        with pytest.raises(rules.Refusal) as refusal:
            self.do(name, request, **options)
        assert (self.state, len(self[name].heard)) == (before, heard)
        return refusal.value.code

    def tell(self, name, message):
        self._run(self.live.receive(self[name].device, message))

    def wait(self, seconds):
        self._run(asyncio.sleep(seconds))

    def _run(self, coroutine):
        try:
            return self.loop.run_until_complete(coroutine)
        finally:
            while self.live and self.live.game.busy:  # A bot's move has just begun.
                self.loop.run_until_complete(asyncio.sleep(0))
            (_WITH_TASKS.add if asyncio.all_tasks(self.loop) else _WITH_TASKS.discard)(self)

    @property
    def state(self):
        return self.live.state

    @property
    def evening(self):
        return self.state.evening

    @property
    def turn(self):
        return self.evening.race.rolls + 1

    def start(self):
        self.do("screen", r.CloseBets(), rules.Start())
        return self

    def run_race(self):
        self.start().do("screen", r.RunRest())
        return self

    def throw(self, salt="s"):
        """The holder rolls, from their own device."""
        seat = self.evening.rollers[0]
        self.do(self.evening.players[seat].name, r.Throw(self.turn, salt, seat))

    def type(self, *rolls):
        for faces in rolls:
            self.do("screen", r.TypeRoll(self.turn, faces))

    def correct(self):
        self.do("screen", r.Correct(self["screen"].view["undo"]["step"]))

    def back_all(self, *seats):
        for seat in seats:
            bets = (rules.Bet(seat, horse, 1) for horse in range(len(self.evening.horses)))
            self.do(self.evening.players[seat].name, *bets)
        return self

    def rematch(self, name):
        """The table that follows this one, with the same devices connected."""
        permissions.require_route(self.state, self[name].device.actor, "rematch")
        first, code = opening.rematch(self.state, self.chance), opening.new_code(Random(self.code))
        commit(self.database, games.storing(code, first.step(), first.state))
        table = Table(code=code, database=self.database)
        table.earlier = self  # which closes the database when it goes
        table.disconnect("screen")
        for name in self.devices:
            table.connect(name)
        return table

    def history(self):
        return history(
            games.whole_log(self.database, self.code),
            guest_logs.read_log(self.code, guest_logs.stored_log(self.database, self.code)),
        )

    def export(self):
        return export(self.history())

    def scored(self):
        return score(read_sheet(self.export().encode()))


def memory_database():
    database = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    for migration in MIGRATIONS:
        for statement in migration:
            database.execute(statement)
    return database
