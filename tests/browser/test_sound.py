"""What is heard, and on which device."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser import play, rendering
from tests.browser.chromium import LAPTOP, PHONE
from tests.browser.play import button
from tests.browser.rendering import level, peak
from tests.browser.tables import open_table

# `loudness()` is the peak of what the page has just sent to the loudspeaker. As in a real browser,
# nothing plays before a tap.
LISTEN = """{
    let ear, tapped;
    addEventListener("pointerdown", () => tapped = true);
    AudioContext = class extends AudioContext {
        constructor() { super(); ear = this.createAnalyser(); ear.connect(super.destination); }
        get destination() { return ear; }
        get state() { return tapped ? super.state : "suspended"; }
    };
    window.loudness = () => {
        const samples = new Float32Array(2048);
        ear?.getFloatTimeDomainData(samples);
        return Math.max(...samples);
    };
}"""
# A rest in the music is shorter than this.
SILENT = """() => {
    if (loudness() > 0.001 || !window.since) window.since = Date.now();
    return Date.now() - since > 700 && delete window.since;
}"""
HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""


def hear(page, sounding=True):
    page.wait_for_function("() => loudness() > 0.02" if sounding else SILENT, polling=50)


def test_the_mix_is_level_ducks_and_never_clips(browser):
    with browser.new_page() as page:
        rendering.load_mixer(page)
        march = [(0, {"tune": "betting"})]
        changes = [(2, {"speaking": True}), (4, {"hush": True}), (6, {"hush": False})]
        plain, changed = (rendering.render(page, it, 8) for it in (march, march + changes))
        everything = rendering.render(page, rendering.EVERYTHING, 4)
        off = [(0, {"music": False, "effects": False, "tune": "lobby"}), (0, "fanfare")]
        assert peak(rendering.render(page, off, 1)) < -60
    assert -28 < level(plain) < -18
    assert level(changed, 2.5, 4) < level(plain, 2.5, 4) - 6
    assert level(changed, 5, 6) < -60
    assert level(changed, 7) > -40
    assert -12 < peak(everything) < -0.5


@pytest.mark.media
def test_music_waits_for_a_tap_and_stops_when_hidden_paused_or_switched_off(device):
    page = device(LAPTOP)
    open_table(page, ["Anna"], phones=False)
    page.add_init_script(LISTEN)
    page.reload()
    button(page, "Press for sound").click()
    hear(page)
    for hidden in (True, False):
        page.evaluate(HIDE, hidden)
        hear(page, not hidden)
    play.menu(page)
    button(page, "Pause").click()
    hear(page, False)
    page.locator(".banner button").click()
    hear(page)
    button(page, "Sound: on").click()
    page.get_by_role("switch", name="Music").click()
    hear(page, False)
    expect(page.get_by_role("switch", name="Effects")).to_be_checked()


def test_the_television_plays_for_the_room_and_a_phone_downloads_no_music(device):
    laptop = device(LAPTOP)
    code = open_table(laptop, bots=1, phones=True)
    expect(button(laptop, "Sound: on")).to_be_visible()
    television = device(LAPTOP, f"#/tv/{code}")
    phone = device(PHONE, f"#/t/{code}")
    play.sit(phone, "Anna")
    expect(button(television, "Sound: on")).to_be_visible()
    for page in (laptop, phone):
        expect(button(page, "Sound: off")).to_be_visible()
    has_music = "() => performance.getEntries().some(({ name }) => name.includes('Soundtrack'))"
    television.wait_for_function(has_music)
    assert not phone.evaluate(has_music)
    television.close()
    expect(button(laptop, "Sound: on")).to_be_visible()


@pytest.mark.parametrize(
    ("stored", "on"),
    [({"sound": False, "voice": True}, []), ({"voice": False}, ["Play", "Music", "Effects"])],
)
def test_the_switches_that_1_1_0_stored_keep_their_meaning(device, stored, on):
    page = device(LAPTOP)
    for key, value in stored.items():
        page.evaluate(f"localStorage['galoppo.{key}'] = '{json.dumps(value)}'")
    page.reload()
    open_table(page, bots=1)
    button(page, "Sound: on" if on else "Sound: off").click()
    expect(page.get_by_role("dialog").get_by_role("switch").first).to_be_visible()
    switches = page.get_by_role("dialog").get_by_role("switch", checked=True)
    assert [text.split()[0] for text in switches.all_inner_texts()] == on
