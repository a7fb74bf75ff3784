"""What people do at a table, by clicking."""

import re
import time

from playwright.sync_api import expect

from tests.browser.page_time import RATE, fast_forward

ROLL = 'button.roll[aria-disabled="false"]'


def button(page, name, exact=True):
    return page.get_by_role("button", name=name, exact=exact)


def phase(page):
    return page.evaluate("document.querySelector('.table')?.dataset.phase")


def wait_for_phase(page, name):
    with fast_forward([page]):
        expect(page.locator(".table")).to_have_attribute("data-phase", name, timeout=120_000)


def code_of(page):
    return re.search(r"#/t/(\w+)", page.url)[1]


def new_game(page, mode, people=(), bots=0, races=1, horses=None, board=None, choose=(), on=()):
    """From the first page. `choose` names buttons to press, and `on` switches to turn on."""
    page.get_by_role("link", name=mode).click()
    expect(page.locator(".new-game")).to_be_visible()
    for at, name in enumerate(people, 1):
        if not page.get_by_label(f"Player {at}", exact=True).count():
            button(page, "Add a player").click()
        page.get_by_label(f"Player {at}", exact=True).fill(name)
    for _ in range(bots):
        button(page, "Add a bot").click()
    if horses:
        page.get_by_text("The horses (").click()
        while (count := page.locator(".stable li").count()) != horses:
            button(page, "One more" if count < horses else "One fewer").click()
    for name in (*choose, *([board] if board else ())):
        button(page, name, exact=False).click()
    for name in on:
        page.get_by_role("switch", name=name).click()
    page.get_by_label("Races", exact=True).fill(str(races))
    page.locator(".go button").click()
    expect(page.locator(".table")).to_be_visible()
    return code_of(page)


def menu(page, *names):
    button(page, "Menu").click()
    for name in names:
        button(page.locator("dialog").last, name).click()


def close_dialog(page):
    page.locator("dialog .dialog-head button").last.click()


def set_speed(page, speed="Fast"):
    menu(page, speed)
    expect(button(page, speed)).to_have_attribute("aria-pressed", "true")
    close_dialog(page)


def sit(page, name):
    page.locator(".door input").fill(name)
    page.locator(".door button[type=submit]").click()
    expect(page.locator(".door")).to_have_count(0)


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
    """On a shared screen this waits until the turn has passed on."""
    label = page.locator(".done").inner_text()
    page.locator(".done").click()
    expect(page.locator(".done", has_text=label)).to_have_count(0)


def offer(page, partner, kind, offerer=None):
    """One of the two typical deals. Returns how many taps it took."""
    taps = [page.locator("button.deal")]
    for name in filter(None, (offerer, partner)):
        taps.append(page.locator("dialog .faces button", has_text=name))
    taps.append(page.locator(f"[data-deal={kind}] button").first)
    for tap in taps:
        tap.click()
    expect(page.locator("dialog")).to_have_count(0)
    return len(taps)


def tap_if_there(page, selector):
    """A control may go between seeing and tapping it, as it may for a person."""
    return page.evaluate(
        "(css) => { const it = document.querySelector(css); it?.click(); return Boolean(it); }",
        selector,
    )


def race(pages, until=None, skip=True, rate=RATE):
    """Everyone rolls when it is their go, and refuses bots' offers, until the race is paid."""
    deadline = time.monotonic() + 120
    with fast_forward(pages, rate):
        while not (until() if until else all(phase(page) == "paid" for page in pages)):
            assert time.monotonic() < deadline, "the race is stuck"
            for page in pages:
                tap_if_there(page, ROLL)
                tap_if_there(page, ".offer .primary + button")
                if skip:
                    tap_if_there(page, ".turn-extras .gold, .skip:enabled")
            pages[0].wait_for_timeout(60)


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
