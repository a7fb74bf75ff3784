"""The rules page, opened at a table."""

from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.browser.chromium import PHONE
from tests.browser.play import button
from tests.browser.tables import open_table

HOUSE = {"payouts": [5, 4, 3], "max_stake": 30, "schedina_min_points": 2, "finale": 3}


def test_at_a_table_the_rules_state_its_own_payouts_and_limits(device):
    page = device(PHONE)
    open_table(page, ["Anna"], phones=False, house=HOUSE, schedina=True)
    button(page, "Rules").click()
    rules = page.locator(".rules")
    expect(rules).to_contain_text("home pay 5, 4 and 3 times the stake")
    expect(rules.locator(".table-rules")).to_contain_text("bet up to 30 chips")
    expect(rules.locator("mark")).to_have_text(
        [
            "At this table: Each player may bet up to 30 chips on a race.",
            "At this table: First pays ×5, second ×4 and third ×3. "
            "The last race is the Gran Premio: its payouts are multiplied by 3.",
            "At this table: A schedina needs at least 2 points to win.",
        ]
    )
    assert_accessible(page)


def test_a_table_that_sells_no_schedina_lists_no_rule_of_it(device):
    page = device(PHONE)
    open_table(page, ["Anna"], phones=False, house=HOUSE, schedina=False)
    button(page, "Rules").click()
    expect(page.locator(".table-rules")).to_contain_text("bet up to 30 chips")
    expect(page.locator(".table-rules")).not_to_contain_text("schedina", ignore_case=True)
