"""Each bad sheet's message holds its place and its cause or mend."""

import sys

import pytest

from galoppo.formats.document import MOST_BYTES
from tests.formats.samples import GATE, HEAD, RESULT, TOURNAMENT, bet, complaint, scored, sheet

BOARD = "[board]\nsquares = 20\n"
SLIP = '{ player = "Anna", podium = ["Furia", "Lampo", "Tuono"], lamed = ["Furia", "Lampo"] }'
TWO_BETS = bet("Anna", "Furia", 20).replace("}]", '}, {player="anna", horse="Furia", stake=11}]')

TOML_SLIPS = [
    (sheet("votes = { Niccolò = 2 }\n"), "line 5", 'write "Niccolò" ='),
    (sheet("votes = { Anna = 1, Zia Pina = 2 }\n"), "line 5", 'write "Zia Pina" ='),
    (sheet("votes = { Èva = 2 }\n"), "line 5", 'write "Èva" ='),
    (sheet("votes = { D'Amico = 2 }\n"), "line 5", 'write "D\'Amico" ='),
    (sheet("votes = { D’Amico = 2 }\n"), "line 5", 'write "D’Amico" ='),
    (sheet("[races.votes]\nZia Pina = 2\n"), "line 6", 'write "Zia Pina" ='),
    (sheet("votes.Niccolò = 2\n"), "line 5", 'write "Niccolò" ='),
    (sheet("votes = { Dott. Rossi = 2 }\n"), "line 5", 'write "Dott. Rossi" ='),
    (sheet(TOURNAMENT + RESULT), "line 12, race 1", "move it above [races.tournament]"),
    (sheet(RESULT + "ended = true\n"), "line 6", "move it to the top"),
    (sheet(top=BOARD + RESULT), "line 6", "belongs under [[races]]"),
    (sheet(top="squares = 20\n"), "line 4", "belongs under [board]"),
    (sheet(RESULT + TOURNAMENT.replace("races.", "")), "line 6", "under [races.tournament]"),
    (HEAD + "[races]\n" + RESULT, "line 4", "double brackets"),
    (HEAD + "[races]\n[races]\n", "line 5", "double brackets"),
    (HEAD + "[[races]\n", "line 4", "A header is written"),
    (sheet(RESULT + RESULT), "line 6", "written twice"),
    (sheet("finished = [Furia]\n"), "line 5", 'write "Furia"'),
    (sheet("finished = [“Furia”]\n"), "line 5", "straight quotes"),
    (sheet('finished = ["Furia]\nlaps = 1\n'), "line 5", "closing quote"),
    (sheet('finished = ["Furia" "Lampo"]\n'), "line 5", "lacks a comma"),
    (sheet("rolls = [[1, 2],\nlaps = 1\n"), "line 6", "closing ]"),
    (sheet("rolls = [[1, 2]\n"), "line 5", "closing ]"),
    (sheet("votes = { Anna = 1\nlaps = 1\n"), "line 5", "Found: votes = { Anna = 1"),
    (sheet("votes = { Anna = 1,\n\n# next\n[[races]]\n"), "line 5", "Found: votes = { Anna = 1,"),
    (sheet("bets = [\n{ stake = 1 },\n{ stake = 2,\n{ stake = 3 }]\n"), "line 7", "{ stake = 2,"),
    (sheet("votes = { Anna = 1,\nlaps = 1\n"), "line 5", "Keep { … }"),
    (sheet("votes = { Anna = 1 Bruno = 1 }\n"), "line 5", "comma between"),
    (sheet("laps: 2\n"), "line 5", "not a colon"),
    (sheet("laps = 02\n"), "line 5", "leading zero"),
    (sheet("laps = 1,5\n"), "line 5", "no comma"),
    (sheet(bet("Anna", "Furia", "1,5")), "line 5", "no comma"),
    (sheet(bet("Anna", "Furia", "")), "line 5", "value is missing"),
    (sheet("laps\xa0= 2\n"), "line 5", "U+00A0"),
    (sheet(top="ended = True\n"), "line 4", "true in small letters"),
    (sheet(top='[board]\nname = "a\\q"\n'), "line 5", "backslash"),
    ("```toml\n" + HEAD, "line 1", "Delete the lines"),
    (sheet("what a race\n"), "line 5", "start comments with #"),
]
WRONG_KEYS = [
    (HEAD.replace("players", "playres"), "line 2", "Did you mean players?"),
    (sheet(bet("Anna", "Furia", 1).replace("stake", "steak")), "race 1, bets, entry 1", "stake?"),
    (sheet(top="[rules]\nzzz = 1\n"), "line 5", "The keys here are: preset,"),
    (sheet("laps = 1\nLaps = 2\n"), "race 1, Laps", "different letter case"),
    (HEAD.replace("format = 1", ""), "f.toml:", "write format = 1"),
    ("novelty = 1\n" + HEAD.replace("= 1", "= 2"), "line 2", "only format = 1"),
    (
        sheet('bets = [{ player = "Anna", stake = 1 }]\n'),
        "race 1, bets, entry 1",
        "horse is missing",
    ),
    (sheet(bet("Anna", "Furia", 1.5)), "entry 1, stake", "whole number, with no quotes; not 1.5"),
    (sheet(bet("Anna", "Furia", '"1,5"')), "entry 1, stake", 'not "1,5"'),
    (sheet(bet("Anna", "Furia", "true")), "entry 1, stake", "not true"),
    (sheet(GATE + "rolls = [[1, 2], 7]\n"), "race 1, roll 2", "must be a list"),
    (sheet(top='ended = "yes"\n'), "line 4", "true or false"),
    (sheet(top='[rules]\npreset = "famly"\n'), "line 5", "Did you mean family?"),
    (sheet(top="[rules]\nloan = -1\n"), "line 5", "from 0 to"),
]
ILLEGAL = [
    (HEAD.replace("Bruno", "anna"), "line 2, players, entry 2", "is taken"),
    (HEAD.replace(', "Saetta", "Tuono"', ""), "line 3, horses", "3 to 16 horses"),
    (sheet(bet("Ana", "Furia", 1)), "race 1, bets, entry 1", "Did you mean Anna?"),
    (sheet(bet("\\u001b[2J", "Furia", 1)), "entry 1", "“\\x1b[2J”. The players are: Anna,"),
    (sheet(bet("Anna", "Furia", 0)), "race 1, bets, entry 1", "not “0”"),
    (sheet(TWO_BETS, top="[rules]\nmax_stake = 30\n"), "bets, entry 2", "at most 30"),
    (sheet(bet("Anna", "Furia", 87) + TOURNAMENT), "bets, entry 1", "has 86 left"),
    (sheet(bet("Anna", "Furia", 1) + RESULT, 'joins = ["Anna"]\n'), "race 1", "Anna is away"),
    (sheet('leaves = ["Anna"]\nvotes = { Anna = 1 }\n'), "race 1, votes", "Anna is away"),
    (sheet("votes = { Anna = 1, anna = 2 }\n"), "race 1, votes", "votes twice"),
    (sheet("votes = { Anna = 1 }\nlaps = 2\n"), "race 1, laps", "choose 1 lap, not 2"),
    (sheet("laps = 0\n"), "race 1, laps", "not 0"),
    (sheet(f"schedine = [{SLIP}, {SLIP}]\n"), "schedine, entry 2", "one each"),
    (sheet(TOURNAMENT.replace("Anna = 4", "Anna = 3")), "entries, entry 3", "add up to 9"),
    (sheet(TOURNAMENT.replace("{ Anna = 10 }", "{}")), "entries, entry 1", "add up to 0"),
    (sheet("tournament = { fee = 1, entries = [] }\n"), "race 1, tournament", "two entries"),
    (sheet(RESULT + TOURNAMENT, TOURNAMENT), "race 2, tournament", "one at a time"),
    (sheet('finished = ["Furia"]\n'), "race 1, finished", "first 3"),
    (sheet('lamed = ["Furia"]\n'), "race 1", "needs finished"),
    (sheet(GATE + RESULT), "race 1", "not both"),
    (sheet(GATE.replace(', "Tuono"', "")), "race 1, gate", "Tuono is missing"),
    (sheet("rolls = [[1, 1]]\n", top=BOARD), "race 1", "need a gate"),
    (sheet(GATE + "rolls = [[1, 1]]\n"), "race 1, rolls", "need a board"),
    (sheet(GATE + "rolls = [[1, 7]]\n", top=BOARD), "race 1, roll 1", "not 7"),
    (sheet(GATE + "rolls = [[1, 1]]\n", RESULT, top=BOARD), "race 1", "Lampo is next"),
    (sheet("", RESULT), "race 1", "Only the last race"),
    (sheet(GATE, top="ended = true\n"), "race 1", "ended = true"),
    (sheet(RESULT, bet("Anna", "Furia", 1), top="ended = true\n"), "race 2", "ended = true"),
]


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [pytest.param(*case, id=case[2]) for case in TOML_SLIPS + WRONG_KEYS + ILLEGAL],
)
def test_the_message_names_the_file_the_place_and_the_cause(text, place, cause):
    message = complaint(text)
    assert message.startswith("f.toml")
    assert place in message
    assert cause in message


