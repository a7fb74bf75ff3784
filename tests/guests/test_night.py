"""A race night: guests and no seated players (rules 9.3 and 9.4)."""

from collections import Counter

import pytest

from galoppo import rules
from galoppo.formats.layout import Course
from galoppo.rules import Board
from galoppo.table.game import requests as r
from galoppo.table.game.programme import NIGHT_COUNTDOWN, Programme
from galoppo.table.guests import messages as m
from galoppo.table.live.messages import Look
from tests.guests.halls import Hall
from tests.table.tables import OPENING, PASS

GUESTS = ("Zoe", "Ugo", "Pia", "Ivo", "Lia")


def all_back_everything(**setup):
    hall = Hall.night(*GUESTS, **setup)
    for guest, name in enumerate(GUESTS):
        hall.stand(name, *(rules.Bet(guest, horse, 1) for horse in range(4)))
    hall.do("screen", r.CloseBets())
    return hall


def offered(hall):
    return hall.last("screen", "thrower")["guest"]["name"]


def test_guests_vote_and_a_countdown_that_can_be_extended_closes_the_betting():
    hall = Hall.night(*GUESTS)
    assert hall.refused("Anna", r.Sit("Anna")) == "night_has_no_seats"
    for guest, laps in enumerate((2, 3, 2, 1)):
        hall.stand(GUESTS[guest], rules.Vote(guest, laps))
    hall.do("screen", r.ExtendCountdown(30))
    assert hall["Zoe"].room["countdown"] == NIGHT_COUNTDOWN + 30
    hall.wait(NIGHT_COUNTDOWN + 29)
    assert hall.evening.phase == "betting"
    hall.wait(2)
    assert (hall.evening.phase, hall.evening.race.laps) == ("gate", 2)
    hall.wait(4)
    assert hall.evening.phase == "racing"


@pytest.mark.parametrize("seed", range(3))
def test_each_roll_goes_to_a_warned_backer_with_the_fewest_goes(seed):
    hall, goes = all_back_everything(seed=seed, bot_rng=seed), Counter(dict.fromkeys(GUESTS, 0))
    warned = hall.last("Zoe", "thrower")["warned"]
    hall.do("screen", rules.Start())
    while hall.evening.phase == "racing":
        name = offered(hall)
        assert goes[name] == min(goes.values()) and GUESTS.index(name) in warned
        warned = hall.last("Zoe", "thrower")["warned"]
        other = next(guest for guest in GUESTS if guest != name)
        assert hall.refused(other, r.Throw(hall.turn, "s")) == "not_your_go"
        hall.do(name, r.Throw(hall.turn, name))
        goes[name] += 1
    assert [roll.salt for roll in hall.history().races[1].rolls].count("Zoe") == goes["Zoe"]
    hall.restart()
    assert hall.crowd.goes == list(goes.values())


def test_after_six_seconds_the_bank_rolls_and_it_counts_as_their_go():
    hall = all_back_everything()
    hall.disconnect("Lia")
    hall.do("screen", rules.Start())
    name, seconds = offered(hall), hall.last("screen", "thrower")["seconds"]
    assert seconds == 6 + OPENING
    hall.wait(seconds + 0.9)  # A throw made in time may still be on its way.
    assert hall.evening.race.rolls == 0
    hall.wait(0.2)
    assert (hall.evening.race.rolls, hall.crowd.goes[GUESTS.index(name)]) == (1, 1)
    assert hall.refused(name, r.Throw(1, "late")) == "already_rolled"
    hall.wait(600)
    assert hall.evening.phase == "paid" and hall.crowd.goes[4] == 0


def test_a_pause_stops_the_guests_time():
    hall = all_back_everything()
    hall.do("screen", rules.Start(), r.Adjust(paused=True))
    hall.wait(60)
    assert hall.refused(offered(hall), r.Throw(1, "s")) == "paused"
    hall.do("screen", r.Adjust(paused=False))
    assert (hall.evening.race.rolls, hall.last("screen", "thrower")["seconds"]) == (0, 6)


