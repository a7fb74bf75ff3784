"""Kill the real server at random moments, and check every command that it acknowledged.

python benchmarks/crash.py --kills 50 --json      Exits with 1 if any was lost or applied twice.
"""

import argparse
import asyncio
import random
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from support import wire
from support.audit import audit
from support.figures import report
from support.party import Party

from tests.serving import PATIENCE, ServerProcess


class Witness(Party):
    """A table that checks the database after each kill, and then resends as a phone would."""

    def __init__(self, server):
        super().__init__(server)
        self.lost, self.pending = set(), None
        self._last, self._audited = None, 0

    async def play(self):
        with suppress(ConnectionError):
            while True:
                await self.act()

    async def send(self, at, message):
        self.pending = at, message
        confirmed = await super().send(at, message)
        self._last, self.pending = self.pending if confirmed else self._last, None
        return confirmed

    async def recover(self):
        """The check comes before any resend, which would make up for a loss."""
        await self.connect()
        self.lost |= {command for command, step in self.promised.items() if step > self.step}
        self.check(self._audited)
        self._audited = self.step
        for unsure in filter(None, (self._last, self.pending)):
            await self.send(*unsure)

    def check(self, since=0):
        lost, twice = audit(self.server.data, self.code, self.promised, self.shown, since)
        self.lost |= lost
        self.repeated |= twice


async def crash(folder, options):
    rng, cut_short = random.Random(options.seed), 0
    with ServerProcess(folder) as server:
        tables = [await Witness(server).connect() for _ in range(options.tables)]
        for _ in range(options.kills):
            playing = asyncio.gather(*(table.play() for table in tables))
            await asyncio.sleep(rng.uniform(0.02, 0.6))
            server.kill()
            await asyncio.wait_for(playing, PATIENCE)
            cut_short += sum(table.pending[1]["id"] not in table.promised for table in tables)
            for table in tables:
                table.close()
            server.start()
            await asyncio.wait_for(asyncio.gather(*(table.recover() for table in tables)), PATIENCE)
        for table in tables:
            table.close()
            table.check()
    return {
        "kills": options.kills,
        "acknowledged": sum(len(table.promised) for table in tables),
        "lost": sum(len(table.lost) for table in tables),
        "duplicated": sum(len(table.repeated) for table in tables),
        "unanswered_at_kill": cut_short,
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--tables", type=int, default=30, help="of six sockets each")
    parser.add_argument("--seed", type=int, help="for the moments of the kills")
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        figures = wire.run(crash(Path(folder), options))
    report(figures, options.json)
    sys.exit(bool(figures["lost"] or figures["duplicated"]))


if __name__ == "__main__":
    main()
