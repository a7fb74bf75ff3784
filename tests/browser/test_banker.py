"""Galoppo beside a real board, and games that come from a sheet."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import play
from tests.browser.access import assert_accessible
from tests.browser.chromium import LAPTOP, PHONE, TABLET
from tests.browser.commands import galoppo_json
from tests.browser.play import button
from tests.browser.tables import open_table

EXAMPLES = Path(__file__).parents[1] / "examples"
BETTING = """
format = 1
players = ["Anna", "Ugo"]
horses = ["A", "B", "C"]
board = { squares = 12 }
record = { version = 1, dice = "digital", schedina = true, seats = [
  { player = "Ugo", bot = "careful" },
] }
[[races]]
schedine = [{ player = "Anna", podium = ["A", "B", "C"], lamed = ["A", "B"] }]
"""


def tap_home(page, *horses):
    for horse in horses:
        button(page, f"{horse} home").click()


@pytest.mark.parametrize("horses", [4, 13])
def test_the_gate_order_is_numbered_and_fills_a_big_screen(device, horses):
    page = device(LAPTOP)
    open_table(page, ["Anna"], horses=horses, dice="results")
    play.ready(page)
    expect(page.locator(".gate-place").last).to_have_text(f"{horses}th")
    for horse in page.locator(".entry-horses li").all():
        expect(horse).to_be_in_viewport(ratio=1)
        assert horse.locator(".horse-picture").bounding_box()["height"] > 100
    assert_accessible(page)


def test_a_results_only_evening_with_a_correction_scores_as_shown(device, tmp_path):
    page = device(TABLET)
    code = play.new_game(
        page, "Beside a real board", ["Anna", "Bruno"], races=2, horses=6,
        choose=["Results only"], on=["Torneo"],
    )  # fmt: skip
    watcher = device(PHONE, f"#/t/{code}")
    button(watcher, "Just watch").click()
    for backed, entered in (("Furia", "Brezza"), ("Lampo", "Cometa")):
        play.bet(page, backed)
        play.enter(page, entered)
        play.ready(page)
    button(page, "Start!").click()
    tap_home(page, "Furia", "Lampo", "Saetta")
    expect(page.locator(".foot")).to_contain_text("meet in the Torneo")
    expect(button(page, "Pay out")).to_be_disabled()
    assert_accessible(page)
    tap_home(page, "Brezza")
    button(page, "Pay out").click()
    play.after_race(page, "Accounts")
    play.close_dialog(page)
    expect(button(page, "Final standings")).to_have_count(0)  # a race is left
    button(page, "Next race").click()
    play.bet(page, "Tuono", 25)
    page.evaluate("localStorage.removeItem('galoppo.result')")  # as if another device had paid
    page.reload()

    button(page, "Correct the result").click()
    expect(page.locator("dialog")).to_contain_text("withdraws every bet")
    expect(page.locator("dialog")).to_contain_text("A Torneo opened for this race")
    button(page, "Yes, go ahead").click()
    expect(watcher.get_by_role("log")).to_contain_text("for the next race are withdrawn")
    chosen = page.locator(".entry-horses [aria-pressed=true]")
    expect(chosen).to_have_count(4)
    chosen.filter(has_text="Furia").click()
    button(page, "Brezza lamed").click()
    page.reload()
    expect(chosen).to_have_count(3)
    expect(chosen.filter(has_text="Lampo")).to_contain_text("1")
    tap_home(page, "Tuono")
    button(page, "Pay out").click()
    play.after_race(page, "Accounts")
    expect(page.locator(".champion")).to_contain_text("Cometa")
    play.close_dialog(page)
    play.menu(page, "End the evening", "Yes, go ahead")

    # Anna loses her stake and her fee; Bruno wins 40 and three times both fees.
    assert play.standings(page) == {"Bruno": 180, "Anna": 80}
    sheet = play.export(page, tmp_path / "results.toml")
    assert galoppo_json("score", sheet)["balances"] == {"Bruno": 180, "Anna": 80}
    assert galoppo_json("verify", sheet)["races"][0]["finding"] == "real_dice"
    button(page, "The story").click()
    expect(page.locator("dialog")).to_contain_text("corrected once")


def test_real_dice_are_mirrored_and_a_correction_restores_the_penalty(device):
    page = device(PHONE)
    play.new_game(page, "Beside a real board", ["Anna"], horses=3)
    play.ready(page)
    button(page, "Start!").click()

    def throw(*faces):
        for face in faces:
            page.locator(f'.keypad [aria-label="{face}"]').click()

    throw(5, 6)
    expect(page.locator(".banker-field .water")).to_have_count(1)
    throw(1, 1)
    throw(1, 2)
    expect(page.locator(".real-dice")).to_contain_text("One die")
    assert_accessible(page)
    throw(4)
    expect(page.locator(".real-dice")).to_contain_text("Two dice")
    expect(page.locator(".banker-field .water")).to_have_count(0)
    button(page, "Undo").click()
    expect(page.locator(".real-dice")).to_contain_text("One die")
    expect(page.locator(".banker-field .water")).to_have_count(1)


def test_a_game_comes_back_from_its_sheet_after_a_word_about_sealed_schedine(device, tmp_path):
    page, sheet = device(PHONE), tmp_path / "betting.toml"
    home = page.url
    sheet.write_text(BETTING, encoding="utf-8")
    page.locator("input[type=file]").set_input_files(sheet)
    play.menu(page, "Score sheet")
    expect(page.locator("dialog").last).to_contain_text("leaves out the sealed schedine")
    with page.expect_download() as download:
        button(page, "Yes, go ahead").click()
    download.value.save_as(sheet)
    assert 'bot = "careful"' in sheet.read_text("utf-8")
    page.goto(home)
    page.locator("input[type=file]").set_input_files(sheet)
    expect(page.locator(".counter")).to_contain_text("100 chips")


def test_a_sheet_is_imported_replayed_and_continued(device):
    page = device(TABLET)
    page.locator("input[type=file]").set_input_files(EXAMPLES / "refused" / "misspelt-horse.toml")
    expect(page.get_by_role("alert")).to_contain_text("misspelt-horse.toml")
    page.locator("input[type=file]").set_input_files(EXAMPLES / "one-race.toml")
    expect(page.locator(".ribbon")).to_have_text("Tuono wins!")
    button(page, "Replay").click()
    page.get_by_role("slider").fill("2")
    expect(page.locator(".replay-words")).to_contain_text("Lampo lands in the water on 7")
    expect(page.locator(".replay .chart")).to_be_visible()
    button(page, "One roll on").click()
    expect(page.locator(".replay-words")).to_contain_text("The roll is 5: Saetta stops at")
    play.close_dialog(page)
    play.after_race(page, "Next race")
    expect(page.locator(".counter")).to_contain_text("145 chips")


def test_a_monopoly_board_is_laid_out_and_raced_in_its_own_landmarks(device):
    page = device(PHONE, "#/new/banker")
    page.get_by_role("link", name="Monopoly").click()
    expect(page.locator(".laying-out li", has_text="hedges")).to_contain_text("second station")
    assert_accessible(page)
    page.get_by_role("link", name="The board is ready").click()
    expect(page.locator(".games [aria-pressed=true]")).to_contain_text("Classic")
    page.get_by_label("Player 1", exact=True).fill("Anna")
    page.locator(".go button").click()
    play.ready(page)
    button(page, "Start!").click()
    watcher = device(LAPTOP, f"#/t/{play.code_of(page)}")
    button(watcher, "Just watch").click()
    page.locator(".keypad").wait_for()
    page.keyboard.type("2356")
    expect(watcher.locator(".subtitles")).to_contain_text("just after Jail")
    expect(watcher.get_by_role("log")).to_contain_text("just after Jail")
    page.reload()
    expect(page.locator(".move-card")).to_contain_text("just after Jail")
    expect(page.locator(".banker-field .hedge")).to_contain_text("on the first station")
    page.keyboard.press("Backspace")
    expect(page.locator(".move-card")).to_contain_text("on Go")
    play.menu(page, "The board")
    expect(page.locator("dialog")).to_contain_text("on Go to Jail")


@pytest.mark.parametrize("size", [(320, 568), PHONE[::-1], TABLET])
def test_the_dice_keys_are_the_largest_thing_on_the_screen(device, size):
    page = device(size)
    open_table(page, ["Anna"], horses=16, dice="real", board="girandola", real_board="ludo")
    play.ready(page)
    button(page, "Start!").click()
    keypad = page.locator(".keypad")
    expect(keypad).to_be_in_viewport(ratio=1)
    boxes = [page.locator(part).bounding_box() for part in (".keypad", ".plan", ".move-card")]
    keys, *others = (box["width"] * box["height"] for box in boxes)
    assert keys > max(others)


def test_the_app_throws_on_a_board_that_was_only_counted(device):
    page = device(TABLET, "#/new/banker/other")
    page.get_by_label("Squares in one lap").fill("63")
    button(page, "Place the obstacles").click()
    page.get_by_role("link", name="The board is ready").click()
    page.get_by_label("Player 1", exact=True).fill("Anna")
    button(page, "Galoppo’s dice").click()
    page.locator(".go button").click()
    play.ready(page)
    button(page, "Start!").click()
    for moved in (1, 2):
        page.locator(play.ROLL).click()
        expect(page.locator(".plan .token")).to_have_count(moved)
    expect(page.locator(".plan [data-square]")).to_have_count(63)
    expect(page.locator(".move-card")).to_contain_text("on square")
