"""How the server's connections and live tables are shared out among addresses and families."""

from collections import Counter
from math import inf

from galoppo.rules import Refusal
from galoppo.table.game.state import Actor
from galoppo.table.live.table import LiveTable

from .options import ServiceLimits

# A player may have a second tab open, and a dead connection that has not been noticed yet.
_CONNECTIONS_OF_ONE_PLAYER = 3


class Shares:
    """Counts what each address holds of something of which the server has `most`.

    When all of it is taken, an address can still have its first `few`, so it takes hundreds of
    addresses to shut a new family out. Somebody who is returning to their game gets in too.
    """

    def __init__(self, most: int, per_address: float, few: int) -> None:
        self.total = 0
        self._most, self._per_address, self._few = most, per_address, few
        self._held = Counter[str]()
        self._among_first_few = 0

    def address_is_full(self, address: str, returning: bool) -> bool:
        return self._held[address] >= self._per_address * (1.5 if returning else 1)

    def server_is_full(self, address: str, returning: bool) -> bool:
        if self._held[address] < self._few and (returning or self._among_first_few < self._most):
            return False
        return self.total >= self._most * (2 if returning else 1)

    def take(self, address: str) -> None:
        self._among_first_few += self._held[address] < self._few
        self._held[address] += 1
        self.total += 1

    def give_back(self, address: str) -> None:
        self.total -= 1
        self._held[address] -= 1
        self._among_first_few -= self._held[address] < self._few
        if not self._held[address]:
            del self._held[address]


class Occupancy:
    """A table is live while a device is connected. It counts for the first device's address.

    At home there is one family, so only the limits on the whole server apply to tables.
    """

    def __init__(self, limits: ServiceLimits, at_home: bool) -> None:
        self._limits = limits
        few_connections, few_tables = (0, 0) if at_home else (20, 2)
        per_address = inf if at_home else limits.tables_per_address
        self._per_family = inf if at_home else limits.tables_per_family
        self.connections = Shares(
            limits.connections, limits.connections_per_address, few_connections
        )
        self.tables = Shares(limits.open_tables, per_address, few_tables)
        # This maps each live table to the address and the family that it counts for.
        self._counted_for: dict[LiveTable, tuple[str, str]] = {}

    def require_room_for_table(self, address: str, family: str, returning: bool = False) -> None:
        if sum(it == family for _, it in self._counted_for.values()) >= self._per_family:
            raise Refusal("family_has_many_tables", most=self._limits.tables_per_family)
        if self.tables.address_is_full(address, returning):
            raise Refusal("address_has_many_tables")
        if self.tables.server_is_full(address, returning):
            raise Refusal("too_many_tables", most=self._limits.open_tables)

    def add(self, table: LiveTable, actor: Actor, took_part: bool) -> None:
        """Count a device that is about to connect, or refuse it."""
        address, own = actor.address, len(table.devices.by_key.get(actor.key, ()))
        returning = took_part and own < _CONNECTIONS_OF_ONE_PLAYER
        if self.connections.address_is_full(address, returning):
            raise Refusal("address_has_many_screens" if actor.public else "server_busy")
        if self.connections.server_is_full(address, returning):
            raise Refusal("server_busy")
        self._require_room_at(table, actor)
        if table not in self._counted_for:
            family = table.state.first_host
            self.require_room_for_table(address, family, returning)
            self._counted_for[table] = address, family
            self.tables.take(address)
        self.connections.take(address)

    def remove(self, table: LiveTable, actor: Actor) -> None:
        """Stop counting a device that has left."""
        self.connections.give_back(actor.address)
        if not table.devices:
            address, _ = self._counted_for.pop(table)
            self.tables.give_back(address)

    def _require_room_at(self, table: LiveTable, actor: Actor) -> None:
        """Onlookers must not be able to crowd the players out, so each known key has its own room.

        A guest arrives as an onlooker, so a table that takes guests has room for a grandstand more.
        """
        devices, most = table.devices, self._limits.connections_per_table
        takes_guests = table.state.setup.phones or table.game.guests.in_use
        room = most + self._limits.guest_connections * takes_guests
        if len(devices.by_key.get(actor.key, ())) >= most:
            raise Refusal("table_crowded", most=most)
        if len(devices) >= room and not table.knows(actor.key):
            raise Refusal("table_crowded", most=room)
