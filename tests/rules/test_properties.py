"""What holds in every evening, checked after every command of many random ones."""

import ast
import re
from pathlib import Path
from typing import get_args

import pytest

from galoppo import rules as r
from galoppo.locales import LANGUAGES, catalogue, explain
from galoppo.rules.running import is_decided
from tests.rules.evenings import SEEDS, random_evening


@pytest.fixture(scope="module")
def steps():
    return [step for seed in SEEDS for step in random_evening(seed)]


@pytest.fixture(scope="module")
def evenings(steps):
    return [step.after for step in steps if step.events]


def test_the_random_evenings_reach_every_command_event_and_transfer(steps):
    events = [event for step in steps for event in step.events]
    assert {type(step.command) for step in steps if step.events} == set(get_args(r.Command))
    assert {type(event) for event in events} == set(get_args(r.Event))
    assert {e.reason for e in events if e.type == "transfer"} == set(get_args(r.ledger.Reason))


def test_chips_plus_bank_are_constant_and_no_balance_is_negative(evenings):
    for evening in evenings:
        ledger = evening.ledger
        assert ledger.bank + sum(ledger.chips) == 0
        assert all(amount >= 0 for amount in ledger.chips + ledger.debts)


def test_the_bank_holds_exactly_what_the_book_says_during_betting(evenings):
    for evening in (evening for evening in evenings if evening.phase == "betting"):
        book, tournament = evening.book, evening.tournament
        owed = sum(receipt.stake for receipt in book.receipts)
        owed += evening.house.schedina_price * len(book.schedine)
        if tournament and not tournament.rounds:
            owed += tournament.fee * len(tournament.paid_entries)
        lines = (line for line in evening.ledger.account if line.reason not in ("start", "loan"))
        assert -sum(line.chips for line in lines) == owed


@pytest.mark.parametrize("seed", SEEDS[::3])
def test_replaying_the_log_gives_the_same_state(seed):
    steps = random_evening(seed)
    log = [event for step in steps for event in step.events]
    assert r.replay(steps[0].before, log) == steps[-1].after


def test_betting_choices_are_accepted_and_nothing_beyond_them(evenings):
    for at, evening in enumerate(evenings):
        if evening.phase != "betting":
            continue
        seat, horse = at % len(evening.players), at % len(evening.horses)
        choices = r.betting_choices(evening, seat)
        room = choices.stake_room[horse] if choices.stake_room else 0
        offered = {
            r.Vote(seat, at % 4): at % 4 in choices.laps,
            r.Bet(seat, horse, room): room > 0,
            r.Bet(seat, horse, room + 1): False,
            r.FillSchedina(seat, (0, 1, 2), (0, 1)): choices.schedina,
            r.Enter(seat, horse): choices.alone and horse in choices.entries,
            r.AnswerTeam(seat, horse, False): horse in choices.invitations,
            r.AnswerTeam(seat, horse, True): horse in choices.affordable,
        }
        assert {command: r.allowed(evening, command) for command in offered} == offered
        if horse in choices.entries:
            assert r.allowed(evening, r.Enter(seat, horse, _whip_round(evening, seat)))


def _whip_round(evening, seat):
    shares, short = [], evening.tournament.fee
    for player in dict.fromkeys((seat, *evening.present)):
        if chips := min(short, evening.ledger.chips[player]):
            shares.append(r.Share(player, chips))
            short -= chips
    return tuple(shares)


def test_rollers_and_deal_choices_are_accepted_and_nothing_beyond_them(evenings):
    for at, evening in enumerate(evenings):
        if evening.phase not in ("gate", "racing"):
            continue
        seat, race = at % len(evening.players), evening.race
        choices = r.deal_choices(evening, seat)
        offered = {
            r.Roll((1,) * race.dice, seat): seat in evening.rollers,
            r.OfferDeal(seat, (r.Clause(race.horse, seat),)): choices.offer,
        }
        for offer in evening.rights.offers:
            offered[r.AnswerOffer(seat, offer.number, True)] = offer.number in choices.answer
        assert {command: r.allowed(evening, command) for command in offered} == offered


def test_spur_and_ticket_choices_are_accepted_and_nothing_beyond_them(evenings):
    racing = [it for it in evenings if it.phase == "racing" and it.house.ticket_price != 10]
    assert any(map(r.on_sale, racing))
    for at, evening in enumerate(racing):
        seat, horse = at % len(evening.players), at % len(evening.horses)
        tickets = {(it.horse, it.number) for it in r.ticket_choices(evening, seat)}
        offered = {r.BuyTicket(seat, horse, n): (horse, n) in tickets for n in range(5)}
        reined = r.Roll((1,) * (evening.race.dice + 1), seat, spur="rein")
        offered[reined] = "rein" in r.spur_choices(evening, seat)
        assert {command: r.allowed(evening, command) for command in offered} == offered


def test_once_a_race_is_decided_no_roll_changes_a_chip(evenings):
    decided = [evening for evening in evenings if is_decided(evening)]
    assert decided
    for evening in decided[::3]:
        ledgers = set()
        for face in (1, 2, 3, 6):
            ending = evening
            while ending.phase == "racing":
                ending = r.play(ending, r.Roll((face,) * ending.race.dice))
            ledgers.add((ending.ledger, ending.tournament))
        assert len(ledgers) == 1


def test_every_refusal_met_explains_itself_in_both_languages(steps):
    refusals = {step.refusal.code: step.refusal for step in steps if step.refusal}
    assert len(refusals) > 35
    for refusal in refusals.values():
        english, italian = explain(refusal, "en"), explain(refusal, "it")
        assert english != italian
        assert "{" not in english + italian


def test_every_refusal_in_the_source_has_a_sentence_with_the_parameters_it_is_given():
    calls = [
        node
        for path in Path(r.__file__).parent.glob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call)
    ]
    implied = {
        "Refusal": set(),
        "require_whole": {"value", "low", "high"},
        "require_different": {"horse"},
    }
    checked = 0
    for call in calls:
        name = ast.unparse(call.func).rpartition(".")[2]
        if name in implied and isinstance(code := call.args[-1], ast.Constant):
            given = implied[name] | {keyword.arg for keyword in call.keywords}
            for text in (str(catalogue(lang)[f"refusal.{code.value}"]) for lang in LANGUAGES):
                assert set(re.findall(r"\{(\w+)\}", text)) <= given, code.value
            checked += 1
    assert checked > 50
