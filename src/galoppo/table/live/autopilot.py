"""What the table does by itself: bots' moves, the bank's rolls and timeouts.

It lists the actions that are waiting, and carries one out when asked. The caller does the timing.
"""

from collections.abc import Iterator
from random import Random
from typing import Literal, NamedTuple

from galoppo import rules
from galoppo.bots import CHARACTERS, Bot, Seat
from galoppo.bots.bot import preparations, spur_of
from galoppo.bots.characters import is_prudent
from galoppo.table.game.state import TableState
from galoppo.table.game.transaction import Transaction

Kind = Literal[
    "prepare", "answer_team", "enter", "haggle", "answer_offer", "start", "roll", "go_on",
    "buy", "beat_to_it", "withdraw_offer", "overdue", "countdown",
    "open_gate", "run_rest", "propose", "shout", "answer_shout", "simulate_bets",
]  # fmt: skip
"""Only a live table makes the moves on the last line; the terminal game does not."""

TIMEOUTS: tuple[Kind, ...] = ("beat_to_it", "withdraw_offer", "overdue", "countdown")
"""These actions are taken only once people have had their time."""


class AutoAction(NamedTuple):
    """`about` is a horse for `answer_team`, and an offer's number for the actions about offers."""

    kind: Kind
    player: int = 0
    about: int = 0


