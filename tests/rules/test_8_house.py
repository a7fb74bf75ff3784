from dataclasses import astuple, replace

import pytest

from galoppo import rules as r
from tests.rules.positions import (
    ANNA,
    BRUNO,
    CARLA,
    FURIA,
    LAMPO,
    SAETTA,
    TUONO,
    betting,
    chips,
    racing,
    refusal_of,
    refused,
    result,
)

NO_POINTS = r.FillSchedina(ANNA, (LAMPO, SAETTA, FURIA), (FURIA, LAMPO))


def test_8_classic_is_the_game_as_written_and_family_adds_four_rules():
    assert astuple(r.CLASSIC) == (
        100,
        5,
        5,
        (4, 3, 2),
        None,
        None,
        None,
        None,
        "turns",
        None,
        None,
        None,
        10,
    )
    family = replace(r.CLASSIC, max_stake=50, max_horses_backed=2, loan=10, schedina_min_points=1)
    assert family == r.FAMILY


def test_8_starting_money_races_and_schedina_price():
    evening = betting(NO_POINTS, starting_money=20, races=2, schedina_price=7)
    assert (chips(evening), evening.races) == ([13, 20, 20], 2)
    assert chips(result(evening))[ANNA] == 27


def test_8_payouts():
    bets = (r.Bet(seat, seat, 10) for seat in range(3))
    assert chips(result(betting(*bets, payouts=(5, 4, 3)))) == [140, 130, 120]


def test_8_max_stake_caps_the_sum_of_a_players_bets_but_not_fees_or_schedine():
    paid = r.OpenTournament(30), r.Enter(ANNA, FURIA), NO_POINTS
    evening = betting(*paid, r.Bet(ANNA, FURIA, 20), r.Bet(ANNA, LAMPO, 10), max_stake=30)
    assert refused(evening, r.Bet(ANNA, TUONO, 1)) == "over_max_stake"


def test_8_max_stake_is_also_the_highest_fee():
    assert refused(betting(max_stake=30), r.OpenTournament(31)) == "fee_range"


def test_8_max_horses_backed_counts_horses_not_bets():
    evening = betting(r.Bet(ANNA, FURIA, 1), r.Bet(ANNA, FURIA, 1), max_horses_backed=1)
    assert refused(evening, r.Bet(ANNA, LAMPO, 1)) == "too_many_backed"
    assert r.allowed(evening, r.WithdrawBet(ANNA, FURIA), r.Bet(ANNA, LAMPO, 1))


def test_8_loan_tops_up_before_each_race_and_counts_against_the_standing():
    paid = result(betting(r.Bet(ANNA, TUONO, 96), r.Bet(BRUNO, TUONO, 90), loan=10))
    assert chips(paid) == [4, 10, 100]
    evening = r.play(paid, r.NextRace())
    assert (chips(evening), evening.ledger.places) == ([10, 10, 100], (3, 2, 1))
    richer = result(r.play(evening, r.Bet(ANNA, FURIA, 10)))
    assert (chips(richer)[ANNA], richer.ledger.debts) == (40, (6, 0, 0))


def test_8_loan_is_only_for_a_race_that_the_player_sees():
    evening = r.play(result(betting(r.Bet(ANNA, TUONO, 100), loan=10)), r.NextRace())
    for going in (r.Leave(ANNA), r.End()):
        ledger = r.play(evening, r.Bet(ANNA, FURIA, 10), going).ledger
        assert (ledger.chips[ANNA], ledger.debts[ANNA]) == (0, 0)
    assert r.play(evening, r.Leave(ANNA), r.ComeBack(ANNA)).ledger == evening.ledger


def test_8_schedina_min_points():
    assert chips(result(betting(NO_POINTS, schedina_min_points=1)))[ANNA] == 95
    assert chips(result(betting(NO_POINTS, schedina_min_points=1), (1, 0, 3)))[ANNA] == 105


def test_8_dice_right_first_goes_to_any_backer_unless_a_deal_covers_the_roll():
    evening = racing(r.Bet(ANNA, FURIA, 1), r.Bet(CARLA, FURIA, 1), dice_right="first")
    assert evening.rollers == (ANNA, CARLA)
    offer = r.OfferDeal(CARLA, (r.Clause(FURIA, CARLA, 1),))
    assert r.play(evening, offer, r.AnswerOffer(ANNA, 1, True)).rollers == (CARLA,)


@pytest.mark.parametrize(
    ("rule", "code"),
    [
        ({"starting_money": None}, "house_rule_range"),
        ({"max_stake": 0}, "house_rule_range"),
        ({"loan": 1.5}, "house_rule_range"),
        ({"payouts": (4, 3, -1)}, "house_rule_range"),
        ({"payouts": (4, 3)}, "payouts_three"),
        ({"dice_right": "last"}, "dice_right_unknown"),
    ],
)
def test_8_senseless_values_are_refused(rule, code):
    assert refusal_of(r.HouseRules, **rule) == code


def test_8_loan_reaches_a_player_who_joins_during_betting():
    assert chips(betting(r.Join("Dario"), starting_money=4, loan=10)) == [10] * 4