def test_a_teams_score_is_its_mean_rounded_down():
    hall = Hall.night(teams=("Uno", "Due", "Tre", "Nobody"), dice="results")
    for name, team in zip(GUESTS, (0, 0, 1, 2, None), strict=True):
        hall.stand(name, r.JoinStand(name, team=team))
    assert hall.stand_refused("Max", r.JoinStand("Max", team=4)) == "no_such_team"
    hall.stand("Zoe", rules.Bet(0, 3, 3))
    hall.start().do("screen", rules.GiveResult((0, 1, 2)))
    assert [tuple(team.values()) for team in hall.totals()["teams"]] == [
        (1, 1, 100, 1),
        (2, 1, 100, 1),
        (0, 2, 98, 3),
    ]
    assert hall.slip("Ugo")["team"]["score"] == 98
    hall.do("screen", r.SetProgramme(Programme(" Gala ", teams=("Uno",), rehearsal=True)))
    assert hall.state.setup.night == Programme("Gala", teams=("Uno",))
    assert (hall.slip("Pia")["team"], len(hall.totals()["teams"])) == (None, 1)


def test_cheers_are_merged_for_the_big_screen_and_can_be_muted():
    hall = all_back_everything()
    hall.tell("screen", Look(False, show=True, big_screen=True))

    def cheer():
        for name in (*GUESTS, "Zoe"):
            hall.tell(name, m.GuestCheer(1, "forza"))
        hall.wait(2)
        return [it["cheers"] for it in hall["screen"].heard if it["type"] == "crowd_cheers"]

    ((chorus,),) = cheer()
    assert (chorus["voices"], chorus["guest"]["name"]) == (5, "Zoe")
    hall.do("screen", r.Adjust(cheers=False))
    assert len(cheer()) == 1 and hall.last("Ugo", "crowd_cheers") is None


def test_a_rehearsal_plays_itself_and_a_real_night_takes_no_simulated_guest():
    assert Hall.night().stand_refused("screen", r.SimulateGuests(5)) == "rehearsal_only"
    hall = Hall.night(teams=("Uno", "Due"), rehearsal=True, course=Course(Board(20)))
    hall.tell("screen", Look(False, show=True))
    hall.stand("screen", r.SimulateGuests(40), r.SimulateGuests(40))
    hall.wait(30)
    assert (hall.totals()["guests"], hall.totals()["bettors"]) == (40, 40)
    hall.wait(200)
    assert hall.evening.phase == "paid" and sum(hall.crowd.goes) > 0
    hall.do("screen", rules.End())
    assert hall.totals()["top"][0]["worth"] > 100


def test_the_hosts_role_moves_to_the_organisers_phone_with_a_pass_that_works_once():
    hall = Hall.night()
    hall.do("screen", r.IssueHostPass(PASS))
    hall.do("phone", r.UsePass(PASS))
    assert (hall["phone"].mine["host"], hall["screen"].mine["host"]) == (True, False)
    assert hall.refused("screen", r.UsePass(PASS)) == "pass_spent"


def test_a_removed_guests_roll_goes_to_another_backer_who_gets_their_full_time():
    hall = all_back_everything()
    hall.do("screen", rules.Start())
    name = offered(hall)
    hall.wait(4)
    hall.stand("screen", r.RemoveGuest(GUESTS.index(name)))
    assert hall.refused(name, r.Throw(1, "s")) == "not_your_go"
    assert offered(hall) != name and hall.last("screen", "thrower")["seconds"] == 6
    guest = GUESTS.index(offered(hall))
    hall.stand("screen", r.EditGuest(guest, "Renamed", None, False))
    assert offered(hall) == "Renamed"
    hall.wait(6.9)
    assert hall.evening.race.rolls == 0
    hall.wait(0.2)
    assert (hall.evening.race.rolls, hall.crowd.goes[guest], sum(hall.crowd.goes)) == (1, 1, 1)
