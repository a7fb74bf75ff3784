"""Chips. They move only by a transfer between a player and the bank, each with a reason."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeVar

T = TypeVar("T")

Reason = Literal[
    "start", "loan", "stake", "schedina", "fee", "winnings", "pool", "prize", "fee_refund",
    "ticket", "ticket_winnings",
]  # fmt: skip


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


@dataclass(frozen=True, slots=True)
class Transfer:
    """`chips` go from the bank to `player`, or the other way when negative.

    Taking a payment back is a transfer with the same reason and the opposite sign.
    """

    player: int
    chips: int
    reason: Reason
    horse: int | None = None
    type: Literal["transfer"] = "transfer"


def net(lines: Iterable[Transfer], transfer: Transfer) -> tuple[Transfer, ...]:
    """Add a transfer to an account that has one line per player, reason and horse."""
    chips, others = transfer.chips, []
    for line in lines:
        if (
            line.player == transfer.player
            and line.reason == transfer.reason
            and line.horse == transfer.horse
        ):
            chips += line.chips
        else:
            others.append(line)
    if chips:
        others.append(Transfer(transfer.player, chips, transfer.reason, transfer.horse))
    return tuple(others)


def gains(account: Iterable[Transfer], seats: int) -> tuple[int, ...]:
    """What each seat has won or lost. Starting money and loans are neither."""
    won = [0] * seats
    for line in account:
        if line.reason not in ("start", "loan"):
            won[line.player] += line.chips
    return tuple(won)


class Places:
    """Places by score, highest first. Equals share one, and the next is skipped (rule 1.5)."""

    def __init__(self, scores: Iterable[int]) -> None:
        self._scores = sorted(scores)

    def of(self, score: int) -> int:
        return 1 + len(self._scores) - bisect_right(self._scores, score)


@dataclass(frozen=True, slots=True)
class Ledger:
    """Chips and debts by seat. `bank + sum(chips)` is always 0; `account` is this race's."""

    chips: tuple[int, ...] = ()
    debts: tuple[int, ...] = ()
    bank: int = 0
    account: tuple[Transfer, ...] = ()

    def after(self, transfer: Transfer) -> "Ledger":
        player, debts = transfer.player, self.debts
        if transfer.reason == "loan":
            debts = put(debts, player, debts[player] + transfer.chips)
        return Ledger(
            put(self.chips, player, self.chips[player] + transfer.chips),
            debts,
            self.bank - transfer.chips,
            net(self.account, transfer),
        )

    @property
    def worth(self) -> tuple[int, ...]:
        """Chips minus debt, which is what standings go by."""
        return tuple(chips - debt for chips, debt in zip(self.chips, self.debts, strict=True))

    @property
    def change(self) -> tuple[int, ...]:
        """What each seat has won or lost in this race."""
        return gains(self.account, len(self.chips))

    @property
    def places(self) -> tuple[int, ...]:
        worth = self.worth
        return tuple(map(Places(worth).of, worth))
