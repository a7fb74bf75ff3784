"""A club on a busy server, and through backups."""

import asyncio

from galoppo.club import changes as c
from galoppo.service.games import NewTable
from galoppo.service.operations import Upload
from galoppo.table.game.programme import Programme
from tests.club.family import Family
from tests.service.devices import Device


def test_a_hall_spends_one_reading_of_its_club_and_none_at_a_table_without_one(run):
    async def scenario(service):
        family, spent = Family(service), []

        read = service.club_store.with_games
        service.club_store.with_games = lambda club: spent.append(1) or read(club)

        async def ask(actor):
            return await service.club_tables.club_at_table(actor, family.code)

        async def hall_asks():
            actors = (family.actor, *(Device(service).actor for _ in range(20)))
            return await asyncio.gather(*map(ask, actors))

        await family.evening("Anna", "Bruno")
        assert (set(await hall_asks()), spent) == ({None}, [])
        await family.found(family.code)
        await hall_asks()
        host, *strangers = await hall_asks()
        assert spent == [1]
        assert host.club.name == "Rossi" and not any(it.club for it in strangers)
        await family.change(c.RenameClub("Bianchi"))
        assert (await hall_asks())[0].club.name == "Bianchi"

    run(scenario)


def test_a_game_is_recounted_as_a_job_while_other_clubs_go_on(run):
    async def scenario(service):
        family, locked = await Family(service).found(), []

        async def replay_log(job, size):
            locked.append(service.club_store.lock.locked())
            return job()

        service.jobs.replay_log = replay_log
        await family.evening("Anna", "Bruno")
        await family.figures()
        assert (await family.figures()).stable[0].wins == 1
        assert locked == [False]

    run(scenario)


def test_a_later_backup_of_an_evening_counts_once_and_brings_its_season(run):
    async def scenario(service):
        family = Family(service, owner=True)
        await family.found(await family.evening("Anna", "Bruno"))
        code = await family.open("Anna", "Bruno")
        await family.race()
        earlier = b"".join(await service.backups.backup(family.actor))
        await family.change(c.CloseSeason(1))
        await family.race()
        await family.host.do("end")
        later = b"".join(await service.backups.backup(family.actor))
        await service.clubs.erase_club(family.actor, family.club)
        await service.games.delete_table(family.actor, code)
        for file in (earlier, later):
            await service.backups.restore(family.actor, Upload.of(file))
        found = await family.figures()
        assert found.stable[0].starts == 3
        assert [(it.number, it.evenings) for it in found.seasons] == [(2, 1), (1, 1)]

    run(scenario)


def test_an_evening_without_players_or_races_leaves_the_club_readable(run):
    async def scenario(service):
        family = await Family(service).found()
        for races in (0, 1):
            new = NewTable(night=Programme(), dice="results", club=family.club)
            code = (await service.games.create_table(family.actor, new)).code
            await (await family.host.join(code)).do("begin", horses=["Furia", "B", "C"])
            for _ in range(races):
                await family.race()
            await family.host.do("end")
            assert (await service.club_tables.club_at_table(family.actor, code)).seats == []
            await service.games.rematch(family.actor, code)
        assert (await family.figures()).stable[0].wins == 1
        assert (await service.clubs.clubs(family.actor))[0].last.names == []

    run(scenario)
