"""Bots with spurs and late tickets at a live table."""

from dataclasses import replace

import pytest

from galoppo import rules
from galoppo.bots import CHARACTERS
from galoppo.rules import PALIO
from galoppo.rules.tracks import STABLE
from galoppo.table.game import requests as r
from tests.table.tables import Table


@pytest.mark.parametrize("dice_right", ["turns", "first"])
def test_a_table_of_bots_plays_a_whole_palio(dice_right, caplog):
    table = Table((), list(CHARACTERS), house=replace(PALIO, races=2, dice_right=dice_right))
    table.wait(36_000)
    assert table.evening.phase == "ended"
    assert table["screen"].events("ticket_sold")
    assert {roll["spur"] for roll in table["screen"].events("rolled")} >= {"spur", None}
    assert table.scored()["balances"] == table.evening.balances
    assert not caplog.records


@pytest.mark.parametrize("speed", ["slow", "fast"])
def test_a_bot_buys_only_after_a_person_could_have(speed):
    table = Table((), ["reckless"] * 3, house=replace(PALIO, races=1))
    table.do("screen", r.Adjust(speed=speed))
    shown, delays = {}, []
    while table.evening.phase != "paid":
        race = table.evening.race
        shown.setdefault(race and race.rolls, table.live.timetable.roll_shown)
        for ticket in table.evening.book.tickets[len(delays) :]:
            delays.append(table.loop.time() - shown[ticket.after])
        table.wait(0.1)
    assert len(delays) >= 3
    assert min(delays) > 2


def test_a_bot_that_stands_in_buys_no_poor_ticket(monkeypatch):
    def hopeless(_, seat):
        return min(seat.tickets, key=lambda ticket: seat.win_chances[ticket.horse])

    monkeypatch.setattr(CHARACTERS["reckless"], "ticket", hopeless)
    table = Table(["Anna"], ["reckless"], house=replace(PALIO, races=2), horses=STABLE[:8])
    table.do("screen", r.SetBot(0, "reckless"))
    table.wait(5)
    if table.evening.phase == "gate":
        table.do("screen", rules.Start())
    while table.evening.phase != "paid":
        table.wait(1)
    assert {ticket.player for ticket in table.evening.book.tickets} == {1}


@pytest.mark.parametrize(("stakes", "handed"), [({0: 20}, True), ({0: 1, 1: 19}, False)])
def test_a_bot_gives_its_throw_to_a_fellow_backer_but_not_to_an_owl(monkeypatch, stakes, handed):
    monkeypatch.setattr(CHARACTERS["careful"], "bets", lambda *_: {0: 10})
    monkeypatch.setattr(CHARACTERS["careful"], "spur", lambda *_: None)
    monkeypatch.setattr(CHARACTERS["careful"], "offer", lambda *_: ())
    table = Table(["Anna"], ["careful"], house=replace(PALIO, tickets=None))
    table.do("Anna", *(rules.Bet(0, *bet) for bet in stakes.items()))
    table.wait(5)
    table.start()
    while table.evening.rollers != (1,):
        table.throw() if table.evening.rollers else table.wait(0.1)
    table.do("Anna", r.CallDice(0, table.turn))
    table.wait(10)
    assert bool(table["Anna"].events("handed_over")) == handed
