"""One device's conversation with a table, in JSON text: a hello, then commands and updates."""

from collections.abc import Callable
from contextlib import suppress

from pydantic_core import from_json

from galoppo.rules import Refusal
from galoppo.table.game.state import Actor
from galoppo.table.live.devices import Device, encode
from galoppo.table.live.messages import Ask, Hello, Look, Refused, ToTable
from galoppo.table.live.table import LiveTable

from .door import Door
from .live_odds import LiveOdds
from .occupancy import Occupancy
from .options import Options
from .parsing import parse, require_size


class Channel:
    """The transport awaits `receive` for one message at a time, and calls `close` at the end."""

    def __init__(
        self,
        door: Door,
        occupancy: Occupancy,
        odds: LiveOdds,
        options: Options,
        with_club_rights: Callable[[Actor, str], Actor],
        send: Callable[[str], None],
        address: str,
    ) -> None:
        self._door, self._occupancy, self._odds, self._options = door, occupancy, odds, options
        self._with_club_rights, self._send, self._address = with_club_rights, send, address
        self._joined: tuple[LiveTable, Device] | None = None
        self._remembered = False

    @property
    def joined(self) -> bool:
        """True once the hello is accepted. If the first message leaves it false, disconnect."""
        return self._joined is not None

    async def receive(self, text: str) -> None:
        """Act on a message. Every answer, a refusal too, goes through `send`."""
        try:
            data = text.encode(errors="replace")
            require_size(len(data), self._options.limits.message_bytes)
            message: ToTable = parse(ToTable, data)
            if self._joined is None:
                await self._join(message)
            else:
                await self._pass_on(*self._joined, message)
            await self._remember()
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
            self._occupancy.remove(table, device.actor)

    async def _join(self, hello: ToTable) -> None:
        if not isinstance(hello, Hello):
            raise Refusal("hello_first")
        actor = self._options.actor(hello.key, hello.owner, self._address, hello.link_secret or "")
        table = await self._door.admit(actor, hello.table, hello.given_pass)
        secret = self._door.link_secret(table.code, table.state) if actor.public else None
        device = Device(self._with_club_rights(actor, table.code), self._send, secret)
        self._occupancy.add(table, actor, self._door.took_part(actor, table.code, table.state))
        self._joined = table, device
        table.enter(device, hello.since)

    async def _pass_on(self, table: LiveTable, device: Device, message: ToTable) -> None:
        if isinstance(message, Ask):
            self._door.require_may_ask(table, device.actor, message)
        await table.receive(device, message)
        if isinstance(message, Look):
            self._odds.look(table, device)

    async def _remember(self) -> None:
        """On a public server, record a host or a big screen so that the door lets it back in."""
        if self._joined and not (self._remembered or self._options.at_home):
            table, device = self._joined
            if device.look.big_screen or device.actor.key == table.state.host:
                self._remembered = True
                await self._door.remember(table.code, device.actor.key)


def _id_of(text: str) -> str | None:
    """Find the id in a malformed command, so that the refusal can name it."""
    with suppress(ValueError, TypeError):
        message = from_json(text[:20_000], allow_partial=True)
        if isinstance(message, dict) and isinstance(found := message.get("id"), str):
            return found[:64]
    return None
