"""Families that share a public server: each lists, moves and erases its own."""

import json
import secrets
import shutil
from dataclasses import replace
from functools import partial

import pytest

from galoppo.club import changes as c
from galoppo.service.club_cards import NewCard, ShownCard
from galoppo.store.database import FILE_NAME
from galoppo.store.families import Amounts
from tests.club.family import Family, refusal
from tests.command_line import galoppo
from tests.service.devices import Device
from tests.service.families import (
    FIXTURES,
    edited,
    held,
    listed,
    picture,
    restore,
    rows,
    saved,
    settled,
)


def test_a_family_lists_saves_deletes_and_erases_only_its_own(public):
    async def scenario(service):
        bianchi = await settled(service, "Bice", 10)
        before = rows(service)
        rossi = await settled(service, "Rosa", 200)
        first, second = rossi.code, await rossi.evening("Rosa", "Ugo")
        assert [(it.code, it.deletable) for it in await listed(rossi)] == [
            (second, True),
            (first, True),
        ]
        file = await saved(rossi)
        assert b"Rosa" in file and rossi.photo.encode() in file
        theirs = ("Bice", bianchi.code, bianchi.photo, bianchi.club, bianchi.actor.key)
        assert not [it for it in theirs if it.encode() in file]

        for code in (bianchi.code, "BBBBBBBBB"):
            assert await refusal(service.games.delete_table(rossi.actor, code)) == "no_such_table"
            assert await refusal(rossi.change(c.AddEvening(code))) == "host_only"
        deleting = service.boards.delete_board(rossi.actor, bianchi.board)
        assert await refusal(deleting) == "no_such_board"
        await service.games.delete_table(rossi.actor, second)
        assert [it.code for it in await listed(rossi)] == [first]

        await service.photos.add_photo(rossi.actor, picture(99))
        await service.families.erase_family(rossi.actor)
        assert rows(service) == before

    public(scenario)


def test_a_guest_who_is_enrolled_in_a_club_keeps_their_boards_to_themselves(public):
    async def scenario(service):
        bianchi, rossi = await settled(service, "Bice", 10), await settled(service, "Rosa", 200)
        code = await rossi.open("Rosa", phones={"Bice": bianchi.host})
        await rossi.begin()
        await rossi.change(c.Enrol(code, "Bice"))
        card, other = secrets.token_hex(16), Device(service).actor
        pass_ = NewCard(card, (await rossi.people())["Bice"].id)
        assert bianchi.board not in [it.id for it in await service.boards.boards(rossi.actor)]
        await service.club_cards.make_card(rossi.actor, rossi.club, pass_)
        await service.club_cards.use_card(other, ShownCard(card))
        assert bianchi.board not in [it.id for it in await service.boards.boards(other)]
        assert (await held(bianchi)).boards == 1

    public(scenario)


def test_everything_moves_to_the_server_and_back_without_being_doubled(run, public, tmp_path):
    async def at_home(service):
        family = await settled(service, "Rosa", 200, owner=True)
        return await saved(family), await family.people()

    async def away(service):
        family = Family(service)
        family.club = (await restore(family, file)).clubs[0].club
        again = await restore(family, file)
        assert (again.games, again.boards, again.clubs) == (0, 0, [])
        assert replace(await held(family), bytes=0) == Amounts(1, 1, 1, 1)
        assert (await family.people())["Rosa"].wins == people["Rosa"].wins == 1
        await family.evening("Rosa", "Nonna")
        return await saved(family)

    async def back(service):
        family = Family(service, owner=True)
        family.club = (await restore(family, file)).clubs[0].club
        done = await restore(family, later)
        assert (done.games, done.boards, [it.change for it in done.clubs]) == (1, 0, ["extended"])
        assert (await family.people())["Rosa"].wins == 2

    file, people = run(at_home)
    shutil.rmtree(tmp_path)
    later = public(away)
    shutil.rmtree(tmp_path)
    run(back)


@pytest.mark.parametrize("version", [2, 3])
def test_a_release_s_backup_opens_whole_for_a_family(public, version):
    folder = FIXTURES / f"database-{version}"
    right = json.loads((folder / "expected.json").read_text("utf-8"))

    async def scenario(service):
        family = Family(service)
        done = await restore(family, (folder / FILE_NAME).read_bytes())
        family.club = done.clubs[0].club
        chips = [service.tables.find(it.code).state.evening.balances for it in await listed(family)]
        assert sorted(chips, key=str) == sorted(right["chips"].values(), key=str)
        people = await family.people()
        assert {name: [it.evenings, it.wins] for name, it in people.items()} == right["members"]
        assert await service.photos.photo(family.actor, right["photo"])
        assert (await restore(family, await saved(family))).games == 0

    public(scenario)


