"""The evening's story, replays, and sheets that are imported and continued."""

import json
from pathlib import Path
from random import Random

import pytest

from galoppo import rules
from galoppo.formats.layout import Course
from galoppo.history.importing import from_sheet
from galoppo.history.proof import verify
from galoppo.history.story import replay, story
from galoppo.rules import Board, Clause, HouseRules, Refusal
from galoppo.table.game import requests as r
from galoppo.table.game.state import hashed
from tests.table.tables import Table

EXAMPLES = Path(__file__).parents[1] / "examples"


def awards(table):
    return {award.name: (award.players, award.figure) for award in story(table.history()).awards}


def test_awards_come_from_the_log():
    course = Course(Board(30, poles=(2,)))
    table = Table(dice="real", course=course)
    table.do("Anna", rules.Bet(0, 0, 10))
    table.do("Bruno", rules.Bet(1, 1, 10))
    table.do("Carla", rules.Bet(2, 2, 10), rules.Bet(2, 3, 10))
    table.start().do("Bruno", rules.OfferDeal(1, (Clause(1, 1),)))
    while table.evening.phase == "racing":
        assert not awards(table)  # they would give away a race in progress
        seat = table.evening.rollers[0]
        faces = [(6, 5), (3, 4), (1, 1)][seat]
        table.do(table.evening.players[seat].name, r.TypeRoll(table.turn, faces, seat))
    assert awards(table) == {"golden_hand": ((0,), 11), "iettatore": ((2,), 2), "dealer": ((1,), 1)}


def test_the_best_comeback_is_from_below_the_starting_money():
    table = Table(dice="results")
    table.do("Anna", rules.Bet(0, 3, 60))
    table.start().do("screen", rules.GiveResult((0, 1, 2)), rules.NextRace())
    table.do("Anna", rules.Bet(0, 0, 10))
    table.do("Bruno", rules.Bet(1, 0, 100))
    table.start().do("screen", rules.GiveResult((0, 1, 2)))
    assert awards(table) == {"comeback": ((0,), 30)}
    worth = [page.worth for page in story(table.history()).pages]
    assert worth == [(100, 100, 100), (40, 100, 100), (70, 400, 100)]


@pytest.mark.parametrize("seed", range(3))
def test_the_ledger_explains_every_chip(seed):
    house = HouseRules(races=3, starting_money=12, loan=10)
    table = Table((), ["reckless"] * 3, house=house, tournament_fee=2, seed=seed, bot_rng=seed)
    table.wait(36_000)
    pages, ledger = story(table.history()).pages, table.evening.ledger
    lines = [line for page in pages for line in page.account]
    assert tuple(sum(t.chips for t in lines if t.player == p) for p in range(3)) == ledger.chips
    assert pages[-1].worth == ledger.worth


def test_a_replay_shows_every_position_that_the_room_saw():
    table = Table(course=Course(Board(30, hedges=tuple(range(5, 25, 2))))).back_all(0).start()
    seen = []
    while table.evening.phase == "racing":
        with pytest.raises(Refusal, match="no_replay"):
            replay(table.history(), 1)
        table.throw()
        seen.append(table.evening.race)
    table.do("screen", rules.NextRace())
    again = replay(table.history(), 1)
    assert [frame.race for frame in again.frames] == seen
    lost = [event["horse"] for event in table["Anna"].events("turn_lost")]
    assert lost and [horse for frame in again.frames for horse in frame.lost] == lost


def imported(sheet):
    return Table(first=from_sheet(sheet, hashed("screen"), Random(5)))


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.score.json")), ids=lambda path: path.name)
def test_an_imported_sheet_exports_to_the_same_score(path):
    table = imported(path.with_name(path.name.replace(".score.json", ".toml")).read_bytes())
    table.restart()
    right = json.loads(path.read_text("utf-8"))
    assert table.evening.balances == table.scored()["balances"] == right["balances"]
    assert sum(page.paid for page in story(table.history()).pages) == len(right["races"])
    missed = table["screen"].heard[0]["missed"]
    assert sum(event["type"] == "betting_opened" for event in missed) == 1


def test_a_race_imported_halfway_is_continued_and_only_later_races_verify():
    first = Table().back_all(0).start()
    for _ in range(5):
        first.throw()
    table = imported(first.export().encode())
    assert table.evening.race == first.evening.race
    assert table["screen"].mine["seats"] == [0, 1, 2]
    table.do("screen", r.Throw(6, "s", 0), r.RunRest(), rules.NextRace())
    table.run_race()
    assert len(replay(table.history(), 1).frames) > 6
    assert [verdict.finding for verdict in verify(table.export().encode())] == ["no_proof", "fits"]


def test_a_sheet_too_long_for_a_table_is_refused(monkeypatch):
    monkeypatch.setattr("galoppo.history.importing.MOST_EVENTS", 100)
    with pytest.raises(Refusal, match="sheet_too_long"):
        imported((EXAMPLES / "full-evening.toml").read_bytes())


@pytest.mark.parametrize("dice", ["digital", "real", "results"])
def test_an_import_goes_on_with_the_same_kind_of_dice(dice):
    assert imported(Table(dice=dice).start().export().encode()).state.setup.dice == dice
