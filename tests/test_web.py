"""The browser app's unit tests, `web/**/*_test.ts`, which Deno runs without a browser."""

import subprocess
from pathlib import Path

import pytest
from deno import find_deno_bin

WEB = Path(__file__).parents[1] / "web"
FILES = sorted(
    file.relative_to(WEB).as_posix()
    for file in WEB.rglob("*_test.ts")
    if "node_modules" not in file.parts
)


@pytest.mark.parametrize("file", FILES)
def test_deno(file):
    # Types are left to `run.py check`, which first generates those of the protocol.
    command = [find_deno_bin(), "test", "--frozen", "--no-check", "--allow-read", file]
    run = subprocess.run(command, cwd=WEB, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stdout + run.stderr
