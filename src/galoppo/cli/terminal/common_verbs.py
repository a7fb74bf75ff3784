"""The commands that most prompts share: looking at things, coming and going, and the end."""

from collections.abc import Callable
from functools import partial

from galoppo import rules
from galoppo.bots import Character
from galoppo.table.game import requests as r
from galoppo.table.game.opening import usual_horses
from galoppo.table.game.state import TableState

from . import reading, reports, track
from .display import Display
from .menu import Action, Menu, Verbs
from .session import Reply, Session
from .setup import bot_name


def _showing(report: Callable[[Display, TableState], None]) -> Action:
    return lambda reply: report(reply.session.display, reply.session.table.state)


def looking(session: Session) -> Verbs:
    """Return the commands that only show something."""
    evening = session.evening
    shown: dict[str, Callable[[Display, TableState], None]] = {}
    if evening.phase in ("gate", "racing") and session.table.state.setup.dice != "results":
        shown["track"] = lambda display, state: track.draw(display, state.evening, legend=True)
        shown |= {"dice": reports.dice_rights, "odds": reports.odds}
    if evening.house.tickets and evening.race:
        shown["tickets"] = lambda display, state: reports.tickets(display, state.evening)
    if evening.tournament:
        shown["bracket"] = reports.bracket
    shown |= {"receipts": reports.receipts, "accounts": reports.accounts}
    shown |= {"standings": reports.standings, "rules": reports.house}
    return {verb: _showing(report) for verb, report in shown.items()}


def common(session: Session) -> Verbs:
    may = session.table.may
    verbs: Verbs = {"undo": _undo} if "correct" in may else {}
    verbs |= {"join": _join, "bot": _bot, "leave": _leave, "back": _back, "switch": _switch}
    if "add_races" in may:
        verbs["more"] = _more
    if "end" in may:
        verbs["end"] = _end
    return verbs | looking(session)


def lobby(session: Session) -> Menu:
    """Return the menu of a game that was left in the browser before it began."""

    def begin(reply: Reply) -> None:
        reply.send(rules.Begin(usual_horses(session.table.state)))

    verbs: Verbs = {"begin": begin, "join": _join, "bot": _bot, "leave": _leave}
    return Menu("lobby", {}, verbs, begin)


def interval(session: Session) -> Menu:
    def go_on(reply: Reply) -> None:
        reply.send(rules.NextRace())

    if "next_race" in session.table.may:
        return Menu("interval", {}, {"next": go_on} | common(session), go_on)
    return Menu("last", {}, common(session), _end)


def _join(reply: Reply) -> None:
    reply.send(r.Sit(reply.take("name", lambda text: (text, ""), legal=r.Sit)))


def _character(reply: Reply) -> Character:
    return reply.take("character", partial(reading.character, reply.session.display.language))


def _bot(reply: Reply) -> None:
    character = _character(reply)
    taken = [player.name for player in reply.session.evening.players]
    reply.session.send(r.Sit(reply.rest or bot_name(character, taken), character))


def _confirm_if_last(reply: Reply, seat: int) -> None:
    state = reply.session.table.state
    if state.people == (seat,) and state.evening.phase != "gathering":
        reply.confirm("last_person", player=reply.session.name(seat))


def _leave(reply: Reply) -> None:
    seat = reply.player()
    if reply.session.table.state.seats[seat].bot:
        reply.send(r.Remove(seat))
    else:
        _confirm_if_last(reply, seat)
        reply.send(rules.Leave(seat))


def _back(reply: Reply) -> None:
    reply.send(rules.ComeBack(reply.player(legal=rules.ComeBack)))


def _switch(reply: Reply) -> None:
    seat = reply.player()
    character = None if reply.session.table.state.seats[seat].bot else _character(reply)
    _confirm_if_last(reply, seat)
    reply.send(r.SetBot(seat, character))


def _more(reply: Reply) -> None:
    reply.send(rules.AddRaces(reply.take("more", reading.number, 1, rules.AddRaces)))


def _end(reply: Reply) -> None:
    if reply.session.evening.has_races_left or reply.session.evening.phase == "betting":
        reply.confirm("end")
    reply.send(rules.End())


def _undo(reply: Reply) -> None:
    last = reply.session.table.view["undo"]
    assert last
    if last.withdraws:
        reply.confirm("undo")
    elif last.refunds_tickets:
        reply.confirm("undo_tickets")
    elif last.cancels_deal:
        reply.confirm("undo_deal")
    reply.send(r.Correct(last.step))
