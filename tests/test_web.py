"""The browser app's unit tests, `web/**/*_test.ts`, which Deno runs without a browser."""

import re
import subprocess
import sys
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


def test_the_import_check_names_an_upward_import_a_cycle_and_a_stray_folder(tmp_path):
    sources = {
        "core/low.ts": 'export const later = () => import("../club/one.ts");',
        "club/one.ts": 'import type { Two } from "./two.ts"; export type One = Two[];',
        "club/two.ts": 'import type { One } from "./one.ts"; export type Two = { one: One };',
        "home/fine.ts": 'import "../core/low.ts";',
        "attic/stray.ts": "export {};",
    }
    for name, source in sources.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(source)
    command = [sys.executable, WEB.parent / "scripts" / "web_imports.py", tmp_path]
    run = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert run.returncode == 1
    assert [set(re.findall(r"\w+/\w+\.ts", line)) for line in run.stderr.splitlines()] == [
        {"attic/stray.ts"},
        {"core/low.ts", "club/one.ts"},
        {"club/one.ts", "club/two.ts"},
    ]
