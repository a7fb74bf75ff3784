"""What every command shares: its arguments, and consoles and pipes of any kind."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import galoppo.cli
from tests.formats.samples import EXAMPLES
from tests.terminal.driving import environment, play, saved
from tests.terminal.driving import galoppo as in_folder

SHEET = str(EXAMPLES / "full-evening.toml")


@pytest.fixture
def typed(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["galoppo", *map(str, arguments)])
        with pytest.raises(SystemExit) as end:
            galoppo.cli.main()
        assert end.value.code == 0
        return capsys.readouterr().out

    return run


def process(*arguments, stdout=subprocess.PIPE, **changes):
    env = environment(PYTHONUNBUFFERED="", **changes)
    line = [sys.executable, "-m", "galoppo", *map(str, arguments)]
    return subprocess.run(line, stdout=stdout, stderr=subprocess.PIPE, env=env, timeout=60)


def test_version_and_help(typed, tmp_path, monkeypatch):
    (installed := tmp_path / "galoppo-7.1.dist-info").mkdir()
    (installed / "METADATA").write_text("Name: galoppo\nVersion: 7.1\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert typed("--version") == "galoppo 7.1\n"
    assert "Commands:" in typed("-h")
    assert "--public-url" in typed("--lang", "it", "--port", "1", "-h")


@pytest.mark.parametrize("lang", [["--lang", "it"], ["--lang=it"]])
def test_a_shared_option_may_come_before_the_command(typed, lang):
    assert "Corsa 1" in typed(*lang, "score", SHEET)


def test_resume_takes_its_code_after_an_equals_sign(typed, tmp_path):
    play(tmp_path, "--bot", "Zeno:careful", "--races", 1, "--seed", 1)
    assert "Zeno" in typed("--data", tmp_path, "play", f"--resume={saved(tmp_path)[0]}")


def test_a_code_that_is_not_even_text_is_unknown_rather_than_damaged(tmp_path):
    play(tmp_path, "--bots", 1, "--races", 1, "--seed", 1)
    unknown = in_folder(tmp_path, "export", "BCDFG").stderr
    assert unknown and in_folder(tmp_path, "export", "\udcff").stderr == unknown


def test_an_ascii_console_marks_each_letter_that_it_lacks():
    ascii_only = {"PYTHONIOENCODING": "ascii", "LC_ALL": "C"}
    shown = process("score", SHEET, **ascii_only).stdout
    assert b"Lamed: Zefiro, Fulmine" in shown and b"| Carla " in shown
    assert b"1. Tuono" in shown and b"?" not in shown
    bad = process("score", EXAMPLES / "refused/misspelt-horse.toml", "--lang", "it", **ascii_only)
    assert b'"Tuonno" non e tra i cavalli' in bad.stderr


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("command", ["score", "export"])
def test_output_that_cannot_be_written_gives_no_traceback(command, tmp_path):
    play(tmp_path, "--bots", 1, "--races", 1, "--seed", 1)
    line = ["score", SHEET, "--json"] if command == "score" else ["export", "--data", tmp_path]
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as closed, Path("/dev/full").open("wb") as full:
        quiet, told = (process(*line, stdout=output) for output in (closed, full))
    assert (quiet.returncode, quiet.stderr) == (1, b"")
    assert told.returncode == 1
    assert told.stderr == b"Galoppo had to stop: the disk is full\n"
