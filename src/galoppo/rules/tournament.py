"""The Torneo's bracket (section 6)."""

from dataclasses import dataclass

PRIZE_MULTIPLIER = 3


@dataclass(frozen=True, slots=True)
class Share:
    player: int
    chips: int


@dataclass(frozen=True, slots=True)
class Entry:
    """A horse's place in the bracket. It is only an invitation while anyone is `awaited`."""

    horse: int
    shares: tuple[Share, ...]
    awaited: tuple[int, ...] = ()

    @property
    def team(self) -> tuple[int, ...]:
        return tuple(share.player for share in self.shares)


def pair_off(horses: tuple[int, ...]) -> tuple[tuple[int, ...], tuple[tuple[int, int], ...]]:
    """The byes and the duels of a round (rule 6.8)."""
    byes = (1 << (len(horses) - 1).bit_length()) - len(horses)
    return horses[:byes], tuple(zip(horses[byes::2], horses[byes + 1 :: 2], strict=False))


@dataclass(frozen=True, slots=True)
class Tournament:
    """`rounds` lists the horses in each round so far; it is empty until the draw."""

    fee: int
    entries: tuple[Entry, ...] = ()
    rounds: tuple[tuple[int, ...], ...] = ()

    @property
    def champion(self) -> int | None:
        return self.rounds[-1][0] if self.rounds and len(self.rounds[-1]) == 1 else None

    @property
    def still_in(self) -> tuple[int, ...]:
        """In bracket order; empty before the draw and after the final."""
        return self.rounds[-1] if self.rounds and self.champion is None else ()

    @property
    def duels(self) -> tuple[tuple[int, int], ...]:
        return pair_off(self.still_in)[1] if self.still_in else ()

    @property
    def paid_entries(self) -> tuple[Entry, ...]:
        return tuple(entry for entry in self.entries if not entry.awaited)

    def prize(self, paid: int) -> int:
        """What `paid` chips of the champion's fee win (rules 6.5 and 6.7)."""
        return PRIZE_MULTIPLIER * len(self.paid_entries) * paid

    def entry(self, horse: int) -> Entry | None:
        return next((entry for entry in self.entries if entry.horse == horse), None)
