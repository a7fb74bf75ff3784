"""Opening a backup: what is said beforehand, what is done, and how much work it takes."""

import shutil
import tracemalloc
from contextlib import closing

import pytest

from galoppo.club import changes as c
from galoppo.rules import Refusal
from galoppo.service import backups
from galoppo.service.operations import Upload
from galoppo.store import restoring
from galoppo.store.backups import chunks
from galoppo.store.database import connect, prepare
from tests.club.family import Family, refusal
from tests.service.devices import Device


async def saved(family):
    return b"".join(await family.service.backups.backup(family.actor))


def everything(service):
    return service.storage.read_now(lambda db: list(db.iterdump()))


async def opened(family, file, club=None):
    """Open the file twice. The preview and the second time must change nothing."""
    service, before = family.service, everything(family.service)
    preview = await service.backups.preview_backup(family.actor, Upload.of(file))
    assert everything(service) == before
    done = await service.backups.restore(family.actor, Upload.of(file), club)
    assert done == preview.usual if club is None else preview.choices[0] in done.clubs
    after = everything(service)
    again = await service.backups.restore(family.actor, Upload.of(file), club)
    assert (again.games, again.boards, again.clubs, everything(service)) == (0, 0, [], after)
    return done


async def rossi(service):
    family = Family(service, owner=True)
    await family.found(await family.evening("Anna", "Bruno", "Gigi"))
    await family.change(c.SetProfile("Luigi", 5))
    return family


async def change_everything(family):
    people = await family.people()
    await family.change(
        c.DeleteProfile(people["Bruno"].id),
        c.MergeProfiles(people["Gigi"].id, people["Luigi"].id),
        c.SetHorse(0, "Biscotto", 0),
        c.CloseSeason(1),
        c.SetProfile("Carla", 6),
    )
    await family.evening("Carla", "Anna")


def test_an_older_backup_leaves_the_club_alone_or_puts_it_back_whole(run):
    async def scenario(service):
        family = await rossi(service)
        file, then = await saved(family), await family.figures()
        await change_everything(family)
        now = await family.figures()
        assert (await opened(family, file)).clubs == []
        assert await family.figures() == now

        (done,) = (await opened(family, file, family.club)).clubs
        assert await family.figures() == then
        assert (done.members, done.members_lost) == (["Bruno", "Gigi"], ["Carla"])
        assert done.evenings_lost == 1
        assert len((await service.games.saved_games(family.actor)).games) == 2

    run(scenario)


def test_a_deleted_game_comes_back_without_the_members_who_have_gone_since(run):
    async def scenario(service):
        family = await rossi(service)
        await family.evening("Gigi", "Bruno")
        file, second = await saved(family), family.code
        await change_everything(family)
        now = {name: it.evenings for name, it in (await family.people()).items()}
        await service.games.delete_table(family.actor, second)
        assert (await opened(family, file)).games == 1
        assert {name: it.evenings for name, it in (await family.people()).items()} == now

    run(scenario)


def test_a_later_backup_brings_its_evenings_with_their_new_members_and_season(run, tmp_path):
    async def scenario(service):
        family = await rossi(service)
        earlier = await saved(family)
        await family.change(c.CloseSeason(1), c.SetProfile("Carla", 6))
        await family.evening("Carla", "Anna")
        return earlier, await saved(family), await family.figures()

    async def elsewhere(service):
        family = Family(service, owner=True)
        family.club = (await opened(family, earlier)).clubs[0].club
        (done,) = (await opened(family, later)).clubs
        assert (done.change, done.evenings, done.members) == ("extended", 1, ["Carla"])
        return await family.figures()

    earlier, later, figures = run(scenario)
    shutil.rmtree(tmp_path)
    assert run(elsewhere) == figures


def test_a_closed_season_whose_game_was_deleted_moves_with_its_club(run, tmp_path):
    async def scenario(service):
        family = await rossi(service)
        await family.change(c.CloseSeason(1))
        await service.games.delete_table(family.actor, family.code)
        return await saved(family), await family.figures()

    async def elsewhere(service):
        family = Family(service, owner=True)
        family.club = (await opened(family, file)).clubs[0].club
        return await family.figures()

    file, figures = run(scenario)
    shutil.rmtree(tmp_path)
    assert run(elsewhere) == figures and figures.seasons[1].evenings == 1


def test_my_club_stays_in_use_until_i_choose_the_other(run, tmp_path):
    async def scenario(service):
        family = await rossi(service)
        return await saved(family), family.club

    async def elsewhere(service):
        family = await rossi(service)
        await opened(family, file)
        assert (await service.clubs.clubs(family.actor))[0].id == family.club
        await opened(family, file, other)
        assert (await service.clubs.clubs(family.actor))[0].id == other

    file, other = run(scenario)
    shutil.rmtree(tmp_path)
    run(elsewhere)


def test_an_interrupted_opening_says_so_and_is_finished_by_the_next(run, monkeypatch):
    monkeypatch.setattr(backups, "BATCH_STATEMENTS", 1)

    async def scenario(service):
        family = Family(service, owner=True)
        codes = [await family.evening("Anna", "Bruno") for _ in range(3)]
        file = await saved(family)
        for code in codes:
            await service.games.delete_table(family.actor, code)
        write, allowed = service.storage.write, [True]

        async def filling(statements):
            if not allowed:
                raise Refusal("not_saved")
            await write(allowed.pop() and statements)

        service.storage.write = filling
        opening = service.backups.restore(family.actor, Upload.of(file))
        assert await refusal(opening) == "backup_partly_opened"
        service.storage.write = write
        assert (await opened(family, file)).games == 2

    run(scenario)


def filled(folder, count, prefix, last="[]"):
    """Make a database of games that all begin with the same step."""
    database = connect(prepare(folder))
    database.execute("BEGIN")
    for at in range(count):
        database.execute("INSERT INTO games VALUES (?, 1, 0, '{}', NULL)", (f"{prefix}{at}",))
        steps = [(f"{prefix}{at}", 1, "", "[]"), (f"{prefix}{at}", 2, f"{prefix}{at}", last)]
        database.executemany("INSERT INTO steps VALUES (?, ?, ?, ?)", steps)
    database.execute("COMMIT")
    return closing(database)


def test_comparing_ten_times_the_games_takes_ten_times_the_work(tmp_path):
    def instructions(count):
        counted = []
        with (
            filled(tmp_path / f"here{count}", count, "H") as here,
            filled(tmp_path / f"there{count}", count, "T") as there,
        ):
            for database in (here, there):
                database.set_progress_handler(lambda: counted.append(1), 1)
            assert len(restoring.match_games(there, here).added) == count
        return len(counted)

    assert instructions(200) < 11 * instructions(20)


@pytest.mark.slow
def test_a_large_backup_is_saved_and_opened_without_being_held_in_memory(run, tmp_path):
    async def scenario(service):
        with filled(tmp_path / "large", 440, "L", "x" * 2**18) as large:
            tracemalloc.start()

            async def upload():
                for chunk in chunks(large):
                    yield chunk

            done = await service.backups.restore(Device(service, True).actor, Upload(upload()))
        return done.games, tracemalloc.get_traced_memory()[1]

    try:
        games, peak = run(scenario)
    finally:
        tracemalloc.stop()
    assert games == 440 and peak < 20 * 2**20 < 100 * 2**20 < prepare(tmp_path).stat().st_size
