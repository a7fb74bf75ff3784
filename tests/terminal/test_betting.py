"""Setting up, and everything that is put down before a race."""

import pytest

from galoppo.rules import FAMILY
from galoppo.rules.schedina import Schedina
from tests.terminal.driving import TWO, evening, galoppo, play, saved


def test_the_questions_set_up_a_game_and_survive_wrong_answers(tmp_path):
    board = tmp_path / "my board.toml"
    board.write_text('squares = 12\npoles = [5]\nshape = "ring"')
    people = ["Anna", "anna", "x" * 200, "Niccolò", ""]
    rest = ["?", "brave", "Ugo:shrewd, reckless", "2", "A, B, C", "nope.toml", f"'{board}'"]
    shown = play(tmp_path, typed=[*people, *rest, "fam", "0", "2", "9999", "10", "perhaps", "n"])
    for cause in ("anna is taken", "at most 40", "3 to 16 horses", "not 9999", "yes or no"):
        assert cause in shown
    state = saved(tmp_path)[1]
    assert list(state.evening.balances) == ["Anna", "Niccolò", "Ugo", "Azzardo"]
    assert [seat.bot for seat in state.seats] == [None, None, "shrewd", "reckless"]
    assert state.evening.horses == ("A", "B", "C")
    assert (state.evening.board.poles, state.setup.course.layout.shape) == ((5,), "ring")
    assert (state.evening.house.max_stake, state.evening.races) == (FAMILY.max_stake, 2)
    assert (state.evening.tournament.fee, state.setup.schedina) == (10, False)
    assert "schedina needs" not in shown


def test_what_a_flag_settled_is_not_asked(tmp_path):
    shown = play(tmp_path, "--races", 3, "--board", "piazza", typed=["Anna", *[""] * 6])
    assert "How many races" not in shown
    assert (evening(tmp_path).races, evening(tmp_path).board.name) == (3, "Giro di Piazza")
    assert len(evening(tmp_path).players) == 3


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--player", "Luca", "--player", "luca"], "is taken"),
        (["--bots", 13], "0 to 12 bots"),
        (["--bots", 12, "--player", "Anna"], "table is full"),
        (["--bot", "brave"], "1 careful"),
        (["--horses", 17], "3 to 16"),
        (["--horses", "A,a,B"], "is taken"),
        (["--board", "missing.toml"], "missing.toml"),
        (["--fee", -1], "entry fee"),
        (["--races", 0], "races must be"),
        (["--resume"], "no saved games"),
        (["--resume", "--bots", 2], "keeps its players"),
        (["Anna"], "--player Anna"),
    ],
)
def test_bad_flags_are_refused_before_anything_is_shown_or_saved(tmp_path, flags, cause):
    result = galoppo(tmp_path, "play", *flags)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
    assert not list(tmp_path.iterdir())


def test_votes_bets_and_withdrawals(tmp_path):
    anna = ["3", "Furia 10", "bet", "lam", "7", "1 5", "withdraw Lampo", ""]
    shown = play(tmp_path, *TWO, typed=[*anna, "2", "4 1", "turn Anna", "vote 2", "done", ""])
    assert "Anna backs Furia: 10 → 40 / 30 / 20" in shown
    after = evening(tmp_path)
    assert (after.phase, after.race.laps) == ("gate", 2)
    assert (after.book.stakes(0), after.book.stakes(1)) == ({0: 15}, {3: 1})


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Furia -10", "not “-10”"),
        ("Furia 0", "not “0”"),
        ("Furia 1.5", "“1.5” is not a whole number"),
        ("Furia 1,5", "“1,5” is not a whole number"),
        ("Furia 41", "needs 41 and has 40 left"),
        ("Furia 1 2", "“2” is left over"),
        ("9 10", "1 Furia, 2 Lampo"),
        ("Fuira 10", "Did you mean “Furia”"),
        ("roll", "cannot be used just now"),
        ("withdraw 3", "no bet on Saetta"),
        ("\x1b[31m", "keys that are not letters"),
        ("9" * 5000, "too long"),
    ],
)
def test_bad_input_gets_its_cause_and_loses_nothing(tmp_path, line, cause):
    shown = play(tmp_path, *TWO, typed=["1", "Lampo 60", line, "Tuono 1"])
    assert cause in shown
    assert "\x1b" not in shown
    assert evening(tmp_path).book.stakes(0) == {1: 60, 3: 1}


