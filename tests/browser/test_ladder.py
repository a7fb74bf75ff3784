"""The ladder from a first name to its first stars, and the picture of an evening."""

from PIL import Image
from playwright.sync_api import expect

from tests.browser import play
from tests.browser.access import assert_accessible
from tests.browser.chromium import PHONE
from tests.browser.play import button
from tests.browser.tables import open_table


def end_now(page):
    play.menu(page, "End the evening", "Yes, go ahead")
    play.standings(page)


def skip_race(page):
    for horse in ("Furia", "Lampo"):
        play.bet(page, horse, 25)
    play.ready(page)
    play.start(page)
    play.menu(page, "Skip to the finish", "Yes, go ahead")
    play.skip_ceremony(page)


def test_a_name_is_enough_to_climb_the_first_rung(device):
    page = device(PHONE)
    page.get_by_role("link", name="Alone").click()
    page.get_by_label("Your name").fill("Anna")
    button(page, "Let’s go").click()
    expect(page.locator(".stop.shut")).to_have_count(9)
    assert_accessible(page)
    page.locator(".go button").click()
    assert_accessible(page)
    button(page, "Play").click()
    expect(button(page, "Goal: 120 chips")).to_be_visible()
    skip_race(page)
    button(page, "Next race").click()
    skip_race(page)
    expect(button(page, "One more race")).to_have_count(0)
    button(page, "Final standings").click()
    play.standings(page)
    expect(page.locator(".verdict .met").first).to_contain_text("at least 120 chips")
    assert_accessible(page)
    page.get_by_role("link", name="Next meeting").click()
    expect(page.locator("dialog")).to_contain_text("Zio Razzo")
    expect(page.locator(".stop.shut")).to_have_count(8)
    button(page, "Play").click()
    end_now(page)
    expect(page.locator(".verdict")).to_contain_text("No stars")
    button(page, "Try again").click()
    expect(button(page, "Goal: Top 2")).to_be_visible()


def test_the_picture_is_saved_or_shared_as_the_browser_allows(device):
    page = device(PHONE)
    open_table(page, ["<b>Zio", "سلمى", "W" * 40], dice="results")
    end_now(page)
    row = [button(page, name) for name in ("The story", "Picture", "Start a club")]
    assert len({round(it.bounding_box()["y"]) for it in row}) == 1
    button(page, "Picture").click()
    expect(page.get_by_role("img", name="1: <b>Zio, 100")).to_be_visible()
    assert_accessible(page)
    with page.expect_download() as download:
        button(page, "Save").click()
    with Image.open(download.value.path()) as picture:
        assert (picture.format, picture.width) == ("JPEG", 1080)
    play.close_dialog(page)

    page.evaluate("""() => {
        navigator.canShare = () => true;
        navigator.share = async ({ files }) => window.shared = files[0].type;
    }""")
    button(page, "Picture").click()
    button(page, "Share").click()
    assert page.evaluate("window.shared") == "image/jpeg"
