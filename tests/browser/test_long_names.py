"""A family's names are long, and often differ only at the end."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import LAPTOP, PHONE
from tests.browser.conditions import CUT_SHORT
from tests.browser.play import button
from tests.server.devices import back_all, evening

NAMES = ("Nonna Mariagrazia", "Zio Gianfranco", "Zio Gianfilippo", "Leo")
BOXES = "(parts) => parts.map((part) => part.getBoundingClientRect().toJSON())"


def cut_short(page, part, text):
    expect(page.locator(part)).to_contain_text(text)
    return page.locator(f"{part} *").evaluate_all(CUT_SHORT)


def test_a_long_name_is_whole_while_betting_and_rolling(server, show):
    name = NAMES[0]
    screen, nonna = evening(server, [name], dice="real", phones=True)
    tv = show(screen, LAPTOP)
    back_all(nonna)
    assert cut_short(tv, ".players", name) == []
    screen.start()
    assert cut_short(tv, ".headline h2", name) == cut_short(tv, ".standings-now", name) == []


def test_names_are_whole_while_the_room_waits_for_bets_and_at_the_gate(server, show):
    screen, nonna, *others = evening(server, NAMES, phones=True)
    back_all(nonna)
    nonna.do("ready", player=0)
    tv, phone = show(screen, LAPTOP), show(nonna)
    expect(phone.locator(".players")).to_be_visible()
    assert cut_short(phone, ".players", NAMES[0]) == []

    screen.do("close_bets")
    assert cut_short(phone, ".gate-status", "4 are still haggling") == []
    assert cut_short(tv, ".standings-now", NAMES[0]) == []
    expect(phone.locator(".gate-status .unseen")).to_contain_text(NAMES[2])

    for seat, player in ((0, nonna), (2, others[1])):
        player.do("gate_ready", player=seat, ready=True)
    expect(phone.locator(".gate-status")).to_have_text("Still haggling: Zio Gianfranco and Leo")
    assert cut_short(phone, ".gate-status", "Leo") == []


@pytest.mark.parametrize("size", [PHONE, LAPTOP])
def test_the_storys_chart_holds_whole_names_that_do_not_overlap(server, show, size):
    screen, *_ = evening(server, (*NAMES, "MAMMA E PAPÀ"), dice="results", house={"races": 1})
    screen.do("close_bets").do("start").do("give_result", finished=[0, 1, 2], lamed=[]).do("end")
    page = show(screen, size)
    button(page, "The story").click()
    rows = [*" ".join(NAMES).split(), "MAMMA E", "PAPÀ"]
    expect(page.locator(".chart tspan")).to_have_text(rows)
    [chart] = page.locator(".chart").evaluate_all(BOXES)
    names = page.locator(".chart .name").evaluate_all(BOXES)
    assert max(name["right"] for name in names) <= chart["right"]
    assert chart["top"] <= names[0]["top"] and names[-1]["bottom"] <= chart["bottom"]
    for upper, lower in pairwise(names):
        assert upper["bottom"] <= lower["top"] + 1