class Autopilot:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        # This records when each bot last considered each action, so that it is asked only once.
        self._asked: dict[tuple[Kind, int], tuple[int, int]] = {}
        # This holds each bot's last offer and its race, so that the bot does not repeat it.
        self._offered: dict[int, tuple[int, tuple[rules.Clause, ...]]] = {}

    def actions(self, state: TableState) -> Iterator[AutoAction]:
        """List the actions that are waiting, the most urgent first."""
        phase = state.evening.phase
        if state.settings.paused:
            return
        if phase == "betting":
            yield from self._before_race(state)
        elif phase in ("gate", "racing"):
            yield from self._in_race(state)
        elif phase == "paid" and _only_bots(state):
            yield AutoAction("go_on")

    def _before_race(self, state: TableState) -> Iterator[AutoAction]:
        evening = state.evening
        for seat in _bots(state):
            choices = rules.betting_choices(evening, seat)
            for horse in choices.invitations:
                yield AutoAction("answer_team", seat, horse)
            if choices.entries and choices.alone and self._is_new("enter", seat, evening):
                yield AutoAction("enter", seat)
            # Being the last one ready would close betting on an unanswered invitation.
            if seat not in evening.book.ready and not choices.invitations:
                yield AutoAction("prepare", seat)
        if state.settings.countdown and (evening.present or evening.night):
            yield AutoAction("countdown")

    def _in_race(self, state: TableState) -> Iterator[AutoAction]:
        evening, bots = state.evening, _bots(state)
        for offer in evening.rights.offers:
            for seat in evening.rights.awaited(offer):
                if seat in bots:
                    yield AutoAction("answer_offer", seat, offer.number)
            if offer.player in bots and evening.phase == "racing":
                yield AutoAction("withdraw_offer", offer.player, offer.number)
        if state.setup.dice != "results":
            # Bots look at the tickets once after each round, and leave the time between to people.
            for seat in bots if evening.race and evening.race.round > 1 else ():
                if self._is_new("buy", seat, evening) and rules.ticket_choices(evening, seat):
                    yield AutoAction("buy", seat)
            for seat in bots:
                if self._is_new("haggle", seat, evening):
                    yield AutoAction("haggle", seat)
        if evening.phase == "gate":
            if _only_bots(state) or (evening.night and state.setup.dice == "digital"):
                yield AutoAction("start")
        elif state.setup.dice != "results" and evening.race:
            holders = evening.holders(evening.race.horse)
            machines = [seat for seat in holders if seat in bots]
            # Beside a real board every throw waits for a tap, so that people can move the pawn.
            on_screen = state.setup.dice == "digital" and not state.setup.board_on_table
            if on_screen and len(machines) == len(holders):
                yield AutoAction("roll")
            elif on_screen and machines:
                yield AutoAction("beat_to_it", machines[0])
            elif holders and not evening.rights.overdue:
                yield AutoAction("overdue")

    def _is_new(self, kind: Kind, seat: int, evening: rules.Evening) -> bool:
        return self._asked.get((kind, seat)) != _moment(evening)

    def do(self, tx: Transaction, action: AutoAction) -> None:
        """A bot may decide to do nothing, and then `tx` stays empty."""
        evening = tx.state.evening
        match action.kind:
            case "roll":
                holder = next(iter(evening.rollers), None)
                tx.throw(spur=None if holder is None else self._spur(tx.state, holder))
            case "beat_to_it":
                tx.throw(action.player, spur=self._spur(tx.state, action.player))
            case "overdue":
                tx.play(rules.DeclareOverdue())
            case "countdown":
                tx.close_betting()
            case "run_rest":
                tx.run_rest()
            case "start" | "open_gate":
                tx.play(rules.Start())
            case "go_on":
                tx.play(rules.NextRace() if evening.has_races_left else rules.End())
            case _:
                self._asked[action.kind, action.player] = _moment(evening)
                for command in self._bot_commands(tx.state, action):
                    # Between people, the length of the race is for people to decide.
                    if not (isinstance(command, rules.Vote) and tx.state.people):
                        tx.play(command)
                tx.close_if_ready()

    def _spur(self, state: TableState, player: int) -> rules.Spur | None:
        return spur_of(bot_in(state, player, self._rng), state.evening, player)

    def _bot_commands(self, state: TableState, action: AutoAction) -> Iterator[rules.Command]:
        evening, player = state.evening, action.player
        bot, seat = bot_in(state, player, self._rng), Seat.of(evening, player)
        match action.kind:
            case "prepare" if seat.stakes or evening.book.schedina(player):
                yield rules.Ready(player)
            case "prepare":
                commands = preparations(bot, evening, player)
                # Entering is an action of its own, since a tournament may open after it is ready.
                yield from (c for c in commands if not isinstance(c, rules.Enter))
            case "enter":
                yield from _enter(bot, seat, state)
            case "answer_team":
                entry = evening.tournament.entry(action.about) if evening.tournament else None
                can = entry is not None and entry.horse in seat.choices.affordable
                agree = bool(can and entry and bot.joins_team(seat, entry))
                yield rules.AnswerTeam(player, action.about, agree)
            case "buy":
                stands_in = state.seats[player].key is not None
                if (ticket := bot.ticket(seat)) and (not stands_in or is_prudent(seat, ticket)):
                    yield rules.BuyTicket(player, ticket.horse, ticket.number)
            case "haggle":
                if rules.deal_choices(evening, player).offer and (clauses := bot.offer(seat)):
                    if self._offered.get(player) != (evening.number, clauses):
                        yield rules.OfferDeal(player, clauses)
                    self._offered[player] = evening.number, clauses
            case "answer_offer":
                offer = next(o for o in evening.rights.offers if o.number == action.about)
                yield rules.AnswerOffer(player, offer.number, bot.accepts(seat, offer))
            case "withdraw_offer":
                yield rules.WithdrawOffer(player)


def bot_in(state: TableState, player: int, rng: Random) -> Bot:
    return CHARACTERS[state.seats[player].bot or "careful"](rng)


def _enter(bot: Bot, seat: Seat, state: TableState) -> Iterator[rules.Command]:
    """A bot enters at most one horse, and leaves one for each person who has not entered."""
    tournament = seat.evening.tournament
    entered = (
        {player for entry in tournament.entries for player in entry.team} if tournament else set()
    )
    undecided = sum(person not in entered for person in state.people)
    if seat.player not in entered and len(seat.choices.entries) > undecided:
        horse = bot.entry(seat)
        if horse is not None:
            yield rules.Enter(seat.player, horse)


def _bots(state: TableState) -> list[int]:
    players = state.evening.players
    return [seat for seat, who in enumerate(state.seats) if who.bot and players[seat].present]


def _only_bots(state: TableState) -> bool:
    on_screen = state.setup.dice == "digital" and not state.setup.board_on_table
    return bool(state.evening.present) and not state.people and on_screen


def _moment(evening: rules.Evening) -> tuple[int, int]:
    return evening.number, evening.race.round if evening.race else 0
