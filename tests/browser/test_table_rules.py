"""The rules page, opened at a table."""

from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.browser.chromium import PHONE
from tests.browser.play import button

HOUSE = {"payouts": [5, 4, 3], "max_stake": 30, "schedina_min_points": 2, "finale": 3}
OPEN_TABLE = """async (house) => {
    const key = Object.entries(localStorage).find(([name]) => name.endsWith("key"))[1];
    const answer = await fetch("api/tables", {
        method: "POST",
        headers: {"x-galoppo-key": key.replaceAll('"', "")},
        body: JSON.stringify({house, phones: false, guests: [{name: "Anna"}]}),
    });
    return (await answer.json()).code;
}"""


def test_at_a_table_the_rules_state_its_own_payouts_and_limits(device):
    page = device(PHONE)
    expect(page.get_by_role("link").first).to_be_visible()
    page.goto(f"{page.url.split('#')[0]}#/t/{page.evaluate(OPEN_TABLE, HOUSE)}")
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
