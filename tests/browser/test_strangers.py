"""A public server's door, as a browser meets it."""

import re

import pytest
from playwright.sync_api import expect

from galoppo.locales import say
from galoppo.server.limits import Limits
from tests.browser.chromium import NAME, PHONE, TV
from tests.browser.tables import open_table
from tests.server.devices import Device, evening
from tests.serving import ServerThread


@pytest.fixture
def server(tmp_path):
    url = f"http://{NAME}/"
    limits = Limits(wrong_codes_per_minute=2)
    with ServerThread(tmp_path, public_url=url, addresses=lambda: [url], limits=limits) as running:
        yield running


def test_the_qr_code_gets_a_guest_in_after_a_hall_of_typos(server, device):
    screen, scanned = device(TV), []
    screen.on(
        "request", lambda it: it.url.endswith("/api/qr") and scanned.append(it.post_data_json)
    )
    code = open_table(screen, phones=True)
    expect(screen.locator(".invitation .qr path").first).to_have_attribute("d", re.compile("M"))
    while Device(server).hello("BBBBBBBBB")["code"] != "too_many_guesses":
        pass
    expect(device(PHONE, f"#/t/{code}").get_by_role("status")).to_have_text(
        say("refusal.too_many_guesses", "en")
    )
    for link in (scanned[-1]["text"], screen.url):
        expect(device(PHONE, link[link.index("#") :]).locator(".table")).to_be_visible()


def test_a_player_with_a_new_phone_types_the_code_of_a_paused_table_and_knocks(server, device):
    host, *_ = evening(server)
    host.do("adjust", paused=True)
    phone = device(PHONE)
    phone.get_by_label(say("home.have_code", "en")).fill(" ".join(re.findall("...", host.code)))
    phone.keyboard.press("Enter")
    phone.get_by_text(say("knock.was_here", "en")).click()
    phone.get_by_label(say("door.name", "en")).fill("Anna")
    phone.keyboard.press("Enter")
    expect(phone.get_by_text(say("door.host_asked", "en"))).to_be_visible()
    host.do("answer_knock", knock=host.sync().mine["knocks"][0]["number"], yes=True)
    expect(phone.locator(".table")).to_contain_text("Anna")
    for each in (host, *_):
        each.close()


def test_the_address_of_a_hosts_phone_makes_nobody_host(server, device):
    host = device(PHONE)
    code = open_table(host, people=["Anna"], phones=True)
    expect(host).to_have_url(re.compile("/Anna$"))
    hosts_key = server.tables[code].state.host
    friend = device(PHONE, host.url[host.url.index("#") :])
    friend.get_by_role("button", name=say("back.yes", "en")).click()
    expect(friend.locator(".seat-question")).to_have_count(0)
    state = server.tables[code].state
    assert state.host == hosts_key != state.seats[0].key
