"""What rides on a race as it stands: standings, payouts, owls and contested horses."""

from dataclasses import dataclass
from typing import Literal

from galoppo import rules
from galoppo.rules.payout import returns

from .hands import Hand, hand
from .state import TableState


@dataclass(frozen=True, slots=True)
class Standing:
    worth: int
    change: int
    place: int


@dataclass(frozen=True, slots=True)
class Stakes:
    """If the race ended now: `standings` by seat, and what each of the book's receipts `pays`.

    `owls` is, by horse, the seats that would rather see it lose.
    """

    standings: tuple[Standing, ...]
    pays: tuple[int, ...]
    owls: tuple[tuple[int, ...], ...]
    hands: tuple[Hand | None, ...]
    contested: tuple[int, ...]
    type: Literal["stakes"] = "stakes"


def contested(evening: rules.Evening) -> tuple[int, ...]:
    """Running horses with several backers and no deal, dearest first."""
    rights, order = evening.rights.horses, evening.race.order if evening.race else ()
    shared = [h for h in order if len(rights[h].backers) > 1 and not rights[h].clauses]
    receipts = evening.book.receipts
    return tuple(sorted(shared, key=lambda h: -sum(r.stake for r in receipts if r.horse == h)))


def stakes(state: TableState) -> Stakes:
    evening, race = state.evening, state.evening.race
    assert race
    ledger = rules.paid_as_it_stands(evening).ledger
    podium = race.as_it_stands.podium
    bets = {seat: evening.book.stakes(seat) for seat in evening.present}
    dearest = {
        seat: max((own.get(h, 0) for h in race.order), default=0) for seat, own in bets.items()
    }
    return Stakes(
        tuple(map(Standing, ledger.worth, ledger.change, ledger.places)),
        tuple(
            returns(evening, r.stake)[podium.index(r.horse)] if r.horse in podium else 0
            for r in evening.book.receipts
        ),
        tuple(
            tuple(seat for seat, own in bets.items() if own.get(horse, 0) < dearest[seat])
            for horse in range(len(evening.horses))
        ),
        tuple(hand(state.luck, seat) for seat in range(len(state.seats))),
        contested(evening),
    )
