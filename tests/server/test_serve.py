"""`galoppo serve`: what it says, where it listens, and what it keeps to itself."""

import os
import socket
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from galoppo.cli import app
from galoppo.server import addresses
from galoppo.server.config import owner_key
from tests.server.devices import Device, evening
from tests.serving import HOST, ServerProcess, eventually, free_port


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """Runs the command up to the moment that it would serve. Nothing listens beyond loopback."""
    listen = addresses.listen
    monkeypatch.setattr(addresses, "listen", lambda _, port: listen(HOST, port))
    monkeypatch.setattr("galoppo.server.run.run", lambda _, listener: listener.close())
    usual = ["serve", "--data", str(tmp_path), "--lang", "en"]
    return lambda *arguments: CliRunner().invoke(app, [*usual, *map(str, arguments)])


def test_by_default_it_listens_for_the_home_network_and_says_so(launch, monkeypatch, tmp_path):
    opened, port = [], free_port()
    urls = [f"http://192.168.1.20:{port}/", f"http://10.0.0.7:{port}/"]
    monkeypatch.setattr(addresses, "reachable", lambda host, _: urls * (host == "0.0.0.0"))
    monkeypatch.setattr("webbrowser.open", opened.append)
    said = launch("--port", port).stdout
    assert "home network" in said and all(url in said for url in urls)
    link = f"http://localhost:{port}/#owner={owner_key(tmp_path)}"
    assert link in said and eventually(lambda: opened) == [link]


def test_on_loopback_it_says_that_phones_cannot_join(launch):
    assert "phones cannot join" in launch("--host", HOST, "--port", 0, "--no-browser").stdout
    assert addresses.reachable(HOST, 8017) == addresses.reachable("::1", 8017) == []
    assert addresses.reachable("2001:db8::1", 80) == ["http://[2001:db8::1]:80/"]


def test_a_seeded_server_says_that_its_dice_are_predictable(launch):
    assert "predictable" in launch("--port", 0, "--no-browser", "--seed", 0).stdout
    assert "predictable" not in launch("--port", 0, "--no-browser").stdout


def test_a_taken_port_is_explained_and_the_usual_one_gives_way(launch, monkeypatch):
    with socket.create_server((HOST, 0)) as taken:
        port = taken.getsockname()[1]
        result = launch("--port", port, "--no-browser")
        assert (result.exit_code, result.stdout) == (2, "")
        assert f"Port {port} is taken" in result.stderr
        monkeypatch.setattr(addresses, "USUAL_PORT", port)
        with addresses.listen(HOST, None) as listener:
            assert port < listener.getsockname()[1] < port + 20


@pytest.mark.parametrize("app_flag", [[], ["--app"]])
@pytest.mark.parametrize(("host", "family"), [(HOST, socket.AF_INET), ("::1", socket.AF_INET6)])
def test_the_owners_link_never_leads_to_another_program_on_localhost(
    host, family, app_flag, monkeypatch, tmp_path
):
    try:
        other = socket.create_server((host, 0), family=family)
    except OSError:
        pytest.skip("This machine has no IPv6.")
    port = other.getsockname()[1]
    monkeypatch.setattr(addresses, "USUAL_PORT", port)
    monkeypatch.setattr("galoppo.server.run.run", lambda _, listener: listener.close())
    command = ["serve", "--host", "localhost", "--data", str(tmp_path), "--no-browser"]
    with other:
        said = CliRunner().invoke(app, [*command, *app_flag]).stdout
        insisting = CliRunner().invoke(app, [*command, "--port", str(port)])
    assert "#owner=" in said and f"localhost:{port}/" not in said
    assert (insisting.exit_code, insisting.stdout) == (2, "")


@pytest.mark.parametrize(
    "url", ["galoppo.example.org", "ftp://x", "https://", "https://x:y", "http://["]
)
def test_a_public_url_must_be_whole(launch, url):
    result = launch("--public-url", url, "--no-browser")
    assert (result.exit_code, result.stdout) == (2, "") and "--public-url" in result.stderr


def test_a_data_folder_that_cannot_be_used(launch, tmp_path):
    (tmp_path / "file").touch()
    result = launch("--data", tmp_path / "file", "--no-browser")
    assert (result.exit_code, result.stdout) == (2, "") and "--data" in result.stderr


def test_the_owners_key_is_private_and_lasts(tmp_path):
    key = owner_key(tmp_path)
    assert owner_key(tmp_path) == key
    assert os.name == "nt" or (tmp_path / "owner.key").stat().st_mode & 0o077 == 0
    (tmp_path / "owner.key").write_text("")
    assert len(owner_key(tmp_path)) == len(key) >= 22 and owner_key(tmp_path) != key


def test_behind_a_proxy_it_gives_the_public_address_and_logs_no_key(tmp_path):
    arguments = ("--public-url", "https://galoppo.example.org:443", "--lang", "en")
    with ServerProcess(tmp_path, *arguments) as server:
        owner = Device(server, owner=True)
        assert owner.http("GET", "/api/about").json()["addresses"] == [
            "https://galoppo.example.org/"
        ]
        code = owner.create()
        screen, anna, _ = evening(server)
        anna.do("issue_pass", player=0, seat_pass="p" * 22)
        anna.send(f'{{"key": "{anna.key}"')
        assert anna.answer() == "malformed"
    assert "https://galoppo.example.org/" in server.output
    for secret in (server.owner_key, owner.key, screen.key, anna.key, "p" * 22, screen.code, code):
        assert secret not in server.output
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("galoppo.*"))
    assert b"Anna" in stored
    assert not any(key.encode() in stored for key in (screen.key, anna.key, "p" * 22))


def test_the_server_loads_no_numpy():
    check = "import sys, galoppo.cli, galoppo.server.app; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0
