"""Spurs and late tickets at a live table."""

from dataclasses import replace

import pytest

from galoppo import rules
from galoppo.history.proof import verify
from galoppo.table.game import requests as r
from galoppo.table.game.programme import Programme
from galoppo.table.live.messages import Ask, EndLook, Look
from tests.table.tables import Table

HOUSE = rules.HouseRules(spurs=1, tickets=2)


def palio(**setup):
    """Anna holds every horse's dice."""
    return Table(house=HOUSE, **setup).back_all(0).start()


def send(table, name, request):
    """Send a command without waiting for it. Returns the answers to it, as they come."""
    ask = Ask(f"sent {len(table[name].heard)} {request}"[:64], request)
    table.tell(name, ask)
    table.wait(0.001)
    return lambda: [it.get("code", "done") for it in table[name].heard if it.get("id") == ask.id]


def last_update(table):
    return [it for it in table["screen"].heard if it["type"] == "update"][-1]


def showing(table):
    return sum(map(sum, last_update(table)["timings"]))


def test_a_thrower_is_shown_three_ways_to_throw_until_their_spurs_are_spent():
    table = palio()
    turn = table["Anna"].view["turn"]
    assert turn["may_spur"] == [0]
    twelves = [(it["spur"], it["dice"], it["reach"][-1]["ways"]) for it in turn["spurs"]]
    assert twelves == [(None, 2, 1), ("spur", 3, 16), ("rein", 3, 1)]
    assert table.refused("screen", r.Throw(1, "s", spur="spur")) == "spur_not_own"
    table.do("Anna", r.Throw(1, "s", 0, spur="rein"))
    (roll,), view = table["Bruno"].events("rolled"), table["Bruno"].view
    assert roll["distance"] == sum(sorted(roll["faces"])[:2])
    assert (view["spurs"], view["turn"]["spurs"]) == ([0, 1, 1], [])


def test_a_spur_cannot_be_changed_in_an_exported_game():
    table = palio()
    table.do("Anna", r.Throw(1, "s", 0, spur="rein"))
    table.do("screen", r.RunRest())
    sheet = table.export()
    assert [it.finding for it in verify(sheet.encode())] == ["fits"]
    assert verify(sheet.replace(" rein = ", " spur = ").encode())[0].finding == "wrong_roll"


def test_a_purchase_made_while_a_roll_is_being_shown_waits_for_it():
    table = palio()
    table.throw()
    seconds, answers = showing(table), send(table, "Bruno", rules.BuyTicket(1, 0, 1))
    next_throw = send(table, "Anna", r.Throw(2, "s", 0))
    table.wait(seconds - 0.1)
    assert (answers(), table.evening.book.tickets, table.turn) == ([], (), 2)
    table.wait(0.2)
    assert answers() == next_throw() == ["done"]
    assert [(it.player, it.after) for it in table.evening.book.tickets] == [(1, 1)]


def test_hearing_of_a_roll_first_does_not_win_the_ticket():
    buyers = []
    for seed in range(12):
        table = palio(bot_rng=seed)
        table.throw()
        program = send(table, "Bruno", rules.BuyTicket(1, 0, 1))
        table.wait(0.9)
        person = send(table, "Carla", rules.BuyTicket(2, 0, 1))
        table.wait(5)
        assert sorted(program() + person()) == ["done", "ticket_gone"]
        buyers += [ticket.player for ticket in table.evening.book.tickets]
    assert set(buyers) == {1, 2}


def test_a_purchase_that_is_resent_while_it_waits_is_made_once():
    table = palio()
    table.throw()
    for _ in range(2):
        table.tell("Bruno", Ask("once", rules.BuyTicket(1, 0, 1)))
    table.wait(5)
    assert [it["type"] for it in table["Bruno"].heard if it.get("id") == "once"] == ["done"] * 2
    assert table.evening.ledger.chips[1] == 90


@pytest.mark.parametrize(("house", "look", "held"), [(HOUSE, 5, True), (rules.CLASSIC, 2, False)])
def test_after_a_round_nobody_can_throw_away_the_others_time_to_buy(house, look, held):
    table = Table(house=house, course=replace(Table().state.setup.course, board=rules.Board(40)))
    table.back_all(0).start()
    for _ in range(4):
        assert last_update(table)["look"] == 0
        table.throw()
    assert last_update(table)["look"] == look
    seconds, answers = showing(table), send(table, "Anna", r.Throw(5, "s", 0))
    table.tell("Anna", EndLook())
    table.wait(seconds + look - 0.1)
    assert answers() == ([] if held else ["done"])
    if held:
        table.do("Carla", rules.BuyTicket(2, 0, 1))
        assert table.turn == 5
    table.wait(0.2)


def test_a_device_that_holds_everybody_may_end_the_look_and_the_bots_still_buy():
    course = replace(Table().state.setup.course, board=rules.Board(40))
    table = Table(("Anna",), ("reckless",) * 2, house=HOUSE, course=course).start()
    while table.evening.race.round == 1:
        table.wait(0.1)
    table.wait(showing(table))
    table.tell("Anna", EndLook())
    table.wait(1)
    assert table.turn == 6
    assert {ticket.after for ticket in table.evening.book.tickets} == {4}


@pytest.mark.parametrize(("name", "waits"), [("Anna", True), ("screen", False)])
def test_the_bank_waits_a_while_for_a_player_who_is_choosing_a_ticket(name, waits):
    table = Table(house=HOUSE).start()
    table.tell(name, Look(odds=False, choosing=True))
    table.wait(14)
    assert (table.turn == 1) == waits
    table.wait(2)
    assert table.turn > 1


def test_a_correction_gives_back_the_spur_and_the_price_of_later_tickets():
    table = palio(dice="real")
    assert table.refused("screen", r.TypeRoll(1, (1, 2, 3), spur="spur")) == "spur_not_own"
    table.type((1, 1))
    table.do("Bruno", rules.BuyTicket(1, 0, 1))
    table.do("Anna", r.TypeRoll(2, (1, 2, 3), 0, spur="spur"))
    assert not table["screen"].view["undo"]["refunds_tickets"]
    table.do("Carla", rules.BuyTicket(2, 0, 2))
    assert table["screen"].view["undo"]["refunds_tickets"]
    table.correct()
    view = table["Anna"].view
    assert (view["spurs"], view["purse"]["chips"]) == ([1, 1, 1], [96, 90, 100])
    assert view["tickets"]["on_sale"][0] == {"horse": 0, "number": 2, "pays": 30}
    assert table.scored()["balances"] == table.evening.balances


def test_with_results_only_the_host_closes_the_sale_and_the_winning_ticket_is_paid():
    table = palio(dice="results")
    table.do("Bruno", rules.BuyTicket(1, 3, 1))
    assert table.refused("Bruno", rules.CloseSale()) == "host_only"
    table.do("screen", rules.CloseSale())
    assert "buy_ticket" not in table["Carla"].mine["may"]
    table.do("screen", rules.GiveResult((3, 1, 2)))
    assert [it["pays"] for it in table["Carla"].view["result"]["tickets"]] == [40]
    assert table.scored()["balances"]["Bruno"] == 130


def test_a_race_night_has_no_spurs_or_tickets():
    house = Table((), house=rules.PALIO, night=Programme()).evening.house
    assert (house.spurs, house.tickets) == (None, None)