def test_a_backup_with_another_family_s_ids_only_makes_a_copy_of_what_it_holds(public, tmp_path):
    async def scenario(service):
        bianchi, rossi = await settled(service, "Bice", 10), Family(service)
        file = await saved(bianchi)
        private = await bianchi.evening("Bice", "Zeno", club=None)
        script = f"""
            UPDATE photos SET picture = x'ffd8ff';
            UPDATE clubs SET name = 'Mine';
            UPDATE profiles SET key = '{bianchi.actor.key}';
            INSERT INTO evenings VALUES
                ('{private}', '{bianchi.club}', 1, 1.0, NULL, NULL, NULL, NULL, NULL, '{{}}', 0);
        """
        file, before = edited(file, tmp_path, script), rows(service)
        for chosen in (None, bianchi.club):
            await restore(rossi, file, chosen)
        assert before <= rows(service)
        assert [it.id for it in await service.clubs.clubs(bianchi.actor)] == [bianchi.club]
        (game,), (club,) = await listed(rossi), await service.clubs.clubs(rossi.actor)
        assert game.code not in [it.code for it in await listed(bianchi)]
        assert service.tables.find(game.code).state.first_host == rossi.actor.key
        assert club.id != bianchi.club and len(club.people) == 2
        assert await refusal(service.photos.table_photo(game.code)) == "no_such_board"
        assert await refusal(service.photos.photo(rossi.actor, bianchi.photo)) == "no_such_board"
        assert b"Zeno" not in await saved(rossi)
        await service.families.erase_family(rossi.actor)
        assert rows(service) == before

    public(scenario)


@pytest.mark.parametrize(
    "script",
    [
        "CREATE TRIGGER more AFTER UPDATE ON boards BEGIN SELECT 1; END",
        "ALTER TABLE photos RENAME TO old; CREATE VIEW photos AS SELECT * FROM old",
        "UPDATE games SET updated = 'never'",
        "UPDATE profiles SET name = hex(zeroblob(5000))",
    ],
)
def test_a_file_that_galoppo_did_not_write_is_refused(public, tmp_path, script):
    async def scenario(service):
        file = edited(await saved(await settled(service, "Bice", 10)), tmp_path, script)
        before = rows(service)
        assert await refusal(restore(Family(service), file)) == "not_a_backup"
        assert rows(service) == before

    public(scenario)


def test_a_damaged_game_is_left_out_and_said_to_be(public, tmp_path):
    async def scenario(service):
        file = await saved(await settled(service, "Bice", 10))
        file = edited(file, tmp_path, "UPDATE steps SET events = '[' WHERE number = 2")
        done = await restore(Family(service), file)
        assert (done.games, done.boards, done.unreadable) == (0, 1, 1)

    public(scenario)


def test_a_backup_does_not_tell_the_host_the_dice_of_a_race_under_way(public):
    async def scenario(service):
        rossi, heir = Family(service), Family(service)
        code = await rossi.open("Rosa", phones={"Bice": Device(service)}, dice="digital")
        await rossi.begin()
        await rossi.host.do("bet", player=0, horse=0, stake=5)
        await rossi.host.do("close_bets")
        await rossi.host.do("start")
        file, state = await saved(rossi), service.tables.find(code).state
        assert state.secret.encode() not in file
        assert (await restore(rossi, file)).games == 0
        await restore(heir, file)
        (game,) = await listed(heir)
        assert service.tables.find(game.code).state.evening == state.evening
        await (await heir.host.join(game.code)).do(
            "throw", turn=heir.host.view["turn"]["number"], salt="salt"
        )

    public(scenario)


def test_a_backup_refunds_the_sealed_schedine_of_others_and_does_not_hold_them(public):
    async def scenario(service):
        rossi, heir, bice, guest = (
            Family(service),
            Family(service),
            Device(service),
            Device(service),
        )
        code = await rossi.open("Rosa", phones={"Bice": bice}, schedina=True)
        await rossi.begin()
        await (await guest.join(code)).do("join_stand", name="Gino")

        async def fill(lamed):
            await rossi.host.do("fill_schedina", player=0, podium=[2, 1, 0], lamed=[1, 0])
            picks = {"type": "fill_schedina", "podium": [3, 2, 1], "lamed": lamed}
            await bice.do(**picks, player=1)
            await guest.send("stand", id=str(lamed), command=picks | {"player": 0})

        await fill([2, 0])
        await rossi.race()
        await rossi.host.do("next_race")
        await fill([3, 0])
        await fill([3, 1])
        file = await saved(rossi)
        assert b'"lamed":[3,' not in file and file.count(b'"lamed":[2,0]') == 2
        assert [(await restore(it, file)).games for it in (rossi, heir, heir)] == [0, 1, 0]

        (game,) = await listed(heir)
        await service.tables.prepare(game.code)
        here, copy = service.tables.find(code), service.tables.find(game.code)
        assert copy.state.evening.book.schedine == here.state.evening.book.schedine[:1]

        def chips(table):
            (purse,) = table.game.guests.grandstand.purses
            return [*table.state.evening.ledger.chips, *purse.ledger.chips]

        price = here.state.evening.house.schedina_price
        assert [a - b for a, b in zip(chips(copy), chips(here), strict=True)] == [0, price, price]

    public(scenario)


def test_the_operator_s_card_gives_a_new_device_the_club_and_its_games(public, tmp_path):
    lost = public(partial(settled, name="Rosa", shade=200))
    card = galoppo("club", "--card", lost.code.lower(), "--data", tmp_path).stdout.strip()

    async def scenario(service):
        family = Family(service)
        assert (await service.club_cards.use_card(family.actor, ShownCard(card))).club == lost.club
        assert [(it.code, it.deletable) for it in await listed(family)] == [(lost.code, True)]

    public(scenario)
