"""A terminal game is an ordinary saved game, and the other way round."""

from contextlib import closing
from random import Random

import pytest

from galoppo.cli.terminal.local_table import LocalTable
from galoppo.formats.layout import COURSES
from galoppo.history.proof import verify
from galoppo.locales import LANGUAGES, catalogue
from galoppo.rules import CLASSIC, Bet, Refusal
from galoppo.store import database, games
from galoppo.store.writer import commit
from galoppo.table.game import requests as r
from galoppo.table.game.handling import handle
from galoppo.table.game.opening import new_table
from galoppo.table.game.state import Actor, Setup
from galoppo.table.game.transaction import Transaction
from tests.terminal.driving import TO_THE_GATE, TWO, evening, galoppo, play, saved, scored


def test_a_game_is_listed_exported_scored_and_verified(tmp_path):
    play(tmp_path, "--bots", 4, "--races", 2, "--fee", 10, "--preset", "family", "--seed", 3)
    code, state = saved(tmp_path)
    assert code in galoppo(tmp_path, "games").stdout
    assert scored(tmp_path)["balances"] == state.evening.balances
    assert {v.finding for v in verify((tmp_path / "sheet.toml").read_bytes())} == {"fits"}


def test_stopping_and_resuming_changes_no_roll(tmp_path):
    typed = [*TO_THE_GATE, *[""] * 8]
    play(tmp_path / "once", *TWO, typed=typed)
    result = galoppo(tmp_path / "twice", "play", *TWO, typed=typed[:-4])
    code = saved(tmp_path / "twice")[0]
    assert f"galoppo play --resume {code} --data" in result.stderr
    play(tmp_path / "twice", "--resume", code, "--seed", 1, typed=typed[-4:])
    assert evening(tmp_path / "twice").race.rolls > 7
    assert evening(tmp_path / "twice") == evening(tmp_path / "once")


def test_the_owners_browser_can_take_over_the_seats(tmp_path):
    play(tmp_path, *TWO)
    tx, browser = Transaction(saved(tmp_path)[1], Random()), Actor("browser", owner=True)
    handle(tx, browser, r.TakeHost())
    handle(tx, browser, Bet(1, 0, 10))
    assert tx.state.evening.balances == {"Anna": 100, "Bruno": 90}


def test_a_paused_game_of_phones_is_resumed_and_they_keep_their_seats(tmp_path):
    tx = new_table(Setup(COURSES["piazza"], CLASSIC, phones=True), [], "screen", Random())
    handle(tx, Actor("phone"), r.Sit("Anna"))
    handle(tx, Actor("screen"), r.Adjust(paused=True))
    with closing(database.connect(database.prepare(tmp_path))) as connection:
        commit(connection, games.storing("BCDFG", tx.step(), tx.state))
    play(tmp_path, "--resume", typed=["join Bruno", "", *TO_THE_GATE, "", "", ""])
    state = saved(tmp_path)[1]
    assert state.evening.race.rolls >= 2
    assert (state.host, state.seats[0].key) == ("screen", "phone")


def test_a_change_made_elsewhere_is_never_overwritten(tmp_path):
    play(tmp_path, *TWO)
    with closing(database.existing(tmp_path)) as connection:
        one, other = (LocalTable(connection, *saved(tmp_path), None) for _ in range(2))
        one.store(one.attempt(Bet(0, 0, 10)))
        with pytest.raises(Refusal, match="changed_elsewhere"):
            other.store(other.attempt(Bet(1, 0, 20)))
        other.store(other.attempt(Bet(1, 0, 20)))
    assert evening(tmp_path).balances == {"Anna": 90, "Bruno": 80}


def test_an_unknown_or_damaged_game_is_refused(tmp_path):
    play(tmp_path, *TWO, typed=["1 10"])
    code = saved(tmp_path)[0]
    with closing(database.existing(tmp_path)) as connection:
        connection.execute("UPDATE steps SET events = 'x'")
    for asked, cause in (("AAAAA", "no table with that code"), (code, "damaged")):
        result = galoppo(tmp_path, "play", "--resume", asked)
        assert (result.exit_code, result.stdout) == (2, "")
        assert cause in result.stderr


def test_every_question_has_help_and_every_command_a_word_of_its_own():
    keys = [key.split(".", 2) for key in catalogue() if key.startswith("play.")]
    for one, other in (("ask", "help"), ("verb", "does")):
        assert {k[2] for k in keys if k[1] == one} <= {k[2] for k in keys if k[1] == other}
    verbs = [".".join(k) for k in keys if k[1] == "verb"]
    words = {(verb, catalogue(lang)[verb].split()[0]) for verb in verbs for lang in LANGUAGES}
    assert len({word for _, word in words}) == len(words)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_a_child_at_the_keyboard_breaks_nothing(tmp_path, seed):
    rng, language = Random(seed), LANGUAGES[seed % 2]
    verbs = [
        text.split()[0]
        for key, text in sorted(catalogue(language).items())
        if key.startswith("play.verb.") and key not in ("play.verb.quit", "play.verb.end")
    ]
    words = ["1", "2", "3", "4", "10", "Anna", "Bruno", "Azzardo", "Furia", "-1", ",", "²", "🐎"]
    stock = ["", "", "", "y", "n", "?", "1 2 3", "3 4"]

    def line():
        arguments = rng.choices(words, k=rng.randrange(4))
        return rng.choice([rng.choice(stock)] * 2 + [" ".join([rng.choice(verbs), *arguments])])

    flags = ["--bots", 2, "--races", 3, "--dice", ("digital", "real", "results")[seed % 3]]
    play(tmp_path, *TWO, *flags, "--lang", language, typed=[line() for _ in range(500)])
    assert evening(tmp_path).number > 1
    assert len(scored(tmp_path)["races"]) >= evening(tmp_path).number - 1
