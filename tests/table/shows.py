"""A table whose devices all ask for the show."""

import json
import re
import subprocess
from pathlib import Path
from random import Random

from deno import find_deno_bin

from galoppo import rules
from galoppo.rules.tracks import STABLE
from galoppo.service.live_odds import level_arguments
from galoppo.service.odds_jobs import roll_level
from galoppo.table.game import requests as r
from galoppo.table.live.messages import Look
from tests.table.tables import Table

WEB = Path(__file__).parents[2] / "web"
FAMILY = ("Anna", "Bruno", "Carla", "Dario", "Elena")


class Show(Table):
    def connect(self, name, owner=False, since=0):
        device = super().connect(name, owner, since)
        self.tell(name, Look(odds=False, deals=True, show=True))
        return device

    def back(self, **stakes):
        """For example `back(Anna={0: 10})`."""
        names = [player.name for player in self.evening.players]
        for name, bets in stakes.items():
            self.do(name, *(rules.Bet(names.index(name), *bet) for bet in bets.items()))
        return self

    def rate(self, level=None):
        """What the service's background job does, at once."""
        if self.evening.phase == "racing" and not self.live.show.is_rated(self.evening.race):
            level = level or roll_level(*level_arguments(self.evening))
            self._call(self.live.rate, self.evening.race, level)

    def messages(self, kind, name="screen"):
        return [message for message in self[name].heard if message["type"] == kind]

    def play_promptly(self, reaction=1.5):
        """One race from the gate, with people throwing this long after the screen has caught up.

        They rein in at once and buy no tickets, which makes for a long Palio race.
        Returns the seconds until the ceremony begins.
        """
        began, screens = self.loop.time(), self.live.timetable
        self.do("screen", rules.Start())
        while self.evening.phase == "racing":
            self.rate()
            mine = [seat for seat in self.evening.rollers if seat in self.state.people]
            if mine and self.loop.time() >= screens.shown + reaction:
                spur = "rein" if self.evening.spurs_left(mine[0]) else None
                throw = r.Throw(self.turn, "s", mine[0], spur=spur)
                self.do(self.evening.players[mine[0]].name, throw)
            else:
                self.wait(0.05)
        return screens.shown - began


def family_race(seed, house=rules.CLASSIC):
    """One lap with six horses and five people, who back one or two each. Also gives its seconds."""
    table, rng = Show(FAMILY, seed=seed, horses=STABLE[:6], house=house), Random(seed)
    stakes = (5, 10) if house.max_stake else (5, 10, 25)
    for name in FAMILY:
        horses = rng.sample(range(6), rng.randint(1, 2))
        table.back(**{name: {horse: rng.choice(stakes) for horse in horses}})
    table.do("screen", r.CloseBets())
    return table, table.play_promptly()


def in_a_browser(messages):
    """What the browser's own playback makes of these messages: its `calls` and `lengths`."""
    command = [find_deno_bin(), "run", "--frozen", "--allow-read", "testing/listen.ts"]
    given = json.dumps(messages).encode()
    return json.loads(subprocess.check_output(command, cwd=WEB, input=given))


def caller_lines(messages):
    """How many `lines` the caller speaks, and how many are `naming` a player with a sum."""
    calls = in_a_browser(messages)["calls"]
    naming = [
        call for call in calls if re.search("|".join(FAMILY), call) and re.search(r"\d", call)
    ]
    return {"lines": len(calls), "naming": len(naming)}
