"""One step being built: the rules' commands, the dice for them and the table's own events."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf
from random import Random

from galoppo import rules
from galoppo.rules import events as e
from galoppo.rules.entries import taking_entries
from galoppo.rules.spurs import dice_thrown

from . import dice
from . import events as te
from .guest_log import GuestEvent, GuestRow, Guests
from .log import LoggedEvent, Step, after_rules_events, after_table_event
from .state import TableState


class Transaction:
    """A change that is being worked out. It is not stored yet, so a refusal just discards it.

    `events` make the table's next step, and `guest_events` the next rows of the guests' log.
    `chance` is drawn on for secrets. A `dry` transaction only checks a request. With `most_throws`,
    running the rest stops after so many, and is left `unfinished`. On a race night, `thrower` is
    the guest who is offered the roll that is up.
    """

    def __init__(
        self,
        state: TableState,
        chance: Random,
        guests: Guests | None = None,
        dry: bool = False,
        most_throws: float = inf,
    ) -> None:
        self.state = replace(state, step=state.step + 1)
        self.guests = guests or Guests.at(state.evening)
        self.chance, self.dry = chance, dry
        self._most_throws, self.unfinished = most_throws, False
        self.thrower: int | None = None
        self.events: list[LoggedEvent] = []
        self.guest_events: list[GuestEvent] = []

    def rows(self, command: str = "") -> list[GuestRow]:
        """Return the guests' events as rows, which come before this transaction's step."""
        numbered = enumerate(self.guest_events, self.guests.rows - len(self.guest_events) + 1)
        return [GuestRow(number, self.state.step - 1, it, command) for number, it in numbered]

    def record_for_guest(self, event: GuestEvent) -> None:
        if not self.guest_events:
            self.guests = self.guests.copy()
        self.guests.apply(event)
        self.guest_events.append(event)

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
            if isinstance(event, e.BettingOpened):
                self.draw_secret()
                if event.number == 1 and (fee := self.state.setup.tournament_fee):
                    self.play(rules.OpenTournament(fee))
            elif isinstance(event, e.RaceEnded) and secret:
                self.record(te.SecretRevealed(secret))

    def restate(self, events: Sequence[rules.Event]) -> None:
        """Add events that the rules have already decided, without checking them again."""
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
        laps = self.guests.grandstand.votes.laps if evening.night else None
        self.play(rules.CloseBetting(gate, dice.lots(secret, "draw", entered), laps))

    def close_if_ready(self) -> None:
        if self.state.evening.everyone_ready:
            self.close_betting()

    def choose_face(self, player: int, face: int | None) -> None:
        """Give the player this face, unless somebody has chosen it already."""
        if face is not None and all(occupant.face != face for occupant in self.state.seats):
            self.record(te.FaceSet(player, face))

    def run_rest(self) -> None:
        self.record(te.Hurried())
        self.thrower = None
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
        spur: rules.Spur | None = None,
    ) -> None:
        race, secret = self.state.evening.race, self.state.secret
        # If no horse is due to move, no dice are rolled and the rules refuse the command.
        faces: tuple[int, ...] = ()
        if race and race.to_move and secret:
            faces = dice.throw(secret, race.rolls + 1, salt, dice_thrown(race.dice, spur), spur)
        self.play(rules.Roll(faces, player, turn, by_host, salt, spur=spur))
        if self.thrower is not None:  # Whoever has rolled, it counts as that guest's go.
            self.record(te.GuestHadGo(self.thrower))
