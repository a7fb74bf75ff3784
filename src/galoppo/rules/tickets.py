"""Selling late tickets while a race runs (rules 10.3 to 10.7)."""

from dataclasses import dataclass

from . import commands as c
from . import events as e
from .board import Board
from .draft import Draft
from .evening import Evening
from .payout import returns
from .refusal import Refusal, require_whole

TICKETS_A_HORSE = 3
CLOSING_SQUARES = 12
"""The sale closes when a running horse first stands this near to the finish."""


@dataclass(frozen=True, slots=True)
class Ticket:
    """A horse's first, second or third ticket, and the chips that it `pays` if the horse wins."""

    horse: int
    number: int
    pays: int


def sale_is_open(evening: Evening) -> bool:
    race = evening.race
    if evening.phase != "racing" or not (race and evening.house.tickets and evening.players):
        return False
    return (race.rolls > 0 or evening.results_only) and not evening.book.sale_closed


def closing_distance(board: Board, laps: int) -> int:
    """How far from the gate a running horse must stand to close the sale."""
    return laps * board.squares - CLOSING_SQUARES


def next_number(evening: Evening, horse: int) -> int:
    """The number of the horse's next ticket. It is past the last one once they are sold out."""
    return 1 + sum(ticket.horse == horse for ticket in evening.book.tickets)


def on_sale(evening: Evening) -> tuple[Ticket, ...]:
    """The next ticket of each running horse that has one left, in the order of the horses."""
    if not (evening.race and sale_is_open(evening)):
        return ()
    pays = returns(evening, evening.house.ticket_price)
    numbers = {horse: next_number(evening, horse) for horse in sorted(evening.race.order)}
    return tuple(
        Ticket(horse, number, pays[number - 1])
        for horse, number in numbers.items()
        if number <= TICKETS_A_HORSE
    )


def horses_held(evening: Evening, player: int) -> list[int]:
    """The horses on which the player holds a ticket."""
    return [ticket.horse for ticket in evening.book.tickets if ticket.player == player]


def tickets_left(evening: Evening, player: int) -> int:
    """How many more tickets the house allows the player in this race."""
    if not evening.players[player].present:
        return 0
    return (evening.house.tickets or 0) - len(horses_held(evening, player))


def _require_sale(draft: Draft) -> None:
    if not draft.evening.house.tickets:
        raise Refusal("tickets_off")
    if draft.evening.book.sale_closed:
        raise Refusal("sale_closed")
    draft.require_phase("gate", "racing")
    if not sale_is_open(draft.evening):
        raise Refusal("sale_not_open")


def buy_ticket(draft: Draft, command: c.BuyTicket) -> None:
    evening, player, horse = draft.evening, command.player, command.horse
    _require_sale(draft)
    draft.require_present(player)
    buyer, name = draft.name(player), draft.horse(horse)
    assert evening.race
    if horse not in evening.race.order:
        raise Refusal("horse_out", horse=name)
    if horse in horses_held(evening, player):
        raise Refusal("ticket_held", player=buyer, horse=name)
    if not tickets_left(evening, player):
        raise Refusal("no_tickets_left", player=buyer, n=evening.house.tickets or 0)
    ticket = next((ticket for ticket in on_sale(evening) if ticket.horse == horse), None)
    if ticket is None:
        raise Refusal("tickets_sold_out", horse=name)
    require_whole(command.number, 1, TICKETS_A_HORSE, "ticket_number")
    if command.number < ticket.number:
        raise Refusal("ticket_gone", horse=name, pays=ticket.pays)
    if command.number > ticket.number:
        raise Refusal("ticket_not_next", horse=name, pays=ticket.pays)
    draft.charge(player, evening.house.ticket_price, "ticket", horse)
    draft.emit(e.TicketSold(player, horse, ticket.number, ticket.pays, evening.race.rolls))


def close_sale(draft: Draft, _: c.CloseSale) -> None:
    _require_sale(draft)
    if not draft.evening.results_only:
        raise Refusal("sale_closes_itself", squares=CLOSING_SQUARES)
    draft.emit(e.SaleClosed())


def review_sale(draft: Draft) -> None:
    """After a roll, close the sale if a running horse is near the finish."""
    evening, race = draft.evening, draft.evening.race
    if not (race and race.order and sale_is_open(evening)):
        return
    if race.runners[race.order[0]].distance >= closing_distance(evening.board, race.laps):
        draft.emit(e.SaleClosed())
