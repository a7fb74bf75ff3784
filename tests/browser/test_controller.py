"""The controls from the gate to the last roll, on phones and on a shared screen."""

from itertools import product

import pytest
from playwright.sync_api import expect

from tests.browser import play
from tests.browser.access import assert_accessible
from tests.browser.chromium import LAPTOP, PHONE, TABLET
from tests.browser.page_time import fast_forward
from tests.browser.play import button
from tests.browser.tables import open_table
from tests.server.devices import HORSES, Device, back_all, evening

SMALLEST = (320, 568)


def commands(page):
    """Without the pass that a seated phone issues by itself, to keep in its address."""
    sent = (m["command"]["type"] for m in page.sent if m["type"] == "command" and not m.get("dry"))
    return [kind for kind in sent if kind != "issue_pass"]


def rivals(server, **table):
    """A big screen, and two phones that have both backed every horse."""
    screen, anna, bruno = evening(server, **table)
    screen.send({"type": "look", "odds": False, "show": True, "big_screen": True})
    back_all(anna)
    back_all(bruno)
    return screen, anna, bruno


def test_a_ready_made_offer_takes_one_tap_each_and_the_gate_waits_for_both(server, show):
    screen, anna, bruno = rivals(server)
    screen.do("close_bets")
    hers, his = show(anna), show(bruno, SMALLEST)
    expect(hers.locator(".featured")).to_contain_text("Bruno is on")
    assert_accessible(hers)
    button(hers, "Offer it").click()
    button(his, "Deal!").click()
    expect(hers.get_by_role("log")).to_contain_text("It’s a deal!")
    button(hers, "Ready to race").dblclick()
    expect(his.locator(".gate-status")).to_have_text("Still haggling: Bruno")
    assert commands(hers) == ["offer_deal", "gate_ready"]
    button(his, "Ready to race").click()
    screen.until_phase("racing")


@pytest.mark.parametrize("size", [SMALLEST, PHONE[::-1], LAPTOP])
def test_a_run_of_taps_on_ready_sends_nothing_at_the_gate(server, show, size):
    host = Device(server)
    host.join(host.create(guests=[{"name": "Anna"}], horses=HORSES, phones=False))
    back_all(host)
    page = show(host, size)
    ready = page.locator(".done").bounding_box()
    play.ready(page)
    button(page, "Start!").click(trial=True)
    for across in (0.05, 0.5, 0.95):
        for down in (0.05, 0.5, 0.95):
            x, y = ready["x"] + across * ready["width"], ready["y"] + down * ready["height"]
            page.mouse.click(x, y)
    page.keyboard.press("Enter")
    assert commands(page) == ["ready"]
    expect(page.locator("dialog")).to_have_count(0)


def test_a_swipe_throws_once_and_the_faces_wait_for_the_dice_to_land(server, show):
    screen, anna, _ = rivals(server)
    screen.start()
    page = show(anna)
    pad = page.locator(play.ROLL)
    expect(pad).to_be_focused()
    assert_accessible(page)
    pad.click(trial=True)
    box = pad.bounding_box()
    with fast_forward([page], rate=0.01):
        page.mouse.move(box["x"] + 50, box["y"] + 20)
        page.mouse.down()
        page.mouse.move(box["x"] + 50, box["y"] - 60)
        page.mouse.up()
        while not screen.events("rolled"):
            screen.hear()
        expect(page.locator(".throw-pad")).to_have_attribute("data-dice", "thrown")
        expect(page.locator(".throw-pad .pips[d^=M]")).to_have_count(0)
        assert commands(page) == ["throw"]


def test_passing_the_dice_leaves_the_focus_in_sight_and_a_cheer_cools_down(server, show):
    screen, anna, _ = rivals(server)
    screen.start()
    page = show(anna)
    for name in ("Pass the dice", "Pass this roll to Bruno"):
        button(page, name).press("Enter")
    expect(page.locator(".who-is-up")).to_contain_text("Bruno rolls for")
    expect(page.locator(".controller :focus-visible")).to_be_in_viewport()
    expect(page.locator(".own-horses li")).to_have_count(len(HORSES))
    assert_accessible(page)
    button(page, "Forza!", exact=False).dblclick()
    assert screen.until("cheer")["kind"] == "forza"
    assert sum(message["type"] == "cheer" for message in page.sent) == 1
    screen.do("adjust", cheers=False)
    expect(page.locator(".cheer-buttons")).to_have_count(0)


def level_of_throw(screen):
    while True:
        levels = {m["rolls"]: m["level"] for m in screen.heard if m["type"] == "drama"}
        if level := levels.get(screen.view["race"]["rolls"]):
            return level
        screen.hear()


def test_the_holder_gives_way_to_a_shout_before_a_throw_that_matters(server, show):
    screen, *phones = rivals(server)
    screen.start()
    while level_of_throw(screen) != "big":
        screen.throw()
    [seat] = screen.view["turn"]["may_call"]
    caller, holder = show(phones[seat]), show(phones[1 - seat])
    expect(button(caller, "Tiro io!")).to_be_visible()
    assert_accessible(caller)
    button(caller, "Tiro io!").click()
    button(holder, "Give way").click()
    expect(caller.locator(play.ROLL)).to_be_visible()


