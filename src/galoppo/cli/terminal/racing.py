"""The gate and the race: digital dice, real dice typed in, or just the result."""

import re
from functools import partial

from galoppo import rules
from galoppo.rules import Refusal
from galoppo.rules.spurs import SPURS
from galoppo.table.game import requests as r
from galoppo.table.view.shapes import TurnView
from galoppo.table.words import wording

from . import common_verbs, deals, reading, tickets, track
from .menu import Menu, Verbs, hint
from .session import Reply, Session


def gate(session: Session, fresh: bool) -> Menu:
    def start(reply: Reply) -> None:
        reply.send(rules.Start())

    haggling = deals.verbs(session)
    if fresh and haggling:
        hint(session, [*haggling, "odds"])
    return Menu("gate", {}, {"start": start} | haggling | common_verbs.common(session), start)


def turn(session: Session, fresh: bool) -> Menu:
    """`fresh` is false when the table has not moved since the last prompt."""
    state, up = session.table.state, session.table.view["turn"]
    assert up
    if "give_result" in session.table.may:
        others = tickets.verbs(session) | common_verbs.common(session)
        return Menu("result", {}, {"result": _result} | others, bare=_result)
    rollers = [seat for seat in up.rollers if seat in state.people]
    roller = next(iter(rollers), None)
    params = {
        "player": track.holders(session.display, session.evening, up.horse),
        "horse": session.evening.horses[up.horse],
        "n": up.dice,
    }
    if fresh:
        _look_ahead(session, up)
    verbs: Verbs = {"hand": partial(_hand, up, roller)} if roller is not None else {}
    verbs |= tickets.verbs(session) | deals.verbs(session)
    typed = "type_roll" in session.table.may
    if spurrers := [seat for seat in rollers if seat in up.may_spur]:
        spurred = _faces if typed else _throw
        verbs = {spur: partial(spurred, up, spurrers[0], spur) for spur in SPURS} | verbs
        if fresh:
            _show_spurs(session, up, spurrers[0])
    if typed:
        faces = partial(_faces, up, roller, None)
        return Menu("faces", params, verbs | common_verbs.common(session), bare=faces)
    throw = partial(_throw, up, roller, None)
    verbs = {"roll": throw} | verbs | {"rest": partial(_rest, up)} | common_verbs.common(session)
    return Menu("decided" if up.decided else "roll", params, verbs, throw)


def _look_ahead(session: Session, up: TurnView) -> None:
    """Say what the next roll could reach, since a long track is not drawn square by square."""
    evening, race = session.evening, session.evening.race
    assert race
    horse, home = evening.horses[up.horse], len(race.finished)
    if ahead := wording.prospects(race.reach(evening.board), horse, home).values():
        session.display.say(
            "ahead", "dim", horse=horse, list=", ".join(map(session.display.phrase, ahead))
        )


def _show_spurs(session: Session, up: TurnView, seat: int) -> None:
    display = session.display
    ways = {way.spur or "plain": display.phrase(way.outlook) for way in up.spurs}
    display.say("spurs", "dim", player=session.name(seat), n=session.evening.spurs_left(seat))
    for way, outlook in ways.items():
        display.line(f"  {display.words(f'way.{way}')}: {outlook}", "dim")


def _throw(up: TurnView, roller: int | None, spur: rules.Spur | None, reply: Reply) -> None:
    seat = reply.player() if reply.rest else roller
    reply.send(r.Throw(up.number, reply.session.table.salt(), seat, spur=spur))


def _faces(up: TurnView, roller: int | None, spur: rules.Spur | None, reply: Reply) -> None:
    """Each digit is a die, so `34` and `3 4` are the same throw."""

    def read(text: str) -> tuple[r.TypeRoll, str]:
        if not re.fullmatch(r"[0-9][0-9 ,+]*", text):
            raise Refusal("face_range", value=reading.quoted(text))
        faces = tuple(map(int, re.findall("[0-9]", text)))
        return r.TypeRoll(up.number, faces, roller, spur=spur), ""

    reply.send(reply.take("spurred_faces", read, n=up.dice + 1))


def _hand(up: TurnView, holder: int, reply: Reply) -> None:
    hand = partial(rules.HandOver, holder, turn=up.number)
    reply.send(hand(reply.player(legal=hand)))


def _rest(up: TurnView, reply: Reply) -> None:
    if not up.decided:
        reply.confirm("rest")
    reply.send(r.RunRest())


def _result(reply: Reply) -> None:
    horses = reading.several(reply.read_horse)
    # The lamed horses are always asked for, so that nobody leaves them out by accident.
    reply.guided = True
    none: tuple[int, ...] = ()
    open_yet = ("result_short", "result_duel_open")
    finished = reply.take("finished", horses, none, rules.GiveResult, open_yet)
    result = partial(rules.GiveResult, finished)
    reply.send(result(reply.take("fell", horses, none, result, open_yet)))
