"""How bots behave in front of people: offers at the gate, shouts for the dice, and quips.

None of it can change anyone's chances, so it is no part of a bot's strategy.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from galoppo import rules
from galoppo.bots import Character
from galoppo.locales import catalogue
from galoppo.rules import events as e

from . import events as te
from . import shouts, suggestions
from .autopilot import AutoAction, Kind
from .hands import hand
from .pacing import Level
from .phrases import Line, Phrase
from .state import TableState
from .transaction import Transaction

KINDS: tuple[Kind, ...] = ("propose", "shout", "answer_shout")

# So that a person among eleven bots is not kept at the gate answering them all.
_MOST_OFFERS = 2


class Temper(NamedTuple):
    """The chances that a bot offers a deal, shouts for a big throw, and gives way to a shout."""

    proposes: float
    shouts: float
    gives_way: float


_TEMPERS: dict[Character, Temper] = {
    "careful": Temper(0.6, 0.15, 0.6),
    "reckless": Temper(0.9, 0.6, 0.25),
    "superstitious": Temper(0.7, 0.35, 0.4),
    "shrewd": Temper(0.8, 0.2, 0.75),
}


class Manners:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        # For each kind of action and seat, the throw at which it was last considered.
        self._considered: dict[tuple[Kind, int], tuple[int, int]] = {}
        self._unsaid: dict[str, list[str]] = {}

    def actions(self, state: TableState, level: Level) -> Iterator[AutoAction]:
        evening, race = state.evening, state.evening.race
        if race is None or not state.people or state.setup.dice == "results":
            return
        wishes: list[tuple[Kind, int]] = []
        if evening.phase == "gate":
            if not evening.rights.offers and evening.rights.offers_made < _MOST_OFFERS:
                wishes = [("propose", seat) for seat in evening.present]
        elif evening.phase == "racing":
            holders = evening.holders(race.horse)
            if state.shouts.callers and all(state.seats[seat].bot for seat in holders):
                yield from (AutoAction("answer_shout", seat) for seat in holders[:1])
            elif level == "big" and any(seat in state.people for seat in holders):
                wishes = [("shout", seat) for seat in shouts.may_call(state)]
        for wish in wishes:
            if state.seats[wish[1]].bot and self._considered.get(wish) != _throw(state):
                yield AutoAction(*wish)

    def do(self, tx: Transaction, action: AutoAction) -> None:
        """A bot may decide to keep quiet, and then `tx` stays empty."""
        state, seat = tx.state, action.player
        character = state.seats[seat].bot or "careful"
        temper, chance, turn = _TEMPERS[character], self._rng.random(), _throw(state)[1] + 1
        self._considered[action.kind, seat] = _throw(state)
        if action.kind == "propose" and chance < temper.proposes:
            if clauses := suggestions.featured(state.evening, seat, state.people):
                tx.play(rules.OfferDeal(seat, clauses))
        elif action.kind == "shout" and chance < temper.shouts:
            shouts.call(tx, seat, turn)
        elif action.kind == "answer_shout":
            caller = state.shouts.callers[0]
            omen = hand(state.luck, caller) == "hot" or hand(state.luck, seat) == "jinxed"
            if chance < temper.gives_way or (omen and character == "superstitious"):
                tx.play(rules.HandOver(seat, caller, turn))
            else:
                shouts.keep(tx, seat, turn)

    def quips(self, events: Sequence[object], state: TableState) -> tuple[Line, ...]:
        """What a bot says about its own move in this step, placed at the step's first event."""
        for event in events:
            occasion, seat = _occasion(event)
            if seat is not None and (character := state.seats[seat].bot):
                name = state.evening.players[seat].name
                words = Phrase(self._draw(f"quip.{character}.{occasion}."), {})
                return (
                    Line("quip.said", {"player": name, "seat": seat, "words": words}, 0, "quip"),
                )
        return ()

    def _draw(self, prefix: str) -> str:
        """No quip comes round again until the others for its occasion have been used."""
        if not self._unsaid.get(prefix):
            keys = catalogue(files="quips.json")
            self._unsaid[prefix] = [key for key in keys if key.startswith(prefix)]
        unsaid = self._unsaid[prefix]
        return unsaid.pop(self._rng.randrange(len(unsaid)))


def _throw(state: TableState) -> tuple[int, int]:
    race = state.evening.race
    return state.evening.number, race.rolls if race else 0


def _occasion(event: object) -> tuple[str, int | None]:
    """The kind of quip that suits an event, and who would make it."""
    match event:
        case e.Offered():
            return "offer", event.offer.player
        case e.OfferAccepted():
            return "yes", event.player
        case e.OfferEnded(why="refused"):
            return "no", event.player
        case te.DiceCalled():
            return "shout", event.player
        case e.HandedOver():
            return "give", event.player
        case te.DiceKept():
            return "keep", event.player
    return "", None
