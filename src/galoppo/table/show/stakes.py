"""What everyone stands to win or lose as the race stands."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from galoppo.rules import Evening
from galoppo.rules.evening import Receipt
from galoppo.rules.payout import paid_as_it_stands, payouts, returns
from galoppo.table.game.luck import Hand, hand
from galoppo.table.game.state import TableState


@dataclass(frozen=True, slots=True)
class Standing:
    worth: int
    change: int
    place: int


@dataclass(frozen=True, slots=True)
class Stakes:
    """`standings` (by seat) and `pays` (by receipt) are as if the race ended in its running order.

    `owls` is, by horse, the seats that would rather see it lose. `hands` is by seat.
    """

    standings: tuple[Standing, ...]
    pays: tuple[int, ...]
    owls: tuple[tuple[int, ...], ...]
    hands: tuple[Hand | None, ...]
    contested: tuple[int, ...]
    type: Literal["stakes"] = "stakes"


def stakes(state: TableState) -> Stakes:
    """Work out the stakes of a race that is at the gate or under way."""
    evening, paid = state.evening, paid_as_it_stands(state.evening)
    assert paid.outcome
    ledger, podium = paid.ledger, paid.outcome.podium
    return Stakes(
        tuple(map(Standing, ledger.worth, ledger.change, ledger.places)),
        tuple(
            returns(evening, bet.stake)[podium.index(bet.horse)] if bet.horse in podium else 0
            for bet in evening.book.receipts
        ),
        owls(evening),
        tuple(hand(state.luck, seat) for seat in range(len(state.seats))),
        contested(evening),
    )


def owls(evening: Evening) -> tuple[tuple[int, ...], ...]:
    """Return, for each horse, the seats that would rather see it lose.

    They have more chips on another running horse, or have none on this one while others do.
    """
    race = evening.race
    assert race
    against: list[list[int]] = [[] for _ in evening.horses]
    for seat in evening.present if len(race.finished) < len(payouts(evening)) else ():
        own = chips_on(evening, seat)
        most = max((stake for horse, stake in own.items() if horse in race.order), default=0)
        for horse in race.order:
            stake = own.get(horse, 0)
            if stake < most or (not stake and evening.rights.horses[horse].backers):
                against[horse].append(seat)
    return tuple(map(tuple, against))


def chips_on(evening: Evening, seat: int | None = None) -> Counter[int]:
    """Return the chips in bets and tickets on each horse: everybody's, or only one seat's."""
    price, chips = evening.house.ticket_price, Counter[int]()
    tickets = (Receipt(ticket.player, ticket.horse, price) for ticket in evening.book.tickets)
    for receipt in (*evening.book.receipts, *tickets):
        if seat in (None, receipt.player):
            chips[receipt.horse] += receipt.stake
    return chips


def contested(evening: Evening) -> tuple[int, ...]:
    """Return the running horses that have several backers and no deal, the most backed first."""
    running, rights = evening.race.order if evening.race else (), evening.rights.horses
    return tuple(
        horse
        for horse, _ in chips_on(evening).most_common()
        if horse in running and len(rights[horse].backers) > 1 and not rights[horse].clauses
    )
