"""What people do after a race."""

from playwright.sync_api import expect

from .common import button


def standings(page):
    rows = page.locator(".standings li")
    expect(rows.first).to_be_visible()
    return {
        row.locator(".tag").inner_text(): int(row.locator("b").inner_text().replace(",", ""))
        for row in rows.all()
    }


def export(page, path):
    with page.expect_download() as download:
        button(page, "Score sheet").click()
    download.value.save_as(path)
    return path
