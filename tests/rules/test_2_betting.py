import pytest

from galoppo import rules as r
from tests.rules.positions import (
    ANNA,
    BRUNO,
    CARLA,
    FURIA,
    GATE,
    LAMPO,
    betting,
    chips,
    close,
    racing,
    refused,
    result,
)


@pytest.mark.parametrize(
    ("votes", "laps"), [((), 1), ((3,), 3), ((3, 3, 1), 3), ((3, 2), 2), ((3, 2, 1), 1)]
)
def test_2_1_most_votes_win_and_a_tie_goes_to_the_shortest(votes, laps):
    assert close(betting(*(r.Vote(*vote) for vote in enumerate(votes)))).race.laps == laps


def test_2_1_one_vote_each_for_1_to_3_laps_before_betting_closes():
    assert betting(r.Vote(ANNA, 3), r.Vote(ANNA, 3), r.Vote(BRUNO, 2)).book.laps == 2
    assert {refused(betting(), r.Vote(ANNA, laps)) for laps in (0, 4)} == {"laps_range"}
    assert refused(close(betting()), r.Vote(ANNA, 2)) == "phase_gate"


def test_2_1_an_agreed_length_cannot_overrule_a_vote():
    assert betting(r.CloseBetting(GATE, laps=3)).race.laps == 3
    assert refused(betting(r.Vote(ANNA, 2)), r.CloseBetting(GATE, laps=3)) == "laps_outvoted"


def test_2_2_players_share_horses_back_several_and_everyone_sees_the_receipts():
    evening = betting(r.Bet(ANNA, FURIA, 5), r.Bet(BRUNO, FURIA, 7), r.Bet(ANNA, LAMPO, 1))
    book = r.play(evening, r.Bet(ANNA, FURIA, 5)).seen_by([CARLA]).book
    assert (book.stakes(ANNA), book.stakes(BRUNO)) == ({FURIA: 10, LAMPO: 1}, {FURIA: 7})


@pytest.mark.parametrize("stake", [-10, 0, 1.5, 1.0, "1,5", "", None, True])
def test_2_3_a_stake_is_a_whole_number_of_chips(stake):
    assert refused(betting(), r.Bet(ANNA, FURIA, stake)) == "stake_range"


def test_2_3_stakes_come_from_the_chips_in_hand():
    evening = betting(r.Bet(ANNA, FURIA, 60))
    assert refused(evening, r.Bet(ANNA, LAMPO, 41)) == "not_enough_chips"
    assert chips(r.play(evening, r.Bet(ANNA, LAMPO, 40))) == [0, 100, 100]


def test_2_3_bets_and_schedine_can_be_withdrawn_until_betting_closes():
    evening = betting(r.Bet(ANNA, FURIA, 60), r.FillSchedina(ANNA, (0, 1, 2), (0, 1)))
    withdrawals = r.WithdrawBet(ANNA, FURIA), r.WithdrawSchedina(ANNA)
    assert r.play(evening, *withdrawals) == betting()
    assert {refused(close(evening), command) for command in withdrawals} == {"phase_gate"}
    assert [refused(betting(), command) for command in withdrawals] == [
        "no_such_bet",
        "no_schedina",
    ]


def test_2_3_betting_is_optional_and_waits_for_everyone_present():
    evening = betting(r.Ready(ANNA), r.Ready(BRUNO))
    assert not evening.everyone_ready
    assert r.play(evening, r.Ready(CARLA)).everyone_ready
    assert r.play(evening, r.Leave(CARLA)).everyone_ready
    assert chips(result(evening)) == [100, 100, 100]


def test_2_4_every_horse_runs_in_the_drawn_order():
    assert betting(r.CloseBetting((2, 0, 3, 1))).race.order == (2, 0, 3, 1)
    assert refused(betting(), r.CloseBetting((0, 1, 2))) == "gate_missing"
    assert refused(betting(), r.CloseBetting((0, 1, 2, 2))) == "gate_twice"


def test_2_4_the_horses_wait_at_the_gate_until_started():
    assert refused(close(betting()), r.Roll((1, 1))) == "phase_gate"
    assert racing().phase == "racing"
