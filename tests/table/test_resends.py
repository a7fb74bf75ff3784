"""Commands that arrive twice or late, and devices that catch up."""

from galoppo import rules
from galoppo.table.game import requests as r
from galoppo.table.game.log import REMEMBERED_COMMANDS
from tests.table.tables import Table

BET = rules.Bet(0, 0, 10)


def test_a_resend_gets_the_first_answer_even_after_a_restart_and_a_race():
    table = Table()
    step = table.do("Anna", BET, id="once")
    assert table.do("Anna", BET, id="once") == step
    table.run_race().do("screen", rules.NextRace())
    table.start().restart()
    assert table.do("Anna", BET, id="once") == step
    assert not table.evening.book.receipts


def test_two_devices_may_use_the_same_id():
    table = Table()
    table.do("Anna", BET, id="1st")
    table.do("Bruno", rules.Bet(1, 0, 10), id="1st")
    assert len(table.evening.book.receipts) == 2


def test_a_command_that_was_not_saved_can_be_sent_again():
    table = Table()
    table.failure = "not_saved"
    assert table.refused("Anna", BET, id="again") == "not_saved"
    table.failure = None
    table.do("Anna", BET, id="again")
    assert table.evening.balances["Anna"] == 90


def test_a_resend_too_old_to_remember_is_stopped_by_its_race():
    table = Table()
    table.do("Anna", BET, id="old", race=1)
    table.run_race().do("screen", rules.NextRace())
    table.do("Anna", *[r.SetFace(0, 1)] * REMEMBERED_COMMANDS)
    assert table.refused("Anna", BET, id="old", race=1) == "other_race"


def test_a_device_is_told_exactly_what_it_missed():
    table = Table().back_all(0).start()
    table.throw()
    since = table.state.step
    table.throw()
    table.throw()
    rolls = table["Anna"].events("rolled")
    for _ in range(2):
        missed = table.connect(f"phone {_}", since=since).heard[0]["missed"]
        assert [event for event in missed if event["type"] == "rolled"] == rolls[1:]
        table.restart()
    assert "committed" in [event["type"] for event in table["newcomer"].heard[0]["missed"]]
