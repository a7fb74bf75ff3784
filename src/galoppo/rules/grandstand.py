"""Guests, who bet on the table's races and change nothing for its players (section 9).

A guest's purse is an evening with one seat, so the rules of betting and paying are the players'.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from . import betting, payout
from . import commands as c
from . import events as e
from .draft import Draft
from .evening import Ballot, Book, Evening, Player
from .ledger import Ledger, Places
from .race import Outcome
from .referee import decide
from .refusal import Refusal

T = TypeVar("T")

MOST_GUESTS = 1000
OFFER_SECONDS = 6.0
"""How long a roll is offered to a guest on a race night, before the bank makes it."""

GuestCommand = c.Vote | c.Bet | c.WithdrawBet | c.FillSchedina | c.WithdrawSchedina
"""Its `player` is the guest's number."""


@dataclass(frozen=True, slots=True)
class Position:
    """All that guests' purses depend on of the table's evening. The gate counts as racing."""

    phase: Literal["gathering", "betting", "racing", "paid", "ended"] = "gathering"
    number: int = 0
    finale: bool = False
    horses: tuple[str, ...] = ()
    outcome: Outcome | None = None

    @classmethod
    def of(cls, evening: Evening) -> "Position":
        phase = "racing" if evening.phase == "gate" else evening.phase
        outcome = evening.outcome if phase == "paid" else None
        return cls(phase, evening.number, evening.finale, evening.horses, outcome)


@dataclass(frozen=True, slots=True)
class Presence:
    """A guest leaves, or comes back."""

    guest: int
    present: bool
    type: Literal["presence"] = "presence"


class Grandstand:
    """Unlike an evening it changes in place: `copy` it to try commands that may be dropped.

    It follows the table through `move_to`, which must be told of every change of position.
    """

    def __init__(self, table: Evening) -> None:
        self.night = table.night
        self.position = Position()
        self.purses: list[Evening] = []
        self._before_payout: Sequence[Evening] = ()
        self.adopt_rules(table)

    def adopt_rules(self, table: Evening) -> None:
        """Give every guest a new purse under the table's rules. Call it only before the betting."""
        self._blank = Evening(table.board, table.house, table.sells_schedine)
        self.purses = [self._new_purse(purse.players) for purse in self.purses]

    def copy(self) -> "Grandstand":
        twin = copy(self)
        twin.purses = self.purses.copy()
        return twin

    def join(self, name: str) -> int:
        """At any moment, with the starting money. The caller keeps names apart."""
        if self.position.phase == "ended":
            raise Refusal("phase_ended")
        draft = Draft(self._new_purse((Player(name),)))
        if self.position.phase == "betting":
            self._open(draft, self.position)
        self.purses.append(draft.evening)
        return len(self.purses) - 1

    @property
    def names(self) -> list[str]:
        return [purse.players[0].name for purse in self.purses]

    def name(self, guest: int) -> str:
        if type(guest) is not int or not 0 <= guest < len(self.purses):
            raise Refusal("no_such_player")
        return self.purses[guest].players[0].name

    def rename(self, guest: int, name: str) -> None:
        purse = self.purses[guest]
        self.purses[guest] = replace(purse, players=(replace(purse.players[0], name=name),))

    def set_present(self, guest: int, present: bool) -> None:
        """Bets on a race that is off stand, and those on one that is not are taken back."""
        draft = Draft(self.purses[guest])
        if self.position.phase == "betting":
            if present:
                betting.lend(draft, 0)
            elif draft.evening.present:
                betting.take_back(draft, 0)
        draft.emit(e.PresenceChanged(0, present, present))
        self.purses[guest] = draft.evening

    def play(self, command: GuestCommand) -> None:
        self.name(command.player)
        if self.position.phase != "betting":
            raise Refusal(f"phase_{self.position.phase}")
        if isinstance(command, c.Vote) and not self.night:
            raise Refusal("guests_do_not_vote")
        purse = self.purses[command.player]
        self.purses[command.player], _ = decide(purse, replace(command, player=0))

    def move_to(self, now: Position) -> None:
        was, self.position = self.position, now
        if now == was:
            return
        if now.phase == "racing" and (was.phase == "paid" or now.number < was.number):
            self._take_payout_back()
        elif now.phase == "betting":
            self.purses = [self._open(Draft(purse), now) for purse in self.purses]
        elif now.phase == "paid" and now.outcome:
            self._pay(now.outcome)
        elif now.phase == "ended" and was.phase == "betting":
            self.purses = [_without_bets(purse) for purse in self.purses]

    @property
    def votes(self) -> Book:
        cast = ((guest, purse.book.votes) for guest, purse in enumerate(self.purses))
        return Book(tuple(Ballot(guest, votes[0].laps) for guest, votes in cast if votes))

    def worth(self, guest: int) -> int:
        """Chips minus debt. What is on a race that is not paid yet is not lost yet."""
        ledger = self.purses[guest].ledger
        riding = ledger.change[0] if self.position.phase in ("betting", "racing") else 0
        return ledger.chips[0] - ledger.debts[0] - riding

    def _new_purse(self, players: tuple[Player, ...]) -> Evening:
        draft = Draft(replace(self._blank, players=players, ledger=Ledger((0,), (0,))))
        draft.pay(0, self._blank.house.starting_money, "start")
        return draft.evening

    def _open(self, draft: Draft, now: Position) -> Evening:
        draft.emit(e.Begun(now.horses, now.number))
        draft.emit(e.BettingOpened(now.number, finale=now.finale))
        if draft.evening.present:
            betting.lend(draft, 0)
        return draft.evening

    def _pay(self, outcome: Outcome) -> None:
        self._before_payout = tuple(self.purses)
        slips = ((guest, purse.book.schedine) for guest, purse in enumerate(self.purses))
        points = {guest: own[0].points(outcome) for guest, own in slips if own}
        shares = payout.pool_shares(self._blank.house, points)
        for guest, purse in enumerate(self.purses):
            draft = Draft(purse)
            payout.pay_bets(draft, outcome)
            draft.pay(0, shares.get(guest, 0), "pool")
            self.purses[guest] = draft.evening

    def _take_payout_back(self) -> None:
        """A corrected result also withdraws whatever was paid or lent for the next race."""
        before = self._before_payout
        self.purses = [
            replace(before[guest], players=purse.players)
            if guest < len(before)
            else self._new_purse(purse.players)
            for guest, purse in enumerate(self.purses)
        ]


def _without_bets(purse: Evening) -> Evening:
    draft = Draft(purse)
    if purse.present:
        betting.take_back(draft, 0)
    return draft.evening


def team_standings(
    teams: Mapping[T, Sequence[int]], worth: Callable[[int], int]
) -> list[tuple[T, int, int]]:
    """Each team that has members, with its score and place, best first (rule 9.4)."""
    scores = {team: sum(map(worth, own)) // len(own) for team, own in teams.items() if own}
    places = Places(scores.values())
    ranked = sorted(scores.items(), key=lambda pair: -pair[1])
    return [(team, score, places.of(score)) for team, score in ranked]


def next_throwers(backers: Iterable[int], goes: Sequence[int]) -> list[int]:
    """Of a horse's connected backers, those among whom its roll is drawn by lot (rule 9.3)."""
    connected = list(backers)
    fewest = min((goes[guest] for guest in connected), default=0)
    return [guest for guest in connected if goes[guest] == fewest]
