"""Deals, dice of every kind, the payout and the interval."""

import pytest

from galoppo.rules import Clause
from tests.terminal.driving import TO_THE_GATE, TWO, evening, galoppo, play, saved, scored

RESULTS = (*TWO, "--dice", "results")


def clauses(folder):
    return [clause for right in evening(folder).rights.horses for clause in right.clauses]


@pytest.mark.parametrize(
    ("typed", "struck"),
    [
        (["share Anna Furia Bruno", "yes"], [Clause(0, 1, 2), Clause(0, 0)]),
        (["share", "Anna", "1", "Bruno", "0", "3", "y"], [Clause(0, 1, 3), Clause(0, 0)]),
        (["swap Anna Furia Bruno Lampo", "y"], [Clause(0, 1), Clause(1, 0)]),
        (["swap Anna Furia Bruno Lampo", "n"], []),
        (["swap Anna Furia Bruno Lampo", "", "retract"], []),
        (["claim Bruno Tuono"], [Clause(3, 1)]),
        (
            ["deal Bruno", "1 Anna 1", "1", "1 Bruno rest", "1 Anna 2", "3 Anna", "", "yes"],
            [Clause(0, 0, 1), Clause(0, 1), Clause(2, 0)],
        ),
        (["deal Bruno Lampo Anna 2, Tuono Bruno", "yes"], [Clause(1, 0, 2), Clause(3, 1)]),
    ],
)
def test_deals(tmp_path, typed, struck):
    play(tmp_path, *TWO, typed=[*TO_THE_GATE, *typed])
    assert clauses(tmp_path) == struck
    assert evening(tmp_path).rights.offers == ()


def test_a_lone_person_need_not_say_who_offers(tmp_path):
    play(tmp_path, "--player", "Anna", typed=["1", "1 10", "", "claim 2", "claim Anna 3"])
    assert clauses(tmp_path) == [Clause(1, 0), Clause(2, 0)]


def test_the_bank_waits_for_a_person_to_answer_and_the_offer_is_shown_on_resuming(tmp_path):
    play(tmp_path, *TWO, typed=[*TO_THE_GATE, "", "swap Anna Furia Bruno Tuono"])
    rolls = evening(tmp_path).race.rolls
    assert "Anna offers a deal: Bruno rolls for Furia" in play(tmp_path, "--resume")
    assert evening(tmp_path).race.rolls == rolls


def test_a_roll_is_handed_over_and_the_rest_is_run(tmp_path):
    typed = ["1", "1 10", "", "", "", "y", "", "hand Anna", "hand Bruno", "", "odds"]
    shown = play(tmp_path, *TWO, "--races", 1, typed=[*typed, "rest", "y", ""])
    assert "You already hold this roll" in shown
    assert "Bruno, the dice for Furia" in shown
    assert "First Second Third Lamed" in shown
    assert evening(tmp_path).phase == "ended"
    assert scored(tmp_path)["balances"] == evening(tmp_path).balances
    assert 'by = "Bruno"' in (tmp_path / "sheet.toml").read_text()


def test_real_dice_with_every_obstacle_and_a_correction(tmp_path):
    board = tmp_path / "tiny.toml"
    board.write_text("squares = 8\nhedges = [2]\nwater = [3]\npoles = [4]")
    flags = ["--player", "Anna", "--horses", 3, "--board", board, "--dice", "real"]
    play(tmp_path, *flags, typed=["1", "1 10", "2 10", "3 10", ""])
    hedged, wet, lamed = evening(tmp_path).race.gate
    rolls = ["7 1", "6 6", "undo", "1 1", "12", "2,2", "3 3", "5", "4 4"]
    shown = play(tmp_path, "--resume", typed=["", *rolls])
    for told in ("1 to 6, not 7", "taken back", "hedge with 2", "rolls one die", "misses this"):
        assert told in shown
    after = evening(tmp_path)
    assert (after.outcome.finished, after.outcome.lamed) == ((wet, hedged), (lamed,))
    assert after.balances == {"Anna": 140}


@pytest.mark.parametrize(("answer", "rolls", "deals"), [("no", 1, [Clause(3, 1)]), ("yes", 0, [])])
def test_undoing_the_roll_before_a_deal_asks_first(tmp_path, answer, rolls, deals):
    typed = [*TO_THE_GATE, "", "1 1", "claim Bruno Tuono", "undo", answer]
    assert "also cancels the deal" in play(tmp_path, *TWO, "--dice", "real", typed=typed)
    assert (evening(tmp_path).race.rolls, clauses(tmp_path)) == (rolls, deals)


