"""Exporting a game and importing the sheet gives the same game."""

import tomllib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
import tomli_w

from galoppo import rules
from galoppo.formats.score import score
from galoppo.formats.sheet import read_sheet
from galoppo.history.importing import from_sheet
from galoppo.history.proof import verify
from galoppo.history.story import story
from galoppo.rules import Clause, HouseRules, Refusal, Share
from galoppo.rules import events as e
from galoppo.table.game import requests as r
from galoppo.table.game.state import FACES, hashed
from tests.table.tables import PASS, Table
from tests.table.test_any_evening import SHORT, any_request

OLD_SHEETS = sorted((Path(__file__).parents[1] / "fixtures/format-1").glob("*.toml"))


def imported(text):
    return Table(first=from_sheet(text.encode(), hashed("screen"), Random(5)))


def the_game(table):
    """All that a sheet carries. Sealed schedine are taken back first, since it does not."""
    state, evening, past = table.state, table.evening, table.history()
    betting, rights = evening.phase == "betting", evening.rights
    sealed = [slip.player for slip in evening.book.schedine if betting]
    evening = rules.play(evening, *map(rules.WithdrawSchedina, sealed))
    tournament = None if evening.phase == "ended" else evening.tournament
    under_way = evening.phase in ("betting", "gate", "racing")
    return {
        "setup": replace(state.setup, phones=False),
        "settings": replace(state.settings, paused=False),
        "seats": (
            evening.players,
            state.faces,
            [None if seat.removed else seat.bot for seat in state.seats],
        ),
        "where": (evening.phase, evening.number, evening.races),
        "chips": (evening.ledger.chips, evening.ledger.debts),
        "book": under_way and (set(evening.book.receipts), set(evening.book.votes)),
        "ready": betting and set(evening.book.ready) - (set(sealed) & set(state.people)),
        "race": under_way and (evening.race, evening.finale),
        "rights": (rights.horses, rights.handed_to),
        "offers": [(offer.player, offer.clauses, set(offer.accepted)) for offer in rights.offers],
        "torneo": tournament and (tournament.fee, tournament.rounds, set(tournament.entries)),
        "races": [
            (
                race.rolls,
                [(d.player, d.clauses) for d in race.events if isinstance(d, e.DealStruck)],
                race.corrections,
                race.gate.finale,
                race.paid and (race.paid.outcome, race.secret),
            )
            for race in past.races
            if race.gate
        ],
        "awards": story(past).awards,
    }


def check_round_trip(table):
    text = table.export()
    copy = imported(text)
    copy.restart()
    assert the_game(copy) == the_game(table)
    assert not any(key in text for key in (PASS, hashed(PASS), table.state.host))
    if table.evening.phase in ("betting", "gate", "racing") and table.state.secret:
        assert table.state.secret not in text and copy.state.secret != table.state.secret


@pytest.mark.parametrize("dice", ["digital", "real", "results"])
@pytest.mark.parametrize("seed", range(4))
def test_any_evening_comes_back_the_same_from_any_moment(seed, dice):
    rng = Random(f"{seed}{dice}")
    house = HouseRules(
        starting_money=rng.choice([8, 30]), races=rng.randint(1, 3), loan=10,
        dice_right=rng.choice(["turns", "first"]), finale=rng.choice([None, 2]),
    )  # fmt: skip
    table = Table(
        bots=["reckless"], seed=seed, dice=dice, house=house, course=SHORT,
        schedina=seed % 3 > 0, tournament_fee=rng.choice([None, 4]),
    )  # fmt: skip
    table.do("Anna", r.SetFace(0, rng.randrange(FACES)))
    for _ in range(300):
        with suppress(Refusal):
            name, request = any_request(rng, table)
            table.do(name, request)
        if rng.random() < 0.1:
            table.wait(rng.choice([1, 5, 25]))
        if table.evening.phase == "ended":
            break
        if rng.random() < 0.03:
            check_round_trip(table)
    with suppress(Refusal):
        host = next(name for name in table.devices if hashed(name) == table.state.host)
        table.do(host, rules.End())
    check_round_trip(table)


def test_a_sheet_exported_during_betting_says_what_it_leaves_out():
    table = Table(tournament_fee=10)
    table.do("Anna", rules.FillSchedina(0, (3, 2, 1), (0, 1)), rules.Enter(0, 0), rules.Ready(0))
    table.do("Bruno", rules.Enter(1, 1, (Share(1, 4), Share(2, 6))), rules.Ready(1))
    text = table.export()
    assert text.startswith("# Betting was still open, so the sealed schedine")
    assert "# The Torneo has one entry" in text and "# Le puntate erano" in text
    assert "podium" not in text
    copy = imported(text).evening
    assert copy.tournament == table.evening.tournament
    assert (copy.balances["Anna"], copy.book.ready) == (90, (1,))


def test_a_roll_that_was_handed_over_stays_so():
    table = Table().back_all(0).start()
    table.do("Anna", rules.HandOver(0, 2))
    assert imported(table.export()).evening.rollers == (2,)


