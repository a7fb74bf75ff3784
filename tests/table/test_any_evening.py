"""What holds after any sequence of requests, legal or not, from any devices."""

import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from pydantic import TypeAdapter

from galoppo import rules
from galoppo.formats.layout import Course
from galoppo.history.proof import verify
from galoppo.history.story import story
from galoppo.locales import explain
from galoppo.rules import Board, Clause, HouseRules, Refusal, Share
from galoppo.store.games import whole_log
from galoppo.table.game import requests as r
from galoppo.table.game.log import fold
from galoppo.table.game.state import hashed
from galoppo.table.view.sections import view_of
from galoppo.table.view.shapes import View
from galoppo.table.words.phrases import Phrase, render
from tests.table.tables import HORSES, PASS, PEOPLE, Table

DEVICES = ("screen", *PEOPLE, "Dario")
VIEW = TypeAdapter(View)
PHRASE = TypeAdapter(Phrase)
SHORT = Course(Board(14, (3, 8), (5, 10), (7,)))


def any_request(rng, table):
    """Mostly what the phase calls for, and now and then anything at all."""
    evening, state = table.evening, table.state
    seat, other = (rng.randrange(len(state.seats) or 1) for _ in range(2))
    horse, picks = rng.randrange(4), tuple(rng.sample(range(4), 4))
    turn = table.turn if evening.race else 1
    faces = (rng.randint(1, 6), rng.randint(1, 6))
    if evening.phase == "racing":
        faces = faces[: evening.race.dice]
    spur = rng.choice(["spur", "rein"])
    palio = [
        r.Throw(turn, "salt", seat, spur=spur), r.TypeRoll(turn, (*faces, 3), seat, spur=spur),
        rules.BuyTicket(seat, horse, rng.choice([1, 1, 2])),
    ] * 3 + [rules.CloseSale()]  # fmt: skip
    undo = [r.Correct(state.undo[-1].step)] if state.undo else []
    offers = [offer.number for offer in evening.rights.offers]
    deals = [
        rules.OfferDeal(seat, (Clause(horse, other, 2), Clause(horse, seat))),
        rules.WithdrawOffer(seat),
        *(rules.AnswerOffer(seat, number, rng.random() < 0.8) for number in offers * 3),
    ]
    by_phase = {
        "gathering": [rules.Begin(HORSES), r.Remove(seat), r.Sit(f"P{state.step}")],
        "betting": [
            rules.Bet(seat, horse, rng.randint(1, 25)), rules.WithdrawBet(seat, horse),
            rules.Vote(seat, rng.randint(1, 2)), rules.Ready(seat), rules.OpenTournament(4),
            rules.FillSchedina(seat, picks[:3], picks[2:]), rules.WithdrawSchedina(seat),
            rules.Enter(seat, horse), rules.Enter(seat, horse, (Share(seat, 1), Share(other, 3))),
            rules.AnswerTeam(seat, horse, True), rules.WithdrawEntry(seat, horse),
            rules.Bet(seat, horse, 1), r.CloseBets(), *undo[: rng.random() < 0.3],
        ],
        "gate": [rules.Start(), *deals],
        "racing": [
            *[r.Throw(turn, "salt"), r.TypeRoll(turn, faces)] * 5, *deals, *undo,
            r.Throw(turn, "salt", seat), rules.HandOver(seat, other),
            rules.GiveResult(picks[:3], picks[3:]), *(palio if evening.house.spurs else ()),
        ],
        "paid": [rules.NextRace(), rules.NextRace(), rules.AddRaces(), *undo],
    }  # fmt: skip
    any_time = [
        rules.Leave(seat), rules.ComeBack(seat), rules.ComeBack(other), r.Sit(f"P{state.step}"),
        r.SetBot(seat, rng.choice(["reckless", None])), r.Remove(seat), r.IssuePass(seat, PASS),
        r.UsePass(PASS), r.TakeSeat(seat), r.PassHost(seat), r.RunRest(),
        r.Adjust(speed="fast", paused=rng.random() < 0.1, countdown=rng.choice([0, 60])),
        r.Adjust(paused=False), *rng.choice(list(by_phase.values())),
    ]  # fmt: skip
    request = rng.choice(by_phase[evening.phase] if rng.random() < 0.8 else any_time)
    own = getattr(request, "player", None) is not None and state.seats and rng.random() < 0.8
    key = state.seats[seat].key if own else state.host
    sender = next((name for name in DEVICES if hashed(name) == key), None)
    return sender if sender and rng.random() < 0.95 else rng.choice(DEVICES), request


def check_views(table):
    assert table["screen"].view == json.loads(VIEW.dump_json(view_of(table.state)))
    for name, device in list(table.devices.items()):
        fresh = table.connect(name)
        table.disconnect(name)
        table.devices[name] = device
        assert (device.view, device.mine) == (fresh.view, fresh.mine)
        if name != "screen":
            break


def check_words(heard):
    while heard:
        for line in heard.pop().get("lines", ()):
            assert render(PHRASE.validate_python(line), "it")


def check_log(table):
    saved, past = table.load(table.code), table.history()
    assert saved.state == table.state
    assert past.evening == table.evening
    if table.evening.phase in ("racing", "paid", "ended"):
        assert table.scored()["balances"] == table.evening.balances
        assert story(past).pages[-1].worth == table.evening.ledger.worth
        assert not any(verdict.failed for verdict in verify(table.export().encode()))


@pytest.mark.filterwarnings("error:Pydantic serializer")
@pytest.mark.parametrize("dice", ["digital", "real", "results"])
@pytest.mark.parametrize("seed", range(6))
def test_views_log_and_export_always_agree(seed, dice, caplog):
    rng, done = Random(f"{seed}{dice}"), Counter()
    house = HouseRules(starting_money=30, loan=10, dice_right=rng.choice(["turns", "first"]))
    course = SHORT
    if seed >= 4:  # The longer board keeps tickets on sale for a while.
        house = replace(house, spurs=2, tickets=2, ticket_price=2)
        course = Course(replace(SHORT.board, squares=26))
    table = Table(bots=["reckless"], begin=False, seed=seed, dice=dice, house=house, course=course)
    for number in range(1, 301):
        name, request = any_request(rng, table)
        try:
            table.do(name, request)
            done[request.type] += 1
        except Refusal as refusal:
            assert explain(refusal, "en") != explain(refusal, "it")
        if rng.random() < 0.1:
            table.wait(rng.choice([1, 5, 25]))
        check_words(table["screen"].heard)
        table.devices = dict(rng.sample(list(table.devices.items()), len(table.devices)))
        check_views(table)
        if table.evening.phase == "ended":
            break
        if number % 100 == 0:
            check_log(table)
            table.restart()
    assert len(done) > 10 and not caplog.messages


def test_a_snapshot_is_the_same_as_the_whole_log():
    table = Table().back_all(0).run_race()
    table.do("screen", rules.NextRace(), r.Adjust(speed="slow"), r.IssuePass(0, PASS))
    table.start()
    (snapshot,) = table.database.execute("SELECT snapshot FROM games").fetchone()
    assert json.loads(snapshot)["step"] == table.state.step
    assert fold(None, whole_log(table.database, table.code)) == table.load(table.code).state
