import subprocess
from pathlib import Path

from deno import find_deno_bin

HERE = Path(__file__).parent


def test_shapes_edits_and_tiling():
    config = HERE.parents[1] / "web" / "deno.json"
    command = [find_deno_bin(), "test", "--no-check", "--config", config, HERE / "drawing.ts"]
    run = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stdout + run.stderr
