"""A whole log cut into races, for the story, replays and exports."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from galoppo import rules
from galoppo.rules import events as e
from galoppo.rules.facts import apply
from galoppo.rules.ledger import Transfer, net
from galoppo.table import events as te
from galoppo.table.log import Step, opened, without_voided
from galoppo.table.state import Setup


@dataclass(slots=True)
class RaceLog:
    """One race. `gate` and `paid` are the evening as betting closed and as the payout ended.

    `secret` is set only where it was drawn before betting closed, so that it fixed everything.
    """

    number: int
    events: list[rules.Event] = field(default_factory=list)
    gate: rules.Evening | None = None
    paid: rules.Evening | None = None
    secret: str | None = None
    corrections: int = 0

    @property
    def rolls(self) -> list[e.Rolled]:
        return [event for event in self.events if isinstance(event, e.Rolled)]

    @property
    def account(self) -> tuple[Transfer, ...]:
        lines: tuple[Transfer, ...] = ()
        for event in self.events:
            if isinstance(event, Transfer):
                lines = net(lines, event)
        return lines


@dataclass(slots=True)
class History:
    """`races[0]` is what happened before the first race."""

    setup: Setup
    evening: rules.Evening
    races: list[RaceLog]

    @property
    def events(self) -> list[rules.Event]:
        return [event for race in self.races for event in race.events]


def history(steps: Sequence[Step]) -> History:
    first, *rest = without_voided(steps)
    assert isinstance(first, te.Opened)
    evening, races = opened(first).evening, [RaceLog(0)]
    for event in rest:
        if isinstance(event, te.TableEvent):
            if isinstance(event, te.SecretDrawn) and evening.phase == "betting":
                races[-1].secret = event.secret
            races[-1].corrections += isinstance(event, te.Corrected)
            continue
        if isinstance(event, e.BettingOpened):
            races.append(RaceLog(event.number))
        evening = apply(evening, event)
        races[-1].events.append(event)
        if isinstance(event, e.BettingClosed):
            races[-1].gate = evening
        if evening.phase == "paid":
            races[-1].paid = evening
    return History(first.setup, evening, races)
