"""From the first screen to a seat."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import play
from tests.browser.access import assert_accessible
from tests.browser.chromium import LAPTOP, PHONE
from tests.browser.play import button
from tests.browser.tables import open_table
from tests.server.devices import Device

EXAMPLE = Path(__file__).parents[1] / "examples" / "one-race.toml"
FAMILY_LIMITS = "Up to 50 chips a race. On 2 horses at most."


@pytest.mark.usefixtures("server")
def test_one_tap_shows_the_code_and_people_join_with_a_face_of_their_own(device):
    tv = device(LAPTOP)
    ways = ["With phones", "On this screen", "Alone", "Beside a real board"]
    expect(tv.locator(".mode strong")).to_have_text(ways)
    button(tv, "With phones", exact=False).click()
    expect(tv.locator(".qr")).to_be_visible()
    anna, bruno = device(PHONE), device(PHONE)
    for phone, typed in ((anna, " ".join(play.code_of(tv))), (bruno, tv.url)):
        phone.get_by_label("Table code").press_sequentially(typed)
        button(phone, "Join").click()
        phone.get_by_role("radio").nth(3).check()
    play.sit(anna, "Anna")
    expect(bruno.get_by_role("radio").nth(3)).to_be_disabled()
    expect(bruno.get_by_role("radio", name="Fox")).to_be_checked()  # it suits any name
    assert_accessible(bruno)
    button(anna, "Change your face").click()
    anna.get_by_role("radio").nth(9).click()
    expect(bruno.get_by_role("radio").nth(9)).to_be_disabled()
    button(tv, "Everyone’s in!").click()
    expect(tv.locator(".limits")).to_have_text(FAMILY_LIMITS)
    expect(tv.locator(".stall")).to_have_count(6)

    anna.goto(anna.url.split("#")[0] + "#/")
    anna.get_by_role("link", name="Free game").click()
    anna.locator(".go button").click()
    expect(anna.locator(".counter")).to_contain_text("Anna")
    expect(anna.locator(".limits")).to_have_text(FAMILY_LIMITS)


def test_the_host_chooses_the_evening_in_the_lobby_and_phones_see_it(device):
    tv = device(LAPTOP)
    button(tv, "With phones", exact=False).click()
    expect(tv.locator(".qr")).to_be_visible()
    anna = device(PHONE, f"#/t/{play.code_of(tv)}")
    play.sit(anna, "Anna")
    expect(anna.locator(".chosen")).to_contain_text("Family")
    play.choose_game(tv, "Palio")
    tv.get_by_role("switch", name="Schedina").click()
    play.choose_board(tv, "Quadrifoglio")
    for chosen in ("Palio", "Schedina", "Quadrifoglio"):
        expect(anna.locator(".chosen")).to_contain_text(chosen)
    assert_accessible(tv)
    assert_accessible(anna)
    button(tv, "More options").click()
    tv.get_by_label("Races", exact=True).fill("2")
    tv.get_by_text("The horses (").click()
    tv.get_by_label("Horse 1", exact=True).fill("Pegaso")
    button(tv, "Done").click()
    button(tv, "Everyone’s in!").click()
    expect(anna.locator(".bar h1")).to_have_text("Race 1 of 2")
    expect(anna.locator(".stall").first).to_contain_text("Pegaso")
    expect(button(anna, "Schedina")).to_be_visible()


def test_a_double_tap_removes_one_player(device):
    tv = device(LAPTOP)
    play.new_game(tv, "With phones", ["Anna", "Bruno", "Carla"])
    button(tv, "Remove Anna").evaluate("it => { it.click(); it.click(); }")
    button(tv, "Add a bot").click()
    expect(tv.locator(".lobby-seats strong")).to_have_text(["Bruno", "Carla", "Prudenza"])


def test_set_up_has_room_for_names_and_unfolds_an_invalid_rule(device):
    page = device((820, 900), "#/new/shared")
    name = page.get_by_label("Player 1", exact=True)
    name.fill("Anna")
    assert name.bounding_box()["width"] > 200
    expect(button(page, "Family", exact=False)).to_have_attribute("aria-pressed", "true")
    expect(button(page, "Classic", exact=False)).to_be_visible()
    folds = [page.locator("summary", has_text=text) for text in ("More options", "House rules")]
    for fold in folds:
        fold.click()
    page.get_by_label("Starting chips").fill("lots")
    for fold in reversed(folds):
        fold.click()
    page.locator(".go button").click()
    expect(page.get_by_label("Starting chips")).to_be_focused()


@pytest.mark.usefixtures("server")
def test_two_tabs_keep_both_games_and_the_unfinished_one_comes_first(device):
    old = device(LAPTOP)
    home = old.url
    new = old.context.new_page()
    new.goto(home)
    play.new_game(new, "On this screen", ["Anna"])
    play.new_game(old, "On this screen", ["Bruno"])
    play.menu(old, "End the evening", "Yes, go ahead")
    play.wait_for_phase(old, "ended")
    old.goto(home)
    expect(old.locator(".saved strong")).to_have_text(["Anna", "Bruno"])
    old.get_by_role("link", name="Carry on").click()
    expect(old.locator(".counter")).to_contain_text("Anna")


@pytest.mark.usefixtures("server")
def test_an_import_takes_any_file_and_says_that_it_is_working(device):
    page, held = device(PHONE), []
    page.route("**/api/sheets*", lambda route: held.append(route))
    play.unfold_home(page)
    assert page.locator("input[type=file]").get_attribute("accept") is None
    with page.expect_request("**/api/sheets*"):
        page.locator("input[type=file]").set_input_files(EXAMPLE)
    expect(page.get_by_role("status")).to_contain_text("Opening one-race.toml")
    held[0].continue_()
    play.wait_for_phase(page, "paid")


def test_blank_rows_take_no_seat_from_a_bot(device):
    page = device(LAPTOP, "#/new/shared")
    page.get_by_label("Player 1", exact=True).fill("Anna")
    button(page, "Add a player").click()
    for _ in range(11):
        button(page, "Add a bot").click()
    expect(page.locator(".player-list select")).to_have_count(11)
    expect(page.locator(".player-list > li")).to_have_count(12)
    expect(button(page, "Add a bot")).to_be_disabled()


def test_a_guests_unfinished_game_stays_listed_behind_seven_finished_ones(device, server):
    page = device(PHONE)
    home = page.url
    first = open_table(page, ["Anna"], phones=False)
    for _ in range(7):
        host = Device(server)
        host.join(host.create(guests=[{"name": "Bruno"}], phones=False)).do("end").close()
        page.goto(f"{home}#/t/{host.code}")
        page.wait_for_function(
            "code => localStorage['galoppo.tables'].includes(code)", arg=host.code
        )
    page.goto(home)
    expect(page.locator(".saved strong")).to_have_text(["Anna"] + ["Bruno"] * 6)
    expect(page.locator("a.resume")).to_have_attribute("href", f"#/t/{first}")
