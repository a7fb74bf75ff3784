"""Guests on score sheets: scoring, exports, imports and the spreadsheet."""

import csv
import io
from contextlib import suppress
from random import Random
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest

from galoppo import rules
from galoppo.formats.errors import FileFault
from galoppo.formats.layout import Course
from galoppo.formats.score import score
from galoppo.formats.sheet import read_sheet
from galoppo.history.importing import first_step
from galoppo.history.proof import verify
from galoppo.history.results import results_csv, results_xlsx
from galoppo.rules import Board, HouseRules, Refusal
from galoppo.store import games, guest_logs
from galoppo.store.writer import commit
from galoppo.table.game import requests as r
from galoppo.table.game.state import hashed
from tests.command_line import galoppo
from tests.guests.halls import Hall
from tests.table.tables import memory_database

SHEET = """
format = 1
players = ["Anna"]
guests = ["Zoe", "Ugo", "Pia"]
horses = ["A", "B", "C"]

[teams]
Uno = ["zoe", "Ugo"]
Due = ["Pia"]

[rules]
starting_money = 10
loan = 8

[[races]]
bets = [{ player = "Zoe", horse = "A", stake = 5 }, { player = "Ugo", horse = "C", stake = 4 }]
schedine = [
  { player = "Anna", podium = ["A", "B", "C"], lamed = ["A", "B"] },
  { player = "Zoe", podium = ["B", "A", "C"], lamed = ["A", "B"] },
  { player = "Ugo", podium = ["B", "A", "C"], lamed = ["A", "B"] },
]
finished = ["A", "B"]
lamed = ["C"]

[[races]]
joins = ["Pia"]
bets = [{ player = "Pia", horse = "A", stake = 10 }, { player = "Ugo", horse = "A", stake = 11 }]
finished = ["B", "C"]
lamed = ["A"]

[[races]]
leaves = ["Pia"]
"""


def test_a_typed_sheet_scores_its_guests_apart(tmp_path):
    scored = score(read_sheet(SHEET.encode()))
    assert (scored["balances"], scored["races"][0]["schedina_points"]) == (
        {"Anna": 15},
        {"Anna": 2},
    )
    assert scored["grandstand"] == {
        "balances": {"Zoe": 30, "Ugo": 8, "Pia": 0},
        "debts": {"Zoe": 0, "Ugo": 8, "Pia": 0},
        "standings": [
            {"player": "Zoe", "place": 1},
            {"player": "Ugo", "place": 2},
            {"player": "Pia", "place": 2},
        ],
    }
    assert scored["teams"] == [
        {"team": "Uno", "score": 15, "place": 1},
        {"team": "Due", "score": 0, "place": 2},
    ]
    (tmp_path / "sheet.toml").write_text(SHEET)
    printed = galoppo("score", tmp_path / "sheet.toml").stdout
    assert "The grandstand" in printed and "Uno" in printed


def test_guests_vote_on_a_race_night():
    night = 'format = 1\nplayers = []\nguests = ["Zoe", "Ugo"]\nhorses = ["A", "B", "C"]\n'
    night += '[[races]]\nvotes = { Zoe = 3, Ugo = 2 }\nfinished = ["A", "B", "C"]\n'
    scored = score(read_sheet(night.encode()))
    assert (scored["races"][0]["laps"], scored["balances"], scored["teams"]) == (2, {}, [])


THIRTEEN = str([f"P{n}" for n in range(12)] + ["Anna"])
TOURNAMENT = """[races.tournament]
fee = 1
entries = [{ horse = "A", paid = { Anna = 1 } }, { horse = "B", paid = { Zoe = 1 } }]"""


