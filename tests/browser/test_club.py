"""A family starts a club, and comes back for a second evening."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import play
from tests.browser.access import assert_accessible
from tests.browser.chromium import LAPTOP, PHONE
from tests.browser.conditions import CUT_SHORT
from tests.browser.play import button
from tests.browser.tables import open_table

LINES = """(cells) => cells.map((cell) => {
    const range = new Range();
    range.selectNodeContents(cell);
    return range.getClientRects().length;
})"""


def one_race(host, *others, winner="Furia"):
    """Beside a real board. The host's first player wins it; `others` each press Ready."""
    play.bet(host, winner)
    for page in (host, *others):
        play.ready(page)
    play.start(host)
    for horse in (winner, "Lampo", "Saetta"):
        button(host, f"{horse} home").click()
    button(host, "Pay out").click()
    play.skip_ceremony(host)


def start_club(host):
    button(host, "Final standings").click()
    play.standings(host)
    button(host, "Start a club").click()
    expect(host.locator(".season .leading")).to_contain_text("Nonna")
    lines = host.locator(".season thead th:not([colspan]):visible").evaluate_all(LINES)
    assert lines == ([1, 1] if host.viewport_size["width"] == PHONE[0] else [1, 1, 1])


def test_a_returning_phone_is_greeted_and_a_new_one_waits_for_the_host(device):
    host = device(LAPTOP)
    code = open_table(host, ["Nonna"], phones=True, dice="results", house={"races": 1})
    anna = device(PHONE, f"#/t/{code}")
    play.sit(anna, "Anna")
    button(host, "Everyone’s in!").click()
    one_race(host, anna)
    start_club(host)
    play.close_dialog(host)

    host.evaluate("location.hash = '#/'")
    button(host, "Same players as last time", exact=False).click()
    expect(host.locator(".lobby-seats")).to_contain_text("Nonna")
    link = f"#/t/{play.code_of(host)}"
    anna.evaluate("(link) => location.hash = link", link)
    expect(button(anna, "Sit down as Anna")).to_be_visible()
    other = device(PHONE, link)
    play.sit(other, "anna")
    expect(other.locator(".claim")).to_contain_text("the host is being asked")
    button(host, "Yes, it is").click()
    expect(other.locator(".claim")).to_have_count(0)
    for page in (host, other):
        expect(page.locator(".season-so-far")).to_contain_text("Season 1, after 1 evening")
        expect(page.locator(".season-so-far li", has_text="Anna")).to_contain_text("point")


@pytest.mark.site
def test_the_clubs_pages_and_its_badges_in_the_show(device):
    page = device(PHONE)
    open_table(page, ["Nonna", "<b>Zio"], dice="results", house={"races": 1})
    one_race(page, page)
    expect(page.locator(".honours")).to_be_empty()
    start_club(page)
    for tab in ("Season", "Fame", "Evenings", "Stable"):
        button(page, tab).click()
        assert_accessible(page)
    button(page, "Furia", exact=False).click()
    page.get_by_label("Name", exact=True).fill("Biscotto")
    page.get_by_label("Light blue, red heart").check()
    button(page, "Save").click()
    button(page, "People").click()
    button(page, "<b>Zio", exact=False).click()
    expect(page.locator(".rivalry")).to_have_accessible_name("Ahead 0, behind 1, level 0")
    assert_accessible(page)
    play.close_dialog(page)
    button(page, "Season").click()
    button(page, "Close the season").click()
    button(page, "Yes, go ahead").click()
    expect(page.locator(".champions")).to_contain_text("Nonna")

    page.evaluate("location.hash = '#/new/banker/printed/ippodromo/players'")
    button(page, "<b>Zio").click()
    page.get_by_text("More options").click()
    button(page, "Results only").click()
    page.locator(".go button").click()
    expect(
        page.locator(".stall", has_text="Biscotto").locator("[fill='#8fd3ff']")
    ).not_to_have_count(0)
    one_race(page, winner="Biscotto")
    expect(page.locator(".honours")).to_contain_text("Off the mark")

    page.evaluate("location.hash = '#/club'")
    page.get_by_text("Manage the club").click()
    with page.expect_download() as download:
        button(page, "Export").click()
    assert json.loads(download.value.path().read_text("utf-8"))["figures"]["stable"][0]["wins"] == 2
    button(page, "Erase the club").click()
    button(page, "Yes, go ahead").click()
    page.get_by_role("link", name="Find your club").click()
    page.get_by_label("Open an exported club").set_input_files(download.value.path())
    expect(page.locator(".champions")).to_contain_text("Nonna")


def test_a_new_address_is_warned_of_the_club_and_its_card_brings_it_back(device):
    old = device(LAPTOP)
    code = open_table(old, ["Nonna", "Zio"], dice="results", house={"races": 1})
    one_race(old, old)
    start_club(old)
    button(old, "Make the club’s card").click()
    typed = old.locator(".club-card img").get_attribute("alt").split(": ")[1].lower()
    assert_accessible(old)
    with old.expect_download() as download:
        button(old, "Save").click()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")

    new = device(PHONE)
    expect(new.get_by_role("link", name="Find your club")).to_be_visible()
    new.evaluate("location.hash = '#/club'")
    button(new, "Start a club").click()
    new.get_by_role("dialog").get_by_role("link", name="Find your club").click()
    new.get_by_label("The card’s code or link").fill(typed)
    assert_accessible(new)
    button(new, "Use the card").click()
    expect(new.locator(".season .leading")).to_contain_text("Nonna")
    new.evaluate("location.hash = '#/'")
    expect(new.locator(".saved")).to_contain_text(code)


def test_a_small_phone_shows_long_names_whole(device):
    """Cut short, two sisters called Maria would read the same."""
    page = device(PHONE)
    people = ["Nonna Massimiliana di Sopra", "Maria Antonietta", "Maria Annunziata Pia"]
    open_table(page, people, dice="results", house={"races": 1})
    one_race(page, page, page)
    start_club(page)
    for tab in ("Season", "Fame", "Evenings", "People"):
        button(page, tab).click()
        if tab == "Evenings":
            page.get_by_text("Won by").click()
        expect(page.locator(".club")).to_contain_text(people[0])
        assert page.locator(".club *").evaluate_all(CUT_SHORT) == [], tab
    button(page, people[0], exact=False).click()
    expect(page.locator(".rivalry")).to_have_count(2)
    assert page.locator(".rivalries *").evaluate_all(CUT_SHORT) == []
