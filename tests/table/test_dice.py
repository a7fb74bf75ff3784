"""Dice that can be checked."""

import hashlib
import hmac
import json
import tomllib
from collections import Counter
from itertools import permutations, product
from pathlib import Path

import pytest
import tomli_w

from galoppo import rules
from galoppo.history.proof import verify
from galoppo.table.game import dice
from galoppo.table.game import requests as r
from tests.command_line import galoppo
from tests.table.tables import Table

SECRET = bytes(range(32)).hex()


def chi_square(counts, cells):
    expected = sum(counts.values()) / len(cells)
    return sum((counts[cell] - expected) ** 2 / expected for cell in cells)


def test_every_face_takes_the_same_number_of_bytes():
    for limit in range(1, 17):
        drawn = Counter(dice._below(limit, iter([byte, 0])) for byte in range(256 - 256 % limit))
        assert len(drawn) == limit and len(set(drawn.values())) == 1
    assert dice._below(6, iter([252, 253, 254, 255, 4])) == 4


def test_throws_and_lots_are_even():
    """The bounds are the 99.9th percentiles for 35 and 23 degrees of freedom."""
    throws = Counter(dice.throw(SECRET, turn, "", 2) for turn in range(18_000))
    assert chi_square(throws, list(product(range(1, 7), repeat=2))) < 66.6
    gates = Counter(dice.lots(f"{number:064x}", "gate", range(4)) for number in range(6000))
    assert chi_square(gates, list(permutations(range(4)))) < 49.7


def test_another_hand_gives_another_roll():
    turns = range(3600)
    same = sum(dice.throw(SECRET, n, "anna", 2) == dice.throw(SECRET, n, "bruno", 2) for n in turns)
    assert 60 < same < 140  # one in 36


def test_the_manuals_code_gives_the_same_dice():
    page = Path(__file__).parents[2].joinpath("docs/dice.md").read_text("utf-8")
    manual = {}
    exec(page.split("```python")[1].split("```")[0], manual)
    secret = bytes.fromhex(SECRET)
    for turn in range(300):
        assert tuple(manual["roll"](secret, turn, "x", 2)) == dice.throw(SECRET, turn, "x", 2)
    assert tuple(manual["lots"](secret, "gate", range(16))) == dice.lots(SECRET, "gate", range(16))
    assert manual["fingerprint"]("ab", [[3, 4], [2]]) == dice.fingerprint("ab", [[3, 4], [2]])


def played(**options):
    table = Table(tournament_fee=5, **options).back_all(0)
    table.do("Anna", *(rules.Enter(0, horse) for horse in range(4)))
    table.start()
    while table.evening.phase == "racing":
        table.throw(f"salt{table.turn}")
    return table


def test_the_hash_comes_before_betting_and_the_secret_after_the_race():
    anna = played()["Anna"]
    kinds = [e["type"] for m in anna.heard if m["type"] == "update" for e in m["events"]]
    assert kinds.index("committed") < kinds.index("tournament_opened") < kinds.index("stake_set")
    assert kinds.index("secret_revealed") > kinds.index("race_ended")
    secret = bytes.fromhex(anna.events("secret_revealed")[0]["secret"])
    assert hashlib.sha256(secret).hexdigest() == anna.events("committed")[0]["hash"]
    first = hmac.digest(secret, b"roll:1:salt1:0", "sha256")
    assert anna.events("rolled")[0]["faces"] == [b % 6 + 1 for b in first if b < 252][:2]


def test_every_race_has_a_fresh_secret():
    table = Table().run_race()
    table.do("screen", rules.NextRace())
    assert len({event["hash"] for event in table["Anna"].events("committed")}) == 2


def test_bots_choices_never_touch_the_dice():
    def evening(bot_rng):
        table = Table(["Anna"], ["reckless", "careful"], bot_rng=bot_rng)
        for _ in range(2):
            table.wait(10)
            table.start().wait(3600)
            table.do("screen", rules.NextRace())
        rolls = [(roll["horse"], roll["faces"]) for roll in table["Anna"].events("rolled")]
        return rolls, table["Anna"].events("stake_set")

    (rolls, bets), (other_rolls, other_bets) = evening(1), evening(2)
    assert rolls == other_rolls and bets != other_bets


def test_asking_may_i_and_a_failed_save_reveal_nothing():
    table = Table().back_all(0).start()
    table.do("Anna", r.Throw(1, "s", 0), dry=True)
    table.do("screen", r.RunRest(), dry=True)
    table.failure = "not_saved"
    assert table.refused("Anna", r.Throw(1, "s", 0)) == "not_saved"
    assert not table["Anna"].events("rolled")


@pytest.fixture(scope="module")
def game():
    return played()


def check(tmp_path, sheet, *options):
    path = tmp_path / "game.toml"
    path.write_text(sheet, "utf-8")
    return galoppo("verify", path, *options)


def test_verify_prints_the_fingerprint_that_a_device_saw(game, tmp_path):
    faces = [roll["faces"] for roll in game["Bruno"].events("rolled")]
    seen = dice.fingerprint(game["Bruno"].view["evening"]["commitment"], faces)
    result = check(tmp_path, game.export())
    assert result.exit_code == 0 and seen in result.stdout
    (race,) = json.loads(check(tmp_path, game.export(), "--json").stdout)["races"]
    assert (race["finding"], race["fingerprint"]) == ("fits", seen)


