"""A family around one laptop."""

import tomllib

import pytest
from playwright.sync_api import expect

from tests.browser import play
from tests.browser.access import assert_accessible
from tests.browser.chromium import LAPTOP, PHONE
from tests.browser.commands import galoppo_json
from tests.browser.page_time import fast_forward
from tests.browser.play import button


def test_an_evening_with_bots_a_team_and_schedine_scores_as_shown(device, server, tmp_path):
    page = device(LAPTOP, f"#owner={server.owner_key}")
    code = play.new_game(
        page, "On this screen", ["Anna", "Bruno"], bots=2, races=2, on=["Torneo", "Schedina"]
    )
    expect(page.locator(".players .ready")).to_have_count(2)
    button(page, "2 laps", exact=False).click()
    play.bet(page, "Furia")
    expect(page.locator(".bet-pays b")).to_have_text(["40", "30", "20"])
    play.fill_schedina(page, "Furia", "Lampo", "Saetta", "Tuono", "Brezza")
    play.enter(page, "", "Bruno")
    button(page, "Count me in").click()
    play.ready(page)
    play.bet(page, "Furia", 5)
    play.bet(page, "Lampo", 25)
    button(page, "1 lap", exact=False).click()
    play.enter(page, "")  # a second entry, whatever the bots decide
    play.fill_schedina(page, "Lampo", "Furia", "Tuono", "Furia", "Saetta")
    play.ready(page)

    play.wait_for_phase(page, "gate")
    expect(page.locator(".order h2")).to_have_text("Lap 1 of 1")
    assert play.offer(page, "Bruno", "two", offerer="Anna") <= 4
    play.menu(page, "What happened")
    expect(page.locator("dialog")).to_contain_text("Bruno takes the next 2 rolls for Furia")
    play.close_dialog(page)
    button(page, "Start!").click()
    play.race([page])
    play.after_race(page, "Accounts")
    expect(page.locator(".account")).to_have_count(4)
    expect(page.locator(".schedine")).to_contain_text("Bruno")
    expect(page.locator(".bracket")).to_contain_text("Anna and Bruno")
    play.close_dialog(page)

    while page.get_by_role("button", name="Next").count():
        page.get_by_role("button", name="Next").click()
        play.bet(page, "Saetta", 1)
        play.ready(page)
        play.ready(page)
        button(page, "Start!").click()
        play.race([page])
        play.skip_ceremony(page)
    button(page, "Final standings").click()
    shown = play.standings(page)
    sheet = play.export(page, tmp_path / "evening.toml")
    score = galoppo_json("score", sheet)
    assert score["balances"] == shown
    assert any(race["champion"] for race in score["races"])
    assert {"Anna", "Bruno"} <= score["races"][0]["schedina_points"].keys()
    entries = tomllib.loads(sheet.read_text("utf-8"))["races"][0]["tournament"]["entries"]
    assert {"Anna": 5, "Bruno": 5} in [entry["paid"] for entry in entries]

    play.menu(page, "Are the dice fair?")
    verdicts = galoppo_json("verify", sheet)["races"]
    assert {verdict["finding"] for verdict in verdicts} == {"fits"}
    expect(page.locator(".fingerprints .code")).to_have_text([v["fingerprint"] for v in verdicts])
    expect(page.locator(".fingerprints")).not_to_contain_text("draw does not")
    play.close_dialog(page)

    button(page, "Rematch").click()
    play.wait_for_phase(page, "betting")
    assert play.code_of(page) != code
    expect(page.locator(".counter")).to_contain_text("100 chips")
    page.goto(page.url.split("#")[0] + "#/")
    expect(page.locator(".saved li")).to_have_count(2)


@pytest.mark.process
def test_a_reload_and_a_restart_resume_at_the_same_roll(device, server):
    page = device(LAPTOP)
    play.new_game(page, "On this screen", ["Anna"])
    for horse in ("Furia", "Lampo", "Saetta", "Tuono"):
        play.bet(page, horse, 1)
    play.ready(page)
    button(page, "Start!").click()
    for rolls in (1, 2):
        page.locator(play.ROLL).click()
        expect(page.get_by_role("log").get_by_text("Anna rolls")).to_have_count(rolls)
    expect(page.locator(play.ROLL)).to_be_visible()
    headline, order = page.locator(".headline").inner_text(), page.locator(".order .tag")
    before = order.all_inner_texts()
    server.restart()
    page.reload()
    expect(page.locator(".headline")).to_have_text(headline, use_inner_text=True)
    assert order.all_inner_texts() == before


@pytest.mark.media
def test_the_whole_game_can_be_played_by_keyboard(device):
    page = device(LAPTOP)

    def press(selector):
        target = page.locator(selector).first
        expect(target).to_be_visible()
        for _ in range(80):
            if target.evaluate("it => it === document.activeElement"):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {selector}")

    press("a.mode")
    expect(page.get_by_label("Player 1", exact=True)).to_be_focused()
    page.keyboard.type("Anna\n")
    expect(page.get_by_label("Player 2", exact=True)).to_be_focused()
    page.keyboard.press("Enter")
    press(".stall")
    press(".chips button")
    expect(page.locator(".own-receipts")).to_contain_text("Furia")
    press(".done")
    press("button.start")
    with fast_forward([page]):
        for _ in range(2000):
            if play.phase(page) == "paid":
                break
            if page.locator(play.ROLL).count():
                page.keyboard.press("Space")
            page.wait_for_timeout(60)
    press(".foot .primary")
    play.wait_for_phase(page, "betting")


def test_a_device_speaks_its_own_language(device):
    page = device(PHONE, locale="it-IT")
    play.unfold_home(page)
    page.get_by_role("link", name="Regole").click()
    expect(page.locator(".rules")).to_contain_text("Decisione")
    expect(page.locator("html")).to_have_attribute("lang", "it")
    assert_accessible(page)
    button(page, "English").click()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    page.reload()
    expect(page.locator(".rules")).to_contain_text("Ruling")
    expect(page.get_by_role("link", name="Scommesse")).to_be_visible()
