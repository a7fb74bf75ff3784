"""How bots haggle with people: offers at the gate, and shouts for the dice.

Without spurs none of it can change anyone's chances, and a bot's temper alone decides. With them,
a bot asks for a throw on which it would spend a spur, and does not give such a throw away.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from galoppo import rules
from galoppo.bots import Character, Seat
from galoppo.bots.judgement import spur_gains
from galoppo.table.game import shouts
from galoppo.table.game.luck import hand
from galoppo.table.game.state import TableState
from galoppo.table.game.transaction import Transaction
from galoppo.table.show.pacing import Level
from galoppo.table.view import suggestions

from .autopilot import AutoAction, Kind, bot_in

KINDS: tuple[Kind, ...] = ("propose", "shout", "answer_shout")

# With more offers, a person among eleven bots would be kept at the gate answering them all.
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


class BotHaggling:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        # This records the roll at which each bot last considered each kind of action.
        self._considered: dict[tuple[Kind, int], tuple[int, int]] = {}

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
        elif action.kind == "shout":
            if (
                self._wants_throw(state, seat)
                if state.evening.house.spurs
                else chance < temper.shouts
            ):
                shouts.call(tx, seat, turn)
        elif action.kind == "answer_shout":
            caller = state.shouts.callers[0]
            omen = hand(state.luck, caller) == "hot" or hand(state.luck, seat) == "jinxed"
            gives_way = chance < temper.gives_way or (omen and character == "superstitious")
            if self._wants_throw(state, seat):
                gives_way = False
            elif state.evening.spurs_left(caller):
                gives_way = _would_help(state.evening, caller, seat)
            if gives_way:
                tx.play(rules.HandOver(seat, caller, turn))
            else:
                shouts.keep(tx, seat, turn)

    def _wants_throw(self, state: TableState, seat: int) -> bool:
        """Return whether the bot would spend a spur on the next roll."""
        bot, evening = bot_in(state, seat, self._rng), state.evening
        return bool(evening.spurs_left(seat) and bot.spur(Seat(evening, seat)))


def _would_help(evening: rules.Evening, caller: int, holder: int) -> bool:
    """Return whether the spur that suits the caller best would do the holder no harm."""
    gains = spur_gains(evening, {caller: 1})
    return spur_gains(evening, {holder: 1})[max(gains, key=gains.__getitem__)] >= 0


def _throw(state: TableState) -> tuple[int, int]:
    race = state.evening.race
    return state.evening.number, race.rolls if race else 0
