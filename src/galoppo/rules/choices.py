"""What each seat may do now, from the limits that the commands themselves enforce."""

from dataclasses import dataclass

from .betting import schedina_cost, stake_room
from .board import LAPS
from .commands import AnswerTeam
from .entries import taking_entries
from .evening import Evening
from .referee import allowed
from .spurs import SPURS, Spur
from .tickets import Ticket, horses_held, on_sale, tickets_left


@dataclass(frozen=True, slots=True)
class BettingChoices:
    """`stake_room` is, by horse, the most that may be added; the other lists hold horses.

    A seat may enter any of `entries` with a team, and `alone` too if it can pay the whole fee.
    It may decline any of its `invitations`, and agree to those in `affordable`.
    """

    laps: tuple[int, ...] = ()
    stake_room: tuple[int, ...] = ()
    schedina: bool = False
    entries: tuple[int, ...] = ()
    alone: bool = False
    invitations: tuple[int, ...] = ()
    affordable: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class DealChoices:
    """Whether the seat may make an offer, and the offers that wait for its answer."""

    offer: bool = False
    answer: tuple[int, ...] = ()


def betting_choices(evening: Evening, player: int) -> BettingChoices:
    if evening.phase != "betting" or not evening.players[player].present:
        return BettingChoices()
    chips, room = evening.ledger.chips[player], stake_room(evening, player)
    schedina = evening.sells_schedine and chips >= schedina_cost(evening, player)
    tournament = taking_entries(evening)
    if tournament is None:
        return BettingChoices(LAPS, room, schedina)
    taken = {entry.horse for entry in tournament.entries}
    payable = chips and sum(evening.ledger.chips[s] for s in evening.present) >= tournament.fee
    free = tuple(horse for horse in range(len(evening.horses)) if payable and horse not in taken)
    invited = tuple(entry.horse for entry in tournament.entries if player in entry.awaited)
    affordable = tuple(h for h in invited if allowed(evening, AnswerTeam(player, h, True)))
    return BettingChoices(LAPS, room, schedina, free, chips >= tournament.fee, invited, affordable)


def deal_choices(evening: Evening, player: int) -> DealChoices:
    if evening.phase not in ("gate", "racing") or not evening.players[player].present:
        return DealChoices()
    rights = evening.rights
    return DealChoices(
        all(offer.player != player for offer in rights.offers),
        tuple(offer.number for offer in rights.offers if player in rights.awaited(offer)),
    )


def spur_choices(evening: Evening, player: int) -> tuple[Spur, ...]:
    """The ways in which the seat may spend a spur on the throw that is up."""
    return SPURS if player in evening.rollers and evening.spurs_left(player) else ()


def ticket_choices(evening: Evening, player: int) -> tuple[Ticket, ...]:
    """The tickets on sale that the seat may buy and can pay for."""
    if not tickets_left(evening, player):
        return ()
    if evening.ledger.chips[player] < evening.house.ticket_price:
        return ()
    held = horses_held(evening, player)
    return tuple(ticket for ticket in on_sale(evening) if ticket.horse not in held)
