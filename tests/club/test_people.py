"""Who is in a club, whose seat is whose, and who may see it."""

import json

from galoppo.club import changes as c
from galoppo.service.clubs import NewClub
from galoppo.service.games import NewTable
from galoppo.table.game.opening import NewSeat
from tests.club.family import Family, refusal
from tests.service.devices import Device


async def with_annas_phone(service):
    family, phone = Family(service), Device(service)
    await family.open("Nonna", bots=["Volpe"], phones={"Anna": phone})
    await family.begin()
    await family.race([(0, 0, 10)])
    await family.host.do("end")
    return await family.found(family.code), phone


async def seats(family):
    at_table = await family.service.club_tables.club_at_table(family.actor, family.code)
    return {seat.name: (seat.member, seat.claims) for seat in at_table.seats}


def test_a_club_begins_with_the_people_of_an_evening_and_greets_their_phones(run):
    async def scenario(service):
        family, phone = await with_annas_phone(service)
        people = await family.people()
        assert {n: (p.evenings, p.wins, p.has_phone) for n, p in people.items()} == {
            "Nonna": (1, 1, False),
            "Anna": (1, 0, True),
        }
        first = family.club
        assert (await family.found(family.code)).club == first
        (card,) = await service.clubs.clubs(family.actor)
        assert card.last.names == ["Nonna", "Volpe", "Anna"] and card.last.phones
        assert [(it.name, it.bot) for it in card.last.guests] == [
            ("Nonna", None),
            ("Volpe", "careful"),
        ]

        await family.open("nonna", phones={})
        greeted = (await service.club_tables.club_at_table(phone.actor, family.code)).club.people
        assert [person.name for person in greeted if person.mine] == ["Anna"]
        await (await phone.join(family.code)).do("sit", name="Anna")
        await (await Device(service).join(family.code)).do("sit", name="Elio")
        assert await seats(family) == {
            "nonna": (True, False), "Anna": (True, False), "Elio": (False, False)
        }  # fmt: skip

    run(scenario, seed=1)  # With this seed, the bot does not win.


def test_taking_a_profile_that_another_phone_holds_needs_the_hosts_yes(run):
    async def scenario(service):
        family, old = await with_annas_phone(service)
        for yes in (False, True):
            new = Device(service)
            code = await family.open("Nonna", phones={"ANNA": new})
            assert (await seats(family))["ANNA"] == (False, True)
            for change in (c.AnswerClaim(code, "ANNA", True), c.Enrol(code, "ANNA")):
                assert await refusal(service.clubs.change_club(new.actor, family.club, change))
            await family.change(c.AnswerClaim(code, "ANNA", yes))
            await family.begin()
            assert (await seats(family))["ANNA"] == (yes, False)
            assert [bool(await service.clubs.clubs(it.actor)) for it in (old, new)] == [
                not yes,
                yes,
            ]

    run(scenario)


def test_a_name_given_up_in_the_lobby_does_not_pass_its_profile_on(run):
    async def scenario(service):
        family, phone = await with_annas_phone(service)
        await family.open("Nonna", phones={"Anna": phone})
        assert (await seats(family))["Anna"] == (True, False)
        await family.host.do("remove", player=1)
        await (await Device(service).join(family.code)).do("sit", name="Anna")
        await family.begin()
        assert (await seats(family))["Anna"] == (False, True)

    run(scenario)


