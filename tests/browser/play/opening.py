"""Opening a table and sitting down at it."""

import pytest
from playwright.sync_api import expect

from .common import button, code_of

MODES = {
    "With phones": "party",
    "On this screen": "shared",
    "Alone": "alone",
    "Beside a real board": "banker",
}


def unfold_home(page):
    page.locator(".home-more > summary").click()


def choose_game(page, name):
    page.locator(".games button", has=page.get_by_text(name, exact=True)).click()


def choose_board(page, name):
    page.locator("button.chosen-board").click()
    page.locator(".board-choice button", has_text=name).click()


def new_game(
    page, mode, people=(), bots=0, races=1, horses=None, board=None, choose=(), on=(),
    rules="Classic",
):  # fmt: skip
    """From the first page, through set-up. `choose` names buttons to press, and `on` switches."""
    expect(page.locator(".modes")).to_be_visible()
    if page.locator(f".no-phones.{MODES[mode]}").count():
        pytest.skip("Phones cannot join the site.")
    if mode == "With phones":  # That card opens the lobby at once, with nobody seated.
        mode, on = "On this screen", (*on, "Wait for phones")
    page.locator(f"a[href='#/new/{MODES[mode]}']").click()
    if mode == "Beside a real board":
        for link in ("Our printed board", board or "Ippodromo", "The board is ready"):
            page.get_by_role("link", name=link).click()
        board = None
    expect(page.locator("form.new-game")).to_be_visible()
    for at, name in enumerate(people, 1):
        if not page.get_by_label(f"Player {at}", exact=True).count():
            button(page, "Add a player").click()
        page.get_by_label(f"Player {at}", exact=True).fill(name)
    for _ in range(bots):
        button(page, "Add a bot").click()
    if board:
        choose_board(page, board)
    page.get_by_text("More options").click()
    if horses:
        page.get_by_text("The horses (").click()
        while (count := page.locator(".stable li").count()) != horses:
            button(page, "One more" if count < horses else "One fewer").click()
    if rules:
        choose_game(page, rules)
    for name in choose:
        button(page, name, exact=False).click()
    for name in on:
        page.get_by_role("switch", name=name).click()
    page.get_by_label("Races", exact=True).fill(str(races))
    page.locator(".go button").click()
    expect(page.locator(".table")).to_be_visible()
    return code_of(page)


def sit(page, name):
    page.locator(".door .inline-form input").fill(name)
    page.locator(".door button[type=submit]").click()
    expect(page.locator(".door")).to_have_count(0)
