"""Running a public server: its options, its owner, its figures, its log and its backups."""

import re
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest
from prometheus_client.parser import text_string_to_metric_families
from typer.testing import CliRunner

from galoppo.cli import app
from galoppo.rules import Refusal
from galoppo.store import daily_backups
from galoppo.store.database import prepare
from tests.boards.pictures import plain
from tests.boards.test_saved_boards import course
from tests.server.devices import Device, evening
from tests.serving import HOST, ServerProcess, ServerThread, eventually, free_port

PUBLIC = "https://play.example.org/"


@pytest.fixture
def galoppo(tmp_path):
    """Runs a command with the data folder and the address in its environment, as the image does."""
    usual = {"GALOPPO_DATA": str(tmp_path), "GALOPPO_PUBLIC_URL": PUBLIC, "GALOPPO_LANG": "en"}
    return lambda *words, **env: CliRunner().invoke(app, list(map(str, words)), env=usual | env)


@pytest.fixture
def started(monkeypatch):
    """What `galoppo serve` would have run."""
    seen = SimpleNamespace()

    def run(config, listener, proxies):
        with listener:
            seen.config, seen.address, seen.proxies = config, listener.getsockname(), proxies

    monkeypatch.setattr("galoppo.cli.serve._run", run)
    monkeypatch.setenv("GALOPPO_HOST", HOST)
    monkeypatch.setenv("GALOPPO_NO_BROWSER", "true")
    return seen


def test_options_come_from_the_environment(galoppo, started, tmp_path):
    port, key = free_port(), "k" * 30
    said = galoppo("serve", PORT=str(port), GALOPPO_BOT_DELAY="2", GALOPPO_OWNER_KEY=key).stdout
    config = started.config
    assert (started.address, config.database.parent) == ((HOST, port), tmp_path)
    assert (config.public_url, config.waits.bots, config.backup_days) == (PUBLIC, 2, 7)
    assert config.owner_key == key and key not in said
    galoppo("serve", "--backups", 3, PORT="0", GALOPPO_BACKUPS="5")
    assert started.config.backup_days == 3
    galoppo("serve", PORT="0", GALOPPO_PUBLIC_URL="")
    assert (started.config.public_url, started.config.backup_days) == (None, 0)


@pytest.mark.parametrize(
    ("name", "value"),
    [("OWNER_KEY", "password"), ("TRUSTED_PROXIES", "*"), ("TRUSTED_PROXIES", "private,::/0")],
)
def test_an_unsafe_option_is_refused(galoppo, started, name, value):
    result = galoppo("serve", PORT="0", **{f"GALOPPO_{name}": value})
    assert (result.exit_code, result.stdout) == (2, "") and not vars(started)


def test_families_are_told_how_long_the_operator_keeps_things(tmp_path):
    with ServerProcess(tmp_path, "--public-url", PUBLIC, "--keep-days", "90") as server:
        told = Device(server).http("GET", "/api/family").json()
    assert (told["keep_days"], told["backup_days"]) == (90, 7)


def test_the_owner_is_given_a_link_and_a_token_that_opens_only_the_figures(galoppo, serve):
    server = serve(public_url=PUBLIC)
    screen, anna, _ = evening(server)
    anna.get("/sheet")
    link, token = (line.split()[-1] for line in galoppo("owner").stdout.splitlines())
    assert link == f"{PUBLIC}#owner={server.owner_key}"
    assert not anna.http("GET", "/api/about", {"x-galoppo-owner": token}).json()["owner"]
    for headers in ({}, {"authorization": f"Bearer {anna.key}"}, {"authorization": b"\xff"}):
        assert anna.http("GET", "/metrics", headers).status_code == 401

    text = anna.http("GET", "/metrics", {"authorization": f"Bearer {token}"}).text
    figures = {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }
    assert [figures[f"galoppo_{name}",] for name in ("tables", "devices", "saving")] == [1, 3, 1]
    assert figures["galoppo_responses_total", "/api/tables/{code}/sheet", "200"] == 1
    assert screen.code not in text


def test_a_public_server_asks_for_https_and_keeps_answers_out_of_caches(serve):
    home, public = (
        Device(serve(public_url=url)).http("GET", "/api/about").headers for url in (None, PUBLIC)
    )
    assert "strict-transport-security" in public and "strict-transport-security" not in home
    assert public["cache-control"] == "no-store"


