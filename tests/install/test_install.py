"""A wheel, an sdist and a git URL each give a working game outside the checkout."""

import os
import shutil
import sys
import tarfile
import venv

import pytest

from tests.install.newcomer import PYTHON, ROOT, assert_serves_the_app, run

BIN = "Scripts" if os.name == "nt" else "bin"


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
    assert run(galoppo, "verify", "evening.toml", cwd=tmp_path).count("fit the secret") == 2
    assert_serves_the_app([galoppo], tmp_path / "data")


def test_the_readmes_first_command_works_in_a_fresh_clone(clone, tmp_path):
    assert "serve" in run(PYTHON, "run.py", "--help", cwd=clone)
    assert_serves_the_app([PYTHON, clone / "run.py"], tmp_path / "data")

    # After a change to the browser app, it bundles again without installing again.
    (installed,) = clone.glob(".venv/*/installed")
    when = installed.stat().st_mtime_ns
    with (clone / "web/main.tsx").open("a", encoding="utf-8") as source:
        source.write('console.log("edited in the clone");')
    run(PYTHON, "run.py", "--version", cwd=clone)
    scripts = clone.glob("src/galoppo/server/static/*.js")
    assert any(b"edited in the clone" in script.read_bytes() for script in scripts)
    assert installed.stat().st_mtime_ns == when
