"""What a browser's settings, features and privacy modes do to a page."""

import pytest
from PIL import ImageChops
from playwright.sync_api import expect

from galoppo.locales import say
from tests.browser import play
from tests.browser.chromium import LAPTOP, PHONE
from tests.browser.conditions import devtools
from tests.browser.pixels import picture
from tests.browser.play import button
from tests.browser.tables import open_table
from tests.server.devices import Device

NO_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("", "SecurityError"); } });"""
FULL_STORAGE = """Storage.prototype.setItem = () => {
    throw new DOMException("", "QuotaExceededError"); };"""
NO_SOUND = "delete window.AudioContext; delete window.speechSynthesis;"

# As a browser's translator does: each text that it may touch is replaced by elements.
TRANSLATE = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((it) => it.data.trim() && it.parentElement.translate)) {
        const font = document.createElement("font");
        font.append(`[${text.data}]`);
        text.replaceWith(font);
    }
}"""

LIKE_IOS = """window.heard = [];
    speechSynthesis.speak = () => heard.push(`speech in ${window.event?.type}`);
    AudioContext = class extends AudioContext {
        get state() { return window.sound ?? "suspended"; }
        async resume() { heard.push(`resumed from ${this.state}`); window.sound = "running"; }
    };"""

NAME_FIELDS = """(fields) => fields.map((field) => ["autocomplete", "autocorrect", "spellcheck",
    "autocapitalize"].map((name) => field.getAttribute(name)).join(" "))"""


def share_between(image, darkest, lightest):
    return sum(image.histogram()[darkest : lightest + 1]) / (image.width * image.height)


def at_the_first_roll(page, **table):
    open_table(page, ["Anna"], phones=False, **table)
    play.bet(page, "Furia")
    play.ready(page)
    play.start(page)


@pytest.mark.parametrize("lacks", [NO_STORAGE + NO_SOUND, FULL_STORAGE], ids=["refused", "full"])
def test_a_phone_without_storage_sound_or_fonts_bets_and_keeps_its_seat(device, server, lacks):
    code = Device(server).create(guests=[{"name": "Anna"}], phones=False)
    phone = device(PHONE, "icon.svg")
    phone.add_init_script(lacks)
    phone.route("**/*.woff2", lambda route: route.abort())
    phone.goto(phone.url.replace("icon.svg", f"#/t/{code}"))
    play.sit(phone, "Bruno")
    play.bet(phone, "Furia")
    phone.wait_for_url("**/Bruno")
    phone.reload()
    phone.locator("main .primary").click()
    expect(phone.locator(".own-receipts")).to_contain_text("Furia")


def test_dice_and_choices_show_in_forced_dark_and_in_high_contrast(device):
    page = device(PHONE, reduced_motion="reduce", color_scheme="dark")
    at_the_first_roll(page, dice="real")
    die = page.locator(".real-dice .die").nth(5)
    with devtools(page) as session:
        session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
        in_the_dark = picture(die)
    page.emulate_media(forced_colors="active")
    for image in (in_the_dark, picture(die)):
        middle = image.crop([round(image.width * share) for share in (0.15, 0.15, 0.85, 0.85)])
        assert share_between(middle, 200, 255) > 0.3
        assert share_between(middle, 0, 100) > 0.1

    play.menu(page)
    for control in (button(page, "Fast"), page.get_by_role("switch").first):
        before = picture(control)
        control.evaluate("it => it.click()")
        page.wait_for_function("it => it.ariaPressed == 'true' || it.ariaChecked == 'true'",
                               arg=control.element_handle())  # fmt: skip
        assert share_between(ImageChops.difference(before, picture(control)), 100, 255) > 0.01


def test_a_translator_gets_the_rules_and_nothing_that_changes(device):
    page = device(PHONE, "#/rules")
    expect(page.locator(".rules")).to_be_visible()
    page.evaluate(TRANSLATE)
    expect(page.locator(".rules h3").first).to_contain_text("[")
    button(page, "Italiano").click()
    expect(page.locator(".rules")).not_to_contain_text("[")
    open_table(page, ["Rosa"], phones=False)
    page.evaluate(TRANSLATE)
    expect(page.locator(".table font")).to_have_count(0)


@pytest.mark.usefixtures("server")
def test_a_keyboard_leaves_names_and_codes_as_typed(device):
    page = device(PHONE)
    expect(page.locator("#code")).to_be_attached()
    assert page.locator("#code").evaluate_all(NAME_FIELDS) == ["off off false characters"]
    page.locator("a[href='#/new/shared']").click()
    expect(page.locator(".player-list")).to_be_visible()
    names = page.locator(".player-list li > input, .stable input")
    assert set(names.evaluate_all(NAME_FIELDS)) == {"off off false words"}


def test_a_thumb_on_the_dice_neither_reloads_zooms_nor_selects(device):
    page = device(PHONE, has_touch=True, is_mobile=True, reduced_motion="reduce")
    at_the_first_roll(page)
    roll = page.locator("button.roll")
    expect(roll).to_have_css("touch-action", "pinch-zoom")
    expect(roll).to_have_css("user-select", "none")
    expect(page.locator("html")).to_have_css("overscroll-behavior-y", "none")
    expect(page.locator("html")).to_have_css("touch-action", "manipulation")


@pytest.mark.media
def test_a_tap_unlocks_speech_and_brings_sound_back_after_a_call(device):
    page = device(PHONE, has_touch=True)
    page.add_init_script(LIKE_IOS)
    page.reload()
    page.locator(".home h1").tap()
    assert page.evaluate("heard") == ["resumed from suspended", "speech in click"]
    page.evaluate("window.sound = 'interrupted'")
    page.locator(".home h1").tap()
    assert page.evaluate("heard")[2:] == ["resumed from interrupted"]


def test_a_page_that_back_restores_takes_up_what_changed_meanwhile(device):
    page = device(PHONE)
    open_table(page, ["Anna"], phones=False)
    page.evaluate("localStorage['galoppo.sound'] = false")
    expect(button(page, say("sound.is_on", "en"))).to_be_visible()
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    expect(button(page, say("sound.is_off", "en"))).to_be_visible()
    play.bet(page, "Furia")


def test_the_focus_moves_on_from_a_control_that_goes_or_is_disabled(device):
    page = device(LAPTOP, "#/new/alone", reduced_motion="reduce")
    page.get_by_text("More options").click()
    page.get_by_text("The horses (").click()
    for _ in range(page.locator(".stable li").count() - 3):
        button(page, "One fewer").press("Enter")
    expect(button(page, "One more")).to_be_focused()
    open_table(page, ["Anna"], bots=2, phones=True)
    page.locator(".lobby-seats button").last.press("Enter")
    expect(page.locator(".lobby-seats")).not_to_contain_text("Bot 2")
    expect(page.locator(".lobby-seats button:focus-visible")).to_have_count(1)
