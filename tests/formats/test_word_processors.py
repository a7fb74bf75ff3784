"""Files that have been through a word processor."""

import pytest

from galoppo.formats.board_file import read_board
from tests.formats.samples import RESULT, balances, bet, complaint, sheet

RTF = "{\\rtf1\\ansi\\ansicpg1252\\cocoartf2709\n\\f0\\fs24 squares = 40\\\n}"


@pytest.mark.parametrize("encoding", ["ascii", "utf-8-sig", "utf-16"])
def test_rich_text_is_called_that(encoding):
    assert "rich text" in complaint(RTF.encode(encoding), read_board)


@pytest.mark.parametrize(
    "start",
    [
        b"PK\x03\x04\x14\0",
        b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0",
        b"%PDF-1.7\n",
        b"<!DOCTYPE html>\n",
        b'<?xml version="1.0"?>\n',
        b"MIME-Version: 1.0\n",
    ],
)
def test_a_document_is_called_that(start):
    assert "a document" in complaint(start + b"squares = 40\n", read_board)


@pytest.mark.parametrize(
    "line",
    [
        "finished = [“Furia”]",
        "finished = [‚Furia‘]",
        "finished = [＂Furia＂]",
        'finished = ["Furia”, "Lampo"]',
        'finished = ["Furia”]',
        'bets = [\n  { player = "Anna”, horse = "Furia", stake = 1 },\n]',
        "votes = { «Zia Pina» = 1 }",
    ],
)
def test_curly_quotes_are_blamed_at_either_end_of_a_name(line):
    assert "straight quotes" in complaint(sheet(line + "\n"))


@pytest.mark.parametrize("line", ["laps = –1", "laps = −1", "laps = 1 — the short one"])
def test_so_are_dashes(line):
    assert "plain hyphen" in complaint(sheet(line + "\n"))


def test_a_curly_apostrophe_inside_a_name_is_not_blamed_for_another_slip():
    assert "needs quotes" in complaint(sheet("votes = { D’Amico = 1 }\n"))
    assert "straight" not in complaint(sheet('finished = ["D’Amico" "Lampo"]\n'))


def test_a_name_is_found_with_its_apostrophe_curled_or_its_hyphen_lengthened():
    text = sheet(bet("D’Amico–Re", "Furia\ufe0f", 10) + RESULT).replace("Bruno", "D'Amico-Re")
    assert balances(text) == [100, 130, 100]


def test_a_sheet_may_declare_names_that_look_blank_or_alike():
    text = sheet(bet("Anna\u3164", "Furia", 10) + RESULT)
    text = text.replace("Bruno", "Anna\u3164").replace("Niccolò", "\u3164")
    assert balances(text) == [100, 130, 100]
    assert "Unknown player" in complaint(text.replace('= "Anna\u3164"', '= "Anna\u2800"'))
