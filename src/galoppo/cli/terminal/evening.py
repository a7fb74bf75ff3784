"""The loop: the table does what it can by itself, then somebody is asked."""

from galoppo.rules import Refusal
from galoppo.table import requests as r

from . import deals, hosting, racing, reports
from .betting import Counter
from .desk import Desk
from .menu import hint, serve


def play_on(desk: Desk) -> None:
    """Until the evening has ended. Leaving earlier is an exception, with nothing left to save."""
    _welcome(desk)
    counter, asked_at = Counter(desk), 0
    while desk.evening.phase != "ended":
        if _action_done(desk):
            continue
        fresh, asked_at = desk.table.state.step != asked_at, desk.table.state.step
        if awaited := deals.awaiting(desk):
            menu = deals.answering(desk, *awaited)
        elif desk.evening.phase == "betting":
            counter = counter if counter.number == desk.evening.number else Counter(desk)
            menu = counter.menu()
        elif desk.evening.phase == "gate":
            menu = racing.gate(desk, fresh)
        elif desk.evening.phase == "racing":
            menu = racing.turn(desk, fresh)
        elif desk.evening.phase == "paid":
            menu = hosting.interval(desk)
            if fresh:
                hint(desk, ["join", "bot", "leave", "more", "end", "quit"])
        else:
            if fresh:
                reports.seats(desk.screen, desk.table.state)
            menu = hosting.lobby(desk)
        serve(desk, menu)


def _welcome(desk: Desk) -> None:
    screen, state = desk.screen, desk.table.state
    screen.heading("Galoppo")
    reports.house(screen, state)
    if state.evening.phase != "gathering":
        reports.seats(screen, state)
    desk.narrator.scene(state)
    for offer in state.evening.rights.offers:
        terms = reports.terms(screen, state.evening, offer.clauses)
        screen.say("news.offer", "yellow", player=desk.name(offer.player), deal=terms)


def _action_done(desk: Desk) -> bool:
    table = desk.table
    action = next(table.actions(), None)
    try:
        if table.state.settings.paused:
            desk.send(r.Adjust(paused=False))
        elif action is None or (action.kind != "answer_offer" and deals.awaiting(desk)):
            return False
        else:
            desk.make(table.action(action))
    except Refusal as refusal:
        if refusal.code != "changed_elsewhere":
            raise
        desk.screen.refuse(refusal)
    return True
