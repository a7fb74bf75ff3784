"""How soon a club's pages answer over HTTP, with many evenings stored.

python benchmarks/club.py --json                 1,000 evenings of five races, for six people.
python benchmarks/club.py --json --evenings 50
"""

import argparse
import asyncio
import json
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from support.opening import copy_game
from support.wire import fetch

from galoppo.club.changes import CreditSeat, SetProfile
from galoppo.club.members import Entered
from galoppo.service.api import Service
from galoppo.service.clubs import NewClub
from galoppo.service.games import NewTable
from galoppo.service.jobs import InlineJobs
from galoppo.service.options import Options
from galoppo.service.storage import InlineStorage
from galoppo.store import clubs
from galoppo.store.database import connect, prepare
from galoppo.store.writer import commit
from galoppo.table.game.opening import NewSeat
from galoppo.table.live.timetable import Waits
from tests.service.devices import OWNER_KEY, Device
from tests.serving import ServerProcess

NAMES = ("Anna", "Bruno", "Carla", "Dario", "Elio", "Franca")
REQUESTS = 20


async def one_evening(database):
    """Bots play it, and are then credited as people. Returns the host's key, the club and code."""
    options = Options(OWNER_KEY, waits=Waits(bots=0), seed=1)
    with closing(Service(InlineStorage(database), InlineJobs(), options)) as service:
        host = Device(service)
        club = (await service.clubs.found_club(host.actor, NewClub("Club"))).id
        new = NewTable(tuple(NewSeat(name, "reckless") for name in NAMES), club=club)
        code = (await service.games.create_table(host.actor, new)).code
        await host.join(code)
        await host.until(lambda: host.phase == "ended")
        for face, name in enumerate(NAMES):
            await service.clubs.change_club(host.actor, club, SetProfile(name, face))
        for person in (await service.clubs.clubs(host.actor))[0].people:
            await service.clubs.change_club(
                host.actor, club, CreditSeat(code, person.name, person.id)
            )
        return host.key, club, code


def fill(folder, evenings):
    """Copies of that evening, each with the seats credited in another order."""
    with closing(connect(prepare(folder))) as database:
        key, club, code = asyncio.run(one_evening(database))
        copy_game(folder, code, evenings)
        people = list(clubs.load(database, club).profiles)
        copies = database.execute("SELECT code FROM games WHERE code != ?", (code,)).fetchall()
        statements = []
        for at, (copy,) in enumerate(copies):
            credits = {name: people[(at + seat) % len(people)] for seat, name in enumerate(NAMES)}
            statements += clubs.entering(Entered(copy, club, 1, at, None, None, credits))
        commit(database, statements)
        began = time.perf_counter()
        commit(database, clubs.games_of(database, club)[1])
        return key, club, code, time.perf_counter() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--evenings", type=int, default=1000)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        key, club, code, rebuild = fill(Path(folder), options.evenings)
        figures = {"evenings": options.evenings, "rebuild_s": round(rebuild, 1)}
        pages = {"card": "clubs", "page": f"clubs/{club}", "table": f"tables/{code}/club"}
        with ServerProcess(folder) as server:
            for name, path in pages.items():
                times = []
                for _ in range(REQUESTS):
                    began = time.perf_counter()
                    answer = fetch(server, f"/api/{path}", headers={"x-galoppo-key": key})
                    times.append((time.perf_counter() - began) * 1000)
                if name == "page":
                    assert (
                        json.loads(answer)["figures"]["profiles"][0]["evenings"] == options.evenings
                    )
                figures[f"{name}_median_ms"] = round(statistics.median(times), 1)
                figures[f"{name}_slowest_ms"] = round(max(times), 1)
    print(
        json.dumps(figures) if options.json else "\n".join(f"{k}: {v}" for k, v in figures.items())
    )


if __name__ == "__main__":
    main()
