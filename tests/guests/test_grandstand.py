"""Guests beside a table of seated players (rules 9.1 and 9.2)."""

import asyncio
import json

from galoppo import rules
from galoppo.rules import HouseRules
from galoppo.rules.grandstand import MOST_GUESTS
from galoppo.table.game import requests as r
from galoppo.table.game.state import Actor
from galoppo.table.live.messages import Ask
from tests.guests.halls import Hall
from tests.table.tables import PASS

ZOE, UGO = 0, 1


def banked(**setup):
    return Hall(dice="results", **setup).admit("Zoe", "Ugo")


def result(hall, finished=(0, 1, 2), lamed=()):
    hall.start()
    hall.do("screen", rules.GiveResult(finished, lamed))


def chips(hall, *names):
    return [hall.slip(name)["chips"] for name in names]


def test_guests_bet_by_the_house_rules_and_share_a_pool_of_their_own():
    hall = banked(house=HouseRules(max_stake=20, races=1, finale=2))
    hall.do("Anna", rules.FillSchedina(0, (0, 1, 2), (2, 3)))
    hall.stand("Zoe", rules.Bet(ZOE, 0, 15), rules.FillSchedina(ZOE, (3, 2, 1), (0, 1)))
    hall.stand("Ugo", rules.Bet(UGO, 1, 5), rules.FillSchedina(UGO, (0, 2, 1), (0, 1)))
    assert hall.stand_refused("Zoe", rules.Bet(ZOE, 1, 6)) == "over_max_stake"
    assert hall.stand_refused("Zoe", rules.Vote(ZOE, 2)) == "guests_do_not_vote"
    assert hall.slip("Zoe")["bets"] == [{"horse": 0, "stake": 15, "returns": [120, 90, 60]}]
    totals = hall.totals("Anna")
    assert (totals["staked"], totals["schedine"], totals["pool"]) == ([15, 5, 0, 0], 2, 20)
    assert [line["worth"] for line in totals["top"]] == [100, 100]
    result(hall)
    assert chips(hall, "Zoe", "Ugo") == [100 - 15 - 5 + 120, 100 - 5 - 5 + 30 + 20]
    assert hall.evening.balances["Anna"] == 105
    assert [(it["name"], it["place"], it["change"]) for it in hall.totals()["top"]] == [
        ("Zoe", 1, 100),
        ("Ugo", 2, 40),
    ]


def test_nothing_that_a_guest_does_reaches_the_players_game():
    def played(with_guests):
        hall = Hall().back_all(0)
        if with_guests:
            hall.admit("Zoe").stand("Zoe", rules.Bet(ZOE, 1, 50))
        hall.run_race()
        return hall.state, [it for it in hall["Anna"].heard if it["type"] == "update"]

    assert played(True) == played(False)


def test_a_table_without_guests_hears_nothing_of_a_crowd():
    hall = Hall().back_all(0)
    assert hall.stand_refused("Zoe", r.JoinStand("anna ")) == "name_taken"
    hall.run_race().connect("late")
    assert (hall.totals(), hall.totals("late")) == (None, None)


def test_a_guest_joins_at_any_moment_and_bets_only_while_betting_is_open():
    hall = Hall(dice="results", house=HouseRules(starting_money=5, loan=20), begin=False)
    hall.admit("Zoe")
    assert hall.stand_refused("Zoe", rules.Bet(ZOE, 0, 1)) == "phase_gathering"
    hall.do("screen", rules.Begin(("A", "B", "C")))
    hall.admit("Ugo").start().admit("Pia")
    assert hall.stand_refused("Zoe", rules.Bet(ZOE, 0, 1)) == "phase_racing"
    assert chips(hall, "Zoe", "Ugo", "Pia") == [20, 20, 5]
    hall.do("screen", rules.GiveResult((0, 1, 2)), rules.NextRace())
    assert hall.stand_refused("Zoe", rules.Bet(ZOE, 0, 1), race=1) == "other_race"
    hall.stand("Pia", rules.Bet(2, 0, 20))
    hall.do("screen", rules.End())
    assert [(hall.slip(it)["chips"], hall.slip(it)["debt"]) for it in ("Zoe", "Pia")] == [
        (20, 15),
        (5, 0),
    ]
    assert hall.stand_refused("Lia", r.JoinStand("Lia")) == "phase_ended"


def test_a_corrected_result_is_paid_again_and_withdraws_the_next_races_bets():
    hall = banked()
    hall.stand("Zoe", rules.Bet(ZOE, 0, 10))
    result(hall)
    hall.do("screen", rules.NextRace())
    hall.admit("Pia").stand("Pia", rules.Bet(2, 1, 30))
    hall.stand("Zoe", rules.Bet(ZOE, 1, 100))
    hall.correct()
    assert chips(hall, "Zoe", "Pia") == [90, 100]
    hall.do("screen", rules.GiveResult((1, 0, 2)))
    assert chips(hall, "Zoe", "Pia") == [120, 100]
    purses = hall.crowd.grandstand.purses
    hall.restart()
    assert hall.crowd.grandstand.purses == purses


