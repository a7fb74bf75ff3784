"""Badges that are earned with the dice, and from the side games."""

import pytest

from galoppo import rules
from galoppo.club.results import derive
from galoppo.formats.layout import Course
from galoppo.rules import Board, Clause, HouseRules
from galoppo.store.games import whole_log
from galoppo.table.game import requests as r
from tests.table.tables import Table

ANNA, BRUNO, CARLA = range(3)


def seats_of(table):
    return derive(whole_log(table.database, table.code)).seats


def throw(table, *rolls):
    """Each by whoever holds the dice, on their own phone."""
    for faces in rolls:
        holder = table.evening.holders(table.evening.race.horse)
        name = table.evening.players[holder[0]].name if holder else "screen"
        table.do(name, r.TypeRoll(table.turn, faces, *holder[:1]))


def test_throws_deals_and_poles():
    table = Table(dice="real", course=Course(Board(12, poles=(3,))))
    for horse in range(4):
        table.do("Anna", rules.Bet(ANNA, horse, 1))
    table.start()
    _, second, third, _ = table.evening.race.gate
    table.do("Anna", rules.OfferDeal(ANNA, (Clause(third, BRUNO),)))
    table.do("Bruno", rules.AnswerOffer(BRUNO, table.evening.rights.offers[0].number, True))
    throw(table, (1, 2))
    assert table.evening.race.horse == second
    table.do("Anna", rules.HandOver(ANNA, CARLA))
    throw(table, (6, 6), (1, 2), (2, 1))
    anna, bruno, carla = seats_of(table)
    assert anna.feats.keys() == {"first_winner", "dealer", "good_sport", "own_goal"}
    assert (bruno.feats, carla.feats) == ({"iettatore": 1}, {"winning_throw": 1, "double_six": 1})
    assert [(it.figure, it.replay) for it in anna.bests if it.name == "most_lamed"] == [(2, True)]


@pytest.mark.parametrize("start", [(1, 1), (2, 2)])
def test_a_winner_that_was_last_after_two_rounds(start):
    table = Table(dice="real", course=Course(Board(14)))
    table.do("Anna", rules.Bet(ANNA, 0, 1))
    table.start()
    while table.evening.phase == "racing":
        race = table.evening.race
        throw(table, (1, 2) if race.horse else start if race.round < 3 else (6, 6))
    assert ("last_to_first" in seats_of(table)[ANNA].feats) == (start == (1, 1))


def test_the_side_games_the_gran_premio_and_an_unbeaten_evening():
    table = Table(dice="results", house=HouseRules(races=3, finale=2), tournament_fee=2)
    table.do("Anna", rules.Enter(ANNA, 0))
    table.do("Bruno", rules.Enter(BRUNO, 1), rules.FillSchedina(BRUNO, (0, 1, 2), (2, 3)))
    table.do("Carla", rules.FillSchedina(CARLA, (3, 2, 1), (0, 1)))
    for onwards in (rules.NextRace(), rules.NextRace(), rules.End()):
        table.do("Anna", rules.Bet(ANNA, 0, 5), rules.Bet(ANNA, 1, 5))
        table.start()
        table.do("screen", rules.GiveResult((0, 1, 2), (3,)), onwards)
    anna, bruno, carla = seats_of(table)
    assert anna.feats == {
        "first_winner": 1, "one_two": 1, "torneo": 1, "gran_premio": 3,
        "winner": 0, "clean_sheet": 0, "real_board": 0,
    }  # fmt: skip
    assert carla.feats == {"real_board": 0}
    assert bruno.feats == {"schedina": 1, "real_board": 0}
