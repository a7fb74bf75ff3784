"""One table, played from this process: every step is stored before it is shown."""

import sqlite3
from collections.abc import Collection, Iterator
from random import Random, SystemRandom

from galoppo.rules import Evening, Refusal
from galoppo.store import games, guest_logs
from galoppo.store.writer import commit
from galoppo.table.game import permissions, visibility
from galoppo.table.game import requests as r
from galoppo.table.game.handling import handle
from galoppo.table.game.roles import Situation
from galoppo.table.game.state import Actor, TableState
from galoppo.table.game.transaction import Transaction
from galoppo.table.live.autopilot import TIMEOUTS, AutoAction, Autopilot
from galoppo.table.view.sections import view_of
from galoppo.table.view.shapes import View


def chance(seed: int | None, purpose: str, step: int = 0) -> Random:
    """The step is part of the seed, so that a resumed game does not repeat its first dice."""
    return SystemRandom() if seed is None else Random(f"{seed}:{purpose}:{step}")


class LocalTable:
    def __init__(
        self, connection: sqlite3.Connection, code: str, state: TableState, seed: int | None
    ) -> None:
        self.code = code
        self._connection, self._seed = connection, seed
        self._pilot = Autopilot(chance(seed, "bots", state.step))
        self._adopt(state)

    def _adopt(self, state: TableState) -> None:
        self._state = state
        self.state = visibility.visible(state)

    @property
    def evening(self) -> Evening:
        return self.state.evening

    @property
    def view(self) -> View:
        return view_of(self._state)

    @property
    def may(self) -> Collection[permissions.Action]:
        return permissions.timely(Situation.of(self._state))

    def salt(self) -> str:
        return chance(self._seed, "salt", self._state.step).randbytes(8).hex()

    def actions(self) -> Iterator[AutoAction]:
        """List the automatic moves. There are no timeouts, and bots let a person buy first."""
        person_is_up = any(seat in self._state.people for seat in self.evening.rollers)
        left_out = (*TIMEOUTS, "buy") if person_is_up else TIMEOUTS
        return (it for it in self._pilot.actions(self._state) if it.kind not in left_out)

    def _transaction(self) -> Transaction:
        """Start a transaction. Outside a race it loads the guests, whose names and votes matter."""
        running = self.evening.phase in ("gate", "racing")
        saved = None if running else guest_logs.load(self._connection, self.code)
        dice = chance(self._seed, "dice", self._state.step)
        return Transaction(self._state, dice, saved.guests if saved else None)

    def action(self, action: AutoAction) -> Transaction:
        tx = self._transaction()
        self._pilot.do(tx, action)
        return tx

    def attempt(self, *requests: r.Request) -> Transaction:
        """Work the requests out, or raise `Refusal`. Nothing changes until `store` is called."""
        tx = self._transaction()
        for request in requests:
            handle(tx, _actor(tx.state, request), request)
        return tx

    def store(self, tx: Transaction) -> None:
        try:
            commit(self._connection, games.storing(self.code, tx.step(), tx.state))
        except Refusal as refusal:
            if refusal.code == "changed_elsewhere":
                self._adopt(games.load(self._connection, self.code).state)
            raise
        self._adopt(tx.state)


def _actor(state: TableState, request: r.Request) -> Actor:
    """Act as the device that the request needs, so that phones keep their seats."""
    if isinstance(request, r.SeatCommand | r.Throw | r.TypeRoll) and request.player is not None:
        return Actor(state.seats[request.player].key or state.host)
    return Actor(state.host)
