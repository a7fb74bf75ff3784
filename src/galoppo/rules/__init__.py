"""The game, as a pure library: no clock, no I/O, no random generator.

The names below are the public surface; the modules behind them are not.
"""

from .applying import replay
from .board import Board
from .choices import BettingChoices, DealChoices, betting_choices, deal_choices
from .commands import (
    AddRaces,
    AnswerOffer,
    AnswerTeam,
    Begin,
    Bet,
    CloseBetting,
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
from .house import CLASSIC, FAMILY, PROPOSED, HouseRules
from .payout import paid_as_it_stands, payouts
from .referee import allowed, decide, new_evening, play
from .refusal import Refusal
from .rights import Clause
from .tournament import Share
from .tracks import BOARDS

__all__ = [
    "BOARDS",
    "CLASSIC",
    "FAMILY",
    "PROPOSED",
    "AddRaces",
    "AnswerOffer",
    "AnswerTeam",
    "Begin",
    "Bet",
    "BettingChoices",
    "Board",
    "Clause",
    "CloseBetting",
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
    "Start",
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
    "paid_as_it_stands",
    "payouts",
    "play",
    "replay",
]
