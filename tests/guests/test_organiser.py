"""Preparing a night days ahead, and keeping hold of it."""

from galoppo import rules
from galoppo.store import games
from galoppo.table.game import requests as r
from galoppo.table.game.programme import ListedGuest, Programme
from tests.guests.halls import Hall
from tests.table.tables import PASS

FIELD = ("Uno", "Due", "Tre")


def test_the_horses_can_change_until_the_first_race_and_the_rest_at_any_time():
    hall = Hall.night("Zoe", begin=False)
    twins = r.SetProgramme(Programme("Sagra"), ("Uno", "Due", "uno"))
    assert hall.refused("screen", twins) == "name_taken"
    hall.do("screen", r.SetProgramme(Programme("Sagra"), (" Uno ", "Due", "Tre")))
    hall.do("screen", r.SetProgramme(Programme("Palio")))
    hall.restart()
    assert hall["Zoe"].view["evening"]["horses"] == list(FIELD)
    hall.do("screen", rules.Begin(FIELD))
    assert hall.refused("screen", r.SetProgramme(Programme(), FIELD)) == "phase_betting"
    hall.do("screen", r.SetProgramme(Programme("Festa")))
    assert hall["Zoe"].view["game"]["night"]["name"] == "Festa"


def test_a_night_is_listed_under_its_latest_name_and_a_rehearsal_as_one():
    hall = Hall.night(begin=False, rehearsal=True)
    assert games.describe(hall.database, hall.code).summary.night == "Festa"
    hall.do("screen", r.SetProgramme(Programme("Sagra")))
    summary = games.describe(hall.database, hall.code).summary
    assert (summary.night, summary.rehearsal) == ("Sagra", True)


def test_only_the_owner_can_take_over_while_the_organisers_phone_sleeps():
    hall = Hall.night("Zoe", begin=False)
    hall.do("screen", r.IssueHostPass(PASS))
    hall.do("phone", r.UsePass(PASS))
    hall.disconnect("phone")
    hall.wait(120)
    assert "take_host" not in hall["Zoe"].mine["may"]
    assert hall.refused("Zoe", r.TakeHost()) == "owner_only"
    hall.connect("laptop", owner=True)
    hall.do("laptop", r.TakeHost())
    assert hall["laptop"].mine["host"]


def test_listed_guests_can_be_told_apart_and_are_in_teams_that_exist():
    hall = Hall.night(begin=False)

    def listing(*guests: ListedGuest) -> r.SetProgramme:
        return r.SetProgramme(Programme(teams=("Rossi",), guests=guests))

    assert hall.refused("screen", listing(ListedGuest("Zoe"), ListedGuest(" ZOE"))) == "name_taken"
    assert hall.refused("screen", listing(ListedGuest("Zoe", 1))) == "no_such_team"
    assert hall.refused("screen", listing(ListedGuest("Zoe", -1))) == "no_such_team"
    hall.do("screen", listing(ListedGuest("Zoe", 0), ListedGuest("Ugo")))
