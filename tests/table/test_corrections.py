"""Undoing a mistyped roll or result."""

import pytest

from galoppo import rules
from galoppo.history.story import story
from galoppo.rules import HouseRules
from galoppo.table.game import requests as r
from tests.table.tables import Table


def test_rolls_are_undone_one_by_one_back_to_the_gate():
    table = Table(dice="real").back_all(0, 1).start()
    before = []
    for faces in [(3, 3), (5, 6), (1, 1), (6, 6), (4, 5), (2,), (1, 2)]:
        before.append(table.evening)
        table.type(faces)
    table.restart()
    while before:
        table.correct()
        assert table.evening == before.pop() == table.history().evening
    assert table["Anna"].view["undo"] is None
    assert len(table["Anna"].events("corrected")) == 7


def test_a_double_tap_undoes_one_roll():
    table = Table(dice="real").start()
    table.type((1, 1), (1, 2))
    undo = r.Correct(table.state.step)
    table.do("screen", undo)
    assert table.refused("screen", undo) == "nothing_to_correct"
    assert table.turn == 2


def test_the_last_roll_of_a_race_takes_its_payout_with_it():
    table = Table(dice="real").back_all(0).start()
    while table.evening.phase == "racing":
        before = table.evening
        table.type((6, 4)[: table.evening.race.dice])
    assert table.evening.balances["Anna"] == 105
    table.correct()
    assert table.evening == before
    assert table.scored()["balances"]["Anna"] == 96


def mistyped():
    """Anna is all in on Furia and Bruno on Tuono. Furia won, but Tuono was typed."""
    table = Table(dice="results", house=HouseRules(loan=20), tournament_fee=10)
    table.do("Anna", rules.Enter(0, 0), rules.Bet(0, 0, 90))
    table.do("Bruno", rules.Enter(1, 3), rules.Bet(1, 3, 90))
    table.start().do("screen", rules.GiveResult((3, 1, 2), (0,)))
    assert table.evening.balances == {"Anna": 0, "Bruno": 420, "Carla": 100}
    return table


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("at_the_gate", [False, True])
def test_correcting_a_paid_race_withdraws_all_that_followed(at_the_gate, restart):
    table = mistyped()
    assert not table["Anna"].view["undo"]["withdraws"]
    table.do("screen", rules.NextRace(), rules.OpenTournament(5))
    table.do("Anna", rules.Bet(0, 1, 15), rules.FillSchedina(0, (0, 1, 2), (2, 3)))
    table.do("Bruno", rules.Bet(1, 1, 400), rules.Enter(1, 1))
    assert table.evening.ledger.debts == (20, 0, 0)
    if at_the_gate:
        table.do("screen", r.CloseBets())
    if restart:
        table.restart()
    assert table["Anna"].view["undo"]["withdraws"]
    table.correct()
    if restart:
        table.restart()
    assert table.evening.balances == {"Anna": 0, "Bruno": 0, "Carla": 100}
    assert (table.evening.number, table.evening.ledger.debts) == (1, (0, 0, 0))
    assert table["Anna"].mine["schedine"] == []
    table.do("screen", rules.GiveResult((0, 1, 2), (3,)))
    assert table.evening.tournament.champion == 0
    right = {"Anna": 420, "Bruno": 0, "Carla": 100}
    assert table.evening.balances == table.scored()["balances"] == right
    assert story(table.history()).pages[1].corrections == 1
    assert "corrections = 1" in table.export()


def test_comings_and_goings_since_the_mistake_still_hold():
    table = mistyped()
    table.do("screen", rules.NextRace(), rules.AddRaces(2))
    table.do("Dario", r.Sit("Dario"), rules.Bet(3, 0, 50))
    table.do("Carla", rules.Leave(2))
    table.correct()
    table.restart()
    table.do("screen", rules.GiveResult((0, 1, 2)), rules.NextRace())
    assert (table.evening.present, table.evening.races) == ((0, 1, 3), 7)
    table.do("Dario", rules.Bet(3, 0, 100))
    assert table.scored()["balances"] == table.evening.balances


@pytest.mark.parametrize(
    "final", [(rules.NextRace(), r.CloseBets(), rules.Start()), (rules.End(),)]
)
def test_the_next_start_or_the_end_makes_a_result_final(final):
    table = mistyped()
    undo = r.Correct(table.state.step)
    table.do("screen", *final)
    assert table["Anna"].view["undo"] is None
    assert table.refused("screen", undo) == "nothing_to_correct"


def test_a_result_waits_for_the_start():
    table = Table(dice="results")
    table.do("screen", r.CloseBets())
    assert table.refused("screen", rules.GiveResult((0, 1, 2))) == "phase_gate"


def test_the_log_keeps_the_mistake():
    table = mistyped()
    table.correct()
    log = "".join(events for (events,) in table.database.execute("SELECT events FROM steps"))
    assert '"finished":[3,1,2]' in log and '"corrected"' in log
