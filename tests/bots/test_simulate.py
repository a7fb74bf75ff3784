import csv
import json
import multiprocessing
import re
import subprocess
import sys
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest

from galoppo.bots import CHARACTERS
from galoppo.bots.evening import Lineup, Played, play_evening
from galoppo.bots.simulation import BadEvening, simulate
from galoppo.bots.tally import Rate, Tally
from galoppo.rules import CLASSIC, FAMILY, Board
from galoppo.rules.ledger import Ledger
from tests.command_line import galoppo

SETUP = Lineup(tuple(CHARACTERS), Board(16, (3,), (5,), (9,)), 5, FAMILY, fee=10)


def run(*arguments, lang="en"):
    return galoppo("simulate", "--evenings", 3, "--seed", 1, *arguments, lang=lang)


@pytest.fixture
def leaves_no_process():
    others = set(multiprocessing.active_children())  # of fixtures that outlive other tests
    yield
    assert set(multiprocessing.active_children()) <= others


@pytest.fixture
def own_bot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(method, file="mine.py"):
        source = "import os, random\nfrom galoppo.bots import Bot\nclass Mine(Bot):\n    " + method
        Path(file).write_text(source, encoding="utf-8")
        return f"{file}:Mine"

    return write


@pytest.mark.usefixtures("leaves_no_process")
def test_a_seed_gives_the_same_result_on_any_number_of_cores():
    done = []
    alone = simulate(SETUP, 50, seed=7, jobs=1, progress=done.append)
    assert simulate(SETUP, 50, seed=7, jobs=3) == alone
    assert simulate(SETUP, 5, seed=8, jobs=1) != simulate(SETUP, 5, seed=7, jobs=1)
    assert done == [20, 40, 50]
    assert sum(row.wins.share for row in alone.standings) == pytest.approx(1)


def test_evenings_have_deals_tournaments_schedine_and_changing_seats():
    played = [play_evening(SETUP, str(number)) for number in range(10)]
    assert all(evening.tournaments for evening in played)
    assert sum(evening.deals for evening in played) > 10
    assert all(evening.end.book.schedine for evening in played)
    assert len({evening.bots for evening in played}) > 3
    plain = play_evening(replace(SETUP, fee=0, schedine=False), "0")
    assert (plain.tournaments, plain.end.book.schedine) == (0, ())


def test_what_an_evening_counts_for():
    first = replace(SETUP, bots=("careful",) * 3, house=CLASSIC).first_race()

    def holding(*chips):
        return replace(first, ledger=Ledger(chips, (0, 0, 0)))

    tally = Tally()
    tally.record(Played(("a", "b", "b"), (holding(10, 30, 100),), holding(90, 90, 5), 0, 0))
    tally.record(Played(("b", "a", "b"), (holding(0, 10, 100),), holding(0, 0, 100), 3, 1))
    found = tally.summary()
    rows = [(row.bot, row.seats, row.wins.share, row.mean_worth) for row in found.standings]
    assert rows == [("b", 2, 0.75, 48.75), ("a", 1, 0.25, 45)]
    rates = (found.lead_changed, found.in_reach, found.last_won, found.sat_out)
    assert [rate.share for rate in rates] == [0.5, 0.25, 0, 0.5]
    tally.record(Played(("a", "b", "b"), (holding(10, 30, 35),), holding(40, 0, 0), 0, 0))
    assert tally.summary().last_won.share == 1 / 3


def test_wilsons_interval():
    half, none = Rate.of(Fraction(50), 100), Rate.of(0, 10)
    assert (half.low, half.high) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert (none.low, none.high) == pytest.approx((0, 0.2775), abs=1e-4)


def test_the_three_formats_agree():
    found = json.loads(run("--json", "--preset", "family", "--loan", 0).stdout)
    rows = list(csv.DictReader(run("--csv", "--preset", "family", "--loan", 0).stdout.splitlines()))
    table = run("--preset", "family", "--loan", 0, lang="it").stdout
    assert (found["seed"], found["evenings"], found["rules"]["loan"]) == (1, 3, None)
    assert {row["bot"] for row in rows} == set(CHARACTERS)
    for row, standing in zip(rows, found["standings"], strict=True):
        assert float(row["high"]) == pytest.approx(standing["wins"]["high"], abs=1e-6)
        share = f"{standing['wins']['share']:.1%}".replace(".", ",")
        assert re.search(rf"{row['bot']} +1 +{share}", table)
    assert max(map(len, table.splitlines())) <= 80


