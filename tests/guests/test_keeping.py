"""Guests' chips through backups, restarts and the terminal."""

import asyncio
import sqlite3
from contextlib import closing

from galoppo import rules
from galoppo.service.games import NewTable
from galoppo.service.operations import Upload
from galoppo.store import guest_logs
from galoppo.store.database import connect, prepare
from galoppo.table.game.programme import Programme
from tests.guests.halls import Hall
from tests.service.devices import Device
from tests.terminal import driving


async def stand(device, type, **fields):
    answer = await device.send("stand", id=str(len(device.heard)), command={"type": type, **fields})
    assert answer["type"] == "done", answer


async def night_with_a_bet(service):
    """Zoe joins in the lobby, so that her log spans several of the table's steps."""
    host, zoe = Device(service, owner=True), Device(service)
    new = NewTable(night=Programme("Festa"), dice="results")
    code = (await service.games.create_table(host.actor, new)).code
    await stand(await zoe.join(code), "join_stand", name="Zoe")
    await (await host.join(code)).do("begin", horses=["A", "B", "C"])
    await stand(zoe, "bet", player=0, horse=0, stake=10)
    return host, zoe, code


def chips(service, code):
    return service.tables.find(code).game.guests.grandstand.purses[0].ledger.chips[0]


def test_a_backup_brings_back_the_guests_and_bets_that_are_not_here(run):
    async def scenario(service):
        host, zoe, code = await night_with_a_bet(service)
        earlier = b"".join(await service.backups.backup(host.actor))
        await stand(zoe, "bet", player=0, horse=1, stake=5)
        later = b"".join(await service.backups.backup(host.actor))
        await service.games.delete_table(host.actor, code)
        added = [
            (await service.backups.restore(host.actor, Upload.of(file))).games
            for file in (earlier, later, later, earlier)
        ]
        games = (await service.games.saved_games(host.actor)).games
        return added, sorted(chips(service, game.code) for game in games)

    assert run(scenario) == ([1, 1, 0, 0], [85, 90])


def test_a_hall_that_reconnects_shares_one_replay_which_is_a_background_job(run, monkeypatch):
    async def opened(service):
        _, zoe, code = await night_with_a_bet(service)
        return zoe.key, code

    key, code = run(opened)
    replays, replayed, in_a_job = [], guest_logs.replayed, []
    monkeypatch.setattr(
        guest_logs, "replayed", lambda *log: replays.append(len(in_a_job)) or replayed(*log)
    )

    async def reconnected(service):
        async def replay_log(job, size):
            await asyncio.sleep(0)
            in_a_job.append(job)
            return job()

        service.jobs.replay_log = replay_log
        phones = [Device(service) for _ in range(5)]
        phones[3].key = key
        await asyncio.gather(*(phone.join(code.lower()) for phone in phones))
        return phones[3].messages("slip")[-1]["slip"]["chips"]

    assert (run(reconnected), replays) == (90, [1])


def test_a_damaged_guests_log_is_refused_clearly(run, tmp_path):
    code = run(night_with_a_bet)[2]
    with closing(sqlite3.connect(prepare(tmp_path))) as database, database:
        database.execute("UPDATE crowd SET event = '{' WHERE number = 1")

    async def scenario(service):
        phone = Device(service)
        return (await phone.send("hello", table=code, key=phone.key))["code"]

    assert run(scenario) == "game_damaged"


def test_the_terminal_runs_a_race_night_over_the_laps_that_its_guests_chose(tmp_path):
    with closing(connect(prepare(tmp_path))) as database:
        Hall.night("Zoe", database=database).stand("Zoe", rules.Vote(0, 3), rules.Bet(0, 0, 10))
    assert driving.galoppo(tmp_path, "games").stdout.endswith("Festa\n")
    driving.play(tmp_path, "--resume", "--speed", "instant", typed=["close", "yes", "quit"])
    (race,) = driving.scored(tmp_path)["races"]
    assert race["laps"] == 3
