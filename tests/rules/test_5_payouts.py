import pytest

from galoppo import rules as r
from tests.rules.positions import (
    ANNA,
    BRUNO,
    CARLA,
    FURIA,
    GATE,
    LAMPO,
    SAETTA,
    TUONO,
    betting,
    chips,
    result,
)


@pytest.mark.parametrize(("horse", "paid"), [(FURIA, 40), (LAMPO, 30), (SAETTA, 20), (TUONO, 0)])
def test_5_1_the_first_three_pay_4_3_and_2_times_the_stake(horse, paid):
    assert chips(result(betting(r.Bet(ANNA, horse, 10)), GATE)) == [90 + paid, 100, 100]


def test_5_2_the_stake_goes_to_the_bank_and_is_included_in_the_payout():
    evening = betting(r.Bet(ANNA, FURIA, 10))
    assert evening.ledger.bank == betting().ledger.bank + 10
    account = [(line.reason, line.chips) for line in result(evening).ledger.account]
    assert account == [("stake", -10), ("winnings", 40)]


def test_5_3_empty_places_pay_nobody():
    evening = betting(r.Bet(ANNA, FURIA, 10), r.Bet(BRUNO, TUONO, 10), r.Bet(CARLA, LAMPO, 10))
    assert chips(result(evening, (FURIA,), (LAMPO, SAETTA, TUONO))) == [130, 90, 90]
