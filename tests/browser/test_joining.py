"""Joining that mends itself: a new network, a silent server, another browser and an upgrade."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import play
from tests.browser.access import assert_accessible
from tests.browser.chromium import LAPTOP, PHONE
from tests.browser.play import button
from tests.browser.tables import open_table
from tests.serving import ServerThread

HOME, HOTSPOT = "http://192.0.2.10:8017/", "http://198.51.100.7:8017/"  # only ever shown as text


@pytest.fixture
def network():
    return []


@pytest.fixture
def server(tmp_path, network):
    with ServerThread(tmp_path / "data", addresses=network.copy) as running:
        yield running


def test_the_qr_follows_the_network_and_a_long_wait_is_explained(device, server, network):
    tv = device(LAPTOP, "healthz")
    tv.clock.install()
    tv.goto(f"http://localhost:{server.port}/")
    code = open_table(tv, bots=1, phones=True)
    expect(tv.get_by_text("Connect it to the Wi-Fi")).to_be_visible()
    for address in (HOME, HOTSPOT):
        network[:] = [address]
        tv.clock.fast_forward(2500)
        expect(tv.locator(".qr")).to_have_attribute("data-text", f"{address}#/t/{code}")
    expect(tv.locator(".trouble")).to_have_count(0)
    tv.clock.fast_forward(45_000)
    expect(tv.locator(".trouble")).to_contain_text("firewall")
    assert_accessible(tv)
    device(PHONE, f"#/t/{code}")
    expect(tv.locator(".trouble")).to_have_count(0)


def test_a_phone_says_that_it_cannot_reach_the_table_and_gets_in_when_it_can(device, server):
    phone = device(PHONE)
    code = open_table(phone, phones=True)
    phone.evaluate("location.hash = '#/'")
    expect(phone.locator(".modes")).to_be_visible()
    server.stop()
    phone.clock.install()
    phone.evaluate(f"location.hash = '#/t/{code}'")
    expect(phone.get_by_text("Finding the table")).to_be_visible()
    phone.clock.fast_forward(6000)
    expect(phone.get_by_text("Cannot reach the table")).to_be_visible()
    server.start()
    phone.evaluate("dispatchEvent(new Event('online'))")
    expect(phone.locator(".lobby")).to_be_visible()


def test_a_seat_follows_its_address_to_another_browser_but_not_to_a_friend(device):
    code = open_table(device(PHONE), phones=True)
    in_app = device(PHONE, f"#/t/{code}")
    play.sit(in_app, "Zoë D'Amico")
    expect(in_app).to_have_url(re.compile("Amico$"))
    link = in_app.url[in_app.url.index("#") :]

    other = device(PHONE, link)
    button(other, "No, I’m someone else").click()
    expect(button(other, "Sit down")).to_be_visible()
    other.goto(in_app.url)
    expect(other.get_by_text("Are you Zoë D'Amico?")).to_be_visible()
    assert_accessible(other)
    button(other, "Yes, carry on here").click()
    expect(button(other, "Change your face")).to_be_visible()
    expect(other).to_have_url(re.compile("Amico$"))
    assert not other.url.endswith(link)
    expect(in_app).to_have_url(re.compile(f"{code}$"))


@pytest.mark.parametrize("noticed", ["on reconnecting", "by a missing script"])
def test_an_open_page_reloads_itself_after_an_upgrade(device, server, monkeypatch, noticed):
    tv = device(LAPTOP)
    open_table(tv, phones=True)
    expect(button(tv, "Add a bot")).to_be_visible()
    tv.evaluate("window.old = true")
    expect(button(tv, "Add a bot")).to_be_visible()
    server.stop()
    expect(tv.locator(".banner.offline")).to_be_visible()
    server.start()
    expect(tv.locator(".banner.offline")).to_have_count(0)  # a tap before that is refused
    button(tv, "Add a bot").click()
    expect(tv.locator(".lobby-seats strong")).to_have_count(1)
    assert tv.evaluate("window.old")

    monkeypatch.setattr("galoppo.server.page_routes._digest", lambda _: "newer")
    with tv.expect_event("load"):
        if noticed == "on reconnecting":
            server.restart()
        else:
            tv.route("**/TvHelp*.js", lambda route: route.fulfill(status=404), times=1)
            button(tv, "Put it on the TV").click()
    expect(tv.locator(".lobby-seats strong")).to_have_count(1)


def test_the_host_can_begin_although_the_lobbys_first_request_was_lost(device):
    tv = device(LAPTOP)
    open_table(tv, bots=1, phones=True)
    tv.route("**/api/about", lambda route: route.abort())
    with tv.expect_event("requestfailed", lambda request: request.url.endswith("/api/about")):
        tv.reload()
    expect(tv.locator(".lobby-seats strong")).to_have_count(1)
    tv.unroute("**/api/about")
    button(tv, "Everyone’s in!").click()
    expect(tv.locator(".lobby")).to_have_count(0)
