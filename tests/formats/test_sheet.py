"""Sheets that are unusual but valid."""

import codecs
import re
import unicodedata

import pytest

from galoppo import rules as r
from galoppo.formats.sheet import read_sheet
from tests.formats.samples import GATE, ONE_RACE, RESULT, TOURNAMENT, balances, bet, scored, sheet

LOAN = "[rules]\nstarting_money = 4\nloan = 10\n"
BOARD = "[board]\nsquares = 20\n"
EVENING = sheet(
    'votes = { "Niccolò" = 2 }\n' + bet("Niccolò", "Furia", 10) + RESULT + TOURNAMENT,
    bet("Anna", "Tuono", 3) + RESULT,
    RESULT,
    top='[rules]\npreset = "family"\n',
)


@pytest.mark.parametrize("top", ["", "races = []\n", "ended = true\n", LOAN])
def test_a_sheet_with_no_races_has_the_starting_money_and_no_loans(top):
    result = scored(sheet(top=top))
    assert set(result["balances"].values()) == {4 if top == LOAN else 100}
    assert (result["races"], set(result["debts"].values())) == ([], {0})


@pytest.mark.parametrize(
    ("race", "phase"),
    [
        ("", "betting"),
        ("joins = []\nleaves = []\nvotes = {}\nbets = []\nschedine = []\nlamed = []\n", "betting"),
        (GATE, "gate"),
        (GATE + "rolls = []\n", "racing"),
        (RESULT + "gate = []\nrolls = []\nlamed = []\n", "paid"),
        ('finished = []\nlamed = ["Furia", "Lampo", "Saetta", "Tuono"]\n', "paid"),
    ],
)
def test_a_race_without_rolls_needs_no_board(race, phase):
    read = read_sheet(sheet(race).encode())
    assert (read.evening.phase, read.has_board, len(read.races)) == (phase, False, phase == "paid")


def test_an_incomplete_race_has_taken_its_fees_schedine_and_bets():
    slip = 'schedine = [{ player = "Anna", podium = ["Furia", "Lampo", "Tuono"], '
    race = slip + 'lamed = ["Furia", "Lampo"] }]\n' + bet("Anna", "Furia", 7)
    for running in ("", GATE + "rolls = [[1, 2]]\n"):
        assert balances(sheet(race + running + TOURNAMENT, top=BOARD)) == [74, 84, 100]


def test_ended_refunds_an_unfinished_tournament_after_the_last_race():
    result = scored(sheet(RESULT + TOURNAMENT, top="ended = true\n"))
    assert list(result["races"][0]["balances"].values()) == [86, 84, 100]
    assert result["races"][0]["still_in_tournament"] == ["Furia", "Lampo"]
    assert set(result["balances"].values()) == {100}


def test_the_champion_is_named_only_in_the_final():
    assert [race["champion"] for race in scored(EVENING)["races"]] == [None, "Furia", None]


@pytest.mark.parametrize("length", ["laps = 3\n", "laps = 3\nvotes = { Anna = 3 }\n"])
def test_laps_is_the_length_agreed(length):
    assert scored(sheet(length + RESULT))["races"][0]["laps"] == 3
    assert read_sheet(sheet(length).encode()).evening.book.laps == 3


def test_a_race_can_run_with_everybody_away():
    race = 'leaves = ["Anna", "Bruno", "Niccolò"]\nlaps = 2\n' + RESULT
    assert scored(sheet(race))["races"][0]["laps"] == 2


def test_races_does_not_limit_the_sheet():
    assert len(scored(sheet(*[RESULT] * 3, top="[rules]\nraces = 1\n"))["races"]) == 3


def test_keys_override_their_preset():
    top = '[rules]\npreset = "Family"\nmax_stake = 50\npayouts = [5, 4, 3]\n'
    house = read_sheet(sheet(top=top).encode()).evening.house
    assert (house.max_stake, house.loan, house.payouts) == (50, 10, (5, 4, 3))


def test_loans_skip_the_absent_and_count_against_the_standing():
    first = 'leaves = ["Bruno"]\n' + bet("Anna", "Tuono", 10) + RESULT
    result = scored(sheet(first, 'joins = ["Niccolò"]\n' + RESULT, top=LOAN))
    assert [list(race["balances"].values()) for race in result["races"]] == [[0, 4, 4], [10, 4, 10]]
    assert result["debts"] == {"Anna": 16, "Bruno": 0, "Niccolò": 6}
    places = [(standing["player"], standing["place"]) for standing in result["standings"]]
    assert places == [("Bruno", 1), ("Niccolò", 1), ("Anna", 3)]


def test_a_loan_can_pay_a_fee():
    entries = (
        '{ horse = "Furia", paid = { Anna = 10 } }, { horse = "Lampo", paid = { Bruno = 10 } }'
    )
    race = RESULT + f"tournament = {{ fee = 10, entries = [{entries}] }}\n"
    assert balances(sheet(race, top=LOAN)) == [60, 0, 10]


def test_leaving_twice_joining_twice_or_doing_both_at_once_changes_nothing():
    goes, comes = 'leaves = ["Anna"]\n' + RESULT, 'joins = ["Anna"]\n' + RESULT
    both = 'leaves = ["Anna"]\n' + comes
    races = read_sheet(sheet(goes, goes, both, comes, comes, both).encode()).races
    assert [0 in race.present for race in races] == [False] * 3 + [True] * 3


@pytest.mark.parametrize("record", ["7", '"x"', "[1, {a = 2}]", "{ Bets = 1, bets = 1979-05-27 }"])
def test_a_record_may_hold_anything(record):
    read = read_sheet(
        sheet(RESULT + f"record = {record}\n", "", top=f"record = {record}\n").encode()
    )
    assert read.record is not None
    assert read.records == (read.record, None)


def test_the_events_replay_to_the_same_evening():
    read = read_sheet(ONE_RACE.encode())
    assert r.replay(r.Evening(read.course.board, read.evening.house), read.events) == read.evening


def _respelt(text):
    heading, races = text.split("[[races]]", 1)
    races = races.replace("Niccolò", " NICCOLO\u0300 ").replace("Furia", "furia")
    return heading.replace('"Anna"', '" Anna "') + "[[races]]" + races.replace("Anna", "ANNA")


SAVED = {
    "utf-8 with a BOM": EVENING.encode("utf-8-sig"),
    "utf-16 little-endian": codecs.BOM_UTF16_LE + EVENING.encode("utf-16-le"),
    "utf-16 big-endian": codecs.BOM_UTF16_BE + EVENING.encode("utf-16-be"),
    "utf-16-le with no BOM": EVENING.encode("utf-16-le"),
    "utf-16-be with no BOM": EVENING.encode("utf-16-be"),
    "windows-1252 and CRLF": EVENING.replace("\n", "\r\n").encode("cp1252"),
    "CR": EVENING.replace("\n", "\r").encode(),
    "NFD": unicodedata.normalize("NFD", EVENING).encode(),
    "upper-case keys": re.sub(r"\w+ =|(?m:^\[.*)", lambda key: key[0].upper(), EVENING).encode(),
    "one header in another case": EVENING.replace("[[races]]\nbets", "[[Races]]\nbets").encode(),
    "names respelt": _respelt(EVENING).encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_files_as_people_save_them_give_the_same_evening(way):
    assert SAVED[way] != EVENING.encode()
    assert read_sheet(SAVED[way]) == read_sheet(EVENING.encode())
