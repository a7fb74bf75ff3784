"""A wheel, an sdist and a git URL each give a working game outside the checkout."""

import os
import shutil
import subprocess
import sys
import tarfile
import venv
from pathlib import Path

import httpx
import pytest

from tests.serving import ServerProcess

ROOT = Path(__file__).parents[2]
BIN = "Scripts" if os.name == "nt" else "bin"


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
    with InstalledServer(galoppo, data) as server, httpx.Client(trust_env=False) as client:
        assert "app.js" in client.get(server.url).text
        for name in ("app.js", "app.css", "display.woff2", "licences.txt"):
            assert len(client.get(f"{server.url}/{name}").raise_for_status().content) > 1000
        question = {"board": {"squares": 40, "poles": [21]}, "horses": 7}
        headers = {"x-galoppo-key": "k" * 22}
        lab = client.post(f"{server.url}/api/lab", json=question, headers=headers, timeout=60)
        assert 0.1 < lab.json()["laps"][0]["lamed"] < 0.2  # so the worker process starts too


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """The wheel is built from the sdist, so a file missing from either shows."""
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--outdir", folder, ROOT, cwd=folder)
    return folder


def test_the_sdist_holds_no_bundle_or_third_party_code(built):
    with tarfile.open(next(built.glob("*.tar.gz"))) as sdist:
        names = sdist.getnames()
    assert any(name.endswith("web/main.tsx") for name in names)
    assert [name for name in names if "node_modules" in name or name.endswith("app.js")] == []


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_plays_a_game(source, built, tmp_path):
    package = next(built.glob("*.whl")) if source == "wheel" else f"git+{ROOT.as_uri()}"
    venv.create(tmp_path / "env", with_pip=True)
    programs = tmp_path / "env" / BIN
    run(programs / "python", "-m", "pip", "install", "--quiet", package, cwd=tmp_path)
    galoppo, data = programs / "galoppo", ("--data", tmp_path / "data")
    run(galoppo, "play", "--bots", "4", "--races", "2", "--seed", "1", *data, cwd=tmp_path)
    run(galoppo, "export", "--output", "evening.toml", *data, cwd=tmp_path)
    assert run(galoppo, "verify", "evening.toml", cwd=tmp_path).count("fingerprint ") == 2
    assert_serves_the_app([galoppo], tmp_path / "data")


def test_the_readmes_first_command_works_in_a_fresh_clone(tmp_path):
    run("git", "clone", "--quiet", ROOT, "clone", cwd=tmp_path)
    python = shutil.which(getattr(sys, "_base_executable", sys.executable))
    assert "serve" in run(python, "run.py", "--help", cwd=tmp_path / "clone")
    assert_serves_the_app([python, tmp_path / "clone" / "run.py"], tmp_path / "data")
