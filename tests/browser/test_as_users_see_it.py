"""One evening with nothing patched: the real command, real dice secrets, real taps and real time.

The other browser tests fix the dice, hurry the clock and paint nothing, so that they are quick.
This one only watches, and taps what a person could tap.
"""

import contextlib
import io

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import TimeoutError as GoneAway
from playwright.sync_api import expect

from tests.browser import play
from tests.browser.chromium import PHONE
from tests.browser.commands import galoppo_json
from tests.browser.play import button
from tests.serving import ServerProcess

SMALL_TV = (960, 540)
MOST_LOOKS = 2000

# This resolves to the places on the screen at which a pawn is drawn during its next move.
PLACES_DURING_A_MOVE = """() => new Promise((resolve) => {
    const places = new Set();
    const look = () => {
        const box = document.querySelector(".pawn.moving")?.getBoundingClientRect();
        if (box) places.add(`${Math.round(box.x)},${Math.round(box.y)}`);
        const over = box ? false : places.size || !document.querySelector(".pawn");
        if (over) resolve([...places]);
        else requestAnimationFrame(look);
    };
    look();
})"""


@pytest.fixture
def server(tmp_path):
    with ServerProcess(tmp_path / "data", "--bot-delay", "1") as running:
        yield running


def tap_roll(phone):
    """Tap Roll if it is offered. The tap fails if something covers the button."""
    if not phone.locator(play.ROLL).count():
        return False
    with contextlib.suppress(GoneAway):
        phone.locator(play.ROLL).tap(timeout=5000)
        return True
    return False


def share_changed(before, after):
    first, second = (Image.open(io.BytesIO(it)).convert("L") for it in (before, after))
    counts = ImageChops.difference(first, second).histogram()
    return sum(counts[20:]) / sum(counts)


@pytest.mark.unpatched
def test_an_evening_from_the_first_page_to_the_standings(device, tmp_path):
    tv = device(SMALL_TV)
    code = play.new_game(tv, "With phones", horses=3, rules=None)
    phones = anna, bruno = [device(PHONE, f"#/t/{code}", has_touch=True) for _ in range(2)]
    play.sit(anna, "Anna")
    play.sit(bruno, "Bruno")
    button(tv, "Everyone’s in!").click()
    # With every horse backed, people throw at least six times before all could be lamed.
    for phone, horse in ((anna, "Furia"), (anna, "Saetta"), (bruno, "Lampo")):
        play.bet(phone, horse)
    for phone in phones:
        play.ready(phone)
    for phone in phones:
        phone.locator(".start, .end-haggling").tap()

    expect(tv.locator(".broadcast")).to_be_visible()
    at_the_gate, later, places, taps = tv.locator(".broadcast").screenshot(), None, [], 0
    for _ in range(MOST_LOOKS):
        if all(play.phase(page) == "paid" for page in (tv, *phones)):
            break
        tapped = any(map(tap_roll, phones))
        taps += tapped
        if tapped and taps == 2:
            later = tv.locator(".broadcast").screenshot()
            button(tv, "Watch from above").click()
        elif tapped and taps > 2 and len(places) < 3:
            places = tv.evaluate(PLACES_DURING_A_MOVE)
        tv.wait_for_timeout(200)
    assert play.phase(tv) == "paid"
    assert share_changed(at_the_gate, later) > 0.05
    assert len(places) >= 3

    button(tv, "Final standings").click(timeout=120_000)
    expect(tv.locator(".standings li")).to_have_count(2, timeout=120_000)
    sheet = play.export(bruno, tmp_path / "evening.toml")
    assert galoppo_json("score", sheet)["balances"] == play.standings_shown(tv)
    assert not galoppo_json("verify", sheet)["failed"]