def test_a_confirmed_bet_survives_a_restart_and_its_resend_counts_once():
    hall = banked()
    hall.stand("Zoe", rules.Bet(ZOE, 0, 10), rules.Bet(ZOE, 0, 10), id="once")
    hall.restart()
    hall.stand("Zoe", rules.Bet(ZOE, 0, 10), id="once")
    hall.failure = "not_saved"
    assert hall.stand_refused("Zoe", rules.Bet(ZOE, 1, 10)) == "not_saved"
    hall.failure = None
    hall.connect("Zoe")
    assert chips(hall, "Zoe") == [90]


def test_nobody_acts_for_a_guest_with_a_phone_or_sees_their_schedina():
    hall = banked()
    hall.stand("Zoe", rules.FillSchedina(ZOE, (3, 2, 1), (0, 1)))
    hall.stand("screen", r.EditGuest(UGO, "Ugo", None, steward=True))
    for name in ("Ugo", "Anna", "screen", "stranger"):
        for command in (rules.Bet(ZOE, 0, 1), rules.WithdrawSchedina(ZOE)):
            assert hall.stand_refused(name, command) == "not_your_seat"
    for command in (
        r.RemoveGuest(ZOE),
        r.EditGuest(ZOE, "X", None, True),
        r.IssueGuestPass(ZOE, PASS),
    ):
        assert hall.stand_refused("Ugo", command) == "host_only"
    assert hall.find("Ugo", "zo")["guests"][0]["schedina"]["podium"] == []
    hall.totals()
    for name in ("Ugo", "Anna", "screen", "Zoe"):
        heard = json.dumps(hall[name].heard)
        assert ("[3, 2, 1]" in heard) == (name == "Zoe")
        assert hall["Zoe"].device.actor.key not in heard


def test_a_steward_bets_for_somebody_with_no_phone():
    hall = banked()
    assert hall.stand_refused("Ugo", r.JoinStand("Nonna", no_phone=True)) == "steward_only"
    hall.stand("screen", r.EditGuest(UGO, "Ugo", None, steward=True))
    hall.stand("Ugo", r.JoinStand("Nonna", no_phone=True), rules.Bet(2, 0, 10))
    assert hall.stand_refused("Zoe", rules.Bet(2, 0, 1)) == "steward_only"
    (nonna,) = hall.find("Ugo", no_phone=True)["guests"]
    assert (nonna["line"]["name"], nonna["chips"], hall.slip("Ugo")["chips"]) == ("Nonna", 90, 100)


def test_the_host_renames_removes_hides_and_locks():
    hall = banked()
    hall.stand("Zoe", rules.Bet(ZOE, 0, 10))
    assert hall.stand_refused("screen", r.EditGuest(ZOE, "UGO", None, False)) == "name_taken"
    hall.stand("screen", r.EditGuest(UGO, "Ugolino", None, False), r.RemoveGuest(ZOE))
    assert hall.last("Zoe", "slip") == {"type": "slip", "slip": None, "removed": True}
    assert hall.stand_refused("Zoe", r.JoinStand("Zoe again")) == "guest_removed"
    totals = hall.totals()
    assert (totals["guests"], totals["staked"][0], totals["top"][0]["name"]) == (1, 0, "Ugolino")
    hall.do("screen", r.Adjust(guest_names=False, locked=True))
    assert hall.totals()["top"][0]["name"] == "" and hall.slip("Ugo")["line"]["name"] == "Ugolino"
    assert hall.stand_refused("Pia", r.JoinStand("Pia")) == "table_locked"


def test_a_purse_moves_to_a_new_phone_with_a_pass_that_works_once():
    hall = banked()
    hall.stand("Zoe", rules.Bet(ZOE, 0, 10))
    hall.stand("screen", r.IssueGuestPass(ZOE, PASS))
    assert hall.stand_refused("Ugo", r.UseGuestPass(PASS)) == "guest_already"
    hall.stand("new phone", r.UseGuestPass(PASS))
    assert (chips(hall, "new phone"), hall.slip("Zoe")) == ([90], None)
    assert hall.stand_refused("Zoe", r.UseGuestPass(PASS)) == "pass_spent"


def test_guest_1001_is_refused_and_a_bet_is_told_to_nobody_else():
    hall = banked()

    async def fill():
        asks = (Ask("join", r.JoinStand(f"G{n}")) for n in range(MOST_GUESTS - 2))
        await asyncio.gather(*(hall.live.ask(Actor(f"{n:08}"), ask) for n, ask in enumerate(asks)))

    hall._run(fill())
    assert hall.stand_refused("Pia", r.JoinStand("Pia")) == "grandstand_full"
    assert hall.totals()["guests"] == MOST_GUESTS
    hall["Ugo"].heard.clear()
    hall.stand("Zoe", *[rules.Bet(ZOE, 0, 1)] * 20)
    hall.wait(1)
    assert [message["type"] for message in hall["Ugo"].heard] == ["crowd"]
