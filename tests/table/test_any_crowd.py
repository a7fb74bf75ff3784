"""Whoever comes, goes, moves or is cut off: the table goes on, and keeps chips and secrets safe.

The test keeps its own account of whose each seat is. `GALOPPO_CROWDS` sets how many seeds to run.
"""

import json
import os
from collections import Counter
from dataclasses import dataclass
from random import Random

import pytest

from galoppo import rules
from galoppo.rules import HouseRules, Refusal
from galoppo.table.game import requests as r
from galoppo.table.game.state import hashed
from tests.table.tables import HORSES, PEOPLE, Table
from tests.table.test_any_evening import SHORT

DEVICES = ("screen", *PEOPLE, "Dario", "tablet", "spare")
SPENDING = ("stake", "schedina", "fee")
MOVES = 250


@dataclass
class Seat:
    """`readers` are the devices that may know its schedina. A bot's seat has no `device`."""

    device: str | None
    bot: bool = False
    removed: bool = False
    readers: frozenset[str] = frozenset()


class Crowd:
    def __init__(self, seed):
        self.rng, self.done = Random(seed), Counter()
        house = HouseRules(starting_money=20, loan=self.rng.choice([None, 10]), races=2)
        dice = self.rng.choice(["digital", "digital", "real", "results"])
        self.table = Table(begin=False, seed=seed, course=SHORT, house=house, dice=dice)
        self.seats = {name: Seat(name) for name in PEOPLE}
        self.host, self.passes, self.checked = "screen", {}, self.table.state.step

    @property
    def names(self):
        return [player.name for player in self.table.evening.players]

    def move(self):
        rng, table = self.rng, self.table
        chance, device = rng.random(), rng.choice(DEVICES)
        if chance < 0.08:
            gone = rng.choice([device, self.host])
            table.disconnect(gone) if gone in table.devices else table.connect(gone)
        elif chance < 0.14:
            table.wait(rng.choice([1, 5, 61]))
            self.check_spending(None)
        elif chance < 0.15:
            table.restart()
        elif chance < 0.30:
            self.go_on()
        else:
            self.ask(*self.any_request(device))

    def any_request(self, stranger):
        rng, names, step = self.rng, self.names, self.table.state.step
        seat = rng.randrange(len(names) or 1)
        holder = (self.seats[names[seat]].device if names else None) or stranger
        picks, host = tuple(rng.sample(range(4), 4)), self.host
        old_passes = [(stranger, r.UsePass(key)) for key in list(self.passes)[-2:]]
        device, request = rng.choice([
            (stranger, r.Sit(f"Guest {step}")), (host, r.Sit(f"Bot {step}", "reckless")),
            (holder, rules.Leave(seat)), (holder, rules.ComeBack(seat)),
            (host, r.Remove(seat)), (host, rules.ComeBack(seat)), (host, r.TakeSeat(seat)),
            (rng.choice([host, holder]), r.SetBot(seat, rng.choice(["reckless", None]))),
            (rng.choice([host, holder]), r.IssuePass(seat, f"pass{step:020}", rng.random() < 0.5)),
            (host, r.PassHost(seat)), (stranger, r.TakeHost()), *old_passes,
            (host, r.Adjust(locked=rng.random() < 0.3, paused=rng.random() < 0.2)),
            *[(holder, rules.Bet(seat, picks[0], rng.choice([1, 5, 15])))] * 2,
            *[(holder, rules.FillSchedina(seat, picks[:3], picks[2:]))] * 3,
        ])  # fmt: skip
        return device if rng.random() < 0.85 else stranger, request

    def ask(self, device, request):
        names = self.names
        try:
            self.table.do(device, request)
        except Refusal:
            return
        self.done[request.type] += 1
        self.check_spending(device, request)
        player = getattr(request, "player", None)
        self.note(device, request, None if player is None else names[player])
        self.check_spending(None)

    def note(self, device, request, name):
        seat = self.seats.get(name)
        match request:
            case r.Sit(new, bot):
                self.seats[new] = Seat(None if bot else device, bool(bot))
            case r.Remove() | rules.Leave() if name not in self.names:
                del self.seats[name]
            case r.Remove():
                seat.removed = seat.bot = True
            case rules.ComeBack():
                seat.removed, seat.bot = False, seat.device is None
            case r.SetBot(_, bot) if bot:
                seat.bot = True
            case r.SetBot():
                self.hand(seat, device if seat.removed else seat.device or device)
            case r.TakeSeat():
                self.hand(seat, device)
            case r.IssuePass(_, key, with_host):
                own = seat.device == device and not seat.removed
                self.passes[key] = seat, with_host and own
            case r.UsePass(key):
                seat, with_host = self.passes[key]
                was_hosts = seat.device == self.host
                self.hand(seat, device)
                self.host = device if with_host and was_hosts else self.host
            case r.PassHost():
                self.host = seat.device
            case r.TakeHost():
                self.host = device
            case rules.FillSchedina():
                seat.readers = frozenset([device])

    def hand(self, seat, device):
        """A schedina may follow its seat from phone to phone, but never to the host."""
        if device != self.host and (seat.device in seat.readers or seat.device is None):
            seat.readers |= {device}
        seat.device, seat.bot, seat.removed = device, False, False

    def check_spending(self, sender, request=None):
        """Chips leave a seat at its own device's word, or its bot's."""
        last = self.checked + 1 if sender else self.table.state.step
        query = "SELECT events FROM steps WHERE game = ? AND number > ? AND number <= ?"
        for (events,) in self.table.database.execute(query, (self.table.code, self.checked, last)):
            for event in json.loads(events):
                if event.get("reason") in SPENDING and event["chips"] < 0:
                    seat = self.seats[self.names[event["player"]]]
                    assert not seat.removed, request
                    assert (seat.device, seat.bot) == (sender, False) if sender else seat.bot
                if event["type"] == "schedina_filled" and not sender:
                    seat = self.seats[self.names[event["schedina"]["player"]]]
                    seat.readers = frozenset([seat.device])
        self.checked = last

    def check_devices(self):
        state, seats = self.table.state, [self.seats[name] for name in self.names]
        secrets = [*map(hashed, DEVICES), *self.passes, *map(hashed, self.passes)]
        betting = state.evening.phase == "betting"
        if betting and state.secret:
            secrets.append(state.secret)
        assert sum(player.staying for player in state.evening.players) <= 12
        for name, device in self.table.devices.items():
            own = [(at, seat) for at, seat in enumerate(seats) if seat.device == name]
            assert device.mine["seats"] == [at for at, seat in own if not seat.removed]
            assert device.mine["removed"] == [at for at, seat in own if seat.removed]
            assert device.mine["host"] == (name == self.host)
            if betting:
                assert not any(s["podium"] for s in device.view["betting"]["book"]["schedine"])
                read = [slip["player"] for slip in device.mine["schedine"] if slip["podium"]]
                assert all(name in seats[player].readers for player in read)
            heard, device.heard = json.dumps(device.heard), []
            assert not any(secret in heard for secret in secrets)

    def find_host(self):
        """Anybody with a seat can stand in for a dead host. Failing that, the host comes back."""
        table = self.table
        seated = [name for name, device in table.devices.items() if device.mine["seats"]]
        if self.host not in table.devices and seated:
            table.wait(61)
            self.check_spending(None)
            self.offered(self.rng.choice(seated), r.TakeHost())

    def offered(self, device, request):
        assert request.type in self.table[device].mine["may"], request
        before = self.done[request.type]
        self.ask(device, request)
        assert self.done[request.type] == before + 1, request

    def go_on(self):
        """One step towards the end of the evening, using only what the host is offered."""
        self.find_host()
        table, evening, dice = self.table, self.table.evening, self.table.state.setup.dice
        if evening.phase == "ended":
            self.rematch()
            return
        if table.state.settings.paused:
            request = r.Adjust(paused=False)
        elif evening.phase == "gathering":
            request = rules.Begin(HORSES) if self.names else r.Sit("First")
        elif evening.phase == "paid":
            request = rules.NextRace() if evening.has_races_left else rules.End()
        elif evening.phase != "racing":
            request = r.CloseBets() if evening.phase == "betting" else rules.Start()
        elif dice == "real":
            request = r.TypeRoll(table.turn, (6,) * evening.race.dice)
        else:
            request = r.RunRest() if dice == "digital" else rules.GiveResult((0, 1, 2))
        self.offered(self.host, request)

    def rematch(self):
        old = self.table
        assert "rematch" in old[self.host].mine["may"]
        assert old.load(old.code).state == old.state
        assert old.scored()["balances"] == old.evening.balances
        self.table = old.rematch(self.host)
        for name, seat in self.seats.items():
            if name not in self.names and seat.device and not seat.removed:
                thrown_out = any(s.removed and s.device == seat.device for s in self.seats.values())
                full = len(self.names) == 12
                assert "sit" in self.table[seat.device].mine["may"] or full or thrown_out
        self.seats = {name: self.seats[name] for name in self.names}
        self.passes, self.checked = {}, 1
        self.check_spending(None)
        self.done["rematch"] += 1


@pytest.mark.parametrize("seed", range(int(os.environ.get("GALOPPO_CROWDS", 8))))
def test_the_table_goes_on_and_keeps_chips_and_secrets_safe(seed, caplog):
    crowd = Crowd(seed)
    for _ in range(MOVES):
        crowd.move()
        crowd.check_devices()
    rematches = crowd.done["rematch"]
    for _ in range(200):
        if crowd.done["rematch"] == rematches:
            crowd.go_on()
    assert crowd.done["rematch"] > rematches
    assert len(crowd.done) > 10 and not caplog.records
