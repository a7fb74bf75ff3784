"""The Gran Premio, and what a race would pay as it stands."""

from dataclasses import replace

import pytest

from galoppo import rules as r
from galoppo.locales import explain
from tests.rules.evenings import SEEDS, random_evening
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
    result,
    throw,
)

SLIP = r.FillSchedina(CARLA, (FURIA, LAMPO, SAETTA), (TUONO, LAMPO))
DUEL = r.OpenTournament(10), r.Enter(ANNA, FURIA), r.Enter(BRUNO, LAMPO)


def finales(evening):
    """For this race and each that is left, whether it is a Gran Premio."""
    paid = result(evening, (FURIA, LAMPO, SAETTA, TUONO))
    return [paid.finale, *(finales(r.play(paid, r.NextRace())) if paid.has_races_left else ())]


def test_only_the_last_agreed_race_is_one():
    assert finales(betting(races=3, finale=2)) == [False, False, True]
    assert finales(betting(races=1, finale=2)) == [True]
    assert finales(betting(races=2)) == [False, False]


def test_it_multiplies_the_three_payouts_and_nothing_else():
    bets = (r.Bet(seat, seat, 10) for seat in range(3))
    assert chips(result(betting(*bets, races=1, finale=3))) == [210, 180, 150]
    assert chips(result(betting(SLIP, *DUEL, races=1, finale=3))) == [150, 90, 105]


def test_a_race_added_earlier_moves_it():
    assert finales(betting(r.AddRaces(1), races=2, finale=2)) == [False, False, True]


def test_once_its_betting_is_open_it_stays_one_and_the_new_last_race_is_another():
    evening = betting(r.Bet(ANNA, FURIA, 10), r.AddRaces(2), races=1, finale=2)
    assert chips(result(evening))[ANNA] == 170
    assert finales(evening) == [True, False, True]


def test_a_race_that_only_finishes_a_tournament_is_not_one_even_if_races_are_then_added():
    first = betting(*DUEL, r.Enter(CARLA, SAETTA), races=1, finale=2)
    assert finales(first) == [True, False]
    assert finales(r.play(result(first), r.NextRace(), r.AddRaces(1))) == [False, True]
    assert finales(r.play(result(first), r.AddRaces(1), r.NextRace())) == [True]


def test_one_that_is_never_run_does_not_count():
    assert not r.play(result(betting(races=2, finale=2)), r.NextRace(), r.End()).finale


def test_the_log_says_so_and_replaying_does_not_decide_it_again():
    paid = result(betting(races=2, finale=2))
    _, events = r.decide(paid, r.NextRace())
    assert r.replay(replace(paid, races=9), events).finale


@pytest.mark.parametrize("times", [0, 1, 6, 2.0, True])
def test_it_is_a_whole_number_from_2_to_5(times):
    assert refusal_of(r.HouseRules, finale=times) == "house_rule_range"


def test_the_app_proposes_family_with_it():
    assert (replace(r.FAMILY, finale=2), r.FAMILY.finale) == (r.PROPOSED, None)


def test_a_refusal_calls_a_house_rule_by_its_label():
    with pytest.raises(r.Refusal) as caught:
        r.HouseRules(max_stake=0)
    assert explain(caught.value).startswith("“Most chips bet in a race” must be")
    assert explain(caught.value, "it").startswith("«Puntata massima per corsa» deve")


def test_as_it_stands_pays_bets_schedine_and_the_tournament_in_running_order():
    evening = racing(r.Bet(ANNA, LAMPO, 10), SLIP, *DUEL, races=1, finale=2)
    paid = r.paid_as_it_stands(throw(evening, 3, 9, 4, 2))
    assert paid.outcome.finished == (LAMPO, SAETTA, FURIA, TUONO)
    assert chips(paid) == [160, 150, 105]


@pytest.mark.parametrize("seed", SEEDS[:20])
def test_as_it_stands_is_the_real_payout_once_the_last_horse_is_sure_to_finish(seed):
    for step in random_evening(seed):
        if step.before.phase not in ("gate", "racing"):
            assert r.paid_as_it_stands(step.before) == step.before
        elif step.after.phase == "paid" and step.before.race.as_it_stands == step.after.outcome:
            assert r.paid_as_it_stands(step.before).ledger == step.after.ledger
