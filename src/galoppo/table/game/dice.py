"""Dice and lots that anyone can recompute once the race's secret is revealed."""

import hashlib
import hmac
from collections.abc import Iterable, Iterator
from itertools import count

FIXED_SALT = ""
"""Bots and the bank add this to a roll, in place of a device's random value."""


def commitment(secret: str) -> str:
    """Return the hash that is published before betting opens. `secret` is 32 bytes in hex."""
    return hashlib.sha256(bytes.fromhex(secret)).hexdigest()


def _stream(secret: str, label: str) -> Iterator[int]:
    key = bytes.fromhex(secret)
    for block in count():
        yield from hmac.new(key, f"{label}:{block}".encode(), "sha256").digest()


def _below(limit: int, stream: Iterator[int]) -> int:
    """Draw a number below `limit`. Bytes that would favour the low numbers are skipped."""
    while (byte := next(stream)) >= 256 - 256 % limit:
        pass
    return byte % limit


def throw(secret: str, turn: int, salt: str, dice: int, spur: str | None = None) -> tuple[int, ...]:
    """Return a roll's faces. They depend on the `spur`, so it cannot be chosen after the roll."""
    stream = _stream(secret, f"{spur or 'roll'}:{turn}:{salt}")
    return tuple(_below(6, stream) + 1 for _ in range(dice))


def lots(secret: str, purpose: str, horses: Iterable[int]) -> tuple[int, ...]:
    """Return the horses in an order drawn by lot. `purpose` is "gate" or "draw"."""
    stream, left = _stream(secret, purpose), sorted(horses)
    return tuple(left.pop(_below(len(left), stream)) for _ in range(len(left)))


def fingerprint(published: str, rolls: Iterable[Iterable[int]]) -> str:
    """Return a short code for a race's rolls. `web/play/table/dice.ts` computes the same."""
    text = ":".join([published, *("".join(map(str, faces)) for faces in rolls)])
    digits = hashlib.sha256(text.encode()).hexdigest().upper()
    return f"{digits[:4]}-{digits[4:8]}-{digits[8:12]}"
