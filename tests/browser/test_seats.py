"""People coming and going, and taps that are repeated or cannot be sent, as screens show them."""

import pytest
from playwright.sync_api import expect

from galoppo.table.live.timetable import Waits
from tests.browser import play
from tests.browser.access import assert_accessible
from tests.browser.chromium import LAPTOP, PHONE
from tests.browser.page_time import fast_forward
from tests.browser.play import button
from tests.server.devices import HORSES, Device, back_all, evening
from tests.serving import ServerThread


@pytest.fixture
def server(tmp_path):
    addresses = ["http://192.0.2.10:8017/"]  # only ever shown as text
    with ServerThread(
        tmp_path / "data", waits=Waits(bots=0, host=0.2), seed=1, addresses=lambda: addresses
    ) as running:
        yield running


def tap_twice(control):
    """Both taps land before the table can answer."""
    control.evaluate("it => { it.click(); it.click(); }")


def open_seat(page, name):
    play.menu(page, "Seats")
    page.locator("summary", has_text=name).click()


def test_a_double_tap_removes_one_player_and_adds_one_race(server, show):
    screen = Device(server)
    screen.join(screen.create(guests=[{"name": name} for name in ("Anna", "Bruno", "Carla")]))
    page = show(screen, LAPTOP)
    tap_twice(button(page, "Remove Anna"))
    expect(page.locator(".lobby-seats strong")).to_have_text(["Bruno", "Carla"])
    races = screen.do("begin", horses=HORSES).view["evening"]["races"]
    play.menu(page)
    tap_twice(button(page, "One more race"))
    expect(page.locator("dialog")).to_have_count(0)
    assert screen.sync().view["evening"]["races"] == races + 1
    assert len(screen.view["seats"]) == 2


def test_a_removed_phone_is_told_and_gets_its_seat_back(server, show):
    screen, anna, _ = evening(server)
    phone = show(anna)
    screen.do("remove", player=0)
    expect(phone.locator(".door")).to_contain_text("The host has removed you")
    expect(phone.get_by_role("alert")).to_have_text("")
    assert_accessible(phone)
    screen.do("come_back", player=0)
    expect(phone.locator(".counter")).to_contain_text("100 chips")


def test_the_host_is_asked_before_taking_a_seat_whose_schedina_stays_sealed(server, show):
    screen, anna, _ = evening(server)
    anna.do("fill_schedina", player=0, podium=[0, 1, 2], lamed=[2, 3])
    page, phone = show(screen, LAPTOP), show(anna)
    open_seat(page, "Anna")
    button(page, "Play on this device").click()
    assert screen.sync().mine["seats"] == []
    button(page, "Yes, go ahead").click()
    expect(phone.get_by_role("alert")).to_have_text("You no longer play on this device.")
    play.close_dialog(page)
    button(page, "Schedina", exact=False).click()
    button(page, "Nobody is looking").click()
    expect(page.locator(".picks span")).to_have_text(["?"] * 5)


def test_sitting_out_asks_first_if_it_cancels_a_bet(server, show):
    _, anna, _ = evening(server)
    phone = show(anna.do("bet", player=0, horse=0, stake=5))
    open_seat(phone, "Anna")
    button(phone, "Sit out").click()
    expect(phone.locator("dialog").last).to_contain_text("cancelled and paid back")
    button(phone, "Yes, go ahead").click()
    expect(phone.locator(".banner")).to_contain_text("You are sitting out")


def test_the_role_goes_to_the_hosts_new_phone_and_a_used_code_goes_away(server, show, device):
    screen, anna, _ = evening(server)
    screen.do("pass_host", player=0)
    old = show(anna)
    open_seat(old, "Bruno")
    button(old.locator("details[open]"), "Move to another device").click()
    Device(server).join(screen.code).do("use_pass", seat_pass=seat_link(old).split("/")[-1])
    expect(old.locator("dialog .qr")).to_have_count(0)
    old.locator("summary", has_text="Anna").click()
    button(old.locator("details", has_text="Anna"), "Move to another device").click()
    expect(old.get_by_role("switch", name="becomes the host")).to_be_checked()
    assert_accessible(old)
    expect(button(device(PHONE, seat_link(old)), "Close the betting")).to_be_visible()


def seat_link(page):
    return "#" + page.locator("dialog .qr").get_attribute("data-text").split("#")[1]


def test_the_big_screen_and_the_phones_follow_a_rematch_after_the_host_has_died(
    server, show, device
):
    host, anna, bruno = evening(server)
    bruno.do("leave", player=1)
    host.do("adjust", locked=True).do("end").close()
    phone = show(anna)
    tv = device(LAPTOP, f"#/t/{host.code}")
    expect(button(tv, "Sit down")).to_be_visible()
    button(phone, "Rematch").click()
    expect(button(phone, "Close the betting")).to_be_visible()
    away = show(bruno)  # only now, and still at the old table
    away.get_by_text("Rematch").click()
    play.sit(away, "Bruno")
    expect(tv.locator(".betting.onlooker .players")).to_contain_text("Bruno")
    expect(device(LAPTOP, f"#/t/{play.code_of(tv)}").locator(".door")).to_be_visible()


def test_the_big_screen_stays_so_when_it_passes_on_the_role(server, show):
    screen, *_ = evening(server)
    tv = show(screen, LAPTOP)
    screen.do("pass_host", player=0)
    expect(button(tv, "Sit down")).to_be_visible()
    tv.reload()
    expect(tv.locator(".betting.onlooker")).to_be_visible()


def test_a_tap_shows_while_it_waits_and_one_that_cannot_wait_is_refused_while_offline(server, show):
    _, anna, _ = evening(server)
    phone, line = show(anna), {"dead": False, "sockets": []}

    def wire(socket):
        if not line["dead"]:
            line["sockets"].append(socket)
            table = socket.connect_to_server()
            socket.on_message(lambda message: line["dead"] or table.send(message))

    phone.route_web_socket("**/ws", wire)
    phone.reload()
    play.bet(phone, "Furia")
    line["dead"] = True
    phone.locator(".done").click()
    expect(phone.locator(".banner")).to_contain_text("1 tap is still on its way")
    line["sockets"][0].close()
    expect(phone.locator(".banner")).to_contain_text("Connection lost")
    play.menu(phone, "Seats")
    phone.locator("dialog summary").first.click()
    button(phone, "Move to", exact=False).click()
    expect(phone.get_by_role("alert")).to_contain_text("did not count")


def test_roll_works_after_the_phones_clock_is_set_back(server, show):
    screen, anna, _ = evening(server)
    back_all(anna)
    screen.start()
    phone = show(anna)
    with fast_forward([phone]):
        for rolls in (1, 2):
            phone.locator(play.ROLL).click()
            phone.evaluate("() => { const { now } = Date; Date.now = () => now() - 3600e3; }")
            while len(screen.events("rolled")) < rolls:
                screen.hear()
