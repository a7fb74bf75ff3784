"""The loop: the table does what it can by itself, then somebody is asked."""

from galoppo.rules import Refusal
from galoppo.table.game import requests as r

from . import common_verbs, deals, racing, reports
from .betting import BettingRound
from .menu import hint, prompt
from .session import Session
from .tickets import RoundPause


def play_on(session: Session) -> None:
    """Play until the evening ends.

    Quitting raises an exception, and every step is saved by then.
    """
    _welcome(session)
    betting, pause, asked_at = BettingRound(session), RoundPause(session), 0
    while session.evening.phase != "ended":
        if sale := pause.menu():
            prompt(session, sale)
            continue
        if _run_automatic_action(session):
            continue
        fresh, asked_at = session.table.state.step != asked_at, session.table.state.step
        if awaited := deals.awaiting(session):
            menu = deals.answering(session, *awaited)
        elif session.evening.phase == "betting":
            betting = betting if betting.number == session.evening.number else BettingRound(session)
            menu = betting.menu()
        elif session.evening.phase == "gate":
            menu = racing.gate(session, fresh)
        elif session.evening.phase == "racing":
            menu = racing.turn(session, fresh)
        elif session.evening.phase == "paid":
            menu = common_verbs.interval(session)
            if fresh:
                hint(session, ["join", "bot", "leave", "more", "end", "quit"])
        else:
            if fresh:
                reports.seats(session.display, session.table.state)
            menu = common_verbs.lobby(session)
        prompt(session, menu)


def _welcome(session: Session) -> None:
    display, state = session.display, session.table.state
    display.heading("Galoppo")
    reports.house(display, state)
    if state.evening.phase != "gathering":
        reports.seats(display, state)
    session.narrator.scene(state)
    for offer in state.evening.rights.offers:
        terms = reports.terms(display, state.evening, offer.clauses)
        display.say("news.offer", "yellow", player=session.name(offer.player), deal=terms)


def _run_automatic_action(session: Session) -> bool:
    table = session.table
    action = next(table.actions(), None)
    try:
        if table.state.settings.paused:
            session.send(r.Adjust(paused=False))
        elif action is None or (action.kind != "answer_offer" and deals.awaiting(session)):
            return False
        else:
            session.commit(table.action(action))
    except Refusal as refusal:
        if refusal.code != "changed_elsewhere":
            raise
        session.display.refuse(refusal)
    return True
