"""How much one family may store on a public server, and how much one address may add in a day.

Keys cost nothing to make, so the address is counted too. Its allowance refills, because a hall, a
school or a mobile network puts many families behind one address. Addresses are never stored.
"""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

from galoppo.rules import Refusal
from galoppo.store import families
from galoppo.store.families import Amounts
from galoppo.store.writer import file_of
from galoppo.table.game.state import Actor

from .allowance import PerAddress
from .storage import Storage

MEGABYTE = 2**20
FAMILY = Amounts(games=1000, boards=200, photos=50, clubs=20, bytes=100 * MEGABYTE)
ADDRESS_A_DAY = Amounts(games=2000, boards=1000, photos=200, clubs=1500, bytes=300 * MEGABYTE)
BACKUP_BYTES_A_DAY = 2000 * MEGABYTE
# Once an address has stored this much in moves, only games of an ordinary size go on there.
MOVE_BYTES_A_DAY, ORDINARY_GAME_BYTES = 500 * MEGABYTE, MEGABYTE // 2

# With less room than this on the disk, large additions are refused so that games can go on.
RESERVED_BYTES, LARGE_BYTES = 256 * MEGABYTE, 64 * 1024
_MOST_REMEMBERED = 100_000


class Quotas:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._under_way: list[tuple[str, Amounts]] = []
        daily = asdict(ADDRESS_A_DAY) | {"backups": BACKUP_BYTES_A_DAY, "moves": MOVE_BYTES_A_DAY}
        self._daily = {
            kind: PerAddress(most / (24 * 60), burst=most, remembered=_MOST_REMEMBERED)
            for kind, most in daily.items()
        }

    @contextmanager
    def adding(self, actor: Actor, wanted: Amounts) -> Iterator[None]:
        """Refuse, or hold the room while the block stores what is `wanted`."""
        if not families.is_confined(actor):
            yield
            return
        self.require_room(actor, wanted)
        self._spend(actor.address, **asdict(wanted))
        self._under_way.append((actor.key, wanted))
        try:
            yield
        finally:
            self._under_way.remove((actor.key, wanted))

    def require_room(self, actor: Actor, wanted: Amounts) -> None:
        """Refuse what would not fit in the family's share. This uses nothing up."""
        if not families.is_confined(actor) or wanted == Amounts():
            return
        held = self._storage.read_now(lambda db: families.held(db, actor.key))
        after = sum((it for key, it in self._under_way if key == actor.key), held + wanted)
        for kind, most in asdict(FAMILY).items():
            if getattr(wanted, kind) and getattr(after, kind) > most:
                raise Refusal(f"family_{kind}", most=most // MEGABYTE if kind == "bytes" else most)
        if wanted.bytes > LARGE_BYTES:
            folder = Path(self._storage.read_now(file_of)).parent
            if shutil.disk_usage(folder).free < RESERVED_BYTES + wanted.bytes:
                raise Refusal("server_nearly_full")

    def count_backup(self, actor: Actor, size: int) -> None:
        """A backup that is saved or opened takes room and time, even if it adds nothing."""
        if families.is_confined(actor):
            self._spend(actor.address, backups=size)

    def count_move(self, address: str, code: str, size: int) -> None:
        """Count a stored move. Past the daily limit, only an unusually large game is refused."""
        try:
            self._spend(address, moves=size)
        except Refusal as refusal:
            stored = self._storage.read_now(lambda db: families.size_of_game(db, code))
            if stored + size > ORDINARY_GAME_BYTES:
                raise Refusal("game_too_large", **refusal.params) from None

    def _spend(self, address: str, **wanted: int) -> None:
        """Take these amounts from the address's daily allowances, or refuse and take none."""
        spending = [(self._daily[kind][address], n) for kind, n in wanted.items() if n]
        if wait := max((allowance.seconds_until(n) for allowance, n in spending), default=0):
            raise Refusal("address_limit", minutes=int(wait // 60) + 2)
        for allowance, n in spending:
            allowance.spend(n)
