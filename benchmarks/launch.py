"""How soon the first page comes, with few saved games and with many, and how much it weighs.

python benchmarks/launch.py --json
"""

import argparse
import tempfile
import time
from pathlib import Path
from statistics import median

from support import wire
from support.figures import report
from support.opening import copy_game, first_load_files
from support.party import Party

from tests.serving import ServerProcess

LAUNCHES = 3


async def one_race(server):
    party = await Party(server).connect()
    while party.view["evening"]["phase"] != "paid":
        await party.act()
    party.close()
    return party.code


def seconds_to_first_page(folder):
    """The time from starting the server until the page's files and its list of games arrive."""
    began = time.perf_counter()
    with ServerProcess(folder) as server:
        keys = {"x-galoppo-key": "k" * 22, "x-galoppo-owner": server.owner_key}
        first_load_files(server)
        wire.fetch(server, "/api/about", headers=keys)
        wire.fetch(server, "/api/tables", headers=keys)
        return time.perf_counter() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000, help="saved, for the second figure")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with ServerProcess(folder) as server:
            code = wire.run(one_race(server))
            size = sum(size for size, _ in first_load_files(server).values())
        figures = {"first_load_kb": round(size / 1000, 1)}
        for games, figure in ((20, "launch_s"), (options.games, "launch_many_games_s")):
            copy_game(folder, code, games)
            times = [seconds_to_first_page(folder) for _ in range(LAUNCHES)]
            figures[figure] = round(median(times), 2)
    report(figures, options.json)


if __name__ == "__main__":
    main()
