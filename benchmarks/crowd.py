"""A race night over real sockets: guests bet, throw, and come back after the server is killed.

python benchmarks/crowd.py --guests 500 --json
"""

import argparse
import asyncio
import json
import random
import secrets
import tempfile
import time
from contextlib import suppress
from itertools import count

from support.figures import cpu_seconds, memory_mb, p99, report
from support.wire import Wire, fetch, run

from galoppo.server.run import allow_open_files
from tests.serving import PATIENCE, ServerProcess

HORSES = [f"Horse {n}" for n in range(1, 9)]
STAKE = 5
ROLL_GAP = 0.2
NEIGHBOUR_GAP = 0.05


class Phone:
    """A guest's or a host's device, which reconnects and resends as the app does."""

    def __init__(self, server, code=""):
        self.server, self.code, self.key = server, code, secrets.token_urlsafe(16)
        self.slip, self.thrower, self.wire = None, None, None
        self.update_at, self.back_at = 0.0, 0.0
        self._ids, self._pending, self._news = count(), {}, asyncio.Event()

    async def connect(self):
        for attempt in count():
            with suppress(OSError):
                self.wire = await Wire.open(self.server, self._hear)
                break
            await asyncio.sleep(min(2.5, 0.25 * 2**attempt) * random.uniform(0.75, 1.25))
        self.wire.send({"type": "hello", "table": self.code, "key": self.key})
        self.wire.send({"type": "look", "odds": False, "show": True})
        for message, _ in self._pending.values():
            self.wire.send(message)

    def _hear(self, message):
        match message:
            case None:
                self.slip, self._reconnecting = None, asyncio.ensure_future(self.connect())
            case {"type": "update"}:
                self.update_at = time.perf_counter()
            case {"type": "thrower"}:
                self.thrower = message
            case {"type": "slip"}:
                self.back_at = self.back_at if self.slip else time.perf_counter()
                self.slip = message["slip"]
            case {"type": "done" | "refused"}:
                self._pending.pop(message["id"])[1].set_result(message)
        self._news.set()

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition():
                self._news.clear()
                await self._news.wait()

    async def ask(self, channel, type, **fields):
        """Milliseconds until it is confirmed."""
        message = {"type": channel, "id": str(next(self._ids)), "command": {"type": type, **fields}}
        answered, began = asyncio.get_running_loop().create_future(), time.perf_counter()
        self._pending[message["id"]] = message, answered
        self.wire.send(message)
        answer = await asyncio.wait_for(answered, PATIENCE)
        assert answer["type"] == "done", answer
        return (time.perf_counter() - began) * 1000

    async def bet(self, within):
        await asyncio.sleep(random.uniform(0, within))
        await self.until(lambda: self.slip)
        guest, horse = self.slip["line"]["guest"], random.randrange(len(HORSES))
        return await self.ask("stand", "bet", player=guest, horse=horse, stake=STAKE)


async def open_table(server, **table):
    host = Phone(server)
    host.code = json.loads(fetch(server, "/api/tables", table, {"x-galoppo-key": host.key}))["code"]
    await host.connect()
    return host


async def arrive(phone, name, within):
    await asyncio.sleep(random.uniform(0, within))
    await phone.connect()
    await phone.ask("stand", "join_stand", name=name)


async def throw(host, guests, rolls):
    """For each roll and phone, the milliseconds from the guest's throw to the phone's update."""
    by_number, delays = {phone.slip["line"]["guest"]: phone for phone in guests}, []
    for _ in range(rolls):
        await asyncio.sleep(ROLL_GAP)
        offer = host.thrower
        if offer["guest"] is None:
            continue
        began = time.perf_counter()
        await by_number[offer["guest"]["guest"]].ask(
            "command", "throw", turn=offer["turn"], salt="s"
        )
        for phone in guests:
            await phone.until(lambda phone=phone, began=began: phone.update_at > began)
        delays += ((phone.update_at - began) * 1000 for phone in guests)
    return delays


async def keep_playing(neighbour, delays):
    for laps in count():
        delays.append(await neighbour.ask("command", "vote", player=0, laps=1 + laps % 3))
        await asyncio.sleep(NEIGHBOUR_GAP)


async def measure(server, size, seconds, rolls):
    host = await open_table(server, night={"name": "Benchmark"}, horses=HORSES)
    neighbour, beside = await open_table(server, guests=[{"name": "Anna"}]), []
    idle = cpu_seconds(server)
    guests = [Phone(server, host.code) for _ in range(size)]
    await asyncio.gather(*(arrive(it, f"Guest {n}", seconds) for n, it in enumerate(guests)))
    playing = asyncio.ensure_future(keep_playing(neighbour, beside))
    await host.ask("command", "begin", horses=HORSES)
    await host.ask("command", "adjust", countdown=0)
    bets = await asyncio.gather(*(phone.bet(seconds) for phone in guests))
    await host.ask("command", "close_bets")
    delays = await throw(host, guests, rolls)
    await host.ask("command", "run_rest")
    await host.ask("command", "next_race")
    await asyncio.sleep(ROLL_GAP)
    playing.cancel()
    figures = {
        "guests": size,
        "bet_p99_ms": p99(bets),
        "roll_p99_ms": p99(delays),
        "other_table_p99_ms": p99(beside),
        "memory_mb": memory_mb(server),
        "bytes_per_guest": sum(phone.wire.bytes_heard for phone in guests) // size,
        "cpu_seconds": round(cpu_seconds(server) - idle, 2),
    }

    neighbour.wire.close()
    betting = asyncio.gather(*(phone.bet(seconds) for phone in guests))
    await asyncio.sleep(seconds / 2)
    killed = time.perf_counter()
    await asyncio.to_thread(server.restart)
    await betting
    for phone in guests:
        await phone.until(lambda phone=phone: phone.slip and phone.back_at > killed)
    staked = [sum(bet["stake"] for bet in phone.slip["bets"]) for phone in guests]
    for phone in (host, *guests):
        phone.wire.close()
    return figures | {
        "back_seconds": round(max(phone.back_at for phone in guests) - killed, 1),
        "lost": sum(chips < STAKE for chips in staked),
        "duplicated": sum(chips > STAKE for chips in staked),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--guests", type=int, default=500)
    parser.add_argument("--seconds", type=float, default=5, help="in which all join, and all bet")
    parser.add_argument("--rolls", type=int, default=24, help="at most 24, so that the race is on")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    allow_open_files()
    with tempfile.TemporaryDirectory() as folder, ServerProcess(folder) as server:
        figures = run(measure(server, options.guests, options.seconds, options.rolls))
    report(figures, options.json)


if __name__ == "__main__":
    main()