def test_enter_alone_never_sits_a_player_out(tmp_path):
    play(tmp_path, *TWO, typed=[""] * 9)
    assert evening(tmp_path).book.ready == ()


def test_a_schedina_stays_sealed_until_betting_closes(tmp_path):
    picks = ["schedina", "Tuono Tuono 1", "4,3,2", "1", "saetta furia", "receipts"]
    shown = play(tmp_path, *TWO, typed=picks)
    assert "Sealed schedine: Anna" in shown
    assert shown.count("do not fit") == 2
    assert "Tuono" not in shown.partition("In secret")[2].partition("sealed schedina")[0]
    assert "Tuono, Saetta, Lampo" not in shown
    assert evening(tmp_path).book.schedine == (Schedina(0, (3, 2, 1), (2, 0)),)
    assert "Anna Tuono, Saetta, Lampo Saetta, Furia" in play(
        tmp_path, "--resume", typed=["close", "yes"]
    )


def test_a_torn_schedina_is_refunded(tmp_path):
    play(tmp_path, *TWO, typed=["schedina", "1 2 3", "1 2", "tear"])
    assert (evening(tmp_path).book.schedine, evening(tmp_path).balances["Anna"]) == ((), 100)


def test_entries_alone_and_in_teams(tmp_path):
    alone = ["torneo 10", "enter Tuono", "enter 3", "scratch 3"]
    declined = ["team Lampo Bruno 5", "no"]
    agreed = ["team", "Tuono", "Furia", "Anna", "Bruno", "10", "4", "", "?", "", "yes"]
    shown = play(tmp_path, *TWO, typed=[*alone, *declined, *agreed])
    for cause in ("Tuono is already entered", "in the team twice", "at least 1; not 0"):
        assert cause in shown
    assert "Furia is in the Torneo: Anna 6 + Bruno 4." in shown
    assert [entry.horse for entry in evening(tmp_path).tournament.entries] == [3, 0]
    assert evening(tmp_path).balances == {"Anna": 84, "Bruno": 96}


def test_a_torneo_opened_late_gives_everyone_another_go(tmp_path):
    play(tmp_path, *TWO, typed=["1", "1 10", "", "1", "torneo 5", "enter 1", "", "enter 2", ""])
    assert sorted(evening(tmp_path).tournament.still_in) == [0, 1]


def test_names_are_text_and_can_be_typed(tmp_path):
    flags = ["--player", "[red]x", "--player", "Niccolò D’Amico", "--player", "{n}|:smile:"]
    horses = "[/bold],東京の馬,Furia,Furia Nera,🐎"
    typed = ["furia nera 3", "東京の馬 2", "🐎 1", "turn niccolo d'amico", "[/bold] 4", "standings"]
    shown = play(tmp_path, *flags, "--horses", horses, typed=typed)
    assert "[red]x backs 東京の馬" in shown
    assert "1. {n}|:smile: 100" in shown
    book = evening(tmp_path).book
    assert (book.stakes(0), book.stakes(1)) == ({3: 3, 1: 2, 4: 1}, {0: 4})


def test_italian(tmp_path):
    typed = ["2", "punta Furia 500", "punta Furia 10", "aiuto", "bet 2 1", "esci", "1 1"]
    shown = play(tmp_path, *TWO, "--lang", "it", typed=typed)
    assert "Anna punta su Furia: 10 → 40 / 30 / 20" in shown
    assert "ritira CAVALLO" in shown
    assert "chips" not in shown
    assert evening(tmp_path).book.stakes(0) == {0: 10, 1: 1}
