"""A tap that was made in time counts, however the network holds it up."""

from functools import partial

import pytest

from galoppo import rules
from galoppo.table.game import requests as r
from galoppo.table.live.messages import LastCall, Look
from tests.guests.halls import Hall

ATTENTIVE = Look(odds=False, attentive=True)


def countdown():
    table = Hall()
    table.do("screen", r.Adjust(countdown=30))
    tap = partial(table.do, "Anna", rules.Bet(0, 0, 10))
    return table, tap, lambda: table.evening.phase != "betting"


def guests_countdown():
    table = Hall.night("Anna")
    table.do("screen", r.Adjust(countdown=30))
    tap = partial(table.stand, "Anna", rules.Bet(0, 0, 10))
    return table, tap, lambda: table.evening.phase != "betting"


def guests_throw():
    table = Hall.night("Anna")
    table.stand("Anna", *(rules.Bet(0, horse, 1) for horse in range(len(table.evening.horses))))
    table.start()
    return table, lambda: table.do("Anna", r.Throw(1, "s")), lambda: table.turn > 1


def shared_throw():
    table = Hall().back_all(0, 1).start()
    tap = partial(table.do, "Anna", r.Throw(1, "s", 0))
    return table, tap, lambda: table.evening.rights.overdue


@pytest.fixture(params=[countdown, guests_countdown, guests_throw, shared_throw])
def called(request):
    """A table whose limit has just run out, Anna's tap, and a test of whether she is too late."""
    table, tap, too_late = request.param()
    table.tell("Anna", ATTENTIVE)
    while not table.last("Anna", "last_call"):
        assert not too_late()
        table.wait(0.25)
    return table, tap, too_late


def answer(table):
    table.tell("Anna", LastCall(table.last("Anna", "last_call")["number"]))
    table.wait(0.01)


def test_a_tap_counts_after_a_stall_and_a_reconnection(called):
    table, tap, too_late = called
    table.wait(9)
    table.disconnect("Anna")
    table.wait(3)
    table.connect("Anna")
    table.tell("Anna", ATTENTIVE)
    assert table.last("Anna", "last_call") and not too_late()
    tap()


def test_the_table_goes_on_as_soon_as_the_call_is_answered(called):
    table, _, too_late = called
    answer(table)
    assert too_late()


def test_a_phone_that_is_put_away_is_not_waited_for(called):
    table, _, too_late = called
    table.tell("Anna", Look(odds=False))
    table.wait(0.01)
    assert too_late()


def test_a_phone_that_never_answers_holds_the_table_up_only_for_a_while(called):
    table, _, too_late = called
    table.wait(13.01)
    assert too_late()


@pytest.mark.parametrize(("gone_for", "waited_for"), [(5, True), (20, False)])
def test_only_a_connection_that_was_lost_just_now_is_waited_for(gone_for, waited_for):
    table, _, too_late = countdown()
    table.tell("Anna", ATTENTIVE)
    table.wait(31 - gone_for)
    table.disconnect("Anna")
    table.wait(gone_for + 1)
    assert too_late() != waited_for
