"""A device's own check of the dice, against an honest table and against dishonest ones."""

import pytest
from playwright.sync_api import expect

from galoppo.table.game import dice
from galoppo.table.game.transaction import Transaction
from tests.browser import play
from tests.browser.access import assert_accessible
from tests.browser.test_controller import rivals

THROW, LOTS = Transaction.throw, dice.lots


def with_its_own_salt(tx, player=None, turn=None, salt="", *others, **named):
    THROW(tx, player, turn, salt and "chosen", *others, **named)


CHEATS = {
    "roll 1 is not what": (dice, "throw", lambda secret, turn, salt, count, *_: (6,) * count),
    "did not use the random value": (Transaction, "throw", with_its_own_salt),
    "the gate order does not": (dice, "lots", lambda *arguments: LOTS(*arguments)[::-1]),
    "does not match the hash": (dice, "commitment", lambda secret: "0" * 64),
}


def verdict_after_one_throw(server, show):
    """Anna throws once and reloads her phone. The rest of the race is then run at once."""
    screen, anna, _ = rivals(server)
    page = show(anna)
    page.evaluate("window.ownSalts = true")
    screen.start()
    page.locator(play.ROLL).click()
    expect(page.get_by_role("log")).to_contain_text("Anna rolls")
    page.reload()
    expect(page.locator(".controller")).to_be_visible()
    screen.do("run_rest")
    play.wait_for_phase(page, "paid")
    play.menu(page, "Are the dice fair?")
    return screen, page.locator(".fingerprints")


def test_an_honest_race_is_recomputed_and_the_screen_says_what_that_proves(server, show):
    screen, verdict = verdict_after_one_throw(server, show)
    rolls = screen.view["race"]["rolls"]
    expect(verdict.locator("p")).to_have_text([
        f"{rolls} rolls recomputed: all come from the secret behind the hash.",
        "The gate order comes from it too.",
        "1 roll from this device used its own random value.",
        "This device got the hash after the first bets, so it cannot tell that the secret was "
        "fixed before them.",
    ])  # fmt: skip
    expect(verdict.page.locator("dialog")).to_contain_text("whoever runs the server")
    assert_accessible(verdict.page)


@pytest.mark.parametrize("finding", CHEATS)
def test_a_dishonest_table_is_found_out(server, show, monkeypatch, finding):
    monkeypatch.setattr(*CHEATS[finding])
    _, verdict = verdict_after_one_throw(server, show)
    expect(verdict.locator("p")).to_have_count(1)
    expect(verdict.locator(".loss")).to_contain_text(finding)
