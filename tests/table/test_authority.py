"""Who may do what: every request, from every kind of device."""

from typing import get_args

import pytest

from galoppo import rules
from galoppo.formats.layout import Course
from galoppo.rules import Board, Clause, Share
from galoppo.table.game import requests as r
from galoppo.table.game.programme import Programme
from tests.table.tables import HORSES, PASS, Table


def gathering():
    return Table(begin=False)


def betting():
    table = Table(tournament_fee=10)
    table.do("Anna", rules.Bet(0, 0, 5), rules.FillSchedina(0, (0, 1, 2), (2, 3)))
    table.do("Anna", rules.Enter(0, 0))
    table.do("Bruno", rules.Enter(1, 1, (Share(1, 5), Share(0, 5))))
    return table


def anna_away():
    table = Table()
    table.do("Anna", rules.Leave(0))
    return table


def gate():
    table = Table()
    table.do("screen", r.CloseBets())
    return table


def racing(dice="digital"):
    return Table(dice=dice).back_all(0).start()


def selling():
    return Table(dice="results", house=rules.PALIO).start()


def haggling():
    table = racing()
    table.do("Bruno", rules.OfferDeal(1, (Clause(0, 1),)))
    table.do("Anna", rules.OfferDeal(0, (Clause(1, 1),)))
    return table


def two_backers():
    return Table().back_all(0, 1).start()


def shouted_at():
    table = two_backers()
    table.do("Bruno", r.CallDice(1, 1))
    return table


def typed():
    table = racing("real")
    table.type((1, 1))
    return table


def decided():
    table = Table(course=Course(Board(20))).back_all(0).start()
    while not table["screen"].view["turn"]["decided"]:
        table.throw()
    return table


def with_pass():
    table = Table()
    table.do("screen", r.IssuePass(0, PASS))
    return table


def counting_down():
    table = Table()
    table.do("screen", r.Adjust(countdown=60))
    return table


def host_gone():
    table = Table()
    table.disconnect("screen")
    table.wait(61)
    return table


def with_guests():
    """Bruno's device is also the guest Zoe's, and Ugo has been removed."""
    table = Table()
    table.do("Bruno", r.JoinStand("Zoe"))
    table.do("screen", r.JoinStand("Ugo", no_phone=True), r.RemoveGuest(1))
    table.do("screen", r.IssueGuestPass(0, PASS))
    table.do("new phone", r.Knock("Anna"))
    return table


ANNA, HOST = {"Anna"}, {"screen"}
SEATED = {"Anna", "Bruno", "screen"}
ANYONE = SEATED | {"watcher", "owner"}

