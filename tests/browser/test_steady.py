"""Nothing moves under a finger: these tests tap fixed places, with the table's answers held up."""

import pytest
from playwright.sync_api import expect

from tests.browser import play
from tests.browser.chromium import LAPTOP, PHONE, TABLET, TV
from tests.browser.play import button
from tests.browser.tables import open_table
from tests.browser.test_controller import rivals, typed
from tests.server.devices import Device

# From the page's next command on, the table's messages wait until `resume()`.
STALL = """() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
        WebSocket.prototype.send = send;
        const [deliver, held] = [this.onmessage, []];
        this.onmessage = (message) => held.push(message);
        window.resume = () => held.forEach(this.onmessage = deliver);
        this.send(text);
    };
}"""


def middle(control):
    control.click(trial=True)
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def keypad(page):
    """A function that taps where the keys are now, wherever they may go."""
    places = {key: middle(button(page, str(key))) for key in (1, 2, 3, 4, 5, 6, "Undo")}

    def tap(*keys):
        for key in keys:
            page.mouse.click(*places[key])
            if key == "Undo":
                page.wait_for_timeout(200)

    return tap


@pytest.mark.parametrize("size", [PHONE, PHONE[::-1], TABLET, TV])
def test_real_dice_and_undos_are_kept_in_order_through_a_stall(server, show, size):
    screen, anna, _ = rivals(server, dice="real")
    screen.start()
    page = show(screen, size)
    tap = keypad(page)
    page.evaluate(STALL)
    tap(5, 5, "Undo", 5, 6, 2, "Undo", 2, 3)
    expect(page.locator(".banner.offline")).to_be_visible()
    tap(4, 4, 1, 2, 3)  # the first horse is in the water on 11, and has one die
    screen.do("adjust", paused=True)
    screen.do("adjust", paused=False)
    anna.do("offer_deal", player=0, clauses=[{"horse": 0, "player": 0}])
    page.evaluate("resume()")
    assert typed(screen, 6) == [[5, 5], [5, 6], [2, 3], [4, 4], [1, 2], [3]]
    tap("Undo", "Undo", "Undo", 1, 1)
    assert typed(screen, 7)[-1] == [1, 1]
    assert sorted(runner["distance"] for runner in screen.view["race"]["runners"]) == [0, 2, 5, 11]


def test_an_undone_roll_is_marked_also_after_a_reload(server, show):
    screen, *_ = rivals(server, dice="real")
    screen.start()
    page = show(screen)
    keypad(page)(6, 6, "Undo", 2, 3)
    for _ in range(2):
        play.menu(page, "What happened")
        expect(page.locator("dialog li", has_text="rolls 12")).to_contain_text("Undone")
        expect(page.locator("dialog li", has_text="rolls 5")).not_to_contain_text("Undone")
        page.reload()


def test_a_double_click_uncovers_a_schedina_and_picks_no_horse(device):
    page = device(LAPTOP)
    open_table(page, ["Anna", "Bruno"], horses=12, schedina=True)
    button(page, "Schedina").click()
    page.mouse.dblclick(*middle(button(page, "Nobody is looking")), delay=40)
    expect(page.locator(".picks span", has_text="?")).to_have_count(5)
    page.locator("dialog .horses button").first.dblclick(delay=40)
    expect(page.locator(".picks button").first).to_contain_text("Furia")


def test_a_result_tapped_twice_is_entered_once_and_paid_through_a_stall(server, show):
    screen, *_ = rivals(server, dice="results")
    page = show(screen.start(), TABLET)
    page.evaluate(STALL)
    for horse in ("Furia", "Lampo", "Saetta"):
        page.mouse.dblclick(*middle(button(page, f"{horse} home")), delay=40)
    button(page, "Pay out").click(force=True)
    page.evaluate("resume()")
    screen.until_phase("paid")
    assert screen.view["result"]["finished"] == [0, 1, 2]


def test_a_tap_meant_for_a_cheer_does_not_throw_the_dice_that_have_just_arrived(server, show):
    screen, anna, bruno = rivals(server)
    screen.start()
    page = show(bruno)
    x, y = middle(button(page, "Forza!", exact=False))
    page.evaluate(
        """([x, y]) => void new MutationObserver((_, observer) => {
            if (!document.querySelector(".roll")) return;
            window.hit = document.elementFromPoint(x, y).closest("button") !== null;
            observer.disconnect();
        }).observe(document.body, { subtree: true, childList: true })""",
        [x, y],
    )
    anna.do("hand_over", player=0, to=1, turn=1)
    expect(page.locator(".answer")).to_have_text("Anna gives you the dice!")
    assert page.evaluate("hit") is False
    page.mouse.click(*middle(page.locator(".roll")))
    expect(page.get_by_role("log")).to_contain_text("Bruno rolls")


def test_an_offer_gets_its_no_and_its_yes_and_the_deal_stays_in_view(server, show):
    screen, anna, bruno = rivals(server)
    screen.do("close_bets")
    page = show(anna)
    clauses = [{"horse": 0, "player": 1, "rolls": 2}, {"horse": 0, "player": 0}]
    for offer, (accept, answer) in enumerate([(False, "Bruno says no"), (True, "Yes")], 1):
        anna.do("offer_deal", player=0, clauses=clauses)
        bruno.do("answer_offer", player=1, offer=offer, accept=accept)
        expect(page.locator(".answer")).to_contain_text(answer)
    page.reload()
    button(page, "Not now").click()
    button(page, "Ready to race").click()
    expect(page.locator(".in-force")).to_contain_text("Bruno rolls 2 times, then always Anna")


def test_the_holder_chooses_between_two_shouts_and_both_hear_the_answer(server, show):
    screen, anna, bruno = rivals(server)
    carla = Device(server)
    carla.join(screen.code)
    carla.do("sit", name="Carla")
    for horse in range(4):
        carla.do("bet", player=2, horse=horse, stake=1)
    screen.start()
    hers, his = show(anna), show(bruno)
    bruno.do("call_dice", player=1, turn=1)
    carla.do("call_dice", player=2, turn=1)
    button(hers, "Give to Carla").click()
    expect(his.locator(".answer")).to_have_text("No: Anna gives the dice to Carla.")


def test_after_passing_the_dice_space_rolls(device):
    page = device(LAPTOP)
    open_table(page, ["Anna", "Bruno"])
    play.bet(page, "Furia")
    play.ready(page)
    play.ready(page)
    button(page, "Start!").click()
    button(page, "Pass the dice").click()
    page.locator("dialog .faces button").click()
    expect(page.locator(play.ROLL)).to_contain_text("Bruno")
    page.keyboard.press("Space")
    expect(page.get_by_role("log")).to_contain_text("Bruno rolls")
    expect(page.locator("dialog")).to_have_count(0)