def test_the_payout_is_itemised(tmp_path):
    anna = ["1", "Furia 10", "enter 1", "schedina", "1 3 2", "4 1", ""]
    bruno = ["1", "Tuono 20", "enter 4", ""]
    result = ["", "1 1 2", "1 2", "", "1 2 3", "3", "4"]
    shown = play(tmp_path, *RESULTS, "--fee", 5, typed=[*anna, *bruno, *result])
    assert "in the result twice" in shown
    assert "first 3 horses home" in shown
    assert "1. Furia (pays ×4) 2. Lampo (pays ×3) 3. Saetta (pays ×2) Lamed: Tuono" in shown
    assert "Anna Furia✓, Saetta, Lampo Tuono✓, Furia 2" in shown
    assert "Furia is the champion!" in shown
    assert (
        "Anna stake on Furia -10 Torneo fee for Furia -5 schedina -5 winnings on Furia +40"
        " schedina pool +10 Torneo prize for Furia +30 +60 160"
    ) in shown
    assert "1. Anna 160 2. Bruno 75" in shown


def test_a_race_in_which_every_horse_falls(tmp_path):
    shown = play(tmp_path, *RESULTS, typed=[*TO_THE_GATE, "", "result", "", "4 3 2 1"])
    assert "No horse came home" in shown
    assert evening(tmp_path).balances == {"Anna": 90, "Bruno": 75}


def test_coming_and_going_between_races(tmp_path):
    race = [*TO_THE_GATE, "", "1 2 3", ""]
    interval = ["join anna", "join Zia Pia", "bot reck", "leave Bruno", "leave Azzardo", "more 2"]
    play(tmp_path, *RESULTS, "--races", 1, typed=[*race, *interval, "next"])
    after = evening(tmp_path)
    assert (after.number, after.races, after.present) == (2, 3, (0, 2))
    shown = play(tmp_path, "--resume", typed=["back Bruno", "1 9", "end", "no", "end", "yes"])
    assert "1. Bruno 155 2. Anna 130 3. Zia Pia 100" in shown
    assert "Bruno wins the evening!" in shown
    assert galoppo(tmp_path, "play", "--resume").exit_code == 2
    assert "Bruno wins" in play(tmp_path, "--resume", saved(tmp_path)[0].lower())


def test_bots_play_on_when_the_last_person_hands_over(tmp_path):
    flags = ["--player", "Anna", "--bots", 1, "--races", 1]
    assert "A bot now plays for Anna" in play(tmp_path, *flags, typed=["switch Anna shrewd", "y"])
    assert evening(tmp_path).phase == "ended"


def test_an_empty_table_waits(tmp_path):
    shown = play(tmp_path, "--player", "Anna", typed=["leave Anna", "y", "", "back Anna", "1 5"])
    assert "Nobody is at the table" in shown
    assert evening(tmp_path).balances == {"Anna": 95}


@pytest.mark.parametrize("squares", [8, 41, 500])
@pytest.mark.parametrize("language", ["en", "it"])
def test_sixteen_horses_get_a_lane_each_on_any_board(tmp_path, squares, language):
    board = tmp_path / "board.toml"
    board.write_text(f"squares = {squares}\nwater = [3]\npoles = [{squares - 1}]")
    horses = ",".join(f"{'馬' * 30} {number}" for number in range(16))
    flags = ["--player", "A" * 40, "--board", board, "--horses", horses, "--lang", language]
    play(tmp_path, *flags, typed=["3", "1 100", ""])
    lines = galoppo(tmp_path, "play", "--resume").stdout.splitlines()
    lanes = [line for line in lines if "►" in line and " 1/3 " in line]
    assert sorted(int(lane[:2]) for lane in lanes) == list(range(1, 17))
    assert all("P" in lane and f"{3 * squares} " in lane for lane in lanes)


def test_a_lane_shows_the_exact_square(tmp_path):
    flags = ["--player", "Anna", "--dice", "real", "--horses", "A,B,C"]
    typed = ["1", "1 1", "", "", "3 3", "5 6", "1 1"]
    shown = play(tmp_path, *flags, typed=typed)
    assert "━━━━━━►····W·····H···P··W······H····W···│ 34 (hedge)" in shown
    assert "━━━━━━━━━━━►·····H···P··W······H····W···│ 29 (water)" in shown


def test_a_loan_that_is_lost_counts_as_a_loss(tmp_path):
    flags = ("--player", "Anna", "--dice", "results", "--starting-money", "10", "--loan", "10")
    race = ("1", "Tuono 10", "", "", "1 2 3", "")
    shown = play(tmp_path, *flags, typed=(*race, "", *race))
    assert "Anna loan from the bank +10 stake on Tuono -10 -10 0" in shown
