"""Running Galoppo as someone would who has none of this environment."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx2

from tests.serving import PATIENCE, ServerProcess

ROOT = Path(__file__).parents[2]
PYTHON = shutil.which(getattr(sys, "_base_executable", sys.executable))


def run(*command, cwd):
    # With nothing of this environment on the path, as on a newcomer's machine.
    path = [part for part in os.environ["PATH"].split(os.pathsep) if sys.prefix not in part]
    env = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    done = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env=env | {"PATH": os.pathsep.join(path), "GALOPPO_LANG": "en"},
        capture_output=True,
        stdin=subprocess.DEVNULL,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


class InstalledServer(ServerProcess):
    def __init__(self, galoppo, data):
        super().__init__(data)
        self.galoppo = galoppo

    def command(self):
        return [*self.galoppo, *super().command()[3:]]


def assert_serves_the_app(galoppo, data):
    with (
        InstalledServer(galoppo, data) as server,
        httpx2.Client(trust_env=False, timeout=PATIENCE) as client,
    ):
        assert "app.js" in client.get(server.url).text
        (code,) = re.findall(r'import"\./(.+?)"', client.get(f"{server.url}/app.js").text)
        for name in (code, "app.css", "display.woff2", "licences.txt", "texts/it.json"):
            assert len(client.get(f"{server.url}/{name}").raise_for_status().content) > 1000
        question = {"board": {"squares": 40, "poles": [21]}, "horses": 7}
        headers = {"x-galoppo-key": "k" * 22}
        lab = client.post(f"{server.url}/api/lab", json=question, headers=headers, timeout=PATIENCE)
        assert 0.1 < lab.json()["laps"][0]["lamed"] < 0.2  # so the worker process starts too
