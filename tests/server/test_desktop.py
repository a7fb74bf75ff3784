"""`serve --app`, which a double-click runs, and quitting from the page."""

import socket
import subprocess
import sys
import threading
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from typer.testing import CliRunner

from galoppo.cli import app, normalised_arguments
from galoppo.cli.desktop import alerts, entry, instance
from galoppo.locales import say
from galoppo.server import addresses
from galoppo.server.config import owner_key
from tests.server.devices import Device
from tests.serving import HOST, PATIENCE, ServerProcess, eventually


@pytest.fixture
def opened(monkeypatch):
    """What the browser is asked to open."""
    links = []
    monkeypatch.setattr("webbrowser.open", lambda link: not links.append(link))
    return links


@pytest.fixture
def shown(monkeypatch):
    """What dialogs say."""
    messages = []
    monkeypatch.setattr(alerts, "_dialog", lambda message: not messages.append(message))
    return messages


@pytest.fixture
def double_click(tmp_path, monkeypatch, opened, shown):
    """Runs the command up to the moment that it would serve."""
    monkeypatch.setattr("galoppo.server.run.run", lambda _, listener: listener.close())
    usual = ["serve", "--app", "--host", HOST, "--data", str(tmp_path), "--lang", "en"]
    return lambda *arguments: CliRunner().invoke(app, [*usual, *map(str, arguments)])


def test_only_a_start_without_a_command_is_a_double_click():
    usual = ("serve", "--app")
    assert normalised_arguments([], usual) == ["serve", "--app"]
    assert normalised_arguments(["--data", "d"], usual) == ["serve", "--app", "--data", "d"]
    assert normalised_arguments(["serve", "--port", "9"], usual) == ["serve", "--port", "9"]


def test_a_second_double_click_finds_the_first_and_a_crash_leaves_nothing_in_the_way(
    double_click, opened, tmp_path
):
    with ServerProcess(tmp_path, "--app") as first:
        assert "already open" in double_click().stdout
        assert opened == [f"{first.url}/#owner={first.owner_key}"]
        first.kill()
    said = double_click().stdout
    assert "is ready" in said and owner_key(tmp_path) not in said
    eventually(lambda: len(opened) == 2)


def test_a_double_click_waits_for_an_app_that_is_closing(tmp_path):
    claimed = []

    def second():
        with instance.claim(tmp_path) as running:
            claimed.append(running)

    waiting = threading.Thread(target=second)
    with instance.claim(tmp_path):
        waiting.start()
        waiting.join(0.3)
        assert claimed == []
    waiting.join(PATIENCE)
    assert claimed == [None]


def test_an_open_app_that_never_answers_is_reported(double_click, shown, tmp_path, monkeypatch):
    monkeypatch.setattr(instance, "PATIENCE", 0)
    with instance.claim(tmp_path):
        assert double_click().exit_code == 2
    assert "already open, but does not answer" in shown[0]


def test_with_every_usual_port_taken_it_takes_another(monkeypatch):
    with socket.create_server((HOST, 0)) as other:
        monkeypatch.setattr(addresses, "usual_ports", lambda: [other.getsockname()[1]])
        with instance.listen_anywhere(HOST) as listener:
            assert listener.getsockname() != other.getsockname()


@pytest.mark.parametrize("language", ["en", "it"])
def test_a_failure_to_start_is_shown_in_the_language(double_click, shown, tmp_path, language):
    (tmp_path / "galoppo.sqlite3").write_text("This is no database." * 10)
    assert double_click("--lang", language).exit_code == 2
    (message,) = shown
    assert message.startswith(say("app.failed", language))
    assert str(tmp_path) in message and "--data" not in message


def test_an_unforeseen_failure_is_shown_too(double_click, shown, monkeypatch):
    monkeypatch.setattr("galoppo.server.app.create_app", lambda _: 1 / 0)
    assert double_click("--no-browser").exit_code == 1
    assert "ZeroDivisionError" in shown[0]


def test_without_a_dialog_the_failure_opens_as_a_page(opened, monkeypatch, tmp_path):
    monkeypatch.setattr(alerts, "_dialog", lambda _: False)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    alerts.alert("La cartella <b> è piena", "it")
    (page,) = tmp_path.iterdir()
    assert Path(unquote(urlsplit(opened[0]).path)).name == page.name
    assert "La cartella &lt;b&gt; è piena" in page.read_text("utf-8")


def test_without_a_browser_a_dialog_gives_the_address(double_click, shown, monkeypatch, tmp_path):
    monkeypatch.setattr("webbrowser.open", lambda _: False)
    double_click()
    assert f"/#owner={owner_key(tmp_path)}" in eventually(lambda: shown)[0]


def test_on_a_mac_the_language_is_the_first_preferred_one_that_galoppo_has(monkeypatch):
    for name in ("GALOPPO_LANG", "LC_ALL", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(alerts, "sys", type("Mac", (), {"platform": "darwin"}))
    monkeypatch.setattr(subprocess, "check_output", lambda *_, **__: '("de-CH", "it-CH", en)')
    assert alerts.desktop_language() == "it"


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has such a menu.")
def test_the_menu_entry_quotes_the_programs_path(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    entry.add_to_menu(Path("/my games/100% $5/galoppo"))
    lines = (tmp_path / "applications/galoppo.desktop").read_text().splitlines()
    assert r'Exec="/my games/100%% \\$5/galoppo"' in lines
    assert "Icon=/my games/100% $5/galoppo.png" in lines


def test_only_the_owner_quits_and_the_game_is_kept(tmp_path):
    with ServerProcess(tmp_path, "--app") as server:
        host, owner = Device(server), Device(server, owner=True)
        host.join(host.create())
        offered = [device.http("GET", "/api/about").json()["may_quit"] for device in (host, owner)]
        assert offered == [False, True]
        assert host.http("POST", "/api/quit").json()["code"] == "owner_only"
        host.do("sit", name="Anna")
        assert owner.http("POST", "/api/quit").status_code == 204
        assert server.process.wait(PATIENCE) == 0 and "Traceback" not in server.output
        assert Device(server.start()).join(host.code).view["seats"][0]["name"] == "Anna"


def test_a_public_server_cannot_be_quit_from_the_page(tmp_path):
    with ServerProcess(tmp_path, "--public-url", "https://galoppo.example") as server:
        owner = Device(server, owner=True)
        assert owner.http("GET", "/api/about").json()["may_quit"] is False
        assert owner.http("POST", "/api/quit").json()["code"] == "cannot_quit"
