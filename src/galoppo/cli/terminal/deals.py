"""Haggling over the dice: the two typical deals, the bank's dice, and any other terms."""

from functools import partial

from galoppo import rules
from galoppo.rules import Clause, Refusal
from galoppo.table.view.shapes import OfferView
from galoppo.table.view.suggestions import USUAL_ROLLS, claim, share, swap

from . import common_verbs, reading
from .keyboard import spellings
from .menu import Menu, Verbs
from .session import Cancelled, Reply, Session


def verbs(session: Session) -> Verbs:
    state = session.table.state
    if not state.people or state.setup.dice == "results":
        return {}
    return {"share": _share, "swap": _swap, "claim": _claim, "deal": _deal}


def awaiting(session: Session) -> tuple[int, OfferView] | None:
    """Return a person who must answer an offer before the next roll, and that offer."""
    if session.evening.rights.offers:
        for offer in session.table.view["deals"].offers:
            for seat in offer.awaited:
                if seat in session.table.state.people:
                    return seat, offer
    return None


def answering(session: Session, seat: int, offer: OfferView) -> Menu:
    def answer(accept: bool, reply: Reply) -> None:
        reply.send(rules.AnswerOffer(seat, offer.number, accept))

    answers: Verbs = {"yes": partial(answer, True), "no": partial(answer, False)}
    if offer.player in session.table.state.people:
        answers["retract"] = lambda reply: reply.send(rules.WithdrawOffer(offer.player))
    params = {
        "player": session.name(seat),
        "other": session.name(offer.player),
        "terms": session.display.phrase(offer.terms),
    }
    return Menu("offer", params, answers | common_verbs.looking(session))


def _horse(reply: Reply, seat: int, key: str = "horse") -> int:
    return reply.horse(key, lambda horse: rules.OfferDeal(seat, claim(seat, horse)))


def _share(reply: Reply) -> None:
    seat = reply.person("offerer")
    horse, other = _horse(reply, seat), reply.player("first_roller")

    def offer(rolls: int) -> rules.OfferDeal:
        return rules.OfferDeal(seat, share(seat, other, horse, rolls))

    reply.send(offer(reply.take("rolls", reading.number, USUAL_ROLLS, offer, n=USUAL_ROLLS)))


def _swap(reply: Reply) -> None:
    seat = reply.person("offerer")
    given, other = _horse(reply, seat, "given"), reply.player("receiver")

    def offer(wanted: int) -> rules.OfferDeal:
        return rules.OfferDeal(seat, swap(seat, other, given, wanted))

    reply.send(offer(reply.horse("wanted", offer)))


def _claim(reply: Reply) -> None:
    seat = reply.person("offerer")
    reply.send(rules.OfferDeal(seat, claim(seat, _horse(reply, seat, "wanted"))))


def _deal(reply: Reply) -> None:
    seat, clauses = reply.person("offerer"), list[Clause]()

    def add(text: str) -> bool:
        more = reading.several(partial(_clause, reply))(text)[0]
        if more:
            reply.session.table.attempt(rules.OfferDeal(seat, (*clauses, *more)))
        clauses.extend(more)
        return bool(more)

    if add(reply.rest):
        reply.rest = ""
    else:
        example = {"horse": reply.session.evening.horses[0], "player": reply.session.name(seat)}
        reply.session.display.say("help.clause", "dim", **example)
        while reply.session.keyboard.ask("clause", add, False, number=len(clauses) + 1, **example):
            pass
    if not clauses:
        raise Cancelled
    reply.send(rules.OfferDeal(seat, tuple(clauses)))


def _clause(reply: Reply, text: str) -> tuple[Clause, str]:
    horse, text = reply.read_horse(text)
    if not text:
        raise Refusal("play_clause")
    player, text = reply.read_player(text)
    word, rest = reading.first_word(text)
    if not word or word.lower().rstrip(",") in spellings("rest"):
        return Clause(horse, player), rest
    rolls, rest = reading.number(text)
    return Clause(horse, player, rolls), rest
