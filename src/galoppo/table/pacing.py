"""How long things take on screen, and so when the table's own moves are due."""

from collections.abc import Iterable
from dataclasses import dataclass

from galoppo.rules import events as e
from galoppo.rules.rights import OFFER_WAIT_SECONDS, OVERDUE_SECONDS

from . import events as te
from .autopilot import AutoAction
from .log import LoggedEvent
from .state import Speed, TableState


@dataclass(frozen=True, slots=True)
class Pace:
    """Seconds that screens give to the dice, to each square, to a pause, and to a mishap.

    When the rest is run at once, a roll gets `hurried_roll` and all of them at most
    `hurried_race`. A line of news stays up for `news` or `loud_news`.
    """

    dice: float
    square: float
    beat: float
    drama: float
    hurried_roll: float = 0.12
    hurried_race: float = 2.5
    news: float = 3.0
    loud_news: float = 6.0

    @property
    def roll(self) -> float:
        """A typical roll, with a person's moment to react."""
        return self.dice + 7 * self.square + self.beat + 0.4 * self.drama + 1.2

    def showing(self, events: Iterable[LoggedEvent]) -> float:
        seconds = 0.0
        for event in events:
            match event:
                case e.Rolled():
                    seconds += self.dice + sum(event.faces) * self.square + self.beat
                    seconds += self.drama * (event.status != "running")
                case e.TurnLost() | e.Started() | e.RaceEnded():
                    seconds += self.drama
                case te.Hurried():
                    break
        return seconds


PACES: dict[Speed, Pace] = {
    "slow": Pace(1.0, 0.2, 0.7, 1.6),
    "normal": Pace(0.7, 0.12, 0.35, 1.0),
    "fast": Pace(0.35, 0.05, 0.15, 0.5),
}


@dataclass(frozen=True, slots=True)
class Waits:
    """`bots` scales the time that bots and the bank leave for screens; tests set it to 0."""

    bots: float = 1.0
    overdue: float = OVERDUE_SECONDS
    offer: float = OFFER_WAIT_SECONDS
    host: float = 60.0


_THINKING = {
    "prepare": 0.3, "enter": 0.3, "answer_team": 0.8, "answer_offer": 1.2,
    "start": 3.0, "beat_to_it": 2.0, "go_on": 8.0,
}  # fmt: skip


class Timetable:
    """The moments that a table's waits count from, on the caller's clock."""

    def __init__(self, waits: Waits, now: float) -> None:
        self.waits = waits
        self.restart(now)

    def restart(self, now: float) -> None:
        """After a pause or an empty room, everyone gets their full time again."""
        self._shown = self._turn = self._betting = self._began = now
        self._offers: dict[int, float] = {}

    def record(
        self, before: TableState, after: TableState, events: Iterable[LoggedEvent], now: float
    ) -> None:
        pace = PACES[after.settings.speed]
        # Screens speed up when they fall behind, so a backlog does not add up.
        self._shown = max(self._shown, now + pace.showing(events) * self.waits.bots)
        if before.settings.paused and not after.settings.paused:
            self.restart(now)
        if before.settings.countdown != after.settings.countdown:
            self._betting = now
        for event in events:
            match event:
                case e.Rolled() | e.Started() | e.HandedOver() | te.Corrected():
                    self._turn = self._shown
                case e.DealStruck() if after.evening.race:
                    up = after.evening.race.to_move[:1]  # none, if this step also ended the race
                    if any(clause.horse in up for clause in event.clauses):
                        self._turn = self._shown
                case e.Offered():
                    self._offers[event.offer.number] = now
                case e.BettingOpened():
                    self.restart(now)

    def countdown_ends(self, state: TableState) -> float:
        return self._betting + state.settings.countdown

    def _offer_ends(self, number: int) -> float:
        return self._offers.get(number, self._began) + self.waits.offer

    def due(self, state: TableState, action: AutoAction) -> float:
        match action.kind:
            case "overdue":
                return self._turn + self.waits.overdue
            case "countdown":
                return self.countdown_ends(state)
            case "withdraw_offer":
                return self._offer_ends(action.about)
            case "answer_offer":
                asked = self._offers.get(action.about, self._began)
                return asked + _THINKING[action.kind] * self.waits.bots
        due = self._shown + _THINKING.get(action.kind, 0) * self.waits.bots
        race = state.evening.race
        if action.kind in ("roll", "beat_to_it") and race:
            for offer in state.evening.rights.offers:
                if race.horse in offer.horses:
                    due = max(due, self._offer_ends(offer.number))
        return due
