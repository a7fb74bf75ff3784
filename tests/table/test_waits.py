"""Timeouts and pacing, on a clock that the test moves."""

from statistics import mean

import pytest

from galoppo import rules
from galoppo.rules import Clause
from galoppo.rules.tracks import STABLE
from galoppo.table.game import requests as r
from galoppo.table.show.pacing import PACES
from tests.table.tables import OPENING, Table


def test_a_roll_is_overdue_after_15_seconds_and_then_any_backer_may_throw():
    table = Table().back_all(0, 1).start()
    table.wait(OPENING + 14.9)
    assert table.refused("Bruno", r.Throw(1, "s", 1)) == "not_your_roll"
    table.wait(0.2)
    assert table["Bruno"].view["turn"]["rollers"] == [0, 1]
    table.wait(3600)
    assert table.refused("Carla", r.Throw(1, "s", 2)) == "not_your_roll"
    table.do("Bruno", r.Throw(1, "s", 1))
    assert not table.evening.rights.overdue


@pytest.mark.parametrize("interruption", ["hand over", "pause", "empty room", "restart"])
def test_the_15_seconds_start_again(interruption):
    table = Table().back_all(0, 1).start()
    table.wait(14)
    if interruption == "hand over":
        table.do("Anna", rules.HandOver(0, 2))
    elif interruption == "pause":
        table.do("screen", r.Adjust(paused=True), r.Adjust(paused=False))
    elif interruption == "restart":
        table.restart()
    else:
        for name in list(table.devices):
            table.disconnect(name)
        table.wait(600)
        table.connect("Anna")
    table.wait(14.9)
    assert not table.evening.rights.overdue
    table.wait(0.2)
    assert table.evening.rights.overdue


def under_offer():
    """The bank's first roll is for a horse that Anna wants Bruno to have."""
    table = Table()
    table.do("screen", r.CloseBets())
    table.do("Anna", rules.OfferDeal(0, (Clause(table.evening.race.horse, 1),)), rules.Start())
    return table


def test_the_bank_waits_20_seconds_for_a_horse_under_offer():
    table = under_offer()
    table.wait(19.9)
    assert table.turn == 1
    table.wait(0.2)
    assert table.turn == 2


def test_the_bank_goes_on_as_soon_as_the_offer_is_refused():
    table = under_offer()
    table.wait(5)
    table.do("Bruno", rules.AnswerOffer(1, 1, False))
    table.wait(0.5)
    assert table.turn == 2


def test_people_may_roll_for_a_horse_under_offer():
    table = Table().back_all(0).start()
    table.do("Bruno", rules.OfferDeal(1, (Clause(table.evening.race.horse, 1),)))
    table.throw()
    assert table.turn == 2


def test_a_countdown_runs_only_when_the_host_asks_and_stops_for_a_pause():
    table = Table()
    table.wait(3600)
    assert table["Anna"].room["countdown"] is None
    assert table.refused("screen", r.Adjust(countdown=601)) == "countdown_range"
    table.do("screen", r.Adjust(countdown=30))
    assert table["Anna"].room["countdown"] == 30
    table.wait(20)
    assert table.connect("watcher").room["countdown"] == 10
    table.do("screen", r.Adjust(paused=True))
    table.wait(600)
    table.do("screen", r.Adjust(paused=False))
    assert table["Anna"].room["countdown"] == 10
    table.wait(10.9)  # A last tap may still be on its way.
    assert table.evening.phase == "betting"
    table.wait(0.2)
    assert (table.evening.phase, table["Anna"].room["countdown"]) == ("gate", None)
    table.do("screen", rules.Start(), r.RunRest(), rules.NextRace())
    assert table["Anna"].room["countdown"] == 30


def test_horses_wait_at_the_gate_for_a_person():
    table = Table(bots=["careful"])
    table.do("screen", r.CloseBets())
    table.wait(3600)
    assert table.evening.phase == "gate"


def test_nothing_moves_in_an_empty_room():
    table = Table((), ["careful", "reckless"])
    table.disconnect("screen")
    step = table.state.step
    table.wait(3600)
    assert table.state.step == step


def race_seconds(speed, seed):
    table = Table(horses=STABLE[:7], seed=seed)
    table.do("screen", r.Adjust(speed=speed))
    began = table.start().loop.time()
    while table.evening.phase == "racing":
        table.wait(1)
    return table.loop.time() - began


def test_a_lap_with_seven_horses_is_paced_under_three_minutes():
    slow, normal, fast = ([race_seconds(speed, seed) for seed in range(5)] for speed in PACES)
    assert max(normal) < 180
    assert mean(slow) > mean(normal) > mean(fast)


def test_a_deal_that_binds_while_the_rest_is_run_is_told_to_everyone():
    table = Table().back_all(0).start()
    horse = table.evening.race.horse
    table.do("Anna", rules.OfferDeal(0, (Clause(horse, 1, 1),)))
    table.do("Bruno", rules.AnswerOffer(1, 1, True))
    # It waits only for Bruno, whose clause the next roll uses up.
    table.do("Anna", rules.OfferDeal(0, (Clause(horse, 0),)))
    table.do("screen", r.RunRest())
    assert [deal["offer"] for deal in table["Carla"].events("deal_struck")] == [1, 2]
    assert table["Carla"].view["evening"]["phase"] == "paid"


def test_added_time_is_kept_through_a_pause_and_a_restart():
    table = Table()
    table.do("screen", r.Adjust(countdown=30), r.ExtendCountdown(120))
    table.wait(10)
    table.do("screen", r.Adjust(paused=True))
    table.wait(60)
    table.do("screen", r.ExtendCountdown(30), r.Adjust(paused=False))
    assert table["Anna"].room["countdown"] == 170
    table.restart()
    assert table["Anna"].room["countdown"] == 180


def test_the_countdown_waits_while_the_disk_is_full():
    table = Table()
    table.do("screen", r.Adjust(countdown=30))
    table.wait(20)
    table.failure = "not_saved"
    with pytest.raises(rules.Refusal, match="not_saved"):
        table.do("Anna", rules.Bet(0, 0, 10))
    table.wait(600)
    assert (table.evening.phase, table["Anna"].room["countdown"]) == ("betting", None)
    table.failure = None
    table.wait(2)
    assert table["Anna"].room["countdown"] == 10
    table.do("Anna", rules.Bet(0, 0, 10))
