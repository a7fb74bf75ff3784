"""People leave, are removed, change phone and play again, and the table goes on."""

import pytest

from galoppo import rules
from galoppo.rules import HouseRules
from galoppo.table.game import requests as r
from galoppo.table.words.phrases import Phrase, render
from tests.table.tables import PASS, Table

SLIP = rules.FillSchedina(0, (2, 1, 0), (3, 0))
TWELVE = tuple(f"Guest {letter}" for letter in "ABCDEFGHIJKL")


def last_news(table):
    lines = [line for message in table["Carla"].heard for line in message.get("lines", ())]
    return render(Phrase(lines[-1]["key"], lines[-1]["params"]), "en")


def podiums(table, name):
    return [slip["podium"] for slip in table[name].mine["schedine"]]


def test_a_name_means_the_same_person_after_the_seats_are_renumbered():
    table = Table(begin=False)
    table.do("screen", r.Remove(0), who="Anna")
    assert table.refused("screen", r.Remove(0), who="Anna") == "no_such_player"
    table.do("Carla", r.SetFace(2, 9), who="Carla")
    assert [(seat["name"], seat["face"]) for seat in table["screen"].view["seats"]] == [
        ("Bruno", 0),
        ("Carla", 9),
    ]
    assert table.refused("Carla", rules.Leave(1), who="Bruno") == "not_your_seat"


@pytest.mark.parametrize("racing", [False, True])
def test_a_removed_person_is_told_and_comes_back_in_person(racing):
    table = Table().start() if racing else Table()
    table.do("screen", r.Remove(0))
    table.restart()
    assert (table["Anna"].mine["seats"], table["Anna"].mine["removed"]) == ([], [0])
    assert table["Bruno"].view["seats"][0]["bot"] == ("careful" if racing else None)
    table.do("screen", rules.ComeBack(0))
    table.wait(30)
    assert (table["Anna"].mine["playing"], table["Anna"].mine["removed"]) == ([0], [])
    assert table.evening.balances["Anna"] == 100


def test_a_removed_bot_comes_back_as_that_bot():
    table = Table(bots=["reckless"])
    table.do("screen", r.Remove(3), rules.ComeBack(3))
    assert table["screen"].view["seats"][3]["bot"] == "reckless"


@pytest.mark.parametrize("taking", [[r.TakeSeat(0)], [r.IssuePass(0, PASS), r.UsePass(PASS)]])
def test_a_seat_that_the_host_takes_keeps_its_schedina_sealed(taking):
    table = Table()
    table.do("Anna", SLIP)
    table.do("screen", *taking)
    assert last_news(table) == "Anna now plays on the host’s device."
    table.restart()
    assert podiums(table, "screen") == [[]]
    for name, seen in (("tablet", []), ("Anna", [2, 1, 0])):
        table.do("screen", r.IssuePass(0, PASS))
        table.do(name, r.UsePass(PASS))
        assert podiums(table, name) == [seen]
    table.do("screen", r.TakeSeat(0), rules.FillSchedina(0, (0, 1, 2), (3, 0)))
    assert podiums(table, "screen") == [[0, 1, 2]]


def test_a_schedina_follows_its_player_to_a_new_phone():
    table = Table()
    table.do("Anna", SLIP, r.IssuePass(0, PASS))
    table.do("tablet", r.UsePass(PASS))
    assert podiums(table, "tablet") == [[2, 1, 0]]
    assert last_news(table) == "Anna now plays on another device."


def test_the_hosts_role_goes_with_their_own_seat():
    table = Table()
    table.do("screen", r.PassHost(0))
    assert last_news(table) == "Anna is now the host."
    table.do("Anna", SLIP, r.IssuePass(0, PASS, with_host=True), r.SetBot(0, "careful"))
    table.do("tablet", r.UsePass(PASS))
    assert (table["tablet"].mine["host"], table["Anna"].mine["host"]) == (True, False)
    assert podiums(table, "tablet") == [[2, 1, 0]]


@pytest.mark.parametrize("issuer", ["Anna", "screen"])
def test_a_pass_gives_no_role_that_the_seat_does_not_have(issuer):
    table = Table()
    table.do(issuer, r.IssuePass(0, PASS, with_host=True))
    table.do("tablet", r.UsePass(PASS))
    assert table["screen"].mine["host"]


