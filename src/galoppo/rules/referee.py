"""The entry points: `decide` checks commands and turns them into events."""

from collections.abc import Callable, Iterable
from typing import Any

from . import betting, dealing, entries, running, seating, tickets
from . import commands as c
from .board import Board
from .draft import Draft, Written
from .evening import Evening
from .events import Event
from .house import CLASSIC, HouseRules
from .refusal import Refusal

_RULINGS: dict[type, Callable[[Draft, Any], None]] = {
    c.Join: seating.join,
    c.Leave: seating.leave,
    c.ComeBack: seating.come_back,
    c.Begin: seating.begin,
    c.NextRace: seating.next_race,
    c.AddRaces: seating.add_races,
    c.End: seating.end,
    c.Vote: betting.vote,
    c.Bet: betting.bet,
    c.WithdrawBet: betting.withdraw_bet,
    c.FillSchedina: betting.fill_schedina,
    c.WithdrawSchedina: betting.withdraw_schedina,
    c.Ready: betting.ready,
    c.CloseBetting: betting.close_betting,
    c.OpenTournament: entries.open_tournament,
    c.Enter: entries.enter,
    c.AnswerTeam: entries.answer_team,
    c.WithdrawEntry: entries.withdraw_entry,
    c.Start: running.start,
    c.Roll: running.roll,
    c.HandOver: running.hand_over,
    c.DeclareOverdue: running.declare_overdue,
    c.GiveResult: running.give_result,
    c.BuyTicket: tickets.buy_ticket,
    c.CloseSale: tickets.close_sale,
    c.OfferDeal: dealing.offer_deal,
    c.AnswerOffer: dealing.answer_offer,
    c.WithdrawOffer: dealing.withdraw_offer,
}


def decide(evening: Evening, *commands: c.Command) -> tuple[Evening, tuple[Event, ...]]:
    """The next evening and the events that lead to it. All the commands count, or none."""
    return _rule(Draft(evening), commands)


def transcribe(
    evening: Evening, *commands: c.Command, finale: bool | None = None
) -> tuple[Evening, tuple[Event, ...]]:
    """`decide`, for commands that copy a score sheet or an earlier game.

    Its names stand even if they look blank or alike, since a record must always open. If a race
    opens, `finale` says whether it is a Gran Premio, wherever in the evening it falls.
    """
    return _rule(Draft(evening, Written(finale)), commands)


def _rule(draft: Draft, commands: Iterable[c.Command]) -> tuple[Evening, tuple[Event, ...]]:
    for command in commands:
        _RULINGS[type(command)](draft, command)
    return draft.evening, tuple(draft.events)


def play(evening: Evening, *commands: c.Command) -> Evening:
    """The evening after these commands; raises `Refusal` if one is illegal."""
    return decide(evening, *commands)[0]


def allowed(evening: Evening, *commands: c.Command) -> bool:
    """Whether `play` would accept the commands."""
    try:
        decide(evening, *commands)
    except Refusal:
        return False
    return True


def new_evening(
    players: Iterable[str], horses: Iterable[str], board: Board, house: HouseRules = CLASSIC
) -> Evening:
    """An evening with these seats taken and the first race's betting open."""
    return play(Evening(board, house), *map(c.Join, players), c.Begin(tuple(horses)))
