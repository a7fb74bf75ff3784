"""What a device is offered is accepted, and what it is not offered is refused."""

from random import Random
from typing import get_args

import pytest

from galoppo import rules
from galoppo.rules import Clause, Refusal
from galoppo.table.game import permissions
from galoppo.table.game import requests as r
from galoppo.table.game.handling import handle
from galoppo.table.game.programme import Programme
from galoppo.table.game.roles import Situation
from galoppo.table.game.state import Actor, hashed
from galoppo.table.game.transaction import Transaction
from galoppo.table.view.mine import mine_of
from tests.table.tables import HORSES, PASS, Table
from tests.table.test_any_evening import DEVICES, SHORT, any_request

# These depend on the request's values or on whose roll it is, which `may` leaves to the view.
ABOUT_VALUES = {
    "not_your_roll", "not_enough_chips", "no_such_bet", "no_schedina", "horse_entered",
    "not_invited", "not_in_team", "offer_open", "offer_gone", "horse_out", "hand_to_self",
    "result_duel_open", "pass_spent", "face_taken", "cannot_call", "nobody_called",
}  # fmt: skip


def refusal(state, actor, request, host_gone):
    try:
        if request == "rematch":
            permissions.require_route(state, actor, "rematch")
        else:
            now = "gone" if host_gone else "online"
            handle(Transaction(state, Random(0), dry=True), actor, request, now)
    except Refusal as refused:
        return refused.code
    return None


def requests(state, seat):
    evening, roller = state.evening, seat
    turn, dice = (evening.race.rolls + 1, 2) if evening.race else (1, 2)
    dice = evening.race.dice if evening.phase == "racing" else dice
    seat = 0 if seat is None else seat
    named = {"add_bot": r.Sit("New", "careful"), "rematch": "rematch"}
    return named | {request.type: request for request in (
        r.Sit("New"), r.UsePass(PASS), r.TakeHost(), r.Adjust(), rules.Begin(HORSES),
        rules.Vote(seat, 1), rules.Bet(seat, 0, 1), rules.WithdrawBet(seat, 0), rules.Ready(seat),
        rules.FillSchedina(seat, (0, 1, 2), (0, 1)), rules.WithdrawSchedina(seat), r.CloseBets(),
        rules.OpenTournament(1), rules.Enter(seat, 0), rules.AnswerTeam(seat, 0, True),
        rules.WithdrawEntry(seat, 0), rules.Start(), r.Throw(turn, "s", roller), r.RunRest(),
        r.TypeRoll(turn, (1,) * dice, roller), rules.GiveResult((0, 1, 2, 3)),
        r.Correct(state.undo[-1].step if state.undo else 1), rules.HandOver(seat, seat),
        rules.OfferDeal(seat, (Clause(0, seat),)), rules.AnswerOffer(seat, 999, True),
        rules.WithdrawOffer(seat), rules.NextRace(), rules.AddRaces(), rules.End(),
        r.SetFace(seat, 7), r.GateReady(seat), r.CallDice(seat, turn), r.KeepDice(seat, turn),
        r.ExtendCountdown(30), r.SetProgramme(Programme()), r.IssueHostPass(PASS),
        r.AnswerKnock(1, False), rules.BuyTicket(seat, 0, 1), rules.CloseSale(),
    )}  # fmt: skip


def seat_requests(seat):
    named = {"bot_in": r.SetBot(seat, "careful"), "bot_out": r.SetBot(seat, None)}
    others = r.TakeSeat, r.PassHost, rules.Leave, rules.ComeBack, r.Remove
    return named | {q.type: q for q in (*(kind(seat) for kind in others), r.IssuePass(seat, PASS))}


def check(state, actor, host_gone):
    told = mine_of(state, Situation.of(state, "gone" if host_gone else "online"), actor)
    asked = requests(state, next(iter(told.playing), None))
    assert asked.keys() == set(get_args(permissions.Action))
    for name, request in asked.items():
        code = refusal(state, actor, request, host_gone)
        if name in told.may:
            assert code is None or code in ABOUT_VALUES, (name, code)
        elif name == "take_host":
            hidden = told.host or not host_gone or state.evening.phase == "ended"
            assert code or hidden or not (told.playing or told.owner)
        elif name in ("start", "next_race", "run_rest"):
            assert code or not (told.host or told.playing), name
        else:
            assert code, name
    for_others = (requests(state, None)[name] for name in ("throw", "type_roll"))
    assert told.rolls_for_others == any(not refusal(state, actor, q, False) for q in for_others)
    for seat, actions in enumerate(told.seat_actions):
        at, staying = state.seats[seat], state.evening.players[seat].staying
        hidden = {
            "bot_in": at.bot or not staying,
            "bot_out": not (at.bot and at.key),
            "take_seat": seat in told.seats,
            "pass_host": seat in told.seats,
            "leave": state.evening.phase in ("gate", "racing"),
            "remove": not staying,
        }
        for name, request in seat_requests(seat).items():
            accepted = refusal(state, actor, request, host_gone) is None
            assert (name in actions) == (accepted and not hidden.get(name)), (name, seat)
    return told.may


@pytest.mark.slow
@pytest.mark.parametrize("dice", ["digital", "real", "results"])
def test_the_offer_and_the_refusals_agree(dice):
    rng, offered = Random(dice), set()
    table = Table(bots=["reckless"], begin=False, dice=dice, course=SHORT)
    for _ in range(400):
        name, request = any_request(rng, table)
        if not refusal(table.state, Actor(hashed(name)), request, False):
            table.do(name, request)
        actor = Actor(hashed(rng.choice(DEVICES)), owner=rng.random() < 0.2)
        offered.update(check(table.state, actor, host_gone=rng.random() < 0.3))
    assert {"bet", "start", "next_race", "take_host", "end"} <= offered


def test_only_the_host_is_offered_a_rematch():
    table = Table()
    table.do("screen", rules.End())
    assert "rematch" in check(table.state, table["screen"].device.actor, False)
    assert "rematch" not in check(table.state, table["Anna"].device.actor, False)


def test_a_device_is_told_when_it_may_take_over():
    table = Table()
    table.disconnect("screen")
    assert "take_host" not in table["Anna"].mine["may"]
    table.wait(61)
    assert "take_host" in table["Anna"].mine["may"]
    table.connect("screen")
    assert "take_host" not in table["Anna"].mine["may"]
