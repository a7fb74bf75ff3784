"""What a hall is told once a race is paid."""

import pytest

from galoppo import rules
from galoppo.table.game import requests as r
from galoppo.table.live.messages import Look
from tests.guests.halls import Hall


@pytest.mark.parametrize(
    ("races", "teams", "after_race", "at_end"),
    [
        (2, (), ["podium", "bets", "standings"], ["winner"]),
        (2, ("Uno",), ["podium", "bets", "standings", "teams"], ["winner", "teams"]),
        (1, ("Uno",), ["podium", "bets"], ["winner", "teams"]),
    ],
)
def test_a_nights_last_race_keeps_the_standings_back(races, teams, after_race, at_end):
    hall = Hall.night("Zoe", teams=teams, dice="results", house=rules.HouseRules(races=races))
    hall.tell("screen", Look(False, show=True))

    def beats():
        return [beat["kind"] for beat in hall.last("screen", "update")["ceremony"]["beats"]]

    hall.start().do("screen", rules.GiveResult((0, 1, 2)))
    assert beats() == after_race
    hall.do("screen", rules.End())
    assert beats() == at_end


def test_the_totals_name_the_biggest_gain_and_count_who_shares_the_pool():
    hall = Hall.night("Zoe", "Ugo", "Pia", dice="results", schedina=True)
    hall.stand("Zoe", rules.Bet(0, 2, 30), rules.FillSchedina(0, (3, 0, 1), (0, 1)))
    hall.stand("Ugo", rules.Bet(1, 0, 20))
    hall.stand("Pia", rules.FillSchedina(2, (0, 1, 2), (0, 1)))
    assert (hall.totals()["luckiest"], hall.totals()["pool_winners"]) == (None, 0)
    hall.start().do("screen", rules.GiveResult((0, 1, 2)))
    luckiest = hall.totals()["luckiest"]
    assert (luckiest["name"], luckiest["change"], hall.totals()["pool_winners"]) == ("Ugo", 60, 1)


def test_a_phone_that_slept_while_its_purse_moved_is_told_so():
    hall = Hall.night("Zoe")
    hall.disconnect("Zoe")
    hall.stand("screen", r.IssueGuestPass(0, "p" * 22))
    hall.stand("other", r.UseGuestPass("p" * 22))
    assert hall.slip("Zoe") is None and hall.number("other") == 0


def test_a_search_puts_the_very_name_first():
    found = Hall.night("Annamaria", "Maria", "Gianmaria").find("screen", "maria")
    assert [slip["line"]["name"] for slip in found["guests"]] == ["Maria", "Annamaria", "Gianmaria"]
