"""One table, played from this process: every step is stored before it is shown."""

import sqlite3
from collections.abc import Iterator
from random import Random, SystemRandom

from galoppo.rules import Evening, Refusal
from galoppo.store import games
from galoppo.store.writer import commit
from galoppo.table import requests as r
from galoppo.table import sight, view
from galoppo.table.authority import handle
from galoppo.table.autopilot import TIMEOUTS, Autopilot, Chore
from galoppo.table.move import Move
from galoppo.table.state import Actor, TableState


def chance(seed: int | None, purpose: str, step: int = 0) -> Random:
    """The step is part of the seed, so that a resumed game does not repeat its first dice."""
    return SystemRandom() if seed is None else Random(f"{seed}:{purpose}:{step}")


class Sitting:
    def __init__(
        self, connection: sqlite3.Connection, code: str, state: TableState, seed: int | None
    ) -> None:
        self.code = code
        self._connection, self._seed = connection, seed
        self._pilot = Autopilot(chance(seed, "bots", state.step))
        self._adopt(state)

    def _adopt(self, state: TableState) -> None:
        self._state = state
        self._view: view.View | None = None
        self.state = sight.visible(state)

    @property
    def evening(self) -> Evening:
        return self.state.evening

    @property
    def view(self) -> view.View:
        self._view = self._view or view.sections(self.state)
        return self._view

    def salt(self) -> str:
        return chance(self._seed, "salt", self._state.step).randbytes(8).hex()

    def chores(self) -> Iterator[Chore]:
        """A shared keyboard waits for people as long as they like."""
        return (chore for chore in self._pilot.chores(self._state) if chore.kind not in TIMEOUTS)

    def _move(self) -> Move:
        return Move(self._state, chance(self._seed, "dice", self._state.step))

    def chore(self, chore: Chore) -> Move:
        move = self._move()
        self._pilot.do(move, chore)
        return move

    def attempt(self, *requests: r.Request) -> Move:
        """Raises `Refusal`, and changes nothing until the move is given to `store`."""
        move = self._move()
        for request in requests:
            handle(move, _actor(move.state, request), request)
        return move

    def store(self, move: Move) -> None:
        try:
            commit(self._connection, games.storing(self.code, move.step(), move.state))
        except Refusal as refusal:
            if refusal.code == "changed_elsewhere":
                self._adopt(games.load(self._connection, self.code).state)
            raise
        self._adopt(move.state)


def _actor(state: TableState, request: r.Request) -> Actor:
    """Whoever can open the database speaks for every device, so phones keep their seats."""
    if isinstance(request, r.SeatCommand | r.Throw | r.TypeRoll) and request.player is not None:
        return Actor(state.seats[request.player].key or state.host)
    return Actor(state.host)
