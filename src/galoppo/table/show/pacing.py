"""How long things take on screen."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import Literal, NamedTuple

from galoppo.rules import Evening, ticket_choices
from galoppo.rules import events as e
from galoppo.rules.running import is_decided
from galoppo.table.game import events as te
from galoppo.table.game.state import Settings, Speed, TableState

Level = Literal["dull", "plain", "big"]
"""This says how much a roll matters."""


class Timing(NamedTuple):
    """The seconds for one event: the dice tumble, the horse runs, and then there is a pause."""

    dice: float = 0
    run: float = 0
    pause: float = 0


@dataclass(frozen=True, slots=True)
class Pace:
    """Seconds that screens give to the dice, to each square, to a pause, and to a mishap.

    A throw with a spur takes `drop` longer, in which the die that does not count is seen to go.
    When the rest is run at once, a roll gets `hurried_roll` and all of them at most
    `hurried_race`. A line of news stays up for `news` or `loud_news`. A seat may cheer once
    in `cheer`.
    """

    dice: float
    square: float
    beat: float
    drama: float
    drop: float = 0.9
    hurried_roll: float = 0.12
    hurried_race: float = 2.5
    news: float = 3.0
    loud_news: float = 6.0
    cheer: float = 1.5

    @property
    def roll(self) -> float:
        """The seconds that a typical roll takes, including a person's time to react."""
        return self.dice + 7 * self.square + self.beat + 0.4 * self.drama + 1.2

    def timings(self, events: Sequence[object], throws: bool = True) -> tuple[Timing, ...]:
        """Return how long screens show each event. Without `throws`, no dice are shown tumbling."""
        hurried = any(isinstance(event, te.Hurried) for event in events)

        def timing(event: object) -> Timing:
            match event:
                case e.Rolled() if hurried:
                    return Timing(run=min(self.hurried_roll, self.hurried_race / len(events)))
                case e.Rolled():
                    dice = self.dice * throws + self.drop * bool(event.spur)
                    pause = self.beat + self.drama * (event.status != "running")
                    return Timing(dice, sum(event.kept) * self.square, pause)
                case e.TurnLost() if not hurried:
                    return Timing(pause=self.drama)
                case e.Started() | e.RaceEnded():
                    return Timing(pause=self.drama)
            return Timing()

        return tuple(Timing(*(round(seconds, 4) for seconds in timing(it))) for it in events)


PACES: dict[Speed, Pace] = {
    "slow": Pace(1.0, 0.2, 0.7, 1.6, 1.3),
    "normal": Pace(0.7, 0.12, 0.35, 1.0),
    "fast": Pace(0.35, 0.05, 0.15, 0.5, 0.5),
}

REPLAY_FINISH = Pace(1.0, 0.25, 0.4, 1.2)
DEMONSTRATION, DEMONSTRATION_PAUSE = Pace(0.8, 0.1, 1.2, 0.9), 5.0

# The show's seconds are given at normal speed, and stretched by this.
STRETCH: dict[Speed, float] = {"slow": 1.4, "normal": 1.0, "fast": 0.6}
_THROWS: dict[Level, Pace] = {
    "dull": Pace(0.35, 0.06, 0.13, 1.2),
    "plain": replace(PACES["normal"], drama=1.2),
    "big": Pace(1.7, 0.24, 0.6, 1.5),
}
_GATE_OPENING = 2.2
_WINNING_SQUARE, _WINNING_PAUSE = 0.32, 2.2
_ALSO_RAN_PAUSE = 0.5
_LOOK = 2.0
# People need time to buy a ticket, so a fast game shortens this only a little.
_LOOK_FOR_TICKETS: dict[Speed, float] = {"slow": 7.0, "normal": 5.0, "fast": 4.0}

