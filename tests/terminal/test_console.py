"""The command as a real process: pipes, encodings, signals and a terminal."""

import os
import select
import signal
import subprocess
import sys

import pytest

from galoppo.cli.terminal import run
from galoppo.locales import say
from galoppo.rules.schedina import Schedina
from tests.terminal.driving import COMMAND, TWO, environment, evening, galoppo, process, saved

BOTS = ("--bots", "4", "--races", "1", "--fee", "10", "--seed")
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")


def test_a_seed_repeats_byte_for_byte_in_the_same_folder(tmp_path):
    first = process(tmp_path, *BOTS, "7", PYTHONHASHSEED="1")
    again = process(tmp_path, *BOTS, "7", PYTHONHASHSEED="2", COLUMNS="50", FORCE_COLOR="1")
    assert first.returncode == again.returncode == 0
    assert b"Final standings" in first.stdout
    assert b"\x1b" not in first.stdout
    assert first.stdout == again.stdout != process(tmp_path, *BOTS, "8").stdout


def test_an_ascii_console_gets_a_plain_track_and_bad_bytes_do_no_harm(tmp_path):
    flags = ("--player", "Niccolò", "--lang", "it")
    typed = b"1\r\n\xff\xfe\r\nFuria 10\r\n\r\n"
    result = process(tmp_path, *flags, typed=typed, PYTHONIOENCODING="ascii")
    shown = result.stdout.decode("ascii")
    assert result.returncode == 0
    assert "Niccolo punta su Furia: 10 -> 40 / 30 / 20" in shown
    assert ">.....S....A.....S...X..A......S....A...|" in shown
    assert max(map(len, shown.splitlines())) <= 80


def test_a_closed_pipe_leaves_a_game_to_resume(tmp_path):
    line = [*COMMAND, "--bots", "4", "--races", "500", "--data", str(tmp_path)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(line, env=environment(), **pipes) as game:
        game.stdout.readline()
        game.stdout.close()
        errors = game.stderr.read().decode()
    assert game.returncode == 0
    assert errors.split()[:10] == (
        ["The", "game", "is", "saved.", "To", "go", "on:", "galoppo", "play", "--resume"]
    )
    assert len(errors.strip().splitlines()) == 2
    assert saved(tmp_path)[0] in errors


def test_a_second_ctrl_c_does_not_lose_the_way_to_resume(tmp_path, monkeypatch):
    def say_after_ctrl_c(*arguments):
        signal.raise_signal(signal.SIGINT)
        return say(*arguments)

    monkeypatch.setattr(run, "play_on", lambda _: signal.raise_signal(signal.SIGINT))
    monkeypatch.setattr(run, "say", say_after_ctrl_c)
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    result = galoppo(tmp_path, "play", *TWO)
    assert signal.signal(signal.SIGINT, inherited) is signal.default_int_handler
    assert result.exit_code == 130
    assert f"--resume {saved(tmp_path)[0]}" in result.stderr


def on_a_terminal(folder, dialogue, **changes):
    """Wait for each prompt and type its answer; then interrupt, as Ctrl-C does."""
    ours, theirs = os.openpty()
    line = [*COMMAND, *TWO, "--data", str(folder)]
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    # A suite started in the background ignores Ctrl-C, and the game would inherit that.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    game = subprocess.Popen(line, env=environment(**changes), start_new_session=True, **streams)
    signal.signal(signal.SIGINT, inherited)
    shown = b""

    def wait_for(text):
        nonlocal shown
        start = len(shown)
        while text not in shown[start:]:
            assert select.select([ours], [], [], 30)[0], shown
            shown += os.read(ours, 65536)

    try:
        for prompt, answer in dialogue:
            wait_for(prompt)
            os.write(ours, answer + b"\n")
        wait_for(b"chips. Your bet? (Enter: done) > ")
        # Python's line editor notices a signal only once it is waiting for a key.
        for _ in range(150):
            if game.poll() is not None or select.select([ours], [], [], 0.2)[0]:
                break
            game.send_signal(signal.SIGINT)
        wait_for(b"--resume")
        return game.wait(30), shown
    finally:
        game.kill()
        os.close(ours)
        os.close(theirs)


@posix_only
def test_a_terminal_hides_the_schedina_and_ctrl_c_keeps_it(tmp_path):
    dialogue = [
        (b"no vote) > ", b"1"),
        (b"done) > ", b"schedina"),
        (b"third (Enter: cancel) > ", b"4 3 2"),
        (b"lamed (Enter: cancel) > ", b"3 1"),
    ]
    status, shown = on_a_terminal(tmp_path, dialogue)
    assert status == 130
    assert b"\x1b[1m" in shown
    assert not any(text in shown for text in (b"4 3 2", b"3 1", b"Traceback"))
    assert evening(tmp_path).book.schedine == (Schedina(0, (3, 2, 1), (2, 0)),)


@posix_only
def test_no_color(tmp_path):
    shown = on_a_terminal(tmp_path, [(b"no vote) > ", b"1")], NO_COLOR="1")[1]
    # The line editor may still switch the keyboard's modes.
    assert b"\x1b[" not in shown.replace(b"\x1b[?", b"")
