"""One device's conversation with a table, in JSON text: a hello, then commands and updates."""

from collections.abc import Callable
from contextlib import suppress

from pydantic_core import from_json

from galoppo.rules import Refusal
from galoppo.table.game.state import Actor
from galoppo.table.live.devices import Device, encode
from galoppo.table.live.messages import Hello, Look, Refused, ToTable
from galoppo.table.live.table import LiveTable

from .live_odds import LiveOdds
from .loaded_tables import LoadedTables
from .options import Options, ServiceLimits
from .parsing import parse, require_size

FindTable = Callable[[str, Actor], LiveTable]


class Channel:
    """The transport awaits `receive` for one message at a time, and calls `close` at the end."""

    def __init__(
        self,
        tables: LoadedTables,
        odds: LiveOdds,
        options: Options,
        send: Callable[[str], None],
        find: FindTable,
        standing: Callable[[Actor, str], Actor],
    ) -> None:
        self._tables, self._odds, self._options = tables, odds, options
        self._send, self._find, self._standing = send, find, standing
        self._joined: tuple[LiveTable, Device] | None = None

    @property
    def joined(self) -> bool:
        """If this is false after the first message, that was refused: end the connection."""
        return self._joined is not None

    async def receive(self, text: str) -> None:
        """Act on a message. Every answer, a refusal too, goes through `send`."""
        try:
            data = text.encode(errors="replace")
            require_size(len(data), self._options.limits.message_bytes)
            message: ToTable = parse(ToTable, data)
            if self._joined is None:
                await self._join(message)
                return
            table, device = self._joined
            await table.receive(device, message)
            if isinstance(message, Look):
                self._odds.look(table, device)
        except Refusal as refusal:
            self.refuse(refusal, text)

    def refuse(self, refusal: Refusal, text: str = "") -> None:
        """Refuse the message `text`. Before the hello, it is the connection that is refused."""
        command = _id_of(text) if self._joined else None
        self._send(encode(Refused(command, refusal.code, refusal.params)))

    def close(self) -> None:
        if self._joined:
            (table, device), self._joined = self._joined, None
            table.exit(device)

    async def _join(self, hello: ToTable) -> None:
        if not isinstance(hello, Hello):
            raise Refusal("hello_first")
        actor = self._options.actor(hello.key, hello.owner)
        await self._tables.prepare(hello.table)
        table = self._find(hello.table, actor)
        _require_room(table, actor, self._options.limits)
        device = Device(self._standing(actor, table.code), self._send)
        self._joined = table, device
        table.enter(device, hello.since)


def _require_room(table: LiveTable, actor: Actor, limits: ServiceLimits) -> None:
    """Onlookers must not be able to crowd the players out, so each known key has its own room.

    A guest arrives as an onlooker, so a table that takes guests has room for a grandstand more.
    """
    devices, most = table.devices, limits.connections_per_table
    takes_guests = table.state.setup.phones or table.game.guests.in_use
    room = most + limits.guest_connections * takes_guests
    if len(devices.by_key.get(actor.key, ())) >= most:
        raise Refusal("table_crowded", most=most)
    if len(devices) >= room and not table.knows(actor.key):
        raise Refusal("table_crowded", most=room)


def _id_of(text: str) -> str | None:
    """Even a malformed command gets its answer, if its id can be made out."""
    with suppress(ValueError, TypeError):
        message = from_json(text[:20_000], allow_partial=True)
        if isinstance(message, dict) and isinstance(found := message.get("id"), str):
            return found[:64]
    return None
