"""Preparing a race night, printing it, and running it from a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.browser.chromium import LAPTOP, PHONE
from tests.browser.play import button
from tests.browser.play.betting import bet
from tests.browser.play.common import close_dialog, code_of
from tests.browser.tables import open_table
from tests.browser.test_print import SPILLING, printed_pages

pytestmark = pytest.mark.usefixtures("server")

PASTE = """(input, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
}"""
LONG = "Cooperativa Agricola Fratelli Mandelli e Figli di Montemurlo"


def paste(page, label, lines):
    page.get_by_role("textbox", name=label, exact=True).evaluate(PASTE, "\r\n".join(lines))


def test_the_longest_programme_is_pasted_kept_rehearsed_opened_and_printed(device):
    page = device(LAPTOP, "#/night")
    page.get_by_label("Name of the event").fill(LONG)
    paste(page, "Race 1", ["Race\tSponsor", *[f"{LONG}\t{LONG}"] * 50])
    paste(page, "Horse 1", [f"{n} {LONG[:37]}\t{LONG}" for n in range(16)])
    paste(page, "Team 1", [f"{n} {LONG[:38]}" for n in range(5)])
    page.reload()
    button(page, "Rehearse").click()
    expect(page.get_by_text("not the real night")).to_be_visible()
    button(page, "Organiser").click()
    button(page, "20").click()
    expect(page.get_by_text("Guests: 20")).to_be_visible()

    page.go_back()
    button(page, "Open the night").click()
    button(page, "Organiser").click()
    expect(page.get_by_text("Guests: 0")).to_be_visible()
    code = code_of(page)
    page.get_by_role("link", name="Print").click()
    expect(button(page, "Print 6 pages")).to_be_visible()
    expect(page.locator(".night-programme li")).to_have_count(50 + 16)
    assert page.locator(".qr").last.get_attribute("data-text").endswith(f"#/team/{code}/5")
    assert [printed_pages(page, paper) for paper in ("A4", "Letter")] == [6, 6]
    page.emulate_media(media="print")
    assert page.evaluate(SPILLING) == []


def test_the_organisers_phone_takes_the_controls_and_bets_for_somebody_with_no_phone(device):
    laptop = device(LAPTOP)
    open_table(laptop, night={"name": "Festa", "teams": ["Rossi", "Blu"]}, countdown=0)
    button(laptop, "Organiser").click()
    button(laptop, "Controls on a phone").click()
    link = laptop.locator("dialog .qr").get_attribute("data-text")
    phone = device(PHONE, link[link.index("#") :])
    button(phone, "Open the betting").click()
    expect(laptop.locator("dialog")).to_have_count(0)

    phone.get_by_text("More controls").click()
    expect(button(phone, "+30 s")).to_be_disabled()
    button(phone, "Steward").click()
    phone.get_by_label("Name").fill("Nonna Pia")
    button(phone, "Add Nonna Pia").click()
    bet(phone, "Lampo", 25)
    expect(phone.locator(".purse")).to_contain_text("75")
    assert_accessible(phone)
    button(phone, "Next person").click()
    expect(phone.get_by_label("Name")).to_be_focused()
    close_dialog(phone)

    button(phone, "Find a guest").click()
    button(phone, "Nonna Pia", exact=False).click()
    phone.get_by_label("Team").select_option("Blu")
    button(phone, "Save").click()
    expect(phone.locator(".found button")).to_contain_text(["Blu75"])


def test_the_organiser_hides_names_locks_the_door_and_pauses(device):
    laptop = device(LAPTOP)
    code = open_table(laptop, night={"name": "Festa"}, countdown=0)
    phone = device(PHONE, f"#/t/{code}")
    expect(phone.get_by_label("Your name")).to_be_visible()
    button(laptop, "Organiser").click()
    laptop.get_by_text("More controls").click()
    lock = laptop.get_by_role("switch", name="Lock the door")
    lock.click()
    expect(phone.get_by_role("status").filter(has_text="locked")).to_be_visible()
    lock.click()
    phone.get_by_label("Your name").fill("Zoe")
    button(phone, "Join the grandstand").click()

    arrived = laptop.locator(".lobby-seats strong")
    expect(arrived).to_have_text("Zoe")
    laptop.get_by_role("switch", name="Hide guests’ names").click()
    expect(arrived).to_have_text("Guest 1")

    button(laptop, "Open the betting").click()
    button(laptop, "Organiser").click()
    laptop.get_by_text("More controls").click()
    button(laptop, "Pause").click()
    expect(phone.get_by_text("Paused")).to_be_visible()
    button(laptop.locator("dialog"), "Resume").click()
    expect(phone.get_by_text("Paused")).to_be_hidden()
