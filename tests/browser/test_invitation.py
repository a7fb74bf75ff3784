"""Playing from a link on a public server: inviting, far-away phones, and installing."""

import io
import json
import re
from dataclasses import replace

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser import play
from tests.browser.access import assert_accessible
from tests.browser.chromium import LAPTOP, NAME, PHONE, TABLET
from tests.browser.play import button
from tests.serving import ServerThread, free_port

QUESTION = "Can you see the big screen?"


@pytest.fixture
def server(tmp_path):
    port = free_port()
    server = ServerThread(tmp_path, seed=1, public_url=f"http://{NAME}:{port}/")
    server.port = port
    server.config = replace(server.config, addresses=lambda: [server.config.public_url])
    with server:
        yield server


@pytest.fixture
def follow(device, address):
    """Opens the link in a page's QR code on a new device."""

    def follow(host, size=PHONE):
        return device(size, host.locator(".qr").get_attribute("data-text").removeprefix(address))

    return follow


def test_a_phone_invites_plays_and_ends_an_evening_with_no_big_screen(device, follow):
    host = device(PHONE)
    expect(host.locator(".home")).not_to_contain_text(re.compile("Wi-Fi|laptop|computer"))
    play.new_game(host, "With phones", horses=3)
    host.get_by_label("Your name").fill("Anna")
    host.keyboard.press("Enter")
    expect(host.locator(".lobby-seats")).to_contain_text("Anna")

    # This is plain HTTP, which has neither a share sheet nor a clipboard API.
    button(host, "Invite").click()
    expect(host.locator(".invite")).to_contain_text("copied")
    assert_accessible(host)
    host.evaluate("document.body.append(document.createElement('textarea'))")
    host.locator("textarea").press("ControlOrMeta+V")
    link = host.locator(".qr").get_attribute("data-text")
    expect(host.locator("textarea")).to_have_value(link)
    host.evaluate("document.querySelector('textarea').remove()")
    host.evaluate("() => { navigator.share = async (data) => window.shared = data; }")
    play.pause_between_taps(host)
    button(host, "Invite").click()
    assert host.evaluate("window.shared") == {"url": link}

    # A far-away tablet is offered a seat, and does not become everybody's big screen.
    tablet = follow(host, TABLET)
    play.sit(tablet, "Nonna")
    button(host, "Everyone’s in!").click()
    for page in (host, tablet):
        play.bet(page, "Furia")
        play.ready(page)
    play.start(host)
    expect(host.locator(".course")).to_be_visible()
    expect(button(host, "Sound: on")).to_be_visible()
    play.race([host, tablet])
    play.after_race(host, "Final standings")
    assert play.standings(host).keys() == {"Anna", "Nonna"}


@pytest.mark.parametrize("guest", [False, True])
def test_a_phone_is_asked_once_whether_it_sees_the_big_screen(device, follow, guest):
    tv = device(LAPTOP)
    play.new_game(tv, "With phones", horses=3, bots=1)
    phone = follow(tv)
    if guest:
        phone.locator(".door a[href*=guest]").click()
        expect(phone).to_have_url(re.compile("#/guest/"))
        expect(phone.locator(".door a[href*=guest]")).to_have_count(0)
    play.sit(phone, "Nonna")
    expect(phone.get_by_role("dialog", name=QUESTION)).to_be_visible()
    assert_accessible(phone)
    button(phone, "No, I’m somewhere else", exact=False).click()
    expect(button(phone, "Sound: on")).to_be_visible()

    play.sit(follow(tv), "Anna")  # Her seat keeps the horses at the gate.
    button(tv, "Everyone’s in!").click()
    button(tv, "Close the betting").click()
    button(tv, "Yes, go ahead").click()
    phone.reload()
    expect(phone.locator(".course")).to_be_visible()
    expect(phone.get_by_role("dialog")).to_have_count(0)
    play.menu(phone)
    phone.get_by_role("switch", name="Show the race on this phone").click()
    play.close_dialog(phone)
    expect(phone.locator(".course")).to_have_count(0)
    expect(button(phone, "Sound: off")).to_be_visible()


def test_the_page_has_its_preview_and_all_that_a_home_screen_needs(device, server):
    page = device(PHONE)
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    sizes = {icon["src"]: icon["sizes"] for icon in json.loads(manifest["data"])["icons"]}
    assert page.locator("link[rel=apple-touch-icon]").get_attribute("href") in sizes
    for name, size in (sizes | {"preview.jpg": "1200x630"}).items():
        picture = Image.open(io.BytesIO(page.request.get(f"{server.url}/{name}").body()))
        assert f"{picture.width}x{picture.height}" == size
