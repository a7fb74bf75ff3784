"""Controls stay where a thumb or the keyboard expects them, on screens of every shape."""

import pytest
from playwright.sync_api import expect

from tests.browser import play
from tests.browser.chromium import LAPTOP, PHONE, TABLET
from tests.browser.play import button

# Says what a tap would hit on the first frame in which `css` matches, however slow the machine.
WATCH = """(css) => new MutationObserver((_, observer) => {
    const it = document.querySelector(css);
    if (!it) return;
    const { x, y, width, height } = it.getBoundingClientRect();
    window.hit = it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    observer.disconnect();
}).observe(document.body, { subtree: true, childList: true }) ?? null"""


def pair_of_phones(device, mode, **options):
    anna = device(PHONE)
    code = play.new_game(anna, mode, ["Anna"], **options)
    bruno = device(PHONE, f"#/t/{code}")
    play.sit(bruno, "Bruno")
    return anna, bruno


def test_a_bounce_on_ready_neither_passes_the_next_turn_nor_starts_the_race(device):
    page = device(PHONE)
    play.new_game(page, "On this screen", ["Anna", "Bruno"])
    for successor in (".betting:has(.ready) .done", "button.start"):
        page.evaluate("delete window.hit")
        page.evaluate(WATCH, successor)
        play.ready(page)
        expect(page.locator(successor)).to_be_visible()
        assert page.evaluate("window.hit") is False
    button(page, "Start!").click()
    play.wait_for_phase(page, "paid")


def test_a_seated_hosts_roll_button_never_turns_into_somebody_elses(device):
    anna, bruno = pair_of_phones(device, "On this screen")
    play.bet(bruno, "Furia")
    play.ready(anna)
    play.ready(bruno)
    play.start(anna)
    expect(button(anna, "Roll for Bruno")).to_be_visible()
    expect(anna.locator("button.roll")).to_have_count(0)
    button(anna, "Roll for Bruno").click()
    play.menu(anna, "What happened")
    expect(anna.locator("dialog")).to_contain_text("The host rolls")


def test_a_team_invitation_comes_into_view(device):
    anna, bruno = pair_of_phones(device, "On this screen", horses=16, on=["Torneo"])
    anna.locator(".stall").last.click()
    play.enter(bruno, "Furia", "Anna")
    expect(button(anna, "Count me in")).to_be_in_viewport()


def test_a_deal_does_not_wipe_a_die_that_the_banker_has_tapped(device):
    anna, bruno = pair_of_phones(device, "Beside a real board")
    play.ready(anna)
    play.ready(bruno)
    play.start(anna)
    button(anna, "3").click()
    bruno.locator("button.deal").click()
    bruno.locator("dialog .horses button").last.click()
    expect(anna.get_by_role("log")).to_contain_text("It’s a deal!")
    button(anna, "4").click()
    expect(anna.get_by_role("log")).to_contain_text("The bank rolls 7")


def test_a_phone_on_its_side_shows_horses_and_counter_together(device):
    page = device(PHONE[::-1])
    play.new_game(page, "On this screen", ["Anna", "Bruno", "Carla", "Dario"], bots=3)
    page.locator(".stall").first.click()
    for control in (page.locator(".stall").first, page.locator(".chips"), page.locator(".done")):
        expect(control).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize("size", [PHONE, TABLET, TABLET[::-1]])
def test_a_long_name_leaves_room_for_the_horses(device, size):
    page = device(size)
    play.new_game(page, "On this screen", ["Nonna Mariagrazia Esposito"])
    play.bet(page, "Furia")
    play.ready(page)
    button(page, "Start!").click()
    expect(page.locator(play.ROLL)).to_be_visible()
    name = page.locator(".headline .tag .clipped")
    assert name.evaluate("it => it.scrollWidth <= it.clientWidth")


def test_the_focus_comes_back_from_a_panel_of_the_menu(device):
    page = device(LAPTOP)
    play.new_game(page, "On this screen", ["Anna"])
    play.menu(page, "Seats")
    expect(page.locator("dialog .seat")).to_be_visible()
    page.keyboard.press("Escape")
    expect(button(page, "Menu")).to_be_focused()


def test_a_forgotten_name_does_not_leave_the_bots_to_play_by_themselves(device):
    page = device(PHONE)
    page.get_by_role("link", name="Free game").click()
    page.locator(".go button").click()
    expect(page.get_by_label("Player 1", exact=True)).to_be_focused()
    page.keyboard.type("Anna")
    page.locator(".go button").click()
    expect(page.locator(".counter")).to_contain_text("Anna")
