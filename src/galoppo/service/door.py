"""Who may reach a table, on any route or socket. docs/public-server.md has the rules."""

import asyncio
import hmac
import secrets
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from galoppo.rules import Refusal
from galoppo.store import clubs, guest_logs, visitors
from galoppo.table.game import requests as r
from galoppo.table.game.state import Actor, TableState, hashed
from galoppo.table.live.attendance import is_attended
from galoppo.table.live.messages import Ask
from galoppo.table.live.table import LiveTable

from .guesses import Guesses
from .loaded_tables import LoadedTables
from .operations import operation
from .storage import Storage

# A new table takes newcomers for this long before its host first connects.
HOST_ARRIVES_SECONDS = 30
REFUSAL_SECONDS = 0.1


@dataclass(frozen=True, slots=True)
class Knocker:
    name: Annotated[str, Field(min_length=1, max_length=200)]


def _is_guest(table: LiveTable, actor: Actor) -> bool:
    return table.game.guests.held_by(actor.key) is not None


@asynccontextmanager
async def _refusing_evenly(actor: Actor) -> AsyncIterator[None]:
    """Make every refusal take equally long, so that its speed does not show which codes exist."""
    now = asyncio.get_running_loop().time
    due = now() + REFUSAL_SECONDS
    try:
        yield
    except Refusal:
        if actor.public:
            await asyncio.sleep(due - now())
        raise