CASES = [
    (selling, rules.BuyTicket(0, 0, 1), ANNA),
    (selling, rules.CloseSale(), HOST),
    (betting, rules.Vote(0, 2), ANNA),
    (betting, rules.Bet(0, 1, 5), ANNA),
    (betting, rules.WithdrawBet(0, 0), ANNA),
    (betting, rules.FillSchedina(0, (1, 2, 3), (0, 1)), ANNA),
    (betting, rules.WithdrawSchedina(0), ANNA),
    (betting, rules.Enter(0, 2), ANNA),
    (betting, rules.AnswerTeam(0, 1, True), ANNA),
    (betting, rules.WithdrawEntry(0, 0), ANNA),
    (betting, rules.Ready(0), ANNA),
    (betting, rules.Leave(0), ANNA),
    (anna_away, rules.ComeBack(0), ANNA | HOST),
    (racing, rules.HandOver(0, 1), ANNA),
    (racing, rules.OfferDeal(0, (Clause(0, 1),)), ANNA),
    (haggling, rules.AnswerOffer(0, 1, True), ANNA),
    (haggling, rules.WithdrawOffer(0), ANNA),
    (racing, r.Throw(1, "salt", 0), ANNA),
    (racing, r.Throw(1, "salt"), HOST),
    (lambda: racing("real"), r.TypeRoll(1, (3, 4), 0), ANNA),
    (lambda: racing("real"), r.TypeRoll(1, (3, 4)), HOST),
    (lambda: racing("results"), rules.GiveResult((0, 1, 2)), HOST),
    (typed, r.Correct(12), HOST),
    (racing, r.RunRest(), HOST),
    (decided, r.RunRest(), SEATED),
    (two_backers, r.CallDice(1, 1), {"Bruno"}),
    (shouted_at, r.KeepDice(0, 1), ANNA),
    (gate, r.GateReady(0), ANNA),
    (Table, r.SetFace(0, 7), ANNA),
    (gate, rules.Start(), SEATED),
    (lambda: Table().run_race(), rules.NextRace(), SEATED),
    (gathering, rules.Begin(HORSES), HOST),
    (Table, rules.OpenTournament(5), HOST),
    (Table, rules.AddRaces(), HOST),
    (Table, rules.End(), HOST),
    (Table, r.CloseBets(), HOST),
    (Table, r.Adjust(paused=True), HOST),
    (counting_down, r.ExtendCountdown(30), HOST),
    (lambda: Table((), night=Programme()), r.SetProgramme(Programme("Festa")), HOST),
    (Table, r.IssueHostPass(PASS), HOST),
    (Table, r.Remove(0), HOST),
    (Table, r.TakeSeat(0), HOST),
    (Table, r.PassHost(0), HOST),
    (Table, r.Sit("Robby", "careful"), HOST),
    (Table, r.Sit("Dario"), ANYONE),
    (Table, r.SetBot(0, "reckless"), ANNA | HOST),
    (Table, r.IssuePass(0, PASS), ANNA | HOST),
    (with_pass, r.UsePass(PASS), ANYONE),
    (Table, r.JoinStand("Zoe"), ANYONE),
    (Table, r.JoinStand("Zoe", no_phone=True), HOST),
    (with_guests, r.EditGuest(0, "Zia", None, True), HOST),
    (with_guests, r.RemoveGuest(0), HOST),
    (with_guests, r.BringBackGuest(1), HOST),
    (with_guests, r.IssueGuestPass(0, PASS), HOST),
    (with_guests, r.UseGuestPass(PASS), ANYONE),
    (lambda: Table((), night=Programme(rehearsal=True)), r.SimulateGuests(3), HOST),
    (Table, r.Knock("Carla"), ANYONE),
    (with_guests, r.AnswerKnock(6, True), HOST | {"owner"}),
    (Table, r.TakeHost(), {"owner"}),
    (host_gone, r.TakeHost(), {"Anna", "Bruno", "owner"}),
]
FORBIDDEN = {"not_your_seat", "host_only", "seated_only", "host_present", "steward_only"}


def test_every_request_has_a_case():
    assert {type(request) for _, request, _ in CASES} == set(get_args(r.Request))


@pytest.mark.parametrize(("make", "ask", "who_may"), CASES, ids=[case[1].type for case in CASES])
def test_who_may(make, ask, who_may):
    table = make()
    table.connect("owner", owner=True)
    step = table.state.step
    for name in ANYONE - who_may:
        assert table.refused(name, ask) in FORBIDDEN, name
    if make is host_gone:  # asking brought the screen back
        table.disconnect("screen")
        table.wait(61)
    for name in who_may:
        assert table.do(name, ask, dry=True) == step
    rows = table.live.game.guests.rows
    assert table.do(min(who_may), ask) == step + 1 or table.live.game.guests.rows > rows


@pytest.mark.parametrize("seat", [-1, 3, 10**30])
def test_a_seat_that_does_not_exist(seat):
    table = Table()
    asks = [rules.Ready(seat), rules.ComeBack(seat), r.SetBot(seat, None), r.Remove(seat)]
    asks += [r.IssuePass(seat, PASS), r.TakeSeat(seat), r.PassHost(seat), r.Throw(1, "s", seat)]
    assert {table.refused("screen", ask) for ask in asks} == {"no_such_player"}


@pytest.mark.parametrize("dice", ["digital", "real", "results"])
def test_a_table_keeps_to_its_dice(dice):
    table = racing(dice)
    asks = {
        "digital": [r.Throw(1, "s"), r.RunRest()],
        "real": [r.TypeRoll(1, (6, 6))],
        "results": [rules.GiveResult((0, 1, 2))],
    }
    for other in asks.keys() - {dice}:
        assert {table.refused("screen", ask) for ask in asks[other]} == {f"dice_{dice}"}


def test_holding_a_seat_is_not_holding_the_roll():
    assert racing().refused("Bruno", r.Throw(1, "s", 1)) == "not_your_roll"