BeatKind = Literal[
    "podium", "bets", "schedina", "pool", "duel", "champion", "standings",
    "place", "winner", "awards", "teams",
]  # fmt: skip
_BEATS: dict[BeatKind, float] = {
    "podium": 6, "bets": 5, "schedina": 4, "pool": 4, "duel": 3, "champion": 5, "standings": 5,
    "place": 3, "winner": 8, "awards": 8, "teams": 5,
}  # fmt: skip
_MANY_SCHEDINE, _ONE_OF_MANY_SCHEDINE = 7, 2.5

GATE_ALL_READY, GATE_MOST_READY, GATE_SOME_READY = 1.0, 20.0, 60.0
"""The gate opens by itself this many seconds after all, most or some players are ready."""


def beat_seconds(kind: BeatKind, speed: Speed, schedine: int) -> float:
    brief = kind == "schedina" and schedine >= _MANY_SCHEDINE
    return round((_ONE_OF_MANY_SCHEDINE if brief else _BEATS[kind]) * STRETCH[speed], 2)


def show_pace(speed: Speed, level: Level, events: Sequence[object], home: int) -> Pace | None:
    """Return the pace of a step that opens the gate or holds one roll, and otherwise None.

    `home` horses had finished before it. The dice tumble for a time that depends only on the level,
    so that its length does not give the result away.
    """
    pace, kinds = _THROWS[level], set(map(type, events))
    roll = next((event for event in events if isinstance(event, e.Rolled)), None)
    if e.Started in kinds:
        pace = replace(pace, drama=_GATE_OPENING)
    elif roll is None or te.Hurried in kinds:
        return None
    elif roll.status == "finished" and not home:
        pace = replace(pace, square=_WINNING_SQUARE, drama=_WINNING_PAUSE)
    elif roll.status == "finished" and level == "dull":
        pace = replace(pace, drama=_ALSO_RAN_PAUSE)
    seconds = pace.dice, pace.square, pace.beat, pace.drama, pace.drop
    return Pace(*(round(each * STRETCH[speed], 3) for each in seconds))


def tickets_wanted(state: TableState) -> bool:
    """True while somebody could buy a ticket, at a table whose screens show the dice."""
    evening = state.evening
    return state.setup.dice == "digital" and any(
        ticket_choices(evening, seat) for seat in evening.present
    )


def look_seconds(before: Evening, after: TableState) -> float:
    """Return how long screens show the whole field after a step. It is 0 unless a round ended."""
    was, now, speed = before.race, after.evening.race, after.settings.speed
    if not (was and now and after.evening.phase == "racing" and now.round > was.round):
        return 0
    if tickets_wanted(after):
        return _LOOK_FOR_TICKETS[speed]
    return 0 if len(now.order) < 2 or is_decided(after.evening) else _LOOK * STRETCH[speed]


THINKING = {
    "prepare": 0.3, "enter": 0.3, "answer_team": 0.8, "answer_offer": 1.2,
    "start": 3.0, "beat_to_it": 2.0, "go_on": 8.0,
    "propose": 2.0, "shout": 0.5, "answer_shout": 1.2, "run_rest": 0.3,
}  # fmt: skip
"""The seconds that a bot or the table takes over each of its own moves."""

PAUSE_BEFORE_ROLL: dict[Level, float] = {"dull": 0.15, "plain": 0.4, "big": 1.2}
"""A bot or the bank waits this many seconds before it rolls."""
TIME_TO_SHOUT = 4.0
"""It waits this long instead before a big roll that a person could ask for."""
SIMULATED_THROW = 1.5
"""A rehearsal's guest takes this many seconds to roll."""


class CheerLimit:
    """Drops a cheer that comes too soon after the same person's last, or while cheers are muted."""

    def __init__(self) -> None:
        self._cheered: dict[int, float] = {}

    def lets_through(self, person: int, settings: Settings, now: float) -> bool:
        # A device that keeps to the limit may still have two cheers arrive closer together.
        gap = 0.8 * PACES[settings.speed].cheer
        if not settings.cheers or now < self._cheered.get(person, -inf) + gap:
            return False
        self._cheered[person] = now
        return True
