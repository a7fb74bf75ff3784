"""Preparing a race night, printing it, and running it from a phone."""

import re

import pytest
from playwright.sync_api import expect
from xlsxwriter import Workbook

from tests.browser.access import assert_accessible
from tests.browser.chromium import LAPTOP, PHONE
from tests.browser.page_time import fast_forward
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
    box(page, label).evaluate(PASTE, "\r\n".join(lines))
    page.get_by_role("button", name=re.compile(r"^Use \d")).click()


def box(page, label):
    return page.get_by_role("textbox", name=label, exact=True)


def test_the_longest_programme_is_pasted_kept_rehearsed_opened_and_printed(device):
    page = device(LAPTOP, "#/night")
    page.get_by_label("Name of the event").fill(LONG)
    paste(page, "Race 1", ["Race\tSponsor", *[f"{LONG}\t{LONG}"] * 50])
    paste(page, "Horse 1", [f"{n} {LONG[:37]}\t{LONG}\t{LONG}" for n in range(16)])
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
    expect(button(page, "Print 7 pages")).to_be_visible()
    expect(page.locator(".night-programme li")).to_have_count(50 + 16)
    assert page.locator(".qr").last.get_attribute("data-text").endswith(f"#/team/{code}/5")
    assert [printed_pages(page, paper) for paper in ("A4", "Letter")] == [7, 7]
    page.emulate_media(media="print")
    assert page.evaluate(SPILLING) == []


def test_a_workbook_is_shown_corrected_and_used(device, tmp_path):
    with Workbook(tmp_path / "sagra.xlsx") as book:
        races, guests = book.add_worksheet("Corse"), book.add_worksheet()
        races.write_row(0, 0, ["Sagra di San Rocco"])
        races.write_row(2, 0, ["Ora", "Corsa", "Chi paga"])
        races.write_row(3, 1, ["Coppa Città", "Bar Neri"])
        races.write_number(3, 0, 19 / 24, book.add_format({"num_format": "hh:mm"}))
        # A worksheet this large is unpacked in another way than a small one.
        guests.write_row(0, 0, ["Ospite", "Tavolo"])
        for n in range(1, 1001):
            guests.write_row(n, 0, [f"Ospite n. {n}", n % 20 + 1, *range(25)])
    page = device(LAPTOP, "#/night")
    button(page, "Paste or open a spreadsheet").click()
    page.locator("[type=file]").set_input_files(tmp_path / "sagra.xlsx")
    expect(page.get_by_role("cell", name="19:00", exact=True)).to_be_visible()
    expect(page.locator("dialog .warnings")).to_contain_text("“Chi paga”")
    page.get_by_label("Column 3", exact=True).first.select_option("Race’s sponsor")
    assert_accessible(page)
    button(page, "Use 1 race, 20 teams and 1000 guests").click()
    expect(box(page, "Race 1: Sponsor")).to_have_value("Bar Neri")
    button(page, "Open the night").click()
    button(page, "Organiser").click()
    button(page, "Programme").click()
    expect(box(page, "Race 2")).to_have_count(0)
    expect(page.get_by_label("Guest 1: Team").locator(":checked")).to_have_text("2")


def test_an_edited_programme_outlasts_a_reload_and_a_rehearsal(device):
    page = device(LAPTOP, "#/night")
    box(page, "Race 1").dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    expect(box(page, "Race 2")).not_to_be_focused()
    button(page, "Rehearse").click()
    button(page, "Organiser").click()
    button(page, "Programme").click()
    box(page, "Horse 1: Owner").fill("Class 4")
    button(page, "Remove Race 5").click()
    page.reload()
    button(page, "Organiser").click()
    expect(page.get_by_text("not saved yet")).to_be_visible()
    button(page, "Programme").click()
    button(page, "Save").click()
    expect(page.get_by_text("not saved yet")).to_be_hidden()
    page.go_back()
    expect(box(page, "Horse 1: Owner")).to_have_value("Class 4")
    expect(page.locator(".of-races li")).to_have_count(4)


def test_a_steward_sees_the_clock_and_rolls_from_inside_their_dialog(device):
    laptop = device(LAPTOP)
    code = open_table(laptop, night={"name": "Festa"}, countdown=300)
    phone = device(PHONE, f"#/t/{code}")
    phone.get_by_label("Your name").fill("Zoe")
    button(phone, "Join the grandstand").click()
    expect(laptop.locator(".lobby-seats strong")).to_have_text("Zoe")
    with phone.expect_websocket() as socket:
        phone.reload()
    button(laptop, "Organiser").click()
    button(laptop, "Open the betting").click()
    bet(phone, "Lampo", 25)
    button(laptop, "Organiser").click()
    laptop.get_by_text("More controls").click()
    button(laptop, "Find a guest").click()
    button(laptop, "Zoe", exact=False).click()
    laptop.get_by_role("switch", name="Steward").click()
    button(laptop, "Move to a new phone").click()
    button(phone, "Steward").click()
    expect(phone.locator("dialog").get_by_role("timer")).to_contain_text("Betting closes in")
    laptop.reload()
    button(laptop, "Organiser").click()
    button(laptop.locator("dialog"), "Close the betting").click()
    roll = phone.locator("dialog").get_by_role("button", name=re.compile("Your roll! Lampo"))
    with fast_forward([laptop, phone]):
        expect(roll).to_be_visible()
    # Only a device's own throw carries a salt.
    with socket.value.expect_event("framereceived", lambda text: '"salt":"' in text):
        roll.click()


def test_the_organiser_allows_a_held_name_and_brings_a_guest_back(device):
    laptop = device(LAPTOP)
    code = open_table(laptop, night={"name": "Festa"}, countdown=0)
    phone = device(PHONE, f"#/t/{code}")
    phone.get_by_label("Your name").fill("Shit")
    button(phone, "Join the grandstand").click()
    arrived = laptop.locator(".lobby-seats strong")
    expect(arrived).to_have_text("Guest 1")
    button(laptop, "Organiser").click()
    button(laptop, "Check 1 name").click()
    button(laptop, "Name to check", exact=False).click()
    button(laptop, "Allow this name").click()
    expect(arrived).to_have_text("Shit")
    laptop.locator(".found button").click()
    button(laptop, "Remove Shit").click()
    button(laptop, "Yes, go ahead").click()
    button(laptop, "Removed", exact=False).click()
    expect(arrived).to_have_count(0)
    button(laptop, "Bring back").click()
    expect(arrived).to_have_count(1)


def test_the_organisers_phone_takes_the_controls_and_bets_for_somebody_with_no_phone(device):
    laptop = device(LAPTOP)
    open_table(laptop, night={"name": "Festa", "teams": ["Rossi", "Blu"]}, countdown=0)
    button(laptop, "Organiser").click()
    button(laptop, "Controls on a phone").click()
    link = laptop.locator("dialog .qr").get_attribute("data-text")
    guest = device(PHONE, link[link.index("#") :])
    expect(guest.locator(".knock-sign")).to_be_visible()
    phone = device(PHONE, link[link.index("#") :])
    button(laptop, phone.locator(".knock-sign").inner_text()).click()
    expect(guest.get_by_label("Your name")).to_be_visible()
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
