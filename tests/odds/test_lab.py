from dataclasses import replace
from random import Random

import pytest

from galoppo.locales import LANGUAGES, say
from galoppo.odds.duration import expected_rolls, race_minutes
from galoppo.odds.lab import report
from galoppo.rules import BOARDS, CLASSIC, FAMILY, Board, Refusal
from tests.odds import oracle

CORTILE = Board(40, (6, 17, 31), (11, 24, 36), (21,))


def warnings(board, horses, house=CLASSIC):
    found = report(board, horses, house).warnings
    for warning in found:
        assert all(say(warning.key, language, **warning.params) for language in LANGUAGES)
    return {warning.key.removeprefix("lab.warning."): warning.params for warning in found}


def test_one_pole_on_square_21():
    laps = report(CORTILE, 7, CLASSIC).laps
    assert [round(lap.lamed, 3) for lap in laps] == [0.140, 0.262, 0.366]
    assert round(laps[0].chip_return, 3) == 1.285


def test_with_no_pole_a_chip_returns_the_payouts_over_the_field():
    for lap in report(Board(30), 6, replace(CLASSIC, payouts=(5, 4, 3))).laps:
        assert (lap.lamed, lap.podium_unfilled, lap.chip_return) == (0, 0, 2)


def test_the_figures_match_the_engines_races():
    board, races, rng = Board(12, (3, 9), (5, 6), (7,)), 1500, Random(1)
    start, landed, ends = oracle.at_gate(board, 4, 2), [0] * 12, []
    for _ in range(races):
        positions = [evening.race for evening in oracle.positions_of(start, rng)]
        ends.append(positions[-1])
        for horse in range(4):
            for distance in {race.runners[horse].distance for race in positions}:
                landed[distance % 12] += 0 < distance < 24
    lap = report(board, 4, CLASSIC).laps[1]

    def mean(measure):
        return sum(map(measure, ends)) / races

    assert lap.lamed == pytest.approx(mean(lambda race: len(race.lamed) / 4), abs=0.02)
    assert lap.podium_unfilled == pytest.approx(mean(lambda r: len(r.finished) < 3), abs=0.04)
    assert lap.rolls == pytest.approx(mean(lambda race: race.rolls), rel=0.02)
    paid = mean(lambda race: sum((4, 3, 2)[: len(race.finished)]))
    assert lap.chip_return == pytest.approx(paid / 4, rel=0.02)
    assert lap.landings == pytest.approx([count / races / 4 for count in landed], abs=0.025)


def test_landings_add_up():
    for lap in report(CORTILE, 7, CLASSIC).laps:
        assert lap.landings[21] == pytest.approx(lap.lamed)
        assert sum(lap.landings) + 1 - lap.lamed == pytest.approx(lap.rolls / 7)


def test_a_hedge_costs_no_roll_and_water_does():
    everywhere = tuple(range(1, 40))
    assert expected_rolls(Board(40, hedges=everywhere), 1) == expected_rolls(Board(40), 1)
    assert expected_rolls(Board(40, water=everywhere), 1) > 1.7 * expected_rolls(Board(40), 1)
    assert race_minutes(CORTILE, 6, 2, 10) == pytest.approx(expected_rolls(CORTILE, 2))


@pytest.mark.parametrize("board", BOARDS.values())
def test_the_built_in_boards_need_no_warning(board):
    assert warnings(board, 7, FAMILY) == {}


def test_backing_them_all():
    assert warnings(CORTILE, 5) == {"back_them_all": {"horses": 5}}
    assert warnings(CORTILE, 5, FAMILY) == {}
    assert warnings(CORTILE, 5, replace(CLASSIC, max_stake=4)) == {}
    assert warnings(CORTILE, 9) == {}


def test_falls_are_told_of_the_shortest_race_that_has_many():
    assert warnings(Board(40, poles=(15, 30)), 9)["falls"] == {"n": 2, "tenths": 5}
    assert warnings(Board(200, poles=tuple(range(5, 200, 5))), 9)["all_fall"] == {"n": 1}
    assert "impassable" in warnings(Board(40, poles=tuple(range(10, 22))), 9)


def test_late_tickets_need_a_long_enough_sale_and_a_large_enough_field():
    house = replace(FAMILY, spurs=2, tickets=2)
    assert warnings(BOARDS["ippodromo"], 6, house) == {}
    assert "short_sale" in warnings(Board(24), 6, house)
    assert warnings(Board(40), 3, house)["tickets_snatched"] == {"back": 133}
    assert "tickets_snatched" not in warnings(Board(40), 3, FAMILY)


def test_the_other_warnings():
    assert warnings(CORTILE, 3, FAMILY) == {"podium_unfilled": {"n": 2, "percent": 60}}
    assert warnings(CORTILE, 12) == {"bets_lose": {"back": 75}}
    assert warnings(Board(8), 9) == {"short_race": {"n": 2}, "no_poles": {}}
    assert warnings(Board(500), 9)["long_race"] == {"n": 1, "minutes": 38}


@pytest.mark.parametrize("horses", [0, 2, 17])
def test_a_field_that_the_rules_do_not_allow(horses):
    with pytest.raises(Refusal, match="horse_count"):
        report(CORTILE, horses, CLASSIC)