@pytest.mark.parametrize(
    ("old", "new", "code", "place"),
    [
        ('"Ugo", "Pia"]', '"Ugo", " ANNA"]', "name_taken", ("guests", 2)),
        ('Due = ["Pia"]', 'Due = ["Ugo"]', "file_two_teams", ("teams", "Due")),
        ('Due = ["Pia"]', 'Due = ["Anna"]', "file_guest_unknown", ("teams", "Due")),
        ('Due = ["Pia"]', "ended = true", "file_at_top", ("teams", "ended")),
        ("stake = 11", "stake = 12", "not_enough_chips", ("races", 1, "bets", 1)),
        ('joins = ["Pia"]', 'leaves = ["Pia"]', "player_away", ("races", 1, "bets", 0)),
        (
            'leaves = ["Pia"]',
            "votes = { Zoe = 2 }",
            "guests_do_not_vote",
            ("races", 2, "votes", "Zoe"),
        ),
        (
            'leaves = ["Pia"]',
            TOURNAMENT,
            "file_guest_in_tournament",
            ("races", 2, "tournament", "entries", 1),
        ),
        (
            '["Zoe", "Ugo", "Pia"]',
            str([str(n) for n in range(1001)]),
            "file_too_many_guests",
            ("guests",),
        ),
        ('["Anna"]', THIRTEEN, "table_full", ("players",)),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_wrong_sheet_is_refused_at_its_place(old, new, code, place):
    with pytest.raises(FileFault) as fault:
        read_sheet(SHEET.replace(old, new).encode())
    assert (fault.value.cause.code, fault.value.place) == (code, place)
    assert fault.value.message("f", "it") != fault.value.message("f", "en")


def any_move(rng, hall):
    guest, picks = rng.randrange(8), tuple(rng.sample(range(4), 4))
    name = f"G{guest}"
    own = hall.crowd.by_key.get(hashed(name), 0)
    team = rng.choice([None, 0, 1]) if hall.evening.night else None
    if rng.random() < 0.7:
        request = rng.choice([
            r.JoinStand(name, guest, team), rules.Vote(own, rng.randint(1, 2)),
            *[rules.Bet(own, picks[0], rng.randint(1, 20))] * 3, rules.WithdrawBet(own, picks[0]),
            rules.FillSchedina(own, picks[:3], picks[2:]),
        ])  # fmt: skip
        return hall.stand(name, request)
    if rng.random() < 0.2:
        edit = r.EditGuest(own, f"N{rng.randrange(99)}", team, False)
        return hall.stand("screen", rng.choice([r.RemoveGuest(own), edit]))
    if rng.random() < 0.05:
        return hall.do("late", r.Sit(name))
    if hall.state.undo and rng.random() < 0.3:
        return hall.correct()
    real = hall.state.setup.dice == "results"
    onwards = {
        "betting": r.CloseBets(),
        "gate": rules.Start(),
        "racing": rules.GiveResult(picks[:3], picks[3:]) if real else r.RunRest(),
        "paid": rules.NextRace(),
    }
    return hall.do("screen", onwards[hall.evening.phase])


def purses(crowd):
    """Chips and debt in order. A sheet gives back the price of a schedina that is still sealed."""
    sealed = crowd.grandstand.position.phase == "betting"
    own = (crowd.grandstand.purses[guest] for guest in crowd.listed())
    return [
        (it.ledger.chips[0] + 5 * sealed * len(it.book.schedine), it.ledger.debts[0]) for it in own
    ]


def imported(text):
    first, state, rows = first_step(hashed("screen"), text.encode())
    database = memory_database()
    commit(database, games.storing("COPIA", first, state) + guest_logs.storing("COPIA", rows))
    return Hall(database=database, code="COPIA")


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_any_evening_exports_as_a_sheet_that_scores_and_imports_the_same(seed):
    rng = Random(seed)
    house = HouseRules(
        starting_money=rng.choice([8, 30]), loan=10, races=rng.choice([3, 99]), finale=2
    )
    setup = {"house": house, "dice": ["results", "digital"][seed % 2], "course": Course(Board(9))}
    hall = Hall.night(teams=("Uno", "Due"), **setup) if seed % 4 < 2 else Hall(**setup)
    hall.stand("G0", r.JoinStand("G0"))
    for move in range(1, 201):
        with suppress(Refusal):
            if move == 200 and seed % 3 == 0:
                hall.do("screen", rules.End())
            else:
                any_move(rng, hall)
        if move % 50 == 0:
            text, live = hall.export(), purses(hall.crowd)
            scored = score(read_sheet(text.encode()))
            guests = scored["grandstand"]
            assert (
                list(zip(guests["balances"].values(), guests["debts"].values(), strict=True))
                == live
            )
            assert not any(verdict.failed for verdict in verify(text.encode()))
            copy = imported(text)
            assert (purses(copy.crowd), copy.state.setup.night) == (live, hall.state.setup.night)
            assert score(read_sheet(copy.export().encode())) == scored
            if hall.evening.phase in ("paid", "ended"):
                teams = [(it["score"], it["place"]) for it in hall.totals()["teams"]]
                assert teams == [(it["score"], it["place"]) for it in scored["teams"]]
            hall.restart()
            assert purses(hall.crowd) == live


def test_a_sheet_holds_no_sealed_schedina_and_says_so():
    hall = Hall().admit("Zoe")
    hall.stand("Zoe", rules.FillSchedina(0, (3, 2, 1), (0, 1)))
    assert "podium" not in hall.export() and hall.export().startswith("#")


@pytest.mark.parametrize("language", ["en", "it"])
def test_results_hold_each_name_exactly_and_a_workbook_holds_it_as_text(language):
    names = ["Al;=1+1;", "=1+1", "007", "May 1968", "True", 'Zia "P", ;', "http://a.it", "🐎"]
    hall = Hall.night(teams=("5A Foxes",), dice="results")
    for name in names:
        hall.stand(name, r.JoinStand(name, team=0))
    hall.stand("🐎", rules.Bet(7, 0, 10))
    hall.start().do("screen", rules.GiveResult((0, 1, 2)))
    _, winner, *others, team = csv.reader(io.StringIO(results_csv(hall.history(), language)))
    assert winner[1:] == ["1", "🐎", "5A Foxes", "130", "0", "130"]
    assert [row[2] for row in others] == names[:-1]
    assert team[1:] == ["1", "5A Foxes", "", "", "", "103"]

    with ZipFile(io.BytesIO(results_xlsx(hall.history(), language))) as book:
        texts = list(ElementTree.parse(book.open("xl/sharedStrings.xml")).getroot().itertext())
        cells = ElementTree.parse(book.open("xl/worksheets/sheet1.xml")).iterfind(".//{*}c")
    values = {
        cell.get("r"): texts[int(cell[0].text)] if cell.get("t") == "s" else int(cell[0].text)
        for cell in cells
    }
    assert [values[f"C{row}"] for row in range(2, 11)] == ["🐎", *names[:-1], "5A Foxes"]
    assert values["G2"] == 130


NIGHT = 'format = 1\nplayers = []\nhorses = ["A", "B", "C"]\n'


def test_a_guest_who_left_still_counts_for_their_team_after_an_import():
    night = NIGHT + 'guests = ["Zoe", "Ugo"]\n[teams]\nUno = ["Zoe", "Ugo"]\n[[races]]\n'
    night += 'bets = [{ player = "Zoe", horse = "A", stake = 10 }]\nfinished = ["A", "B", "C"]\n'
    night += '[[races]]\nleaves = ["Zoe"]\n'
    teams = score(read_sheet(night.encode()))["teams"]
    assert teams == [{"team": "Uno", "score": (130 + 100) // 2, "place": 1}]
    assert score(read_sheet(imported(night).export().encode()))["teams"] == teams


def test_imported_guests_whose_names_look_alike_can_both_be_removed():
    hall = imported(NIGHT + 'guests = ["D\'Ago", "D\N{RIGHT SINGLE QUOTATION MARK}Ago"]\n')
    hall.stand("screen", r.RemoveGuest(0), r.RemoveGuest(1))
    assert hall.totals()["guests"] == 0
