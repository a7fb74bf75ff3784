from dataclasses import replace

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
    close,
    racing,
    refused,
    result,
)

PERFECT = ((FURIA, LAMPO, SAETTA), (TUONO, FURIA))
HOPELESS = ((LAMPO, SAETTA, FURIA), (FURIA, LAMPO))


def test_7_1_a_schedina_is_bought_before_the_race_with_three_and_two_picks():
    assert chips(betting(r.FillSchedina(ANNA, *PERFECT))) == [95, 100, 100]
    assert refused(racing(), r.FillSchedina(ANNA, *PERFECT)) == "phase_racing"
    assert refused(betting(), r.FillSchedina(ANNA, (0, 1), (0, 1))) == "schedina_picks"
    without = replace(betting(), sells_schedine=False)
    assert refused(without, r.FillSchedina(ANNA, *PERFECT)) == "schedina_off"


def test_7_2_the_right_second_the_right_third_and_one_lamed_horse_make_3():
    slip = r.FillSchedina(ANNA, (TUONO, LAMPO, SAETTA), (FURIA, TUONO))
    paid = result(betting(slip), lamed=(TUONO,))
    assert paid.book.schedina(ANNA).points(paid.outcome) == 3


def test_7_3_the_highest_scores_share_twice_what_was_paid():
    slips = [r.FillSchedina(ANNA, *PERFECT), r.FillSchedina(BRUNO, *HOPELESS)]
    assert chips(result(betting(*slips))) == [115, 95, 100]
    assert chips(result(betting(*slips, r.FillSchedina(CARLA, *PERFECT)))) == [110, 95, 110]


def test_7_4_one_each_sealed_until_betting_closes():
    evening = betting(r.FillSchedina(ANNA, *HOPELESS), r.FillSchedina(ANNA, *PERFECT))
    assert (len(evening.book.schedine), chips(evening)[ANNA]) == (1, 95)
    views = evening.seen_by([BRUNO]), evening.seen_by([ANNA]), close(evening).seen_by([BRUNO])
    assert [view.book.schedina(ANNA).podium for view in views] == [(), PERFECT[0], PERFECT[0]]


def test_7_4_picks_differ_within_each_group():
    assert refused(betting(), r.FillSchedina(ANNA, (0, 1, 0), (0, 1))) == "schedina_podium_twice"
    assert refused(betting(), r.FillSchedina(ANNA, (0, 1, 2), (3, 3))) == "schedina_lamed_twice"


def test_7_4_a_podium_pick_scores_only_in_its_exact_place():
    paid = result(betting(r.FillSchedina(ANNA, *HOPELESS)))
    assert paid.book.schedina(ANNA).points(paid.outcome) == 0


def test_7_5_zero_can_be_the_highest_score():
    assert chips(result(betting(r.FillSchedina(ANNA, *HOPELESS)))) == [105, 100, 100]


def test_7_5_shares_are_rounded_down_and_the_odd_chip_stays_with_the_bank():
    winners = (r.FillSchedina(seat, *PERFECT) for seat in range(3))
    paid = result(betting(r.Join("Dario"), *winners, r.FillSchedina(3, *HOPELESS)))
    assert (chips(paid), paid.ledger.bank) == ([108, 108, 108, 95], -419)