def tampered(game, change):
    sheet = tomllib.loads(game.export())
    change(sheet["races"][0])
    return tomli_w.dumps(sheet)


def test_verify_names_the_first_roll_that_does_not_fit(game, tmp_path):
    def change(race):
        for roll in (race["rolls"][6], race["rolls"][9]):
            roll[0] = roll[0] % 6 + 1

    result = check(tmp_path, tampered(game, change))
    assert result.exit_code == 1 and "roll 7 is written as" in result.stdout


def test_a_change_to_any_roll_is_found(game):
    for turn in range(game.evening.race.rolls):

        def change(race, turn=turn):
            race["rolls"][turn][-1] = race["rolls"][turn][-1] % 6 + 1

        (verdict,) = verify(tampered(game, change).encode())
        assert (verdict.finding, verdict.details["roll"]) == ("wrong_roll", turn + 1)


TAMPERING = {
    "wrong_secret": lambda race: race["record"].update(secret=SECRET),
    "wrong_gate": lambda race: race["gate"].reverse(),
    "wrong_draw": lambda race: race["tournament"]["entries"].reverse(),
    "wrong_roll": lambda race: race["record"]["rolls"].reverse(),
    "no_secret": lambda race: race["record"].pop("secret"),
    "bad_record": lambda race: race["record"].pop("hash"),
    "cut_short": lambda race: (race["rolls"].pop(), race["record"]["rolls"].pop()),
}


@pytest.mark.parametrize("finding", TAMPERING)
def test_other_tampering_fails(game, tmp_path, finding):
    sheet = tampered(game, TAMPERING[finding])
    assert [verdict.finding for verdict in verify(sheet.encode())] == [finding]
    result = check(tmp_path, sheet)
    assert result.exit_code == 1 and "FAILED" in result.stdout


def test_what_cannot_be_verified_does_not_pass(game, tmp_path):
    real, results = Table(dice="real").start(), Table(dice="results").start()
    real.type((1, 1))
    results.do("screen", rules.GiveResult((0, 1, 2)))
    sheets = [table.export() for table in (real, results, Table().start())]
    sheets.append(tampered(game, lambda race: race.pop("record")))
    findings = [verify(sheet.encode())[0].finding for sheet in sheets]
    assert findings == ["real_dice", "real_dice", "unrevealed", "no_proof"]
    for sheet in sheets:
        result = check(tmp_path, sheet)
        assert result.exit_code == 1 and "no race in this sheet could be checked" in result.stdout


def only_a_result(sheet):
    sheet["races"][1] = {"finished": sheet["horses"]}


def made_to_look_unfinished(sheet):
    race = sheet["races"][1]
    del race["record"]["secret"], race["record"]["rolls"][3:], race["rolls"][3:], sheet["ended"]


def made_to_look_unstarted(sheet):
    sheet["races"][1] = {}
    del sheet["ended"]


def repeated_under_a_new_number(sheet):
    first = sheet["races"][0]
    sheet["races"][1] = first | {"record": first["record"] | {"race": 2}}


def given_to_another_horse(sheet):
    first, second, *_ = sheet["races"][1]["record"]["rolls"]
    first["horse"] = second["horse"]


CUTS = [
    (only_a_result, "real_dice"),
    (lambda sheet: sheet["races"][1].pop("record"), "no_proof"),
    (lambda sheet: sheet["races"][1].pop("gate"), "bad_record"),
    (lambda sheet: sheet["races"].pop(), "wrong_end"),
    (lambda sheet: (sheet["races"].pop(), sheet.pop("record")), "wrong_end"),
    (made_to_look_unfinished, "wrong_end"),
    (made_to_look_unstarted, "wrong_end"),
    (lambda sheet: sheet["races"].pop(0), "misplaced"),
    (lambda sheet: sheet["races"].reverse(), "misplaced"),
    (repeated_under_a_new_number, "misplaced"),
    (given_to_another_horse, "wrong_horse"),
]


def run_a_race(table):
    table.start().do("screen", r.RunRest())
    table.do("screen", rules.NextRace())


@pytest.fixture(scope="module")
def two_races():
    table = Table()
    run_a_race(table)
    run_a_race(table)
    table.do("screen", rules.End())
    return table.export()


@pytest.mark.parametrize(("cut", "finding"), CUTS)
def test_a_sheet_with_one_good_race_does_not_pass_for_the_whole(two_races, tmp_path, cut, finding):
    sheet = tomllib.loads(two_races)
    cut(sheet)
    result = check(tmp_path, tomli_w.dumps(sheet), "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["failed"]) == (1, True)
    assert report["races"][-1]["finding"] == finding


def test_a_whole_sheet_passes_wherever_the_game_stands(two_races, tmp_path):
    table = Table()
    run_a_race(table)
    sheets = [two_races, two_races.replace("hash =", "Hash ="), table.export()]
    sheets.append(table.start().export())
    assert [check(tmp_path, sheet).exit_code for sheet in sheets] == [0] * 4


def test_verify_refuses_what_is_not_a_sheet(tmp_path):
    result = check(tmp_path, "players = [")
    assert (result.exit_code, result.stdout) == (2, "") and "game.toml" in result.stderr
