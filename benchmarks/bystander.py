"""How long a family waits for its odds: alone, and while others give the server heavy work.

python benchmarks/bystander.py --json
"""

import argparse
import asyncio
import statistics
import tempfile
import time

from support import wire
from support.figures import memory_mb, p99, report
from support.party import SCREEN
from support.people import People

from galoppo.rules.tracks import STABLE
from tests.serving import ServerProcess

HUGE_BOARD = {"squares": 500, "hedges": list(range(5, 500, 10)), "name": "Huge"}
SECONDS_BETWEEN_THROWS = 0.2


async def throw(party):
    """Plays on to the next throw. Returns the milliseconds from sending it to getting its odds."""
    while True:
        racing, began = party.view["evening"]["phase"] == "racing", time.perf_counter()
        if await party.act() and racing and party.view["evening"]["phase"] == "racing":
            await party.odds_arrived()
            return (time.perf_counter() - began) * 1000


async def opened(server, **setup):
    party = await People(server, **setup).connect()
    party.start_looking()
    await throw(party)
    return party


async def huge_tables(server, count):
    """Each has the most horses, and three laps of the longest board."""
    return [await opened(server, laps=3, board=HUGE_BOARD, horses=STABLE) for _ in range(count)]


async def keep_throwing(party):
    while True:
        await throw(party)


async def keep_posting(party, path, body, pause):
    """The pause keeps this within the limit for one address."""
    while True:
        await asyncio.to_thread(party.fetch, path, body)
        await asyncio.sleep(pause)


async def waits(party, name, seconds, *others):
    running, ms = [asyncio.create_task(other) for other in others], []
    ends = time.perf_counter() + seconds
    while time.perf_counter() < ends:
        await asyncio.sleep(SECONDS_BETWEEN_THROWS)
        ms.append(await throw(party))
    for task in running:
        if not task.cancel():
            task.result()  # It has failed, so the figures would be wrong.
    return {f"{name}_median_ms": round(statistics.median(ms), 1), f"{name}_p99_ms": p99(ms)}


async def measure(server, tables, seconds):
    family, huge = await opened(server), await huge_tables(server, tables + 1)
    importer = huge.pop()
    await importer.send(SCREEN, {"type": "command", "id": "end", "command": {"type": "run_rest"}})
    sheet = importer.fetch(f"/api/tables/{importer.code}/sheet")
    imports = keep_posting(importer, "/api/sheets", sheet, 1)
    lab = keep_posting(importer, "/api/lab", {"board": HUGE_BOARD, "horses": 16}, 0.1)
    figures = await waits(family, "alone", seconds)
    figures |= await waits(family, "imports_and_lab", seconds, imports, lab)
    figures |= await waits(family, "huge_tables", seconds, *map(keep_throwing, huge))
    for party in (family, importer, *huge):
        party.close()
    return figures | {"memory_mb": memory_mb(server)}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tables", type=int, default=10, help="huge ones, that throw flat out")
    parser.add_argument("--seconds", type=float, default=20, help="for each of the three figures")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    if min(options.tables, options.seconds) <= 0:
        parser.error("the numbers of tables and seconds must be above 0")
    with tempfile.TemporaryDirectory() as data, ServerProcess(data, "--bot-delay", "10") as server:
        report(wire.run(measure(server, options.tables, options.seconds)), options.json)


if __name__ == "__main__":
    main()