FAULTS = """
import asyncio, logging, sys, threading, warnings
from galoppo.server.logs import log_anonymously

def look_up(secret):
    try:
        {}[secret]
    except KeyError as error:
        raise ExceptionGroup(secret, [OSError(28, "", secret)]) from error

async def in_a_callback(secret):
    asyncio.get_running_loop().call_soon(look_up, secret)
    await asyncio.sleep(0)

secret = sys.argv[1]
log_anonymously()
logging.getLogger("galoppo").error("%r, %d times: %s, %s", secret, 3, "not_saved", KeyError(secret))
warnings.warn(secret)
asyncio.run(in_a_callback(secret))
threading.Thread(target=look_up, args=[secret]).start()
look_up(secret)
"""


def test_the_log_says_what_failed_and_where_but_not_for_whom():
    done = subprocess.run(
        [sys.executable, "-c", FAULTS, "Annibale"], capture_output=True, text=True
    )
    assert "Annibale" not in done.stderr
    assert "3 times: not_saved, KeyError" in done.stderr
    assert done.stderr.count("line 7, in look_up") == done.stderr.count("OSError (No space") == 3


def test_no_log_message_is_an_f_string():
    sources = Path(daily_backups.__file__).parents[1].rglob("*.py")
    pattern = re.compile(r"_log\.\w+\(\s*+[^\"]")
    assert [path.name for path in sources if pattern.search(path.read_text("utf-8"))] == []


def test_a_dated_backup_is_restored_in_mid_evening(galoppo, tmp_path):
    with ServerProcess(tmp_path, "--public-url", PUBLIC, "--backups", "0") as server:
        screen, anna, _ = evening(server)
        anna.do("bet", player=0, horse=0, stake=10)
        server.arguments = ("--public-url", PUBLIC)
        server.restart()
        (backup,) = eventually(lambda: list(tmp_path.glob("backups/*/galoppo.sqlite3")))
        anna.join(screen.code).do("bet", player=0, horse=1, stake=30)

        assert "Stop it first" in galoppo("restore", backup.parent).stderr
        server.kill()  # This leaves the later bet in the write-ahead log.
        assert galoppo("restore", backup.parent).exit_code == 0
        server.start()
        assert Device(server, anna.key).join(screen.code).chips == [90, 100]
    (replaced,) = tmp_path.glob("backups/*replaced*")
    with ServerThread(replaced) as server:
        assert Device(server, anna.key).join(screen.code).chips == [60, 100]


def test_a_damaged_database_is_replaced_but_never_by_a_damaged_backup(galoppo, tmp_path):
    good, bad = prepare(tmp_path / "good"), prepare(tmp_path / "bad")
    for path in (bad, database := tmp_path / good.name):
        path.write_bytes(b"damaged" * 1000)
    assert galoppo("restore", bad).exit_code == 2 and not (tmp_path / "backups").exists()
    assert galoppo("restore", good).exit_code == 0 and prepare(tmp_path) == database


def test_backups_rotate_but_none_is_dropped_unless_todays_was_made(tmp_path, monkeypatch):
    def kept():
        return sorted(path.parent.name for path in tmp_path.glob("backups/*/galoppo.sqlite3"))

    prepare(tmp_path)
    (tmp_path / "backups/2027-01-31").mkdir(parents=True)  # This one was interrupted.
    start = datetime(2027, 1, 29, tzinfo=UTC)
    for hours in range(0, 5 * 24, 12):
        daily_backups.rotate(tmp_path, 3, start + timedelta(hours=hours))
    assert kept() == ["2027-01-31", "2027-02-01", "2027-02-02"]
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=1000))
    with pytest.raises(Refusal, match="disk_full"):
        daily_backups.rotate(tmp_path, 1, start + timedelta(days=9))
    assert len(kept()) == 3


def test_the_operator_removes_a_photo_and_a_table_while_people_play(galoppo, serve, tmp_path):
    server = serve(public_url=PUBLIC)
    host = Device(server)
    photo = host.http("POST", "/api/photos", content=plain("red")).json()["name"]
    board = host.http("POST", "/api/boards", json=course(photo=photo)).json()["id"]
    _, anna, _ = evening(server, ("Annibale", "Bruno"), host, board=board)
    bystander = evening(server)[1]

    assert galoppo("remove", " ".join(host.code.lower()), "--photo").exit_code == 0
    assert anna.get("/photo").status_code == 404
    assert host.http("GET", f"/api/photos/{photo}").status_code == 404
    anna.do("bet", player=0, horse=0, stake=10)
    host.create(board=board)

    assert galoppo("remove", f"{PUBLIC}#/t/{host.code}-5f0c1e7a9b").exit_code == 0
    assert anna.answer() == "no_such_table"
    assert galoppo("remove", host.code).exit_code == 2
    bystander.do("bet", player=0, horse=0, stake=10)
    files = list(tmp_path.glob("galoppo.sqlite3*"))
    eventually(lambda: not any(re.search(b"Annibale|JFIF", it.read_bytes()) for it in files))
