"""The game, as a pure library: no clock, no I/O, no random generator.

The names below are the public surface; the modules behind them are not.
"""

from .applying import replay
from .board import Board
from .choices import (
    BettingChoices,
    DealChoices,
    betting_choices,
    deal_choices,
    spur_choices,
    ticket_choices,
)
from .commands import (
    AddRaces,
    AnswerOffer,
    AnswerTeam,
    Begin,
    Bet,
    BuyTicket,
    CloseBetting,
    CloseSale,
    ComeBack,
    Command,
    DeclareOverdue,
    End,
    Enter,
    FillSchedina,
    GiveResult,
    HandOver,
    Join,
    Leave,
    NextRace,
    OfferDeal,
    OpenTournament,
    Ready,
    Roll,
    Start,
    Vote,
    WithdrawBet,
    WithdrawEntry,
    WithdrawOffer,
    WithdrawSchedina,
)
from .evening import Evening
from .events import Event
from .house import CLASSIC, FAMILY, PALIO, PROPOSED, HouseRules
from .payout import paid_as_it_stands, payouts
from .referee import allowed, decide, new_evening, play
from .refusal import Refusal
from .rights import Clause
from .spurs import Spur
from .tickets import Ticket, on_sale
from .tournament import Share
from .tracks import BOARDS

__all__ = [
    "BOARDS",
    "CLASSIC",
    "FAMILY",
    "PALIO",
    "PROPOSED",
    "AddRaces",
    "AnswerOffer",
    "AnswerTeam",
    "Begin",
    "Bet",
    "BettingChoices",
    "Board",
    "BuyTicket",
    "Clause",
    "CloseBetting",
    "CloseSale",
    "ComeBack",
    "Command",
    "DealChoices",
    "DeclareOverdue",
    "End",
    "Enter",
    "Evening",
    "Event",
    "FillSchedina",
    "GiveResult",
    "HandOver",
    "HouseRules",
    "Join",
    "Leave",
    "NextRace",
    "OfferDeal",
    "OpenTournament",
    "Ready",
    "Refusal",
    "Roll",
    "Share",
    "Spur",
    "Start",
    "Ticket",
    "Vote",
    "WithdrawBet",
    "WithdrawEntry",
    "WithdrawOffer",
    "WithdrawSchedina",
    "allowed",
    "betting_choices",
    "deal_choices",
    "decide",
    "new_evening",
    "on_sale",
    "paid_as_it_stands",
    "payouts",
    "play",
    "replay",
    "spur_choices",
    "ticket_choices",
]
