"""A table's whole log as races, for the story, replays and exports."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import takewhile

from galoppo import rules
from galoppo.rules import events as e
from galoppo.rules.cutting import PlayedRace, by_race, played_races
from galoppo.table.game import events as te
from galoppo.table.game.guest_log import GuestRow
from galoppo.table.game.log import (
    LoggedEvent,
    Step,
    after_table_event,
    fold,
    opened,
    without_voided,
)
from galoppo.table.game.state import Setup, TableState


@dataclass(frozen=True, slots=True)
class RaceLog(PlayedRace):
    """`secret` is set only if it was drawn before betting closed, since only then is it proof."""

    secret: str | None
    corrections: int


@dataclass(slots=True)
class History:
    """`races[0]` is what happened before the first race. `guest_rows` is the guests' log."""

    setup: Setup
    evening: rules.Evening
    races: list[RaceLog]
    steps: Sequence[Step]
    guest_rows: Sequence[GuestRow] = ()

    @property
    def state(self) -> TableState:
        return fold(None, self.steps)

    @property
    def events(self) -> list[rules.Event]:
        return [event for race in self.races for event in race.events]


def history(steps: Sequence[Step], guest_rows: Sequence[GuestRow] = ()) -> History:
    first, *rest = without_voided(steps)
    assert isinstance(first, te.Opened)
    rules_events = (event for event in rest if not isinstance(event, te.TableEvent))
    choices = (event for event in rest if isinstance(event, te.EveningChosen))
    start = reduce(after_table_event, choices, opened(first))
    races = list(map(_with_table_events, played_races(start.evening, rules_events), by_race(rest)))
    return History(start.setup, races[-1].last, races, steps, guest_rows)


def _with_table_events(race: PlayedRace, logged: Sequence[LoggedEvent]) -> RaceLog:
    betting = takewhile(lambda event: not isinstance(event, e.BettingClosed), logged)
    secrets = [None, *(event.secret for event in betting if isinstance(event, te.SecretDrawn))]
    corrections = sum(isinstance(event, te.Corrected) for event in logged)
    corrections += sum(event.count for event in logged if isinstance(event, te.CorrectionsCounted))
    return RaceLog(
        race.number, race.events, race.gate, race.paid, race.last, secrets[-1], corrections
    )
