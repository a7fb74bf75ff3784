"""A whole log cut into races, for the story, replays and exports."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from galoppo import rules
from galoppo.rules import events as e
from galoppo.rules.facts import apply
from galoppo.rules.ledger import Transfer, net

from . import notes as n
from .log import Step, opened, standing
from .state import Setup


@dataclass(slots=True)
class Chapter:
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
    """`chapters[0]` is what happened before the first race."""

    setup: Setup
    evening: rules.Evening
    chapters: list[Chapter]

    @property
    def events(self) -> list[rules.Event]:
        return [event for chapter in self.chapters for event in chapter.events]


def history(steps: Sequence[Step]) -> History:
    first, *rest = standing(steps)
    assert isinstance(first, n.Opened)
    evening, chapters = opened(first).evening, [Chapter(0)]
    for event in rest:
        if isinstance(event, n.Note):
            if isinstance(event, n.SecretDrawn) and evening.phase == "betting":
                chapters[-1].secret = event.secret
            chapters[-1].corrections += isinstance(event, n.Corrected)
            continue
        if isinstance(event, e.BettingOpened):
            chapters.append(Chapter(event.number))
        evening = apply(evening, event)
        chapters[-1].events.append(event)
        if isinstance(event, e.BettingClosed):
            chapters[-1].gate = evening
        if evening.phase == "paid":
            chapters[-1].paid = evening
    return History(first.setup, evening, chapters)
