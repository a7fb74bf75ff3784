"""Asking for the next roll ("Tiro io!"). The dice move only if their holder hands them over."""

from galoppo.rules import Refusal
from galoppo.rules.draft import Draft
from galoppo.rules.running import race_at

from . import events as te
from .state import TableState
from .transaction import Transaction


def may_call(state: TableState) -> tuple[int, ...]:
    """Return the horse's backers who may still ask for the next roll. Each may ask once."""
    evening = state.evening
    race, rights = evening.race, evening.rights
    if race is None or evening.phase != "racing" or state.setup.dice == "results":
        return ()
    if rights.handed_to is not None or rights.overdue:
        return ()
    out = evening.holders(race.horse) + state.shouts.callers + state.shouts.refused
    return tuple(seat for seat in rights.horses[race.horse].backers if seat not in out)


def call(tx: Transaction, player: int, turn: int) -> None:
    evening = tx.state.evening
    horse = race_at(Draft(evening), turn).horse
    if player not in may_call(tx.state):
        raise Refusal("cannot_call", player=evening.players[player].name)
    tx.record(te.DiceCalled(player, horse))


def keep(tx: Transaction, player: int, turn: int) -> None:
    evening = tx.state.evening
    horse = race_at(Draft(evening), turn).horse
    if player not in evening.holders(horse):
        name = evening.players[player].name
        raise Refusal("not_your_roll", player=name, horse=evening.horses[horse])
    if not tx.state.shouts.callers:
        raise Refusal("nobody_called")
    tx.record(te.DiceKept(player, horse))
