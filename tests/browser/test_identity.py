"""A browser whose storage is erased, as Safari does after seven days, is still known."""

import json

from playwright.sync_api import expect

from tests.browser import play
from tests.browser.chromium import NAME, PHONE
from tests.server.devices import Device
from tests.serving import eventually
from tests.site.hosting import StaticHost

RECOVER = "**/galoppo-identity/recover"
STORED = "['key', 'owner', 'tables'].map((name) => localStorage['galoppo.' + name])"
ASK_FROM_ELSEWHERE = """async (address) => {
    const headers = { "x-galoppo-key": "e".repeat(32) }, body = '{"tables": []}';
    const ask = (action, mode) => fetch(`${address}api/galoppo-identity/${action}`, {
        method: "POST", credentials: "include", headers, body, mode,
    });
    await ask("keep", "no-cors");
    const answers = await Promise.allSettled([ask("keep"), ask("recover")]);
    return [...answers.map(({ status }) => status), document.cookie];
}"""


def key_of(page):
    page.locator("#app > *").last.wait_for(state="attached")
    return page.evaluate("JSON.parse(localStorage['galoppo.key'])")


def wait_for_cookie(page, text):
    return eventually(lambda: [it for it in page.context.cookies() if text in it["value"]])[0]


def erase_storage(page, address):
    page.goto(address + "healthz")
    page.evaluate("localStorage.clear()")


def test_an_erased_phone_gets_its_table_its_seat_and_the_owners_key_back(device, server, address):
    code = Device(server).create(guests=[{"name": "Anna"}], phones=False)
    phone = device(PHONE, f"#/t/{code}")
    play.sit(phone, "Bruno")
    play.bet(phone, "Furia")
    cookie = wait_for_cookie(phone, code)
    phone.goto(f"{address}#owner={server.owner_key}")
    eventually(lambda: phone.context.cookies()[0]["value"] != cookie["value"])
    assert (cookie["httpOnly"], cookie["path"]) == (True, "/api/galoppo-identity")
    before = phone.evaluate(STORED)

    erase_storage(phone, address)
    phone.route(RECOVER, lambda route: route.abort(), times=1)  # The Wi-Fi drops one request.
    phone.goto(address)
    expect(phone.locator(".modes")).to_be_visible()
    assert phone.evaluate(STORED) == before
    phone.locator(f"a[href='#/t/{code}']").first.click()
    expect(phone.locator(".own-receipts")).to_contain_text("Furia")


def test_a_stored_key_wins_over_the_cookie_and_waits_for_no_answer(device, address):
    phone, old_key = device(PHONE), "0123456789abcdef" * 2
    wait_for_cookie(phone, key_of(phone))
    erase_storage(phone, address)
    phone.evaluate("key => localStorage['galoppo.key'] = key", json.dumps(old_key))
    held = []
    phone.route("**/galoppo-identity/*", lambda route: held.append(route))
    phone.goto(address)
    expect(phone.locator(".modes")).to_be_visible()
    eventually(lambda: key_of(phone) == old_key and held)
    assert [route.request.url.rpartition("/")[2] for route in held] == ["keep"]
    held[0].continue_()
    wait_for_cookie(phone, old_key)


def test_two_new_tabs_agree_on_one_key(device, address):
    slow, held = device(PHONE, "healthz"), []
    slow.route(RECOVER, lambda route: held.append(route))
    slow.goto(address)
    eventually(lambda: slow.title() and held)
    quick = slow.context.new_page()
    quick.goto(address)
    key = key_of(quick)
    with slow.expect_request("**/api/about") as about:
        held[0].fulfill(body="null")
    assert about.value.headers["x-galoppo-key"] == key_of(slow) == key


def test_another_page_on_the_same_computer_can_neither_read_nor_replace_the_key(device, address):
    phone = device(PHONE)
    cookie = wait_for_cookie(phone, key_of(phone))
    with StaticHost() as other:
        phone.goto(f"http://{NAME}:{other.port}/")
        assert phone.evaluate(ASK_FROM_ELSEWHERE, address) == ["rejected", "rejected", ""]
    assert phone.context.cookies() == [cookie]