def test_the_host_dies_at_the_final_standings():
    table = Table()
    table.do("Bruno", rules.Leave(1))
    table.do("screen", rules.End())
    table.disconnect("screen")
    table.wait(61)
    assert all("take_host" in table[name].mine["may"] for name in ("Anna", "Bruno"))
    table.do("Anna", r.TakeHost())
    assert last_news(table) == "Anna is now the host."
    assert table.rematch("Anna")["Anna"].mine["host"]


def test_whoever_sat_out_may_join_a_locked_rematch_and_whoever_was_removed_may_not():
    table = Table()
    table.do("Bruno", rules.Leave(1))
    table.do("screen", r.Remove(2), r.Adjust(locked=True), rules.End())
    second = table.rematch("screen")
    second.do("screen", rules.End())
    third = second.rematch("screen")
    assert third.evening.balances == {"Anna": 100}
    assert third.refused("Carla", r.Sit("Carla")) == "table_locked"
    assert "sit" in third["Bruno"].mine["may"]
    third.do("Bruno", r.Sit("Bruno"))
    third.do("screen", r.Remove(1))
    assert "sit" not in third["Bruno"].mine["may"]
    assert third.refused("Bruno", r.Sit("Bruno B")) == "player_removed"


def test_a_rematch_with_everyone_sitting_out_waits_for_them():
    table = Table(["Anna"])
    table.do("Anna", rules.Leave(0))
    table.do("screen", rules.End())
    assert table.rematch("screen").evening.phase == "gathering"


def test_a_chair_that_was_left_is_free_and_the_evening_still_exports():
    table = Table(TWELVE).run_race()
    assert table.refused("Marco", r.Sit("Marco")) == "table_full"
    table.do(TWELVE[0], rules.Leave(0))
    assert "sit" in table["Marco"].mine["may"]
    table.do("Marco", r.Sit("Marco"))
    assert table.refused(TWELVE[0], rules.ComeBack(0)) == "table_full"
    table.do("screen", rules.NextRace())
    table.back_all(12).run_race()
    assert table.scored()["balances"] == table.evening.balances


def test_an_evening_takes_twenty_names_each_with_its_own_face():
    table = Table(TWELVE)
    for seat in range(8):
        table.do("screen", r.Remove(seat), r.Sit(f"Late {seat}"))
    table.do("screen", r.Remove(8))
    assert table.refused("screen", r.Sit("Marco")) == "too_many_names"
    assert len(set(table.state.faces)) == 20


def test_an_undo_keeps_a_change_of_players_at_a_full_table():
    table = Table(TWELVE, dice="real").start()
    table.type((1, 2))
    table.do("screen", r.Remove(0), r.Sit("Marco"), r.Remove(12), rules.ComeBack(0))
    table.correct()
    assert [player.staying for player in table.evening.players] == [True] * 12 + [False]


def test_an_overdue_roll_that_is_passed_on_gets_its_full_time_again():
    table = Table().back_all(0, 1).start()
    table.wait(20)
    assert table.evening.rollers == (0, 1)
    table.do("Anna", rules.HandOver(0, 2))
    table.wait(14)
    assert table.evening.rollers == (2,)
    table.wait(5)
    assert table.evening.rollers == (2, 0, 1)


def after_losing(*losers):
    table = Table(dice="results", house=HouseRules(loan=None))
    for seat in losers:
        table.do(table.evening.players[seat].name, rules.Bet(seat, 3, 100))
    table.start().do("screen", rules.GiveResult((0, 1, 2)), rules.NextRace())
    return table


def test_betting_does_not_wait_for_a_player_without_chips():
    table = after_losing(0)
    table.do("screen", rules.OpenTournament(5))
    table.do("Anna", rules.Vote(0, 2), rules.Leave(0), rules.ComeBack(0))
    table.do("Bruno", rules.Ready(1))
    table.do("Carla", rules.Ready(2))
    assert table.evening.phase == "gate"


def test_betting_stays_open_when_nobody_has_chips():
    table = after_losing(0, 1, 2)
    assert (table.evening.phase, table.evening.book.ready) == ("betting", ())
