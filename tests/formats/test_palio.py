"""Spurs and late tickets in score sheets."""

from pathlib import Path
from random import Random

import pytest

from galoppo.formats.errors import FileFault
from galoppo.formats.score import score
from galoppo.formats.sheet import read_sheet
from galoppo.history.export import export
from galoppo.history.importing import from_sheet
from galoppo.history.races import history
from galoppo.history.story import replay, story

SHEET = (Path(__file__).parents[1] / "examples/palio.toml").read_text("utf-8")
SPUR = '{ by = "Léa", spur = [5, 2, 2] }'
TICKET = '{ player = "Zia Pina", horse = "Tempesta", after = 4 }'
ON_A_BOARD = """format = 1
players = ["Anna"]
horses = ["Furia", "Lampo", "Saetta"]
rules.preset = "palio"
rules.ticket_price = 10
[[races]]
tickets = [{ player = "Anna", horse = "Lampo" }]
"""


def imported(sheet):
    return history([from_sheet(sheet.encode(), "host", Random(0)).step()])


@pytest.mark.parametrize(
    ("old", "new", "place", "code"),
    [
        (SPUR, SPUR.replace("5, ", ""), ("rolls", 2), "spur_dice"),
        (SPUR, SPUR.replace("5", '"5"'), ("rolls", 2, "spur", 0), "file_want_whole"),
        (SPUR, SPUR.replace("spur", "spurs"), ("rolls", 2, "spurs"), "file_key_close"),
        (SPUR, '{ by = "Léa" }', ("rolls", 2), "file_spur_or_rein"),
        (SPUR, SPUR.replace("Léa", "Zia Pina"), ("rolls", 4), "no_spurs_left"),
        ("spurs = 1", "", ("rolls", 2), "spurs_off"),
        ("tickets = 1", "", ("tickets", 0), "tickets_off"),
        (TICKET, TICKET.replace(", after = 4", ""), ("tickets", 1), "file_after_needed"),
        (TICKET, TICKET.replace("4", "0"), ("tickets", 1), "file_after_range"),
        (TICKET, TICKET.replace("4", "43"), ("tickets", 1), "sale_closed"),
        (TICKET, TICKET.replace("Tempesta", "Orione"), ("tickets", 1), "horse_out"),
        ('"Cometa", after = 1', '"Cometa", after = 5', ("tickets", 1), "file_tickets_order"),
    ],
)
def test_a_slip_is_refused_at_its_place(old, new, place, code):
    with pytest.raises(FileFault) as fault:
        read_sheet(SHEET.replace(old, new, 1).encode())
    assert (fault.value.place, fault.value.cause.code) == (("races", 0, *place), code)
    assert fault.value.message("f", "en") != fault.value.message("f", "it")


def test_a_race_with_results_only_pays_its_tickets():
    result = score(read_sheet(f'{ON_A_BOARD}finished = ["Lampo", "Furia", "Saetta"]'.encode()))
    assert result["races"][0]["tickets"] == [{"player": "Anna", "horse": "Lampo", "paid": 40}]
    assert result["balances"] == {"Anna": 130}


@pytest.mark.parametrize("sheet", [SHEET, ON_A_BOARD + 'gate = ["Furia", "Lampo", "Saetta"]'])
def test_spurs_and_tickets_survive_an_import_and_an_export(sheet):
    game = imported(sheet)
    again = imported(export(game))
    assert [race.last.book for race in again.races] == [race.last.book for race in game.races]
    assert again.evening.balances == score(read_sheet(sheet.encode()))["balances"]


def test_the_story_has_the_best_ticket_and_the_traitor_and_a_replay_its_tickets():
    game = imported("""format = 1
players = ["Anna", "Bruno"]
horses = ["Furia", "Lampo", "Saetta"]
board.squares = 20
rules.preset = "palio"
[[races]]
bets = [{ player = "Anna", horse = "Furia", stake = 5 }]
gate = ["Furia", "Lampo", "Saetta"]
rolls = [
  { by = "Bruno", rein = [6, 2, 2] }, [2, 1], [1, 1], { by = "Anna", rein = [6, 1, 1] }, [1, 1],
  [6, 6], [6, 6], [6, 6], [6, 6], [6, 6], [6, 6],
]
tickets = [{ player = "Bruno", horse = "Saetta", after = 3 }]
""")
    awards = {award.name: (award.players, award.figure) for award in story(game).awards}
    assert (awards["best_ticket"], awards["traitor"]) == (((1,), 3), ((1,), 1))
    assert [ticket.after for ticket in replay(game, 1).tickets] == [3]