@pytest.fixture(scope="module")
def played():
    """Two races with a bot and no Schedina, and a deal in the first."""
    table = Table(bots=["careful"], schedina=False, course=SHORT).back_all(0).start()
    table.do("Anna", rules.OfferDeal(0, (Clause(0, 1),)))
    table.do("Bruno", rules.AnswerOffer(1, 1, True))
    while table.evening.phase == "racing":
        table.throw()
    table.do("screen", rules.NextRace())
    table.back_all(1).run_race().do("Carla", rules.Leave(2))
    return table.export()


def edited(text, edit):
    sheet = tomllib.loads(text)
    edit(sheet)
    return tomli_w.dumps(sheet)


def findings(table):
    return [verdict.finding for verdict in verify(table.export().encode())]


def test_the_copy_exports_the_same_sheet_and_its_dice_still_verify(played):
    copy = imported(played)
    assert copy.export() == played
    assert findings(copy) == ["fits", "fits"]
    copy.do("screen", rules.NextRace())
    copy.wait(30)
    assert copy.evening.book.ready == (3,)  # the bot plays on


SLIP = {"player": "Anna", "podium": ["Furia", "Lampo", "Tuono"], "lamed": ["Furia", "Lampo"]}
EDITS = {
    "a race removed": lambda sheet: sheet["races"].pop(0),
    "a race added": lambda sheet: sheet["races"].append({"finished": sheet["horses"]}),
    "rolls cut short": lambda sheet: sheet["races"][1]["rolls"].pop(),
    "a schedina": lambda sheet: sheet["races"][0].update(schedine=[SLIP]),
    "a player added": lambda sheet: sheet["players"].insert(0, "Dario"),
    "horses reordered": lambda sheet: sheet["horses"].reverse(),
    "bets removed": lambda sheet: sheet["races"][0].pop("bets"),
    "a race's record spoilt": lambda sheet: sheet["races"][0].update(record="lost"),
    "a stranger's deal": lambda sheet: sheet["races"][0]["record"]["deals"][0].update(by="Ugo"),
    "an impossible fee": lambda sheet: sheet["record"].update(tournament_fee=-1),
}


@pytest.mark.parametrize("edit", EDITS)
def test_an_edited_sheet_imports_as_it_scores_and_keeps_what_still_fits(played, edit):
    text = edited(played, EDITS[edit])
    copy, scored = imported(text), read_sheet(text.encode()).evening
    assert (copy.evening.balances, copy.evening.race) == (scored.balances, scored.race)
    assert copy.state.seats[-1].bot == "careful"
    assert copy.evening.sells_schedine == (edit == "a schedina")
    assert set(findings(copy)) <= {"fits", "no_proof", "real_dice"}


def test_a_proof_that_no_longer_fits_is_dropped_for_that_race_alone(played):
    def swap_faces(sheet):
        next(faces for faces in sheet["races"][0]["rolls"] if faces[0] != faces[-1]).reverse()

    assert findings(imported(edited(played, swap_faces))) == ["no_proof", "fits"]


def test_the_number_of_races_can_be_edited(played):
    assert imported(played.replace("races = 5", "races = 9")).evening.races == 9


@pytest.mark.parametrize(
    "record", ["my notes", {"version": 1}, {"version": 2, "dice": "digital", "schedina": False}]
)
def test_a_record_that_is_not_understood_is_passed_over(played, record):
    copy = imported(edited(played, lambda sheet: sheet.update(record=record)))
    assert copy.evening == read_sheet(played.encode()).evening
    assert copy.state.people == (0, 1, 2, 3)


@pytest.mark.parametrize("path", OLD_SHEETS, ids=lambda path: path.stem)
def test_a_sheet_of_the_first_release_imports_as_it_scores(path):
    state = from_sheet(path.read_bytes(), "host", Random(0)).state
    assert state.evening == read_sheet(path.read_bytes()).evening
    assert {seat.key for seat in state.seats} == {"host"}


def test_a_sheet_that_would_be_too_big_loses_detail_and_scores_the_same(monkeypatch):
    table = Table(house=HouseRules(races=6), course=SHORT, horses=tuple("ABCDEFGH"))
    for _ in range(6):
        table.back_all(0, 1).run_race().do("screen", rules.AddRaces(), rules.NextRace())
    text, right = table.export(), table.scored()
    monkeypatch.setattr("galoppo.formats.export._ROOM_FOR_NOTES", 0)
    for note in ("dice proofs are left out", "the result stands in", "added up", "over 5 MB"):
        while note not in text:
            most = len(text[text.index("format = ") :].encode()) - 200
            monkeypatch.setattr("galoppo.formats.export.MOST_BYTES", most)
            text = table.export()
            assert len(text[text.index("format = ") :].encode()) <= most or "over 5 MB" in text
        assert score(read_sheet(text.encode())) == right
