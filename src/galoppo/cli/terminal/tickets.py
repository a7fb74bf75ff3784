"""Buying late tickets at the keyboard."""

from functools import partial

from galoppo import rules
from galoppo.rules.tickets import next_number

from . import common_verbs, reports
from .menu import Menu, Verbs
from .session import Reply, Session


def verbs(session: Session) -> Verbs:
    return {"buy": _buy} if "buy_ticket" in session.table.may and session.table.state.people else {}


def _buy(reply: Reply) -> None:
    seat = reply.person("buyer")
    buy = partial(_next_ticket, reply.session.evening, seat)
    if not reply.rest:
        reports.tickets(reply.session.display, reply.session.evening)
    reply.send(buy(reply.horse(legal=buy)))


def _next_ticket(evening: rules.Evening, seat: int, horse: int) -> rules.BuyTicket:
    return rules.BuyTicket(seat, horse, next_number(evening, horse))


class RoundPause:
    """Stops the bots and the bank after each round, while a person could buy a ticket."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._passed: tuple[int, int] | None = None

    def menu(self) -> Menu | None:
        """Return the prompt that is due, if any. None is needed when a person rolls next."""
        session, evening = self._session, self._session.evening
        state, race = session.table.state, evening.race
        if race is None or race.round == 1 or self._passed == (evening.number, race.round):
            return None

        def go_on(_: Reply | None = None) -> None:
            self._passed = evening.number, race.round

        wanted = any(rules.ticket_choices(evening, seat) for seat in state.people)
        if state.setup.dice != "digital" or not wanted or set(evening.rollers) & set(state.people):
            go_on()
            return None
        return Menu("sale", {}, verbs(session) | common_verbs.looking(session), go_on)
