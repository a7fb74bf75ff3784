"""What people do at the gate and during a race."""

import time

from playwright.sync_api import expect

from tests.browser.page_time import RATE, fast_forward

from .common import button, phase, tap_if_there, wait_for_phase

ROLL = 'button.roll[aria-disabled="false"]'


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


def start(host):
    """The host opens the gate, without waiting for people on other devices."""
    wait_for_phase(host, "gate")
    first = host.locator(".start, .end-haggling").or_(button(host, "Start now"))
    alone = first.inner_text() == "Start!"
    if first.inner_text() != "Start now":
        first.click()
    if not alone:
        button(host, "Start now").click()
        button(host, "Yes, go ahead").click()


def race(pages, until=None, skip=True, rate=RATE):
    """Everyone rolls when it is their go, and refuses bots' offers, until the race is paid."""
    deadline = time.monotonic() + 120
    controls = [ROLL, ".offer .primary + button", *['.skip[aria-disabled="false"]'] * skip]
    with fast_forward(pages, rate):
        while not (until() if until else all(phase(page) == "paid" for page in pages)):
            assert time.monotonic() < deadline, "the race is stuck"
            for page in pages:
                tap_if_there(page, *controls)
            pages[0].wait_for_timeout(60)
