"""Real games on the real server, beside a bare server that only stores and broadcasts.

python benchmarks/load.py --runs 5 --json      docs/performance.md explains the figures.
"""

import argparse
import asyncio
import json
import random
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

import psutil
from support import opening, wire
from support.party import SCREEN, BareParty, Party

from galoppo.server.run import allow_open_files
from tests.serving import ServerProcess

PACED_PER_SECOND = 200
SAVED_GAMES = 10_000
LATE_RACE = 50
TURNS = 5


class BareServer(ServerProcess):
    def command(self):
        script = Path(__file__).with_name("support") / "bare_server.py"
        return [sys.executable, str(script), str(self.port), str(self.data)]


async def seated(kind, server, tables):
    """Each table has played a different number of actions, so that all phases are under way."""
    parties = [await kind(server).connect() for _ in range(tables)]

    async def warm_up(party, actions):
        for _ in range(actions):
            await party.act()

    await asyncio.gather(*(warm_up(party, 6 + at * 7 % 60) for at, party in enumerate(parties)))
    return parties


async def timed(party):
    began = time.perf_counter()
    await party.act()
    return (time.perf_counter() - began) * 1000


async def unpaced(parties, seconds):
    """With every table going flat out: actions, seconds, and the server's processor seconds."""
    process = psutil.Process(parties[0].server.process.pid)
    sent, busy = sum(party.sent for party in parties), sum(process.cpu_times()[:2])
    began = time.perf_counter()

    async def play(party):
        while time.perf_counter() < began + seconds:
            await party.act()

    await asyncio.gather(*map(play, parties))
    actions = sum(party.sent for party in parties) - sent
    return actions, time.perf_counter() - began, sum(process.cpu_times()[:2]) - busy


async def rates(real, bare, seconds):
    """The two servers take turns, so that whatever else the machine does falls on both."""
    turns, figures = {"": [], "baseline_": []}, {}
    for _ in range(TURNS):
        for prefix, parties in zip(turns, (real, bare), strict=True):
            turns[prefix].append(await unpaced(parties, seconds / TURNS))
    for prefix, taken in turns.items():
        actions, elapsed, busy = map(sum, zip(*taken, strict=True))
        figures[f"{prefix}actions_per_s"] = round(actions / elapsed)
        figures[f"{prefix}cpu_us"] = round(busy / actions * 1e6)
    share = figures["actions_per_s"] / figures["baseline_actions_per_s"]
    return figures | {"share_of_baseline": round(share, 2)}


async def paced(parties, seconds):
    """p50 and p99 in ms. Commands go at random moments, however late the earlier ones are."""
    turns = [asyncio.Lock() for _ in parties]

    async def act(at):
        began = time.perf_counter()
        async with turns[at]:
            await parties[at].act()
        return (time.perf_counter() - began) * 1000

    rng, due, actions = random.Random(1), time.perf_counter(), []
    for number in range(max(2, round(seconds * PACED_PER_SECOND))):
        due += rng.expovariate(PACED_PER_SECOND)
        await asyncio.sleep(max(0, due - time.perf_counter()))
        actions.append(asyncio.create_task(act(number % len(parties))))
    cuts = quantiles(await asyncio.gather(*actions), n=100, method="inclusive")
    return round(cuts[49], 2), round(cuts[98], 2)


async def under_load(root, tables, seconds):
    with ServerProcess(root / "load") as server:
        with BareServer(root / "bare") as bare_server:
            bare = await seated(BareParty, bare_server, tables)
            parties = await seated(Party, server, tables)
            figures = await rates(parties, bare, seconds)
            for party in bare:
                party.close()
        process = psutil.Process(server.process.pid)
        resident = process.memory_info().rss
        figures["p50_ms"], figures["p99_ms"] = await paced(parties, seconds)
        figures["rss_mb"] = round(max(resident, process.memory_info().rss) / 1e6, 1)
        for party in parties:
            party.wires[SCREEN].send({"type": "look", "odds": True})
        async with asyncio.timeout(60):
            while not any(party.odds for party in parties):  # the worker is starting
                await parties[0].act()
                await asyncio.sleep(0.2)
        heard = sum(party.odds for party in parties)
        figures["odds_p50_ms"], figures["odds_p99_ms"] = await paced(parties, seconds)
        figures["odds_per_s"] = round((sum(party.odds for party in parties) - heard) / seconds)
        for party in parties:
            party.close()
    return figures


async def play_until(party, race, phase="betting"):
    while (party.view["evening"]["number"], party.view["evening"]["phase"]) != (race, phase):
        await party.act()


async def late_race(folder, tables=3):
    """Median ms a command, taking turns between tables in their first race and in their 50th."""
    with ServerProcess(folder) as server:
        races = [1, LATE_RACE] * tables
        parties = [await Party(server).connect() for _ in races]
        await asyncio.gather(*map(play_until, parties, races))
        times = {1: [], LATE_RACE: []}
        while all(party.view["evening"]["phase"] != "paid" for party in parties):
            for party, race in zip(parties, races, strict=True):
                await asyncio.sleep(0.005)
                times[race].append(await timed(party))
        for party in parties:
            party.close()
    return {f"race_{race}_ms": round(median(taken), 2) for race, taken in times.items()}


async def first_page(folder):
    with ServerProcess(folder) as server:
        party = await Party(server).connect()
        await play_until(party, 1, "paid")
        party.close()
        size = opening.first_load(server)
    figures = {"first_load_kb": size and round(size / 1000, 1)}
    for games, suffix in ((20, ""), (SAVED_GAMES, f"_{SAVED_GAMES}_games")):
        opening.copy_game(folder, party.code, games)
        page, listing = opening.launch(folder)
        figures[f"launch{suffix}_s"] = round(page, 2)
        figures[f"list{suffix}_ms"] = round(listing * 1000, 1)
    return figures


def summarised(runs):
    """Each figure's median over the runs, and its lowest and highest."""
    taken = {name: [run[name] for run in runs] for name in runs[0]}
    medians = {name: round(median(values), 2) for name, values in taken.items()}
    return medians, {name: [min(values), max(values)] for name, values in taken.items()}


async def measure(root, options):
    folders = (root / str(run) for run in range(options.runs))
    runs = [await under_load(folder, options.tables, options.seconds) for folder in folders]
    figures, ranges = summarised(runs)
    if not options.quick:
        figures |= await late_race(root / "late") | await first_page(root / "saved")
    return figures, ranges


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=10, help="for each of the four loads")
    parser.add_argument("--tables", type=int, default=200, help="of six sockets each")
    parser.add_argument("--runs", type=int, default=1, help="of the loads, each on new servers")
    parser.add_argument("--quick", action="store_true", help="only the four loads")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs must be at least 1")
    allow_open_files(options.tables * 12 + 100)
    with tempfile.TemporaryDirectory() as root:
        figures, ranges = wire.run(measure(Path(root), options))
    if options.json:
        print(json.dumps(figures | {"runs": options.runs, "ranges": ranges}))
        return
    for name, value in figures.items():
        spread = "{} to {}".format(*ranges[name]) if options.runs > 1 and name in ranges else ""
        print(f"{name:26}{value!s:10}{spread}".rstrip())


if __name__ == "__main__":
    main()
