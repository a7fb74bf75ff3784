"""Guests have the guarantees that seats have, and anybody known can get their place back."""

import csv
import io
import json

import pytest

from galoppo import rules
from galoppo.history.results import results_csv
from galoppo.rules import HouseRules
from galoppo.table.game import requests as r
from galoppo.table.game.programme import ListedGuest, Programme
from tests.guests.halls import Hall
from tests.guests.test_sheets import imported
from tests.table.tables import PASS

ZOE, UGO = 0, 1


def night(*guests, **setup):
    return Hall.night(*guests, dice="results", **setup)


def answer(hall, yes, host="screen"):
    (knock,) = hall[host].mine["knocks"]
    hall.do(host, r.AnswerKnock(knock["number"], yes))


@pytest.mark.parametrize("restart", [False, True])
def test_a_guests_pass_works_once_even_if_its_command_is_resent(restart):
    hall = night("Zoe")
    hall.stand("screen", r.IssueGuestPass(ZOE, PASS), id="issue")
    if restart:
        hall.restart()
    hall.stand("new phone", r.UseGuestPass(PASS))
    hall.stand("screen", r.IssueGuestPass(ZOE, PASS), id="issue")
    assert hall.stand_refused("third phone", r.UseGuestPass(PASS)) == "pass_spent"


def test_a_pass_that_could_not_be_saved_can_be_used_again_by_either_command():
    hall = night("Zoe")
    hall.stand("screen", r.IssueGuestPass(ZOE, PASS))
    hall.failure = "not_saved"
    assert hall.stand_refused("new phone", r.UseGuestPass(PASS)) == "not_saved"
    hall.failure = None
    hall.do("new phone", r.UsePass(PASS))
    assert hall.slip("new phone")["line"]["name"] == "Zoe"


def test_a_guests_command_can_be_checked_without_being_made():
    hall = night("Zoe")
    hall.stand("Zoe", rules.Bet(ZOE, 0, 10), dry=True)
    assert hall.stand_refused("Zoe", rules.Bet(ZOE, 0, 101), dry=True) == "not_enough_chips"
    assert hall.slip("Zoe")["chips"] == 100


def test_seats_and_guests_share_one_list_of_names():
    hall = Hall().admit("Zoe")
    assert hall.refused("Dario", r.Sit("ZOE ")) == "name_taken"
    assert hall.refused("screen", r.Sit("zoe", "careful")) == "name_taken"
    hall.stand("screen", r.RemoveGuest(ZOE))
    assert hall.stand_refused("Dario", r.JoinStand("Zoe")) == "name_taken"


def test_a_removed_leader_has_no_place_anywhere_until_brought_back():
    hall = night(teams=("Uno",))
    for name in ("Zoe", "Ugo"):
        hall.stand(name, r.JoinStand(name, team=0))
    hall.stand("Zoe", rules.Bet(ZOE, 0, 10))
    hall.start().do("screen", rules.GiveResult((0, 1, 2)))
    hall.stand("screen", r.RemoveGuest(ZOE))
    for table in (hall, imported(hall.export())):
        totals, scored = table.totals(), table.scored()
        assert [(it["name"], it["place"]) for it in totals["top"]] == [("Ugo", 1)]
        assert scored["grandstand"]["standings"] == [{"player": "Ugo", "place": 1}]
        assert totals["teams"][0]["score"] == scored["teams"][0]["score"] == 100
        _, *rows = csv.reader(io.StringIO(results_csv(table.history(), "en")))
        assert [row[1:3] for row in rows] == [["1", "Ugo"], ["1", "Uno"]]
    assert hall.totals()["online"] == 1
    hall.do("screen", r.BringBackGuest(ZOE))
    assert (hall.slip("Zoe")["chips"], hall.slip("Zoe")["team"]["score"]) == (130, 115)


def test_everybody_who_shares_first_place_is_among_the_winners():
    hall = night(*"ABCDEFG")
    hall.do("screen", rules.End())
    assert (len(hall.totals()["top"]), hall.totals()["winners"]) == (7, 7)


@pytest.mark.parametrize("typed", ["Niccolò", "niccolo", "NICCOLO' "])
def test_a_player_on_a_new_phone_gets_their_seat_back_with_the_hosts_yes(typed):
    hall = Hall(["Niccolò", "Bruno"])
    hall.do("Niccolò", rules.Bet(0, 1, 10))
    hall.do("screen", r.Adjust(locked=True))
    hall.do("new phone", r.Knock(typed))
    assert (hall["new phone"].mine["seats"], hall["Bruno"].mine["knocks"]) == ([], [])
    hall.restart()
    answer(hall, True)
    assert (hall["new phone"].mine["seats"], hall["Niccolò"].mine["seats"]) == ([0], [])
    assert (hall["new phone"].mine["knock"], hall["screen"].mine["knocks"]) == (None, [])
    assert hall.evening.balances["Niccolò"] == 90


