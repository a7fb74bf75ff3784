"""Placing bets, from the parade to Ready."""

from playwright.sync_api import expect

from tests.browser import play
from tests.browser.access import assert_accessible
from tests.browser.chromium import LAPTOP, PHONE
from tests.browser.play import button


def test_a_phone_is_told_what_a_bet_pays_and_what_is_left_to_bet(device):
    page = device(PHONE)
    code = play.new_game(page, "On this screen", ["Anna"], rules="Family")
    play.sit(device(PHONE, f"#/t/{code}"), "Bruno")
    expect(page.locator(".gran-premio")).to_contain_text("Payouts ×2")
    button(page, "Ready!").click()
    button(page, "Pick a horse").click()
    play.bet(page, "Furia", 25)
    expect(page.locator(".bet-pays b")).to_have_text(["200", "150", "100"])
    expect(page.locator(".limits")).to_contain_text("You can add 25.")
    assert_accessible(page)
    play.bet(page, "Lampo", 5)
    page.locator(".stall", has_text="Saetta").click()
    expect(page.locator(".limits")).to_contain_text("To back this one, take a bet back.")

    page.context.set_offline(True)
    expect(page.locator(".banner.offline")).to_be_visible()
    page.locator(".stall", has_text="Furia").click()
    page.locator(".chips button").first.click()
    expect(page.locator(".pending")).to_be_visible()
    page.context.set_offline(False)
    expect(page.locator(".banner.offline")).to_have_count(0)
    play.ready(page)
    expect(page.locator(".own-receipts span > b:only-child")).to_have_text(["26", "5"])
    expect(page.locator(".dawdlers")).to_contain_text("Waiting for Bruno")


def test_the_keyboards_focus_lands_on_the_next_thing(device):
    page = device(LAPTOP)
    play.new_game(
        page, "On this screen", ["Anna", "Bruno"], on=["Torneo", "Schedina"], rules="Family"
    )

    def press(name, lands_on):
        button(page, name, exact=False).press("Enter")
        expect(page.locator(f"{lands_on}:focus-visible")).to_have_count(1)

    play.bet(page, "Furia")
    press("Take back the bet on Furia", ".chips button")
    button(page, "Schedina").click()
    expect(page.locator("dialog")).to_contain_text("needs at least 1 point")
    press("Nobody is looking", ".picks button")
    play.close_dialog(page)
    play.enter(page, "Furia", "Bruno")
    press("Count me in", ".done")
    play.bet(page, "Lampo")
    press("Ready!", ".stall")
    expect(page.locator(".counter")).to_contain_text("Bruno")


def test_an_unanswered_invitation_is_pending_and_then_lapses(device):
    anna = device(PHONE)
    code = play.new_game(anna, "On this screen", ["Anna"], on=["Torneo"])
    bruno = device(PHONE, f"#/t/{code}")
    play.sit(bruno, "Bruno")
    play.enter(anna, "Furia", "Bruno")
    expect(anna.locator(".stall", has_text="Furia")).to_contain_text("pending")
    expect(anna.locator(".slip")).to_contain_text("not in the Torneo yet: waiting for Bruno")
    button(anna, "Close the betting").click()
    button(anna, "Yes, go ahead").click()
    expect(anna.get_by_role("log")).to_contain_text("lapsed")


def test_every_debt_is_shown_and_a_player_with_no_chips_is_not_asked_to_bet(device):
    page = device(LAPTOP, "#/new/shared")
    for seat, name in enumerate(("Anna", "Bruno", "Carla"), 1):
        page.get_by_label(f"Player {seat}", exact=True).fill(name)
    for fold in ("More options", "House rules"):
        page.locator("summary", has_text=fold).click()
    page.get_by_label("Starting chips").fill("4")
    page.get_by_role("switch", name="Torneo").click()
    page.locator(".go button").click()
    expect(page.locator(".players small")).to_have_text(["10 · owes 6"] * 3)
    play.enter(page, "Furia")
    page.locator(".done").click()
    expect(page.locator(".counter")).to_contain_text("Bruno")


def test_text_at_twice_the_size_leaves_every_control_in_reach(device):
    page = device(PHONE)
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE[0]
    play.new_game(page, "On this screen", ["Anna", "Bruno"], on=["Torneo", "Schedina"])
    play.bet(page, "Furia")
    expect(page.locator(".done")).to_be_in_viewport(ratio=1)
    assert page.locator(".done").evaluate("it => it.scrollWidth <= it.clientWidth")
    for control in page.locator(".slip button").all():
        control.click(trial=True)
    assert page.locator(".betting-scroll").evaluate("it => it.scrollWidth <= it.clientWidth")
