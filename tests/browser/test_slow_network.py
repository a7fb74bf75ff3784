"""A phone that is 300 ms away, and whose network stalls while its time runs out.

Each stall lasts until the test has seen what it is for, and the table is allowed to wait for an
hour, so the machine's speed does not matter. tests/table/test_last_call.py checks the real wait.
"""

import pytest
from playwright.sync_api import expect

from galoppo.table.live.timetable import Waits
from tests.browser import play
from tests.browser.chromium import NAME
from tests.server.devices import evening
from tests.serving import ServerThread, eventually
from tests.slow_network import SlowNetwork


@pytest.fixture
def server(tmp_path):
    with ServerThread(tmp_path, seed=1, waits=Waits(bots=0, travel=0, stall=3600)) as running:
        yield running


@pytest.fixture
def network(server):
    with SlowNetwork(server.port) as network:
        yield network


@pytest.fixture
def address(network):
    return f"http://{NAME}:{network.port}/"


def test_bets_and_a_throw_that_were_made_in_time_count_once(server, network, show):
    screen, anna, _ = evening(server)
    for horse in range(1, len(screen.view["evening"]["horses"])):
        anna.do("bet", player=0, horse=horse, stake=1)
    phone, table = show(anna), server.tables[anna.code]
    eventually(lambda: any(device.look.attentive for device in list(table.devices)))

    # One chip is in the stalled socket, and one is tapped after the phone has given that up.
    phone.locator(".stall", has_text="Furia").click()
    chip = phone.locator(".chips button", has=phone.get_by_text("10", exact=True))
    network.stall()
    chip.click()
    screen.do("adjust", countdown=1)
    expect(phone.locator(".banner.offline")).to_contain_text("Connection lost")
    chip.click()
    network.resume()
    play.wait_for_phase(phone, "gate")
    stakes = {it.horse: it.stake for it in table.state.evening.book.receipts}
    assert stakes[0] == 20

    screen.do("start")
    expect(phone.locator(play.ROLL)).to_be_visible()
    network.stall()
    phone.locator(play.ROLL).click()
    phone.evaluate("dispatchEvent(new Event('offline'))")  # This makes it reconnect and resend.
    expect(phone.locator(".banner.offline")).to_contain_text("Connection lost")
    network.resume()
    expect(phone.locator(".banner.offline")).to_have_count(0)
    eventually(lambda: table.state.evening.race.rolls)
    assert table.state.evening.race.rolls == 1
    assert not any(phone.get_by_role("alert").all_inner_texts())