@dataclass(frozen=True, slots=True)
class Door:
    """At home a code opens its table. On a public server it does so only while the table is live.

    To a stranger, any other table looks like one that does not exist, and is not even loaded.
    """

    _storage: Storage
    _tables: LoadedTables
    _guesses: Guesses

    async def admit(self, actor: Actor, typed: str, given_pass: str | None = None) -> LiveTable:
        """Return the table whose code a person typed, or refuse."""
        code = typed.strip().upper()
        async with _refusing_evenly(actor):
            if not await self._is_expected(actor, code, given_pass):
                self._require_open(actor, code, self._known_to(actor, code))
        return await self._load(code)

    @operation("POST /api/tables/{code}/knock", cost="creation", status=204)
    async def knock(self, actor: Actor, code: str, knocker: Knocker) -> None:
        """Ask the host for a person's place from outside, since a paused table admits nobody."""
        code = code.strip().upper()
        async with _refusing_evenly(actor):
            if self._known_to(actor, code).evening.phase == "ended":
                raise Refusal("evening_over")
        if not self._is_attended(code):
            raise Refusal("table_away")
        await self._tables.find(code).ask(actor, Ask(secrets.token_hex(8), r.Knock(knocker.name)))

    def link_secret(self, code: str, state: TableState) -> str:
        """Return the secret that a link to the table carries.

        It follows from what is in the database, so that a printed QR code still works after the
        server is restored from a backup.
        """
        salt = self._storage.read_now(visitors.link_salt)
        message = f"{code}:{state.first_host}"
        return hmac.new(salt.encode(), message.encode(), "sha256").hexdigest()[:20]

    def require_may_ask(self, table: LiveTable, actor: Actor, ask: Ask) -> None:
        """A newcomer who came in earlier cannot take a place once the table has closed."""
        if not isinstance(ask.command, r.Sit | r.JoinStand):
            return
        state = table.state
        own = (state.host, *state.setup.invited, *(it.key for it in state.seats if not it.late))
        if not (actor.owner or actor.key in own or _is_guest(table, actor)):
            self._require_open(actor, table.code, state)

    def took_part(self, actor: Actor, code: str, state: TableState | None) -> bool:
        """True for a table's hosts, players, guests and big screens, and for its club's members.

        Guests are known only while the table is in memory.
        """
        key, table = actor.key, self._tables.by_code.get(code)
        if actor.owner or (table and _is_guest(table, actor)):
            return True
        if state and (state.knows(key) or key in (state.opened_by, *state.setup.invited)):
            return True

        def is_on_record(db: sqlite3.Connection) -> bool:
            if visitors.has(db, code, key):
                return True
            entered = clubs.entry_of(db, code)
            return entered is not None and clubs.load(db, entered.club).is_member(actor)

        return self._storage.read_now(is_on_record)

    async def remember(self, code: str, key: str) -> None:
        """Record a host or a big screen, which has no seat to be recognised by when it returns."""
        if not self._storage.read_now(lambda db: visitors.has(db, code, key)):
            with suppress(Refusal):  # A full disk must not keep anybody out.
                await self._storage.write([visitors.adding(code, key)])

    async def _is_expected(self, actor: Actor, code: str, given_pass: str | None) -> bool:
        """Return whether the device is connected already, took part, or brings an unspent pass."""
        if actor.owner or not code.isascii():
            return actor.owner
        state, passed = self._state(code), hashed(given_pass) if given_pass else None
        if self.took_part(actor, code, state):
            return True
        if state is None:
            return False
        if code not in self._tables.by_code:
            shown = [it for it in (actor.key, passed) if it]
            if await self._storage.read(
                lambda db: any(guest_logs.mentions(db, code, it) for it in shown)
            ):
                await self._load(code)
        table = self._tables.by_code.get(code)
        if table and (actor.key in table.devices.by_key or _is_guest(table, actor)):
            return True
        guests = table.game.guests.by_number if table else []
        passes = [it.seat_pass for it in state.seats] + [it.guest_pass for it in guests]
        return passed is not None and passed in (state.host_pass, *passes)

    def _follows_rematch(self, actor: Actor, code: str) -> bool:
        """A guest or big screen of the table before is told only the code. It counts as a link."""
        earlier = (it for it in self._tables.by_code.values() if it.state.rematch == code)
        return any(self.took_part(actor, it.code, it.state) for it in earlier)

    def _known_to(self, actor: Actor, code: str) -> TableState:
        """Return the table's state if the device has its link, or has typed a live table's code."""
        state = self._state(code)
        secret = self.link_secret(code, state) if state and actor.public else None
        linked = secret and hmac.compare_digest(secret.encode(), actor.link_secret.encode())
        if not (linked or (state and self._follows_rematch(actor, code))):
            if actor.public:
                right = state is not None and self._is_live(code, state)
            else:
                right = self._tables.exists(code)
            self._guesses.check(actor, code, right)
        return state or self._tables.load(code).state

    def _require_open(self, actor: Actor, code: str, state: TableState) -> None:
        """Refuse a newcomer at a closed table. A lobby stays open while its host is away."""
        if not actor.public:
            return
        if state.evening.phase == "ended":
            raise Refusal("evening_over")
        if state.settings.paused and self._is_attended(code):
            knock = next((it for it in state.knocks if it.key == actor.key), None)
            answer = "none" if knock is None else "refused" if knock.refused else "waiting"
            raise Refusal("table_paused", knock=answer)
        waiting = state.evening.phase == "gathering" or self._is_live(code, state)
        if state.settings.paused or not waiting:
            raise Refusal("table_away")

    def _is_live(self, code: str, state: TableState) -> bool:
        if state.evening.phase == "ended" or code not in self._tables.by_code:
            return False
        return self._is_attended(code) or self._storage.read_now(
            lambda db: visitors.awaits_host(db, code, HOST_ARRIVES_SECONDS)
        )

    def _is_attended(self, code: str) -> bool:
        table = self._tables.by_code.get(code)
        return table is not None and is_attended(table.game, table.devices)

    def _state(self, code: str) -> TableState | None:
        """Return None for a code that is no game's, and for a game that cannot be read."""
        if table := self._tables.by_code.get(code):
            return table.state
        with suppress(Refusal):
            return self._tables.load(code).state
        return None

    async def _load(self, code: str) -> LiveTable:
        await self._tables.prepare(code)
        return self._tables.find(code)