@pytest.mark.parametrize("votes", ["{ Anna = 1,\nBruno = 1 }", "{ Anna = 1, Bruno = 1, }"])
def test_braces_are_as_strict_as_this_pythons_toml(votes):
    text = sheet(f"votes = {votes}\n{RESULT}")
    if sys.version_info >= (3, 15):
        assert scored(text) == scored(sheet(f"votes = {{ Anna = 1, Bruno = 1 }}\n{RESULT}"))
    else:
        assert "line 5: Keep { … } on one line" in complaint(text)


UNREADABLE = {
    "empty": (b"", "is empty"),
    "a picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a text file"),
    "half a character": (HEAD.encode("utf-16")[:-1], "not a text file"),
    "deep lists": ("record = " + "[" * 100_000, "nested too deeply"),
    "deep tables": ("record = " + "{a=" * 100_000, "nested too deeply"),
    "a deep key": ("a" + '.a."b"' * 100_000 + " = 1", "nested too deeply"),
    "a long number": (sheet("laps = " + "9" * 10_000), "far too large"),
    "a long hex number": (sheet("laps = 0x" + "f" * 10_000), "far too large"),
    "a long hex name": (sheet("gate = [0x" + "f" * 10_000 + "]"), "far too large"),
    "a long format": ("format = 0x" + "f" * 10_000, "only format = 1"),
    "a long key": (sheet("k" * 100_000 + " = 1"), "Unknown key"),
    "a name of accents": (HEAD.replace("Anna", "A" + "\u0301\u0316" * 500_000), "at most 40"),
    "a bet by accents": (sheet(bet("A" + "\u0301\u0316" * 500_000, "Furia", 1)), "Unknown player"),
    "a long line": ("x " * 100_000, "not valid TOML"),
    "too big": (b"#" * (MOST_BYTES + 1), "5 MB"),
}


@pytest.mark.parametrize("kind", UNREADABLE)
def test_what_is_no_sheet_at_all_gets_a_short_refusal(kind):
    data, cause = UNREADABLE[kind]
    message = complaint(data)
    assert cause in message
    assert len(message) < 400


def test_a_file_of_exactly_the_limit_is_read():
    assert scored(HEAD + "#" * (MOST_BYTES - len(HEAD.encode())))["races"] == []
