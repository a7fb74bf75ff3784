import pytest

from galoppo import rules as r
from galoppo.formats.layout import Course
from galoppo.formats.sheet import read_sheet, write_sheet
from tests.formats.samples import RESULT, TOURNAMENT, sheet
from tests.rules.evenings import SEEDS, random_evening
from tests.rules.positions import BOARD, GATE, HORSES, PLAYERS, refusal_of

OPENING = (*map(r.Join, PLAYERS), r.Begin(HORSES))


def exported(*commands, house=r.CLASSIC, records=None):
    evening, events = r.decide(r.Evening(BOARD, house), *OPENING, *commands)
    return evening, write_sheet(Course(BOARD), house, events, records)


def without_what_a_sheet_leaves_out(evening):
    if evening.phase != "betting":
        return evening
    evening = r.play(evening, *(r.WithdrawSchedina(slip.player) for slip in evening.book.schedine))
    match evening.tournament.paid_entries if evening.tournament else ():
        case [lone]:
            return r.play(evening, r.WithdrawEntry(lone.team[0], lone.horse))
    return evening


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_evening_exports_in_every_phase_as_a_sheet_with_its_balances(seed):
    steps, log, paid = [step for step in random_evening(seed) if step.events], [], []
    for at, step in enumerate(steps):
        log += step.events
        game = step.after
        if game.phase == "paid" != step.before.phase:
            paid.append(game)
        if game.phase == "gathering" or ((at + seed) % 25 and step is not steps[-1]):
            continue
        text = write_sheet(Course(game.board), game.house, log)
        read, wanted = read_sheet(text.encode()), without_what_a_sheet_leaves_out(game)
        assert (read.evening.phase, read.evening.house) == (game.phase, game.house)
        assert read.evening.balances == wanted.balances
        assert read.evening.finale == game.finale or game.phase == "ended"
        assert read.ledger.debts == wanted.ledger.debts
        for copy, original in zip(read.races, paid, strict=True):
            assert (copy.outcome, copy.race.laps) == (original.outcome, original.race.laps)
            assert copy.finale == original.finale
            assert copy.balances.items() >= original.balances.items()
        if game.phase in ("gate", "racing"):
            assert read.evening.race == game.race
        if read.evening.phase != "betting":
            assert write_sheet(read.course, game.house, read.events) == text


def test_a_sheet_reads_as_a_person_would_write_it():
    read = read_sheet(sheet("votes = { Bruno = 2 }\n" + RESULT + TOURNAMENT).encode())
    assert write_sheet(Course(r.Board(8)), read.evening.house, read.events).endswith(
        '\n[[races]]  # 1\nvotes = { "Bruno" = 2 }\n'
        + RESULT
        + "\n"
        + TOURNAMENT.replace("Anna", '"Anna"').replace("Bruno", '"Bruno"')
    )


def test_a_preset_is_written_as_its_values():
    _, text = exported(house=r.FAMILY)
    assert "max_stake = 50\n" in text
    assert "preset" not in text


def test_sealed_schedine_stay_out_until_betting_closes():
    slip = r.FillSchedina(0, (0, 1, 2), (0, 1))
    assert "podium" not in exported(slip)[1]
    assert "podium" in exported(slip, r.CloseBetting(GATE))[1]


def test_a_player_who_never_saw_a_race_borrows_nothing():
    house = r.HouseRules(starting_money=1, loan=10)
    _, text = exported(r.CloseBetting(GATE), r.Join("Dario"), r.GiveResult(GATE), house=house)
    assert list(read_sheet(text.encode()).evening.balances.values()) == [10, 10, 10, 1]


def test_a_receipt_larger_than_any_one_bet_survives():
    most = r.house.MOST_CHIPS
    race = r.Bet(0, 0, most), r.CloseBetting(GATE), r.GiveResult(GATE), r.NextRace()
    bets = r.Bet(0, 0, most), r.Bet(0, 0, 5)
    game, text = exported(*race, *bets, house=r.HouseRules(starting_money=most))
    assert read_sheet(text.encode()).evening.book == game.book


def test_records_are_kept_with_their_races():
    race = r.CloseBetting(GATE), r.GiveResult(GATE), r.NextRace()
    records = {1: {"Proof": {"salts": ["a", "b"]}, "deals": [{"Bets": {"x": [1] * 60}}]}, 3: {}}
    _, text = exported(*race, *race, records=records)
    assert read_sheet(text.encode()).records == (records[1], None, {})


def test_an_evening_that_has_not_begun_has_no_sheet():
    assert refusal_of(write_sheet, Course(BOARD), r.CLASSIC, []) == "phase_gathering"
