"""The double-click app, built from a clone and then run with no Python on the path."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from PIL import Image

from tests.boards.pictures import plain
from tests.install.newcomer import PYTHON, assert_serves_the_app, run
from tests.server.devices import Device, back_all, evening
from tests.serving import HOST, PATIENCE, eventually

PROGRAM = {"win32": "Galoppo/galoppo-console.exe", "darwin": "Galoppo.app/Contents/MacOS/galoppo"}
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="The browser is a shell script.")


@pytest.fixture(scope="module")
def galoppo(clone, tmp_path_factory):
    run(PYTHON, "run.py", "package", cwd=clone)
    moved = tmp_path_factory.mktemp("app") / "Giochi di Niccolò"
    shutil.move(clone / "dist/package", moved)
    return moved / PROGRAM.get(sys.platform, "Galoppo/galoppo")


@pytest.fixture(autouse=True)
def opened(galoppo, tmp_path, monkeypatch):
    """A desktop with nothing on it but a browser. Gives what that has been asked to open."""
    browser, links = tmp_path / "browser", tmp_path / "links"
    browser.write_text(f'#!/bin/sh\necho "$1$LD_LIBRARY_PATH" >> {links}\n')
    browser.chmod(0o755)
    links.touch()
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "LD_LIBRARY_PATH", "GALOPPO_LANG", "LC_ALL"):
        monkeypatch.delenv(name, raising=False)
    for name in ("PATH", "XDG_DATA_HOME", "TMPDIR"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("BROWSER", str(browser))
    return lambda: links.read_text().splitlines()


@contextmanager
def double_clicked(galoppo):
    with subprocess.Popen([galoppo, "--host", HOST, "--bot-delay", "0"]) as process:
        try:
            yield process
        finally:
            process.kill()


def server_at(link):
    parts = urlsplit(link)
    key = parts.fragment.removeprefix("owner=")
    return SimpleNamespace(
        url=f"http://{parts.netloc}", socket_url=f"ws://{parts.netloc}/ws", owner_key=key
    )


def play_a_race(server):
    screen, anna, bruno = evening(server, dice="real")
    back_all(anna)
    screen.start()
    while screen.phase != "paid":
        screen.type([3, 4])
    assert bruno.sync().phase == "paid"
    for device in (screen, anna, bruno):
        device.close()


@linux_only
def test_a_double_click_opens_the_game_a_second_finds_it_and_the_owner_quits(
    galoppo, opened, tmp_path
):
    with double_clicked(galoppo) as first:
        (link,) = eventually(opened)
        server = server_at(link)
        assert server.owner_key == (tmp_path / "galoppo/owner.key").read_text()
        play_a_race(server)
        with double_clicked(galoppo) as second:
            assert second.wait(PATIENCE) == 0
        assert opened() == [link, link]

        owner = Device(server, owner=True)
        assert owner.http("POST", "/api/photos", content=plain()).is_success
        assert owner.http("POST", "/api/quit").status_code == 204
        assert first.wait(PATIENCE) == 0
    assert f"Icon={galoppo}.png" in (tmp_path / "applications/galoppo.desktop").read_text()
    assert Image.open(f"{galoppo}.png").size == (1024, 1024)


@linux_only
def test_a_failure_to_start_is_shown_in_the_systems_language(
    galoppo, opened, tmp_path, monkeypatch
):
    monkeypatch.setenv("LANG", "it_IT.UTF-8")
    (tmp_path / "galoppo").write_text("A file, where the folder of saved games should be.")
    with double_clicked(galoppo) as process:
        assert process.wait(PATIENCE) == 2
    (page,) = tmp_path.glob("galoppo-*.html")
    assert opened() == [page.as_uri()]
    assert "non è riuscito ad avviarsi" in page.read_text("utf-8")


def test_it_takes_the_usual_commands(galoppo, tmp_path):
    assert shutil.which("python3", path=os.environ["PATH"]) is None
    data = ("--data", tmp_path / "data")
    assert run(galoppo, "--version", cwd=tmp_path).split()[1][0].isdigit()
    run(galoppo, "play", "--bots", "3", "--races", "1", "--lang", "it", *data, cwd=tmp_path)
    run(galoppo, "export", "--output", "evening.toml", *data, cwd=tmp_path)
    assert "fingerprint " in run(galoppo, "verify", "evening.toml", cwd=tmp_path)
    assert_serves_the_app([galoppo], tmp_path / "data")


@linux_only
def test_it_holds_no_gpl_library_and_its_lgpl_parts_have_their_notices_and_source(
    galoppo, tmp_path
):
    assert not [*galoppo.parent.rglob("*readline*"), *galoppo.parent.rglob("*x265*")]
    notices = galoppo.with_name("NOTICES.txt").read_text("utf-8")
    assert "\nlibquadmath: " in notices and "\nzeroconf: " in notices
    # A user's own bot runs inside the app, so it can say where a module comes from.
    bot = "import inspect, zeroconf\nprint(inspect.getsource(zeroconf.ServiceInfo), flush=True)"
    (tmp_path / "curious.py").write_text(bot)
    command = [galoppo, "simulate", "curious.py:Nobody", "shrewd"]
    assert b"class ServiceInfo" in subprocess.run(command, cwd=tmp_path, capture_output=True).stderr
