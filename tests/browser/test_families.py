"""A family on a public server: it moves in with a backup, is warned, and erases everything."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import play
from tests.browser.access import assert_accessible
from tests.browser.chromium import PHONE
from tests.browser.play import button
from tests.serving import ServerThread

BACKUP = Path(__file__).parents[1] / "fixtures" / "database-3" / "galoppo.sqlite3"


@pytest.fixture
def server(tmp_path):
    config = {"public_url": "http://play.example.org", "keep_days": 20}
    with ServerThread(tmp_path / "data", **config) as running:
        yield running


def test_a_family_looks_after_its_own_data(device):
    page, neighbour = device(PHONE), device(PHONE)
    play.unfold_home(page)
    button(page, "Backups").click()
    page.get_by_label("Open a backup").set_input_files(BACKUP)
    button(page, "Open the backup").click()
    expect(page.locator("dialog")).to_contain_text("Done. Added:")
    play.close_dialog(page)
    games = page.locator(".saved li")
    expect(games).to_have_count(4)
    games.first.get_by_role("button").click()
    button(page, "Yes, go ahead").click()
    expect(games).to_have_count(3)
    with page.expect_download() as saving:
        page.locator(".expiring").get_by_role("button").click()
    assert b"Anna" in saving.value.path().read_bytes()

    for it in (page, neighbour):
        it.get_by_role("link", name="What is stored").click()
    held = page.locator(".stored dd b")
    expect(held.first).to_have_text("3")
    expect(neighbour.locator(".stored dd b")).to_have_text(["0"] * 5)
    expect(page.locator("main")).to_contain_text("20 days")
    assert_accessible(page)
    button(page, "Erase everything").click()
    button(page, "Yes, go ahead").click()
    expect(held).to_have_text(["0"] * 5)