@pytest.mark.parametrize("size", [LAPTOP, TABLET])
def test_shouts_on_a_shared_screen_leave_the_track_in_sight(server, show, size):
    host, names = Device(server), ["Anna", "Bruno", "Carla"]
    host.join(host.create(guests=[{"name": n} for n in names], horses=HORSES, phones=False))
    host.send({"type": "look", "odds": False, "show": True, "big_screen": True})
    for player, horse in product(range(len(names)), range(len(HORSES))):
        host.do("bet", player=player, horse=horse, stake=5)
    host.start()
    while level_of_throw(host) != "big":
        host.throw()
    page = show(host, size)
    shouts = button(page, "Tiro io!", exact=False)
    expect(shouts).to_have_count(2)
    course, strip = (page.locator(css).bounding_box() for css in (".course", ".shout"))
    assert strip["y"] == pytest.approx(course["y"] + course["height"], abs=1)
    shouts.last.click()
    expect(button(page, "Give way")).to_be_visible()


def test_a_hint_is_shown_once(server, show):
    screen, anna, _ = rivals(server)
    screen.start()
    page = show(anna)
    button(page.locator("[data-topic=throw]"), "Got it").click()
    page.reload()
    expect(page.locator(play.ROLL)).to_be_focused()
    expect(page.locator("[data-topic=throw]")).to_have_count(0)


def tap_at_once(page, *names):
    page.locator(".keypad").wait_for()
    page.evaluate(
        """(names) => names.forEach((name) => [...document.querySelectorAll("button")]
            .find((it) => (it.ariaLabel ?? it.textContent) === name).click())""",
        [str(name) for name in names],
    )


def typed(screen, count):
    while len(screen.events("rolled")) < count:
        screen.hear()
    return [roll["faces"] for roll in screen.events("rolled")]


# In the second, the first horse lands in the water on 11 and leads the next round with one die.
@pytest.mark.parametrize(
    "rolls", [[[6, 4], [2, 3], [4, 4], [1, 2]], [[5, 6], [2, 3], [4, 4], [1, 2], [3], [6, 4]]]
)
def test_real_dice_tapped_without_waiting_are_those_rolls(server, show, rolls):
    screen, *_ = rivals(server, dice="real")
    screen.start()
    page = show(screen, LAPTOP)
    tap_at_once(page, *(face for roll in rolls for face in roll))
    assert typed(screen, len(rolls)) == rolls
    assert_accessible(page)


def test_a_double_tap_on_undo_takes_back_only_the_roll_that_is_moving(server, show):
    screen, *_ = rivals(server, dice="real")
    screen.start().type([1, 2])
    page = show(screen)
    tap_at_once(page, 2, 3, "Undo", "Undo", 4, 4)
    assert typed(screen, 3)[-1] == [4, 4]
    assert sorted(runner["distance"] for runner in screen.view["race"]["runners"]) == [0, 0, 3, 8]
    expect(page.get_by_role("alert")).to_have_text("")


def test_undo_asks_before_it_cancels_a_deal(server, show):
    screen, anna, bruno = rivals(server, dice="real")
    screen.start().type([1, 2])
    anna.do("offer_deal", player=0, clauses=[{"horse": 0, "player": 0}])
    bruno.do("answer_offer", player=1, offer=anna.view["deals"]["offers"][0]["number"], accept=True)
    page = show(screen)
    button(page, "Undo").click()
    expect(page.locator("dialog")).to_contain_text("cancels the deal")
    assert commands(page) == []
    button(page, "Yes, go ahead").click()
    expect(page.locator("dialog")).to_have_count(0)
    while screen.view["race"]["rolls"]:
        screen.hear()


def test_a_deal_struck_before_the_roll_is_not_at_risk_even_as_it_is_used_up(server):
    screen, anna, bruno = rivals(server, dice="real")
    horse = screen.start().view["turn"]["horse"]
    anna.do("offer_deal", player=0, clauses=[{"horse": horse, "player": 0, "rolls": 2}])
    bruno.do("answer_offer", player=1, offer=anna.view["deals"]["offers"][0]["number"], accept=True)
    assert screen.type([1, 2]).view["undo"]["cancels_deal"] is False


def test_other_terms_start_filled_in_and_every_horse_can_be_claimed(device):
    page = device(PHONE, reduced_motion="reduce")
    open_table(page, ["Anna"], horses=14, phones=False)
    play.bet(page, "Furia")
    play.ready(page)
    page.locator("button.deal").click()
    expect(page.locator("dialog .horses button")).to_have_count(13)
    button(page, "Other terms…").click()
    expect(page.locator("dialog option:checked")).to_have_text(["Anna", "Stella", "1 roll"])


def test_of_several_offers_one_is_shown_and_the_rest_are_counted(server, show):
    screen, anna, bruno = rivals(server)
    screen.do("close_bets")
    for player, phone in enumerate((anna, bruno)):
        phone.do("offer_deal", player=player, clauses=[{"horse": player, "player": player}])
    page = show(screen, LAPTOP, reduced_motion="reduce")
    expect(page.locator(".offer")).to_contain_text("1 more offer")
    expect(page.locator(".offer")).to_have_count(1)
