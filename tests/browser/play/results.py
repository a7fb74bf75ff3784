"""What people do after a race."""

from playwright.sync_api import expect

from .common import button, close_dialog, menu, tap_if_there


def skip_ceremony(page):
    """Goes on to the summary. The ceremony may be over already, or skipped by somebody else."""
    expect(page.locator(".results")).to_be_visible()
    tap_if_there(page, ".skips button:last-child")
    expect(page.locator(".recap")).to_be_visible()


def after_race(page, name):
    skip_ceremony(page)
    button(page, name).click()


def standings(page):
    """The final ones."""
    expect(page.locator(".table")).to_have_attribute("data-phase", "ended")
    skip_ceremony(page)
    return standings_shown(page)


def standings_shown(page):
    rows = page.locator(".standings li")
    return {
        row.locator(".tag").inner_text(): int(
            row.locator("b").inner_text().replace(",", "").replace("−", "-")
        )
        for row in rows.all()
    }


def export(page, path):
    with page.expect_download() as download:
        menu(page, "Score sheet")
    close_dialog(page)
    download.value.save_as(path)
    return path
