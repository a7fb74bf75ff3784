"""Opening a backup, as the owner sees it."""

from pathlib import Path

from playwright.sync_api import expect

from tests.browser import play
from tests.browser.access import assert_accessible
from tests.browser.chromium import PHONE
from tests.browser.play import button

FIXTURES = Path(__file__).parents[1] / "fixtures"


def test_a_backup_says_what_it_will_do_and_asks_which_club_to_use(device, server):
    page = device(PHONE, f"#owner={server.owner_key}")
    dialog = page.locator("dialog")

    def choose(folder):
        button(page, "Backups").click()
        page.get_by_label("Open a backup").set_input_files(FIXTURES / folder / "galoppo.sqlite3")

    play.unfold_home(page)
    choose("database-2")
    expect(dialog.get_by_role("listitem")).to_contain_text(
        ["4 games", "1 board", "the club Rossi, with 2 evenings", "Anna and Bruno"]
    )
    expect(page.locator(".saved li")).to_have_count(0)
    button(page, "Open the backup").click()
    expect(dialog).to_contain_text("Done. Added:")
    expect(page.locator(".saved li")).to_have_count(4)
    play.close_dialog(page)

    choose("database-2")
    expect(dialog).to_contain_text("Everything in that backup is here already")
    play.close_dialog(page)

    choose("database-3")
    expect(page.get_by_label("Rossi, as it is now")).to_be_checked()
    page.get_by_label("Rossi, from the backup").check()
    assert_accessible(page)
    button(page, "Open the backup").click()
    expect(dialog).to_contain_text("You now use the club Rossi")
