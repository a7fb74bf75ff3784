"""Showing a step: its lines of narration, and the tables and track that go with them."""

from collections.abc import Sequence

from galoppo.locales import say
from galoppo.rules import Evening, on_sale
from galoppo.rules import events as e
from galoppo.rules.applying import apply
from galoppo.rules.board import OBSTACLE_OF
from galoppo.table.game import events as te
from galoppo.table.game import visibility
from galoppo.table.game.log import LoggedEvent
from galoppo.table.game.state import TableState
from galoppo.table.show.pacing import Pace
from galoppo.table.words import narration

from . import reports, track
from .display import Display

_STYLES = {"finished": "bold"} | {
    status: "bold " * obstacle.lames + obstacle.colour for status, obstacle in OBSTACLE_OF.items()
}


def _dice_width(evening: Evening) -> int:
    return len("[6][6](1)" if evening.house.spurs else "[6][6]")


class Narrator:
    """Prints what happens. Without a `pace`, it makes no pauses."""

    def __init__(self, display: Display, pace: Pace | None) -> None:
        self._display, self._pace = display, pace

    def scene(self, state: TableState) -> None:
        """Print the whole situation. This is done on resuming, and when the phase changes."""
        display, evening = self._display, state.evening
        match evening.phase:
            case "betting":
                self._betting_opens(evening)
            case "gate" | "racing":
                self._field(state)
            case "paid":
                reports.result(display, state)
                if evening.has_races_left or state.people:
                    display.line()
                    reports.standings(display, state)
                if evening.finale_next:
                    display.line(say("house.finale.next", display.language), "bold")
            case "ended":
                reports.final_standings(display, state)

    def tell(self, evening: Evening, events: Sequence[LoggedEvent], after: TableState) -> None:
        """Print a step. `evening` is the state before it, which is moved on one event at a time."""
        phase, hurried, public = evening.phase, False, visibility.public(events)
        lines = narration.narrate(evening, public, after.evening, details=True)
        told = {line.at: self._display.phrase(line) for line in lines}
        for at, event in enumerate(public):
            if isinstance(event, te.Corrected):
                self._display.line(told[at], "yellow")
                self.scene(after)
                return
            hurried = hurried or isinstance(event, te.Hurried)
            if isinstance(event, e.Event):
                evening = apply(evening, event)
            self._event(evening, event, told.get(at, ""), after, hurried)
        if phase != evening.phase and evening.phase in ("gate", "paid", "ended"):
            self.scene(after)

    def _event(
        self,
        evening: Evening,
        event: visibility.PublicEvent,
        words: str,
        after: TableState,
        hurried: bool,
    ) -> None:
        display = self._display
        match event:
            case e.Rolled():
                self._roll(evening, event, words, hurried)
            case e.TurnLost():
                display.line(f"{'':>{_dice_width(evening)}} {words}")
            case e.RoundBegan() if not hurried:
                display.heading(display.words("title.round", number=event.round))
                track.draw(display, evening)
                if on_sale(evening):
                    reports.tickets(display, evening)
            case e.RaceEnded() if evening.race and evening.race.rolls:
                display.line()
                track.draw(display, evening)
            case e.BettingOpened():
                self._betting_opens(evening)
            case e.Started() if after.setup.dice != "results":
                display.say("started", "bold")
            case _ if words:
                display.line(words, "yellow" if isinstance(event, e.Offered) else "")

    def _betting_opens(self, evening: Evening) -> None:
        races = max(evening.races, evening.number)
        self._display.heading(self._display.words("title.bets", number=evening.number, of=races))
        reports.finale(self._display, evening)

    def _field(self, state: TableState) -> None:
        display, evening = self._display, state.evening
        assert evening.race
        display.heading(display.words("title.race", number=evening.number, n=evening.race.laps))
        reports.finale(display, evening)
        reports.receipts(display, state)
        if evening.tournament:
            display.line()
            reports.bracket(display, state)
        if state.setup.dice != "results":
            display.line()
            track.draw(display, evening, legend=True)

    def _roll(self, evening: Evening, event: e.Rolled, outcome: str, hurried: bool) -> None:
        display = self._display
        faces = enumerate(event.faces)
        dice = "".join(f"({face})" if at == event.dropped else f"[{face}]" for at, face in faces)
        roller = event.holder if event.player is None else event.player
        who = display.words("bank") if roller is None else evening.players[roller].name
        if event.spur:
            who += f", {display.words(f'way.{event.spur}')}"
        pace = None if hurried else self._pace
        if pace:
            display.pause(pace.beat)
        display.line(
            f"{dice:>{_dice_width(evening)}} {outcome} ({who})", _STYLES.get(event.status, "")
        )
        if pace and event.status != "running":
            display.pause(pace.drama)
