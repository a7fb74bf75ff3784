"""What people do before a race."""

from playwright.sync_api import expect

from .common import button


def bet(page, horse, chip=10):
    page.locator(".stall", has_text=horse).click()
    page.locator(".chips button", has=page.get_by_text(str(chip), exact=True)).click()
    expect(page.locator(".own-receipts")).to_contain_text(horse)


def fill_schedina(page, *horses):
    button(page, "Schedina").click()
    expect(page.locator("dialog")).to_be_visible()
    if button(page, "Nobody is looking").count():
        button(page, "Nobody is looking").click()
    for horse in horses:
        page.locator("dialog .horses button", has_text=horse).click()
    button(page, "Seal for", exact=False).click()
    expect(page.locator("dialog")).to_have_count(0)


def enter(page, horse, *team):
    button(page, "Torneo").click()
    page.locator("dialog .horses button", has_text=horse).first.click()
    for name in team:
        page.locator("dialog .faces button", has_text=name).click()
    page.locator("dialog button[type=submit]").click()
    expect(page.locator("dialog")).to_have_count(0)


def ready(page):
    """Confirms having no bet, if asked. On a shared screen this waits for the turn to pass on."""
    label = page.locator(".done").text_content()
    page.locator(".done").click()
    if page.locator(".no-bet").count():
        page.locator(".no-bet").click()
    expect(page.locator(".done", has_text=label)).to_have_count(0)
