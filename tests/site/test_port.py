"""The site's Python half, with a stand-in for the browser."""

import asyncio
import json
from operator import itemgetter
from pathlib import Path

import pytest

from galoppo.rules import Refusal
from galoppo.site import odds_worker
from galoppo.site.port import open_port

ROOT = Path(__file__).parents[2]
KEY, OTHER_KEY = "a" * 32, "b" * 32
TABLE = {"guests": [{"name": "Anna"}, {"name": "Bruno"}]}
ADDED = itemgetter("games", "boards")


class Bytes(bytes):
    def to_bytes(self):
        return bytes(self)


class Device:
    def __init__(self, folder, key=KEY):
        self.folder, self.key = folder, key
        self.database, self.journal, self.full, self.heard = Bytes(), [], False, []

    def send(self, channel, text):
        self.heard.append(json.loads(text))

    async def append(self, entry):
        if not self.full:
            self.journal.append(Bytes(entry))
        return not self.full

    async def replace(self, database):
        if not self.full:
            self.database, self.journal = Bytes(database), []
        return not self.full

    async def compute(self, job):
        return Bytes(odds_worker.run(Bytes(job)))

    async def launch(self):
        self.folder = self.folder.with_name(self.folder.name + "+")
        self.port = await open_port(self, self.folder, self.key, self.database, self.journal)
        return self

    async def call(self, name, *values):
        sent = [Bytes(it) if isinstance(it, bytes) else json.dumps(it) for it in values]
        answer = await self.port.call(name, sent)
        return answer if isinstance(answer, bytes) else next(iter(json.loads(answer).values()))

    async def bet(self, code, horse):
        hello = {"type": "hello", "table": code, "key": self.key}
        bet = {"type": "bet", "player": 0, "horse": horse, "stake": 10}
        assert await self.port.receive(1, json.dumps(hello))
        ask = {"type": "command", "id": f"{self.key[0]}{horse}", "command": bet}
        await self.port.receive(1, json.dumps(ask))
        self.port.close(1)
        answer = next(it for it in reversed(self.heard) if it["type"] in ("done", "refused"))
        return answer.get("code", "done")

    async def bets(self, code):
        return (await self.call("sheet", code)).count(b"stake = 10")


def in_a_loop(test):
    def run(tmp_path):
        asyncio.run(test(tmp_path))

    return run


@in_a_loop
async def test_a_command_adds_a_small_entry_and_a_launch_folds_the_journal_in(tmp_path):
    device = await Device(tmp_path / "site").launch()
    code = (await device.call("create_table", TABLE))["code"]
    copy = device.database
    assert await device.bet(code, 0) == "done"
    assert device.database is copy
    assert len(device.journal[-1]) < 1000
    await device.launch()
    assert (await device.bets(code), device.journal) == (1, [])


@in_a_loop
async def test_what_cannot_be_stored_is_refused_and_a_full_browser_still_opens(tmp_path):
    device = await Device(tmp_path / "site").launch()
    code = (await device.call("create_table", TABLE))["code"]
    device.full = True
    await device.launch()
    assert (await device.bet(code, 0), await device.bets(code)) == ("not_saved", 0)
    device.full = False
    assert await device.bet(code, 1) == "done"
    await device.launch()
    assert await device.bets(code) == 1


@in_a_loop
async def test_a_backup_adds_to_what_is_here_and_replaces_nothing(tmp_path):
    there = await Device(tmp_path / "there", OTHER_KEY).launch()
    code = (await there.call("create_table", TABLE))["code"]
    await there.call("import_board", b"squares = 12")
    early = await there.call("backup")
    here = await Device(tmp_path / "here").launch()
    assert ADDED(await here.call("restore", early)) == (1, 1)
    assert [await here.bet(code, horse) for horse in (0, 1)] == ["done", "done"]
    assert ADDED(await here.call("restore", early)) == (0, 0)

    await there.bet(code, 2)
    for added in (1, 0):
        assert (await here.call("restore", await there.call("backup")))["games"] == added
    await here.launch()
    bets = {
        g["code"]: await here.bets(g["code"]) for g in (await here.call("saved_games"))["games"]
    }
    assert (bets.pop(code), list(bets.values())) == (2, [1])


@in_a_loop
async def test_a_deleted_game_is_in_neither_the_copy_nor_the_journal_nor_a_backup(tmp_path):
    device = Device(tmp_path / "site")
    device.database = Bytes((ROOT / "tests/fixtures/database-3/galoppo.sqlite3").read_bytes())
    assert b"Ermenegildo" in device.database  # The release deleted that game.
    await device.launch()
    assert b"Ermenegildo" not in device.database
    code = (await device.call("create_table", {"guests": [{"name": "Ludovica"}]}))["code"]
    await device.call("delete_table", code)
    assert b"Ludovica" not in b"".join(
        [device.database, *device.journal, await device.call("backup")]
    )


@in_a_loop
async def test_the_games_of_the_first_release_are_restored(tmp_path):
    backup = ROOT / "tests" / "fixtures" / "format-1" / "galoppo.sqlite3"
    device = await Device(tmp_path / "site").launch()
    assert (await device.call("restore", backup.read_bytes()))["games"] > 0
    assert {game["fault"] for game in (await device.call("saved_games"))["games"]} == {None}


@in_a_loop
async def test_other_files_and_newer_data_are_refused(tmp_path):
    device = await Device(tmp_path / "site").launch()
    await device.call("create_table", TABLE)
    backup = await device.call("backup")
    for file in (b"", b"squares = 12", backup[:5000]):
        assert (await device.call("restore", file))["code"] == "not_a_backup"
    newer = backup[:60] + (99).to_bytes(4) + backup[64:]
    assert (await device.call("restore", newer))["code"] == "data_newer"
    device.database, device.journal = Bytes(newer), []
    with pytest.raises(Refusal, match="data_newer"):
        await device.launch()
    assert device.database == newer
