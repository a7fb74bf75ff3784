import pytest
from playwright.sync_api import expect

from tests.browser.access import assert_accessible
from tests.browser.play import button
from tests.serving import PATIENCE


@pytest.mark.process
def test_only_the_owner_is_offered_to_quit_and_is_asked_first(device, server):
    page = device((1280, 720), "#/rules")
    with page.expect_response("**/api/about"):
        page.get_by_role("link", name="Back").click()
    expect(button(page, "Quit Galoppo")).to_have_count(0)

    page = device((1280, 720), f"#owner={server.owner_key}")
    button(page, "Quit Galoppo").click()
    button(page, "Cancel").click()
    assert server.answers()
    button(page, "Quit Galoppo").click()
    page.locator("dialog .primary").click()
    expect(page.get_by_role("heading", name="Galoppo has closed")).to_be_focused()
    assert server.process.wait(PATIENCE) == 0
    assert_accessible(page)