def test_the_manuals_bot_plays(tmp_path, monkeypatch):
    manual = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")
    (tmp_path / "copycat.py").write_text(re.search("```python\n(.*?)```", manual, re.S)[1], "utf-8")
    monkeypatch.chdir(tmp_path)
    seats = ("copycat.py:Copycat", "copycat:Copycat", "reckless")
    found = json.loads(run(*seats, "--json", "--preset", "family").stdout)["standings"]
    assert {row["bot"] for row in found} == set(seats)
    assert all(row["mean_worth"] != 100 for row in found)


def test_names_stay_text(own_bot):
    assert run(own_bot("pass", "=1+1.py"), "--csv").stdout.splitlines()[1].startswith("'=1+1.py")
    assert "[red]x.py:Mine" in run(own_bot("pass", "[red]x.py")).stdout


def test_a_chatty_bot_with_global_chance_leaves_the_json_clean_and_repeatable(own_bot):
    bot = own_bot("def bets(self, seat): print('hm'); return {random.randrange(4): 1}")
    command = [
        sys.executable,
        "-m",
        "galoppo",
        "simulate",
        bot,
        "--evenings=2",
        "--seed=1",
        "--json",
    ]
    one, other = (subprocess.run(command, capture_output=True, check=True) for _ in range(2))
    assert json.loads(one.stdout) == json.loads(other.stdout)
    assert b"hm" in one.stderr


@pytest.mark.parametrize(
    ("method", "message"),
    [
        (
            "def bets(s, seat): return 1 / 0",
            "bets(): ZeroDivisionError: division by zero (mine.py:4)",
        ),
        ("def bets(s, seat): return [1]", "answered bets() with [1], but it must return dict"),
        ("def bets(s, seat): return {0: 999}", "Evening 1 of seed 1: mine.py:Mine broke a rule."),
        ("def bets(s, seat): return {'Furia': 1}", "broke a rule"),
        ("def schedina(s, seat): return (0, 1, 2)", "answered schedina()"),
        ("def offer(s, seat): from galoppo.rules import Clause; return [Clause([], 0)]", "a rule"),
        ("def vote(s, seat): raise SystemExit(0)", "failed in vote(): SystemExit"),
        ("def __init__(s): pass", "failed in __init__()"),
        ("def vote(s, seat): os._exit(0)", "ended without a word"),
        ("def vote(", "could not be loaded: SyntaxError"),
    ],
)
def test_a_bot_that_misbehaves(own_bot, method, message):
    result = run(own_bot(method), "careful")
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
    assert len(result.stderr.splitlines()) == 1


@pytest.mark.usefixtures("leaves_no_process")
def test_a_bot_that_never_answers(own_bot):
    setup = replace(SETUP, bots=(own_bot("def vote(s, seat):\n        while True: pass"),))
    with pytest.raises(BadEvening) as bad:
        simulate(setup, 1, seed=1, patience=0.1)
    assert (bad.value.cause.code, bad.value.cause.params["method"]) == ("bot_stuck", "vote")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["carefull"], "Did you mean careful?"),
        (["nowhere.py:Mine"], "nowhere.py: there is no such file"),
        (["json:JSONDecoder"], "json has no class JSONDecoder that extends"),
        (["careful"] * 13, "12"),
        (["--evenings", 0], "--evenings"),
        (["--jobs", 0], "--jobs"),
        (["--horses", 2], "3 to 16 horses"),
        (["--races", 0], "races"),
        (["--max-stake", 5, "--fee", 6], "5"),
        (["--json", "--csv"], "not both"),
    ],
)
def test_bad_options(arguments, message):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


@pytest.mark.parametrize(
    ("method", "complaint"),
    [
        ("def bets(self, seat): return {0: 1}", None),
        ("def ticket(self, seat): return seat.tickets[0]", None),
        ("def ticket(self, seat): return 0", "Ticket | None"),
        ("def bets(self, seat): return {0: 1}\n    def spur(self, seat): return True", '"rein"'),
    ],
)
def test_a_bot_of_ones_own_may_take_up_spurs_and_tickets(own_bot, method, complaint):
    result = run(own_bot(method), "careful", "--preset", "palio", "--races", 1)
    assert result.exit_code == (2 if complaint else 0)
    assert (complaint or "mine.py:Mine") in " ".join(result.output.split())