def test_a_club_is_seen_by_its_members_and_at_its_tables_and_by_nobody_else(run):
    async def scenario(service):
        family, phone = await with_annas_phone(service)
        guest, watcher, owner = Device(service), Device(service), Device(service, owner=True)
        neighbours = await Family(service).found()
        theirs = await neighbours.evening("Anna", "Zoe")
        club, code = family.club, await family.open(phones={"Elio": guest})
        await family.begin()

        assert (await service.clubs.club(phone.actor, club)).mine
        assert not (await service.clubs.club(guest.actor, club, table=code)).host
        for actor in (watcher.actor, neighbours.actor, owner.actor):
            for table in (None, code, theirs):
                assert await refusal(service.clubs.club(actor, club, table=table)) == "no_such_club"
            assert club not in [card.id for card in await service.clubs.clubs(actor)]
            assert (await service.club_tables.club_at_table(actor, code)).club is None
            new = NewTable((NewSeat("X"),), club=club)
            assert await refusal(service.games.create_table(actor, new)) == "no_such_club"
        for ask in (service.club_files.club_file, service.clubs.erase_club):
            assert await refusal(ask(phone.actor, club)) == "club_host_only"
        nonna = (await family.people())["Nonna"].id
        for change in (
            c.RenameClub("x"), c.SetProfile("x", 0), c.SetProfile("x", 0, profile=nonna),
            c.DeleteProfile(nonna), c.CloseSeason(1), c.RemoveEvening(code), c.Enrol(code, "Elio"),
        ):  # fmt: skip
            assert (
                await refusal(service.clubs.change_club(phone.actor, club, change))
                == "club_host_only"
            )
        assert await refusal(family.change(c.AddEvening(theirs))) == "host_only"
        assert await refusal(family.change(c.RemoveEvening(theirs))) == "no_such_table"

        await service.clubs.change_club(guest.actor, club, c.Enrol(code, "Elio"))
        assert [card.id for card in await service.clubs.clubs(guest.actor)] == [club]

    run(scenario, at_home=False)


def test_the_owners_club_follows_the_launch_link_to_another_browser(run):
    async def scenario(service):
        family = await Family(service, owner=True).found()
        (card,) = await service.clubs.clubs(Device(service, owner=True).actor)
        assert (card.id, card.host) == (family.club, True)

    run(scenario)


def test_profiles_are_renamed_merged_and_deleted(run):
    async def scenario(service):
        family = await Family(service).found()
        await family.change(*(c.SetProfile(name, 1) for name in ("Anna", "Annina", "Bruno")))
        await family.evening("Anna", "Bruno")
        await family.evening("Annina", "Bruno")
        anna, annina, bruno = (person.id for person in (await family.people()).values())
        for change, code in (
            (c.SetProfile(" anna\u3164", 1), "name_taken"),
            (c.SetProfile("", 1, profile=anna), "name_empty"),
            (c.MergeProfiles(anna, bruno), "profiles_sat_together"),
            (c.MergeProfiles(anna, "gone"), "no_such_profile"),
        ):
            assert await refusal(family.change(change)) == code
        await family.change(c.MergeProfiles(annina, anna), c.SetProfile("<b>Ada", 5, 9, anna))
        ada = (await family.people())["<b>Ada"]
        assert (ada.face, ada.silks, ada.evenings, ada.wins, ada.rivals[0].ahead) == (5, 9, 2, 2, 2)

        await family.change(c.DeleteProfile(anna))
        assert anna not in await service.club_files.club_file(family.actor, family.club)
        assert [(p.name, p.evenings, p.rivals) for p in (await family.people()).values()] == [
            ("Bruno", 2, [])
        ]

    run(scenario)


def test_a_rematch_stays_in_the_club_with_its_credits(run):
    async def scenario(service):
        family = await Family(service).found()
        await family.change(c.SetProfile("Anna", 1))
        code = await family.evening("La Contessa", "Bruno")
        await family.change(c.CreditSeat(code, "La Contessa", (await family.people())["Anna"].id))
        family.code = (await service.games.rematch(family.actor, code)).code
        assert await seats(family) == {"La Contessa": (True, False), "Bruno": (False, False)}

    run(scenario)


def test_an_export_holds_no_key_and_erasing_leaves_only_the_games(run):
    async def scenario(service):
        family, phone = await with_annas_phone(service)
        text = await service.club_files.club_file(family.actor, family.club)
        assert json.loads(text)["format"] == 1 and "Nonna" in text
        assert phone.actor.key not in text and family.actor.key not in text
        await service.clubs.erase_club(family.actor, family.club)
        db = service.storage.connection
        tables = [
            name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type='table'")
        ]
        assert {t for t in tables if db.execute(f"SELECT 1 FROM {t}").fetchall()} == {
            "game_families",
            "games",
            "link_salt",
            "steps",
        }
        assert await service.club_tables.club_at_table(family.actor, family.code) is None
        assert (
            await refusal(service.clubs.found_club(family.actor, NewClub("\u3164"))) == "name_empty"
        )

    run(scenario)
