"""The host's powers, and seats that move between devices."""

from random import Random

from galoppo import rules
from galoppo.formats.layout import COURSES
from galoppo.table.game import requests as r
from galoppo.table.game.opening import NewSeat, new_table
from galoppo.table.game.state import Setup, hashed
from tests.table.tables import PASS, Table


def test_a_pause_stops_people_bots_and_the_bank():
    table = Table(bots=["reckless"]).start()
    table.do("screen", r.Adjust(paused=True))
    step = table.state.step
    table.wait(600)
    assert table.state.step == step
    assert table.refused("screen", r.Throw(table.turn, "s")) == "paused"
    table.do("screen", r.Adjust(paused=False))
    table.wait(600)
    assert table.evening.phase == "paid"


def test_betting_closes_when_all_are_ready_or_without_the_dawdler():
    table = Table()
    table.do("Anna", rules.Ready(0))
    table.do("Bruno", rules.Ready(1))
    table.wait(3600)
    assert table.evening.phase == "betting"
    assert table.do("screen", r.CloseBets(), dry=True)
    table.do("Carla", rules.Ready(2))
    assert table.evening.phase == "gate"


def test_removing_the_only_dawdler_closes_betting_and_returns_their_stakes():
    table = Table().back_all(2)
    table.do("Anna", rules.Ready(0))
    table.do("Bruno", rules.Ready(1))
    table.do("screen", r.Remove(2))
    assert (table.evening.phase, table.evening.balances["Carla"]) == ("gate", 100)
    assert table["Carla"].mine["seats"] == []
    assert table.refused("Carla", rules.ComeBack(2)) == "not_your_seat"


def test_a_player_removed_mid_race_is_paid_and_then_gone():
    table = Table().back_all(0).start()
    table.do("screen", r.Remove(0))
    assert table.evening.players[0].present
    table.wait(600)
    assert table.evening.phase == "paid"
    assert table.evening.balances["Anna"] == 96 + sum((4, 3, 2)[: len(table.evening.race.finished)])
    assert not table.evening.players[0].present


def test_seats_keep_their_devices_when_one_goes_before_the_start():
    table = Table(begin=False)
    table.do("screen", r.Remove(0))
    assert [table[name].mine["seats"] for name in ("Anna", "Bruno", "Carla")] == [[], [0], [1]]


def test_the_record_says_when_the_host_rolled_for_somebody():
    table = Table().back_all(1).start()
    table.do("screen", r.Throw(1, "s"))
    (roll,) = table["Anna"].events("rolled")
    assert (roll["by_host"], roll["holder"], roll["player"]) == (True, 1, None)
    assert 'host = true, for = "Bruno"' in table.export()


def test_a_bot_stands_in_and_gives_the_seat_back():
    table = Table()
    table.do("screen", r.SetBot(0, "reckless"))
    assert table.refused("Anna", rules.Vote(0, 1)) == "bot_in_seat"
    table.wait(5)
    assert table.evening.book.stakes(0)
    assert table["Bruno"].view["seats"][0]["standing_in"]
    table.do("screen", r.SetBot(0, None))
    table.do("Anna", rules.Vote(0, 1))
    assert table["screen"].mine["seats"] == []


def test_a_locked_table_seats_only_those_whom_the_host_lets_in():
    table = Table()
    table.do("screen", r.Adjust(locked=True), r.Sit("Nonna"), r.IssuePass(3, PASS))
    assert table.refused("Dario", r.Sit("Dario")) == "table_locked"
    assert table["Dario"].view["seats"][3]["name"] == "Nonna"
    table.do("Dario", r.UsePass(PASS))
    assert table["Dario"].mine["seats"] == [3]


def test_a_latecomer_plays_from_the_next_race():
    table = Table().start()
    table.do("Dario", r.Sit("Dario"))
    assert not table.evening.players[3].present
    table.do("screen", r.RunRest(), rules.NextRace())
    table.do("Dario", rules.Bet(3, 0, 100))


def test_two_people_share_a_phone():
    table = Table()
    table.do("Anna", r.Sit("Nonna"), rules.Bet(3, 0, 5), rules.Bet(0, 1, 5))
    assert table["Anna"].mine["seats"] == [0, 3]


def test_a_pass_works_once_and_a_new_one_replaces_it():
    table = Table()
    table.do("Anna", r.IssuePass(0, "o" * 22), r.IssuePass(0, PASS))
    assert table.refused("tablet", r.UsePass("o" * 22)) == "pass_spent"
    table.do("Anna", rules.Vote(0, 1))
    table.restart()
    table.do("tablet", r.UsePass(PASS), rules.Vote(0, 2))
    assert table.refused("Anna", r.UsePass(PASS)) == "pass_spent"
    assert table.refused("Anna", rules.Vote(0, 3)) == "not_your_seat"


def test_a_pass_outlasts_a_stand_in_but_not_a_removal():
    table = Table()
    table.do("screen", r.IssuePass(0, PASS), r.SetBot(0, "careful"))
    table.do("tablet", r.UsePass(PASS), rules.Vote(0, 2), r.IssuePass(0, PASS))
    table.do("screen", r.Remove(0))
    assert table.refused("tablet", r.UsePass(PASS)) == "pass_spent"


def test_passing_on_the_role():
    table = Table(bots=["careful"])
    assert table.refused("screen", r.PassHost(3)) == "bot_in_seat"
    table.do("screen", r.PassHost(1))
    assert (table["screen"].mine["host"], table["Bruno"].mine["host"]) == (False, True)
    assert table.refused("screen", r.CloseBets()) == "host_only"
    table.do("Bruno", r.CloseBets())


def test_the_role_is_free_after_a_whole_minute_away():
    table = Table()
    table.disconnect("screen")
    table.wait(50)
    table.connect("screen")
    table.disconnect("screen")
    table.wait(59.9)
    assert table.refused("Anna", r.TakeHost()) == "host_present"
    table.wait(0.2)
    assert table["Anna"].room["host_gone"]
    table.do("Anna", r.TakeHost())
    assert table.refused("Bruno", r.TakeHost()) == "host_present"
    assert not table.connect("screen").mine["host"]


def test_the_owner_reopens_a_one_screen_game_with_its_seats():
    setup = Setup(COURSES["ippodromo"], rules.HouseRules())
    table = Table(first=new_table(setup, [NewSeat("Anna")], hashed("screen"), Random(0)))
    table.connect("other browser", owner=True)
    table.do("other browser", r.TakeHost())
    assert table["other browser"].mine["seats"] == [0]


def test_the_owner_takes_back_the_role_but_not_the_seat_of_a_phone():
    table = Table()
    table.do("screen", r.PassHost(0))
    table.connect("owner", owner=True)
    table.do("owner", r.TakeHost())
    assert table["Anna"].mine["seats"] == [0]


def test_the_room_says_who_is_connected():
    table = Table()
    table.connect("watcher")
    table.disconnect("Bruno")
    room = table["screen"].room
    assert (room["online"], room["watchers"], room["host_online"]) == ([0, 2], 1, True)


def test_whoever_runs_the_rest_second_is_told_that_the_race_is_over():
    table = Table().back_all(0).run_race()
    assert {table.refused(name, r.RunRest()) for name in ("screen", "Anna")} == {"phase_paid"}
