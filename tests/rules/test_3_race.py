import pytest

from galoppo import rules as r
from tests.rules.positions import (
    ANNA,
    FURIA,
    GATE,
    LAMPO,
    SAETTA,
    TUONO,
    betting,
    chips,
    movers,
    racing,
    refused,
    result,
    start,
    throw,
)


def distances(evening):
    return [runner.distance for runner in evening.race.runners]


def test_3_1_each_horse_moves_once_a_round_by_two_dice():
    evening = throw(racing(), 2, 12, 3, 4)
    assert (distances(evening), evening.race.round) == ([2, 12, 3, 4], 2)
    assert refused(evening, r.Roll((3,))) == "two_dice"
    assert {refused(evening, r.Roll((1, face))) for face in (0, 7, 1.0)} == {"face_range"}


def test_3_2_the_leader_opens_the_round_even_if_it_has_just_rolled():
    assert movers(racing(), 2, 4, 3, 9, 2, 2, 6, 2) == [*GATE, TUONO, LAMPO, SAETTA, FURIA]


def test_3_2_overtaking_does_not_reorder_the_round_under_way():
    evening = throw(racing(), 6, 4, 3, 2)
    assert movers(evening, 2, 12, 12, 2) == list(GATE)


def test_3_3_on_one_square_the_first_to_arrive_is_ahead():
    assert throw(racing(), 2, 4, 4, 4).race.order == (LAMPO, SAETTA, TUONO, FURIA)
    assert throw(racing(), 2, 4, 4, 4, 4, 2, 4, 6).race.order == (LAMPO, TUONO, FURIA, SAETTA)


def test_3_3_position_counts_laps():
    evening = throw(racing(r.Vote(ANNA, 2)), 12, 10, 3, 2, 9, 9, 3, 2)
    assert (distances(evening), evening.race.order) == ([21, 19, 6, 4], GATE)


def test_3_3_doubles_mean_nothing():
    assert r.play(racing(), r.Roll((6, 6))).race.horse == LAMPO


def test_3_4_an_obstacle_is_harmless_to_a_horse_that_passes_it():
    evening = throw(racing(), 12, 2, 2, 2, 2)
    assert (distances(evening)[FURIA], evening.race.runners[FURIA].status) == (14, "running")


def test_3_4_a_hedge_costs_the_next_turn():
    assert movers(throw(racing(), 5, 2, 2, 2), 2, 2, 2, 3) == [LAMPO, SAETTA, TUONO, FURIA]


def test_3_4_after_water_a_horse_rolls_one_die_once():
    evening = throw(racing(), 7, 2, 2, 2)
    assert refused(evening, r.Roll((1, 1))) == "one_die"
    race = throw(evening, 1, 2, 2, 2).race
    assert (race.horse, race.dice) == (FURIA, 2)


def test_3_4_a_pole_lames():
    race = throw(racing(), 9, 2, 2, 2, 4).race
    assert (race.lamed, race.order) == ((FURIA,), (LAMPO, SAETTA, TUONO))


@pytest.mark.parametrize("faller", GATE)
def test_3_4_when_any_mover_of_a_round_is_lamed_every_other_horse_moves_once(faller):
    evening = throw(racing(), 9, 9, 9, 9)
    totals = [4 if horse == faller else 2 for horse in GATE]
    assert movers(evening, *totals) == list(GATE)
    race = throw(evening, *totals).race
    assert (race.round, race.to_move) == (3, tuple(horse for horse in GATE if horse != faller))


def test_3_5_sitting_out_does_not_trigger_the_hedge_again():
    race = throw(racing(), 5, 5, 5, 5).race
    assert (race.round, race.to_move, race.dice) == (3, GATE, 2)


@pytest.mark.parametrize(("face", "status"), [(1, "water"), (2, "hedge"), (3, "lamed")])
def test_3_5_a_one_die_move_can_end_on_any_obstacle(face, status):
    board = r.Board(20, hedges=(9,), water=(7, 8), poles=(10,))
    assert throw(racing(board=board), 7, 2, 2, 2, face).race.runners[FURIA].status == status


def test_3_5_a_lamed_horse_is_fit_for_the_next_race():
    assert start(r.play(result(betting(), lamed=(TUONO,)), r.NextRace())).race.order == GATE


def test_3_6_reaching_or_passing_the_line_finishes_and_places_go_by_order():
    # Lampo goes further than Furia, and would stand on the pole if the board went on.
    board = r.Board(20, poles=(3,))
    race = throw(racing(board=board), 12, 11, 10, 2, 8, 12, 9).race
    assert (race.finished, race.lamed) == ((FURIA, LAMPO), ())


def test_3_7_the_last_horse_running_must_still_finish():
    evening = throw(racing(r.Bet(ANNA, TUONO, 10)), 9, 9, 9, 9, 4, 4, 4)
    assert (evening.phase, evening.race.order) == ("racing", (TUONO,))
    assert chips(throw(evening, 11))[ANNA] == 130


def test_3_7_when_every_horse_is_lamed_the_race_ends_and_the_evening_goes_on():
    paid = throw(racing(r.Bet(ANNA, TUONO, 10)), 9, 9, 9, 9, 4, 4, 4, 4)
    assert (paid.outcome.finished, paid.outcome.lamed, chips(paid)[ANNA]) == ((), GATE, 90)
    assert r.play(paid, r.NextRace()).phase == "betting"


def test_a_result_names_the_podium_and_no_horse_twice_and_never_follows_rolls():
    assert refused(racing(), r.GiveResult((FURIA, LAMPO), (TUONO,))) == "result_short"
    assert refused(racing(), r.GiveResult((0, 1, 2), (2,))) == "result_twice"
    assert refused(throw(racing(), 2), r.GiveResult((0, 1, 2))) == "result_after_rolls"
