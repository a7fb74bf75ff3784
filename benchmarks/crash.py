"""Kill the real server at random moments, and check every command that it acknowledged.

python benchmarks/crash.py --kills 50 --json      Exits with 1 if any was lost or applied twice.
"""

import argparse
import asyncio
import json
import random
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from support import wire
from support.audit import audit, rolls
from support.party import SCREEN, Party

from tests.serving import PATIENCE, ServerProcess


class Witness(Party):
    """A table that remembers what it was promised, and resends as a phone would."""

    def __init__(self, server):
        super().__init__(server)
        self.promised, self.shown = {}, {}
        self.lost, self.duplicated = set(), set()
        self._last, self._audited = None, 0

    def _hear(self, at, data):
        super()._hear(at, data)
        if at == SCREEN and self.events:
            self.shown.setdefault(self.step, rolls(self.events))

    def answered(self):
        if "step" in self.answer:
            command, step = self.answer["id"], self.answer["step"]
            if self.promised.setdefault(command, step) != step:
                self.duplicated.add(command)

    async def play(self):
        with suppress(ConnectionError):
            while True:
                await self.act()

    async def send(self, at, message):
        await super().send(at, message)
        self._last = at, message

    async def recover(self):
        """The check comes before any resend, which would make up for a loss."""
        await self.connect()
        self.lost |= {command for command, step in self.promised.items() if step > self.step}
        self.check(self._audited)
        self._audited = self.step
        for unsure in filter(None, (self._last, self.pending)):
            await self.send(*unsure)
        self.pending = None

    def check(self, since=0):
        lost, twice = audit(self.server.data, self.code, self.promised, self.shown, since)
        self.lost |= lost
        self.duplicated |= twice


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
        "duplicated": sum(len(table.duplicated) for table in tables),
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
    lines = (f"{name:20}{value}" for name, value in figures.items())
    print(json.dumps(figures) if options.json else "\n".join(lines))
    sys.exit(bool(figures["lost"] or figures["duplicated"]))


if __name__ == "__main__":
    main()
