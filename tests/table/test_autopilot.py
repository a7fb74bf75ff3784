"""What bots and the bank do by themselves."""

import pytest

from galoppo import rules
from galoppo.bots import CHARACTERS
from galoppo.rules import Clause, HouseRules, Share
from galoppo.table.game import requests as r
from tests.table.tables import OPENING, Table

BOTS = list(CHARACTERS)


@pytest.mark.parametrize("dice_right", ["turns", "first"])
@pytest.mark.parametrize("seed", range(3))
def test_a_table_of_bots_plays_a_whole_evening(seed, dice_right, caplog):
    house = HouseRules(races=2, dice_right=dice_right, loan=10)
    table = Table((), BOTS, seed=seed, bot_rng=seed, house=house, tournament_fee=5)
    table.wait(36_000)
    assert table.evening.phase == "ended"
    assert table.scored()["balances"] == table.evening.balances
    assert table["screen"].events("voted")
    assert not caplog.records


@pytest.mark.parametrize("dice_right", ["turns", "first"])
@pytest.mark.parametrize("dice", ["digital", "real", "results"])
def test_bots_prepare_in_every_mode_and_roll_only_digital_dice(dice, dice_right, caplog):
    table = Table(["Anna"], BOTS, dice=dice, house=HouseRules(dice_right=dice_right))
    table.wait(10)
    assert sorted(table.evening.book.ready) == [1, 2, 3, 4]
    assert not table.evening.book.votes  # the length is for people to choose
    table.do("Anna", rules.Ready(0), rules.Start())
    table.wait(3600)
    if dice == "digital":
        assert table.evening.phase == "paid"
        table.wait(3600)
        assert table.evening.phase == "paid"
    else:
        assert (table.evening.phase, table.turn) == ("racing", 1)
        assert not table.evening.rights.offers
    assert not caplog.records


def test_the_bank_rolls_only_for_horses_that_nobody_backed():
    table = Table().back_all(0)
    table.do("Anna", rules.WithdrawBet(0, 2))
    table.start()
    while table.evening.phase == "racing":
        table.throw() if table.evening.rollers else table.wait(1)
    for roll in table["Anna"].events("rolled"):
        assert (roll["player"], roll["salt"]) == ((None, "") if roll["horse"] == 2 else (0, "s"))


def test_a_bot_does_not_repeat_an_offer_that_was_refused(monkeypatch):
    monkeypatch.setattr(CHARACTERS["reckless"], "bets", lambda *_: {0: 5})
    monkeypatch.setattr(CHARACTERS["reckless"], "offer", lambda *_: (Clause(0, 1),))
    table = Table(["Anna"], ["reckless"])
    table.wait(10)
    table.back_all(0).start()
    while table.evening.race.round < 3:
        table.wait(5)
        for offer in table.evening.rights.offers:
            table.do("Anna", rules.AnswerOffer(0, offer.number, False))
        if table.evening.rollers == (0,):
            table.throw()
    assert len(table["Anna"].events("offered")) == 1


def test_first_to_tap_gives_people_a_head_start_over_bots():
    table = Table(["Anna", "Bruno"], house=HouseRules(dice_right="first")).back_all(0, 1).start()
    table.do("Bruno", r.SetBot(1, "shrewd"))
    table.wait(OPENING + 1.9)
    assert table.turn == 1
    table.wait(0.2)
    assert [roll["player"] for roll in table["Anna"].events("rolled")] == [1]


def test_a_bot_answers_an_invitation_before_it_is_ready():
    table = Table(["Anna"], ["reckless"], tournament_fee=10)
    table.wait(10)
    horse = table["Anna"].view["betting"]["choices"][0]["entries"][0]
    table.do("Anna", rules.Enter(0, horse, (Share(0, 5), Share(1, 5))), rules.Ready(0))
    table.wait(10)
    assert table.evening.phase == "gate"
    assert table.evening.tournament.entry(horse).team == (0, 1)


def test_bots_enter_a_tournament_opened_late_and_leave_horses_for_people():
    table = Table(bots=["reckless"] * 3)
    table.wait(10)
    table.do("screen", rules.OpenTournament(5))
    table.wait(10)
    assert len(table.evening.tournament.entries) == 1


@pytest.mark.parametrize(("character", "struck"), [("shrewd", True), ("careful", False)])
def test_a_bot_answers_an_offer_in_character(character, struck):
    table = Table(["Anna", "Bruno"])
    table.do("Bruno", rules.Bet(1, 0, 10))
    table.do("screen", r.CloseBets())
    table.do("Anna", rules.OfferDeal(0, (Clause(0, 0),)))
    table.do("Bruno", r.SetBot(1, character))
    table.wait(2)
    assert bool(table["Anna"].events("deal_struck")) == struck
    assert not table.evening.rights.offers


def test_a_bot_withdraws_an_offer_that_nobody_answers():
    table = Table(["Anna", "Bruno"]).back_all(0).start()
    table.do("Bruno", rules.OfferDeal(1, (Clause(0, 1),)), r.SetBot(1, "shrewd"))
    table.wait(19.9)
    assert table.evening.rights.offers
    table.wait(0.2)
    assert table["Anna"].events("offer_ended")[0]["why"] == "withdrawn"


def test_the_bank_tries_again_when_the_disk_recovers():
    table = Table().start()
    table.failure = "not_saved"
    table.wait(60)
    assert (table.turn, table["Anna"].heard[-1]["code"]) == (1, "not_saved")
    table.failure = None
    table.wait(600)
    assert table.evening.phase == "paid"
