"""One step being built: the rules' commands, the dice for them and the table's own events."""

from collections.abc import Sequence
from math import inf
from random import Random

from galoppo import rules
from galoppo.rules import events as e
from galoppo.rules.copying import changed
from galoppo.rules.entries import taking_entries

from . import dice
from . import events as te
from .log import LoggedEvent, Step, after_rules_events, after_table_event
from .state import TableState


class Transaction:
    """Nothing counts until its step is stored; a refusal simply discards the transaction.

    `chance` is drawn on for secrets only. Bots and odds have generators of their own.
    A `dry` transaction only checks a request, and is not stored.
    With `most_throws`, running the rest stops after so many, and is left `unfinished`.
    `laps` is the length that a race night's guests have voted for.
    """

    __slots__ = ("_most_throws", "chance", "dry", "events", "laps", "state", "unfinished")

    def __init__(
        self, state: TableState, chance: Random, dry: bool = False, most_throws: float = inf
    ) -> None:
        self._most_throws, self.unfinished = most_throws, False
        self.state = changed(state, step=state.step + 1)
        self.chance, self.dry = chance, dry
        self.events: list[LoggedEvent] = []
        self.laps: int | None = None

    def step(self, command: str = "") -> Step:
        return Step(self.state.step, tuple(self.events), command)

    def record(self, event: te.TableEvent) -> None:
        self.events.append(event)
        self.state = after_table_event(self.state, event)

    def play(self, command: rules.Command) -> None:
        evening, events = rules.decide(self.state.evening, command)
        self.events.extend(events)
        self.state = after_rules_events(self.state, evening, events)
        secret = self.state.secret
        for event in events:
            if type(event) is e.BettingOpened:
                self.draw_secret()
                if event.number == 1 and (fee := self.state.setup.tournament_fee):
                    self.play(rules.OpenTournament(fee))
            elif type(event) is e.RaceEnded and secret:
                self.record(te.SecretRevealed(secret))

    def restate(self, events: Sequence[rules.Event]) -> None:
        """Add facts that the rules have already decided elsewhere."""
        self.events.extend(events)
        self.state = after_rules_events(
            self.state, rules.replay(self.state.evening, events), events
        )

    def _fresh_secret(self) -> str:
        return self.chance.randbytes(32).hex()

    def draw_secret(self) -> None:
        if self.state.setup.dice == "digital":
            self.record(te.SecretDrawn(self._fresh_secret()))

    def close_betting(self) -> None:
        evening = self.state.evening
        secret = self.state.secret or self._fresh_secret()
        tournament = taking_entries(evening)
        entered = [entry.horse for entry in tournament.paid_entries] if tournament else []
        gate = dice.lots(secret, "gate", range(len(evening.horses)))
        self.play(rules.CloseBetting(gate, dice.lots(secret, "draw", entered), self.laps))

    def close_if_ready(self) -> None:
        if self.state.evening.everyone_ready:
            self.close_betting()

    def choose_face(self, player: int, face: int | None) -> None:
        """A face that somebody has chosen already is passed over."""
        if face is not None and all(occupant.face != face for occupant in self.state.seats):
            self.record(te.FaceSet(player, face))

    def run_rest(self) -> None:
        self.record(te.Hurried())
        self.throw(by_host=True)
        if not self.dry:
            self.run_on()

    def run_on(self) -> None:
        throws = 0
        while self.state.evening.phase == "racing" and throws < self._most_throws:
            self.throw(by_host=True)
            throws += 1
        self.unfinished = self.state.evening.phase == "racing"

    def throw(
        self,
        player: int | None = None,
        turn: int | None = None,
        salt: str = dice.FIXED_SALT,
        by_host: bool = False,
    ) -> None:
        race, secret = self.state.evening.race, self.state.secret
        # With no horse up there is nothing to throw, and the rules say why.
        up = race and race.to_move
        faces = (
            dice.throw(secret, race.rolls + 1, salt, race.dice) if race and up and secret else ()
        )
        self.play(rules.Roll(faces, player, turn, by_host, salt))
