"""A step's public events, told in words."""

from collections.abc import Sequence

from galoppo.rules import Evening
from galoppo.rules import events as e
from galoppo.rules.facts import apply
from galoppo.rules.ledger import Transfer
from galoppo.table import events as te
from galoppo.table import visibility
from galoppo.table.log import LoggedEvent
from galoppo.table.pacing import Pace
from galoppo.table.state import TableState

from . import reports, track
from .screen import Screen

_MOOD = {"hedge": "green", "water": "blue", "lamed": "bold red", "finished": "bold"}


class Narrator:
    """Without a `pace` it never waits."""

    def __init__(self, screen: Screen, pace: Pace | None) -> None:
        self._screen, self._pace = screen, pace

    def scene(self, state: TableState) -> None:
        """Where things stand, for somebody who has just sat down."""
        screen, evening = self._screen, state.evening
        match evening.phase:
            case "betting":
                self._betting_opens(evening)
            case "gate" | "racing":
                self._field(state)
            case "paid":
                reports.result(screen, state)
                if evening.has_races_left or state.people:
                    screen.line()
                    reports.standings(screen, state)
            case "ended":
                reports.finale(screen, state)

    def tell(self, evening: Evening, events: Sequence[LoggedEvent], after: TableState) -> None:
        """`evening` is how things stood before, so that no line runs ahead of its event."""
        phase, hurried = evening.phase, False
        for event in visibility.public(events):
            if isinstance(event, te.Corrected):
                self._screen.say("corrected", "yellow")
                self.scene(after)
                return
            hurried = hurried or isinstance(event, te.Hurried)
            if isinstance(event, visibility.SeatChanged) and event.player < len(evening.players):
                self._seat(evening, event, events)
            elif isinstance(event, e.Event):
                evening = apply(evening, event)
                self._event(evening, event, after, hurried)
        if phase != evening.phase and evening.phase in ("gate", "paid", "ended"):
            self.scene(after)

    def _event(self, evening: Evening, event: e.Event, after: TableState, hurried: bool) -> None:
        screen = self._screen
        match event:
            case e.Rolled():
                self._roll(evening, event, hurried)
            case e.RoundBegan() if not hurried:
                screen.heading(screen.words("title.round", number=event.round))
                track.draw(screen, evening)
            case e.RaceEnded() if evening.race and evening.race.rolls:
                screen.line()
                track.draw(screen, evening)
            case e.BettingOpened():
                self._betting_opens(evening)
            case e.Started() if after.setup.dice != "results":
                screen.say("started", "bold")
            case _:
                if told := _sentence(screen, evening, event):
                    screen.line(told, "yellow" if isinstance(event, e.Offered) else "")

    def _seat(
        self, evening: Evening, event: visibility.SeatChanged, step: Sequence[LoggedEvent]
    ) -> None:
        if not any(isinstance(other, e.Joined | e.PresenceChanged) for other in step):
            key = "to_bot" if event.bot else "to_person"
            self._screen.say(key, player=evening.players[event.player].name)

    def _betting_opens(self, evening: Evening) -> None:
        races = max(evening.races, evening.number)
        self._screen.heading(self._screen.words("title.bets", number=evening.number, of=races))

    def _field(self, state: TableState) -> None:
        screen, evening = self._screen, state.evening
        assert evening.race
        screen.heading(screen.words("title.race", number=evening.number, n=evening.race.laps))
        reports.receipts(screen, state)
        if evening.tournament:
            screen.line()
            reports.bracket(screen, state)
        if state.setup.dice != "results":
            screen.line()
            track.draw(screen, evening, legend=True)

    def _roll(self, evening: Evening, event: e.Rolled, hurried: bool) -> None:
        screen, race = self._screen, evening.race
        assert race
        dice = "".join(f"[{face}]" for face in event.faces)
        roller = event.holder if event.player is None else event.player
        who = screen.words("bank") if roller is None else evening.players[roller].name
        pace = None if hurried else self._pace
        if pace:
            screen.pause(pace.beat)
        outcome = screen.words(
            f"rolled.{event.status}",
            horse=evening.horses[event.horse],
            square=event.distance % evening.board.squares,
            place=len(race.finished),
        )
        screen.line(f"{dice:>6} {outcome} ({who})", _MOOD.get(event.status, ""))
        if pace and event.status != "running":
            screen.pause(pace.drama)


def _sentence(screen: Screen, evening: Evening, event: e.Event) -> str | None:
    """The events that take one line. The rest are told by a table, or need no telling."""
    seat, horse = getattr(event, "player", None), getattr(event, "horse", None)

    def words(key: str, **params: object) -> str:
        player = "" if seat is None else evening.players[seat].name
        named = "" if horse is None else evening.horses[horse]
        return screen.words(f"told.{key}", **{"player": player, "horse": named, **params})

    match event:
        case Transfer(reason="loan" | "fee_refund") if event.chips > 0:
            return words(event.reason, n=event.chips)
        case e.Joined():
            return words("joined" if event.present else "joining", player=event.name)
        case e.PresenceChanged() if event.present == event.staying:
            return words("back" if event.present else "left")
        case e.PresenceChanged():
            return words("joining" if event.staying else "leaving")
        case e.Voted() if event.laps:
            return words("voted", n=event.laps)
        case e.StakeSet() if event.stake:
            return words("bet", returns=reports.returns(evening, event.stake))
        case e.StakeSet():
            return words("bet_withdrawn")
        case e.SchedinaFilled():
            seat = event.schedina.player
            return words("schedina")
        case e.SchedinaWithdrawn() | e.TournamentCalledOff():
            return words(event.type)
        case e.TournamentOpened():
            return words(event.type, n=event.fee)
        case e.EntrySet():
            horse = event.entry.horse
            key = "invited" if event.entry.awaited else "entered"
            return words(key, team=reports.team(evening, event.entry))
        case e.EntryDropped():
            return words("entry_lapsed" if seat is None else event.type)
        case e.TurnLost():
            return " " * len("[6][6] ") + words(event.type)
        case e.HandedOver():
            return words(event.type, to=evening.players[event.to].name)
        case e.Offered():
            seat = event.offer.player
            return words(event.type, terms=reports.terms(screen, evening, event.offer.clauses))
        case e.OfferAccepted():
            return words(event.type)
        case e.OfferEnded():
            return words(f"offer_{event.why}")
        case e.DealStruck():
            return words(event.type, terms=reports.terms(screen, evening, event.clauses))
        case e.RacesAdded():
            return words(event.type, n=event.races)
    return None
