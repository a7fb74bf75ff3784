"""The example sheets, and ways to score or spoil one."""

from pathlib import Path

import pytest

from galoppo.formats.errors import FileFault
from galoppo.formats.score import score
from galoppo.formats.sheet import read_sheet

EXAMPLES = Path(__file__).parent.parent / "examples"
ONE_RACE = (EXAMPLES / "one-race.toml").read_text(encoding="utf-8")
HEAD = """format = 1
players = ["Anna", "Bruno", "Niccolò"]
horses = ["Furia", "Lampo", "Saetta", "Tuono"]
"""
RESULT = 'finished = ["Furia", "Lampo", "Saetta"]\n'
GATE = 'gate = ["Furia", "Lampo", "Saetta", "Tuono"]\n'
TOURNAMENT = """[races.tournament]
fee = 10
entries = [
  { horse = "Furia", paid = { Anna = 10 } },
  { horse = "Lampo", paid = { Bruno = 10 } },
  { horse = "Tuono", paid = { Anna = 4, Bruno = 6 } },
]
"""


def sheet(*races, top=""):
    """Three lines of heading, then `top`, then each race under its header."""
    return HEAD + top + "".join(f"[[races]]\n{race}" for race in races)


def bet(player, horse, stake):
    return f'bets = [{{ player = "{player}", horse = "{horse}", stake = {stake} }}]\n'


def scored(text):
    return score(read_sheet(text.encode()))


def balances(text):
    return list(scored(text)["balances"].values())


def complaint(text, reader=read_sheet):
    """The English message for a bad file, which must have an Italian one too."""
    with pytest.raises(FileFault) as caught:
        reader(text if isinstance(text, bytes) else text.encode())
    english, italian = (caught.value.message("f.toml", language) for language in ("en", "it"))
    assert english != italian
    assert (english + italian).isprintable()
    return english
