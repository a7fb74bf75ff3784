"""The examples in the manual's pages on files, odds and the library do what the pages say."""

import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from galoppo.cli import app
from galoppo.formats.board_file import read_board
from galoppo.formats.keys import BoardKeys, RaceKeys, RulesKeys, SheetKeys
from tests.formats.samples import scored

DOCS = Path(__file__).parents[2] / "docs"
FILES, LIBRARY = ((DOCS / page).read_text(encoding="utf-8") for page in ("files.md", "library.md"))


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page, re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize(
    ("code", "output"),
    list(zip(blocks(LIBRARY, "python"), blocks(LIBRARY, "text"), strict=True)),
    ids=["a race", "a Palio", "a refusal", "a bad file"],
)
def test_each_library_example_prints_what_is_shown(code, output, capsys):
    exec(code, {})
    assert capsys.readouterr().out == output


def test_the_example_files_give_the_result_shown():
    board, sheet = blocks(FILES, "toml")
    assert read_board(board.encode()).board.poles == (21,)
    assert scored(sheet) == json.loads(blocks(FILES, "json")[0])


def test_the_example_race_has_the_odds_shown(tmp_path):
    page, sheet = (DOCS / "odds.md").read_text("utf-8"), tmp_path / "race.toml"
    sheet.write_text(blocks(page, "toml")[0])
    printed = CliRunner().invoke(app, ["odds", str(sheet), "--lang", "en"]).stdout.splitlines()
    for row in blocks(page, "text")[0].splitlines():
        assert row.split() in map(str.split, printed)


@pytest.mark.parametrize("keys", [BoardKeys, SheetKeys, RulesKeys, RaceKeys])
def test_every_key_is_documented(keys):
    assert [key for key in keys.model_fields if not re.search(rf"[`\[.]{key}[`\]]", FILES)] == []
