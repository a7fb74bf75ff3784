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
        for name in ("app.js", "app.css", "display.woff2", "licences.txt", "texts/it.json"):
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


@pytest.fixture(scope="module")
def programs(built, tmp_path_factory):
    """The programs of an environment that holds only what the wheel asks for."""
    folder = tmp_path_factory.mktemp("env")
    venv.create(folder)
    pip_install(folder / BIN, next(built.glob("*.whl")))
    return folder / BIN


def pip_install(programs, *what):
    pip = (sys.executable, "-m", "pip", "--python", shutil.which("python", path=programs))
    run(*pip, "install", "--quiet", "--no-compile", *what, cwd=programs.parent)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_plays_a_game(source, built, programs, tmp_path):
    package = next(built.glob("*.whl")) if source == "wheel" else f"git+{ROOT.as_uri()}"
    pip_install(programs, "--force-reinstall", "--no-deps", package)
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

    # After a change to the browser app, it bundles again without installing again.
    (installed,) = (tmp_path / "clone").glob(".venv/*/installed")
    when = installed.stat().st_mtime_ns
    with (tmp_path / "clone/web/main.tsx").open("a", encoding="utf-8") as source:
        source.write('console.log("edited in the clone");')
    run(python, "run.py", "--version", cwd=tmp_path / "clone")
    assert (
        b"edited in the clone" in (tmp_path / "clone/src/galoppo/server/static/app.js").read_bytes()
    )
    assert installed.stat().st_mtime_ns == when