def test_a_no_is_told_and_gives_nothing_and_a_bot_cannot_be_claimed():
    hall = Hall(bots=["careful"])
    assert hall.refused("stranger", r.Knock("Bot 0")) == "no_such_player"
    hall.do("stranger", r.Knock("Anna"))
    assert hall.refused("stranger", r.Knock("Bruno")) == "knocked_already"
    answer(hall, False)
    assert hall["stranger"].mine["knock"]["refused"] and hall["Anna"].mine["seats"] == [0]


@pytest.mark.parametrize("device", ["same", "another"])
@pytest.mark.parametrize("name", ["Anna", "Zoe"])
def test_somebody_removed_is_told_and_the_host_decides(name, device):
    hall = Hall().admit("Zoe")
    hall.do("screen", r.Remove(0), r.RemoveGuest(ZOE))
    for request in (r.Sit("Fresh"), r.JoinStand("Fresh")):
        assert hall.refused(name, request) in ("player_removed", "guest_removed")
    phone = name if device == "same" else "new phone"
    hall.do(phone, r.Knock("" if device == "same" else name))
    assert hall[phone].mine["knock"]["removed"]
    answer(hall, True)
    hall.do(phone, rules.Bet(0, 0, 5), type="command" if name == "Anna" else "stand")


def test_the_device_that_opened_a_night_takes_it_back_when_the_organisers_phone_is_off():
    hall = night("Zoe")
    hall.do("screen", r.IssueHostPass(PASS))
    hall.do("phone", r.UsePass(PASS), rules.End())
    assert hall.refused("screen", r.TakeHost()) == "host_present"
    hall.disconnect("phone")
    assert hall.refused("Zoe", r.TakeHost()) == "owner_only"
    hall.do("screen", r.TakeHost())


@pytest.mark.parametrize(
    "name", ["Fuck You", "sh1t", "xXCazzoXx", "c4zz0", "Mr Wanker", "vaffanculo_7", "Porco Dio"]
)
def test_a_rude_name_reaches_nobody_else_until_the_organiser_allows_it(name):
    hall = Hall.night(begin=False).admit("Zoe", name)
    assert hall.totals()["held"] == 1
    assert name not in json.dumps(hall["screen"].heard + hall["Zoe"].heard)
    assert hall.find("screen")["guests"][0]["held"]
    hall.do("screen", r.EditGuest(UGO, name, None, steward=True))
    assert hall.totals()["latest"][1]["name"] == ""
    hall.do("screen", r.EditGuest(UGO, name, None, False, allow_name=True))
    assert hall.totals()["latest"][1]["name"] == name


def test_innocent_names_pass():
    names = "Dick,Assunta,Regina,Pippa,Hancock,Tom Butt,Figaro,Cassandra,Ana L,Class 4,Scunthorpe"
    assert night(*names.split(",")).totals()["held"] == 0


def test_a_guest_is_found_without_their_accents():
    hall = night("Niccolò", "D’Amico", "Zoe")
    for typed, name in (("Niccolo", "Niccolò"), ("d'amico", "D’Amico"), ("damico", "D’Amico")):
        assert [it["line"]["name"] for it in hall.find("screen", typed)["guests"]] == [name]


def test_a_listed_guest_gets_their_team_and_only_the_host_sees_the_list():
    hall = night("Zoe")
    listed = Programme(teams=("Uno", "Due"), guests=(ListedGuest("Niccolò Neri", 1),))
    hall.do("screen", r.SetProgramme(listed))
    assert hall["screen"].mine["guest_list"] == [{"name": "Niccolò Neri", "team": 1}]
    assert "Neri" not in json.dumps(hall["Zoe"].heard)
    assert hall.admit("niccolo neri").slip("niccolo neri")["line"]["team"] == 1


@pytest.mark.parametrize("begin", [False, True])
def test_the_programme_sets_the_nights_length_and_so_its_gran_premio(begin):
    hall = night("Zoe", house=HouseRules(finale=2), begin=begin)
    hall.do("screen", r.SetProgramme(Programme(), races=2))
    if not begin:
        hall.do("screen", rules.Begin(("A", "B", "C")))
    hall.start().do("screen", rules.GiveResult((0, 1, 2)), rules.NextRace())
    for table in (hall, imported(hall.export())):
        assert (table.evening.races, table.evening.finale) == (2, True)


def test_a_stake_of_nothing_is_refused_with_the_real_limit():
    hall = night("Zoe", house=HouseRules(max_stake=15))
    with pytest.raises(rules.Refusal) as refused:
        hall.stand("Zoe", rules.Bet(ZOE, 0, 0))
    assert (refused.value.code, refused.value.params["high"]) == ("stake_range", 15)
