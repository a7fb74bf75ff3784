"""Spurs and late tickets, on phones and on one screen."""

from dataclasses import asdict

import pytest
from playwright.sync_api import expect

from galoppo.rules.house import PALIO
from tests.browser import play
from tests.browser.access import assert_accessible
from tests.browser.chromium import LAPTOP
from tests.browser.play import button
from tests.browser.tables import open_table
from tests.server.devices import HORSES, back_all, evening

HOUSE = asdict(PALIO) | {"max_horses_backed": None}
FIRST, SECOND, _ = (PALIO.ticket_price * times for times in PALIO.payouts)


def at_the_off(server, **table):
    """A big screen and three phones. Only Anna has bet, so she holds all the dice."""
    screen, anna, *others = evening(server, ("Anna", "Bruno", "Carla"), house=HOUSE, **table)
    screen.send({"type": "look", "odds": False, "show": True, "big_screen": True})
    back_all(anna)
    screen.start()
    return screen, anna, *others


def ticket(page, horse):
    return page.locator("button.stub", has_text=horse).last


def test_a_spur_can_be_put_back_until_the_throw_whose_dice_pass_the_check(server, show):
    screen, anna, *_ = at_the_off(server)
    page = show(anna)
    page.evaluate("window.ownSalts = true")
    dice = page.locator(".throw-dice .die")
    for way, count in (("rein", 3), ("rein", 2), ("spur", 3)):
        page.locator(f"button[data-spur={way}]").click()
        expect(dice).to_have_count(count)
        play.pause_between_taps(page)
    assert_accessible(page)
    page.locator(play.ROLL).click()
    expect(page.get_by_role("log")).to_contain_text("Anna spurs")
    [roll] = screen.sync().events("rolled")
    assert (roll["spur"], len(roll["faces"])) == ("spur", 3)
    expect(page.locator(".spur-choices .spurs-left").first).to_have_accessible_name("1 spur left")
    expect(dice).to_have_count(2)
    screen.do("run_rest")
    play.wait_for_phase(page, "paid")
    play.menu(page, "Are the dice fair?")
    expect(page.locator(".fingerprints")).to_contain_text("rolls recomputed")
    expect(page.locator(".fingerprints .loss")).to_have_count(0)


def test_one_tap_buys_a_ticket_and_a_slower_hand_is_not_sold_the_next(server, show):
    screen, _, bruno, carla = at_the_off(server, dice="real")
    screen.type([1, 2])
    page = show(bruno)
    place = ticket(page, "Lampo").bounding_box()
    ticket(page, "Furia").dblclick()
    expect(page.locator(".answer.yes")).to_contain_text(str(FIRST))
    assert ticket(page, "Lampo").bounding_box() == place
    assert_accessible(page)

    # This finger lands just as the ticket changes under it.
    ticket(page, "Lampo").evaluate(
        """stub => new MutationObserver((_, watch) => (watch.disconnect(), stub.click()))
            .observe(stub, { subtree: true, childList: true })"""
    )
    carla.do("buy_ticket", player=2, horse=1, number=1)
    expect(page.locator(".notices")).to_contain_text(str(SECOND))
    sold = [(it["player"], it["horse"]) for it in screen.sync().events("ticket_sold")]
    assert sold == [(1, 0), (2, 1)]


@pytest.mark.site
def test_one_screen_with_real_dice_takes_three_faces_and_asks_who_is_buying(device):
    page = device(LAPTOP)
    open_table(page, ["Anna", "Bruno"], house=HOUSE, dice="real", phones=False)
    for horse in HORSES:
        play.bet(page, horse, 1)
    for _ in range(2):
        play.ready(page)
    play.start(page)
    six = page.locator(".keypad button").last
    place = six.bounding_box()
    page.locator("button[data-spur=rein]").click()
    for face in "162":
        button(page.locator(".keypad"), face).click()
        assert six.bounding_box() == place
    expect(page.get_by_role("log")).to_contain_text("Anna reins in and rolls 3")

    button(page, "Tickets").click()
    ticket(page, "Saetta").click()
    page.locator("dialog .faces button", has_text="Bruno").click()
    expect(page.get_by_role("log")).to_contain_text("Bruno takes a ticket on Saetta")
    expect(page.locator("dialog")).to_have_count(0)
    button(page, "Undo").click()
    expect(page.locator("dialog")).to_contain_text("refunded")


def test_one_screen_goes_on_from_the_look_without_waiting(device):
    page = device(LAPTOP)
    open_table(page, ["Anna", "Bruno"], house=HOUSE, phones=False)
    for horse in HORSES:
        play.bet(page, horse, 1)
    for _ in range(2):
        play.ready(page)
    play.start(page)
    go_on = page.locator(".end-look:enabled")
    play.race([page], until=go_on.count)
    expect(page.locator(play.ROLL)).to_have_count(0)
    go_on.click()
    assert not page.locator(".ticket-counter").count()
    expect(page.locator(play.ROLL)).to_be_visible()


def test_with_results_only_the_host_closes_the_sale_and_a_ticket_is_paid(server, show):
    screen, _, bruno, _ = at_the_off(server, dice="results")
    host, page = show(screen, LAPTOP), show(bruno)
    ticket(page, "Lampo").click()
    expect(ticket(page, "Lampo")).to_have_attribute("data-state", "own")
    button(host, "Close the sale").click()
    button(host, "Yes, go ahead").click()
    expect(page.locator(".ticket-counter")).to_have_count(0)
    screen.do("give_result", finished=[1, 0, 2, 3], lamed=[])
    expect(page.locator(".backed-horses")).to_contain_text(str(FIRST))
    screen.send({"type": "skip", "to": 1})
    expect(page.locator(".claims")).to_contain_text(f"+{FIRST - PALIO.ticket_price}")
