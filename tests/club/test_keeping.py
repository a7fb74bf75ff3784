"""A family keeps its club: on another device, after tidying, and through an exported file."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from galoppo.club import changes as c
from galoppo.rules import HouseRules
from galoppo.rules.tracks import STABLE
from galoppo.service.club_cards import NewCard, ShownCard
from galoppo.service.games import NewTable
from galoppo.service.ladder import NewClimber
from galoppo.service.operations import Upload
from galoppo.store import clubs, schema_clubs
from galoppo.store.database import MIGRATIONS
from tests.club.family import Family, refusal
from tests.club.test_ladder import SEED, Climber, climber
from tests.service.devices import Device

CARD, PASS = "B" * 20, "C" * 20
OLD_EXPORT = Path(__file__).parents[1] / "fixtures" / "club-1.1.0.json"


async def rossi(service, **first):
    family = Family(service)
    return await family.found(await family.evening("Anna", "Bruno", **first))


async def on_a_phone(service):
    """Anna's profile is held by the phone that is returned, which sits at a new table."""
    family, phone = await rossi(service), Device(service)
    await family.open("Bruno", phones={"Anna": phone})
    await family.begin()
    return family, phone


async def hosted(service, device):
    return [club.id for club in await service.clubs.clubs(device.actor) if club.host]


async def held(service, device):
    return [it.name for it in await service.ladders.climbers(device.actor)]


async def points(family, season=0):
    figures = await family.figures()
    names = {member.id: member.name for member in figures.profiles}
    return {names[row.profile]: row.points for row in figures.seasons[season].table}


async def careers(family):
    return {horse.name: horse.form for horse in (await family.figures()).stable if horse.starts}


@pytest.mark.parametrize("at_home", [True, False])
def test_the_owner_hosts_a_phones_club_only_at_home(run, at_home):
    async def scenario(service):
        family, owner = await rossi(service), Device(service, owner=True)
        assert await hosted(service, owner) == [family.club] * at_home
        assert await service.club_cards.household_has_club(Device(service).actor) == at_home

    run(scenario, at_home=at_home)


def test_the_club_in_use_is_the_same_at_every_address_until_another_is_chosen(run):
    async def scenario(service):
        first, second = await rossi(service), await rossi(service)
        assert await hosted(service, Device(service, owner=True)) == [first.club, second.club]
        await service.clubs.change_club(Device(service, owner=True).actor, second.club, c.UseClub())
        assert await hosted(service, Device(service, owner=True)) == [second.club, first.club]

    run(scenario)


def test_a_card_gives_the_club_and_revoking_it_undoes_what_it_gave(run, tmp_path):
    async def scenario(service):
        (family, anna), finder, friend = await on_a_phone(service), Device(service), Device(service)
        cards, club, profile = service.club_cards, family.club, (await family.people())["Anna"].id
        code = await family.open("Anna", "Bruno")
        assert await refusal(cards.make_card(anna.actor, club, NewCard(CARD))) == "club_host_only"
        await cards.make_card(family.actor, club, NewCard(CARD))
        assert await refusal(cards.use_card(finder.actor, ShownCard(PASS))) == "card_unknown"

        await cards.use_card(finder.actor, ShownCard(CARD))
        assert await hosted(service, finder) == [club]
        assert (await service.games.club_games(finder.actor)).games[0].code == code
        await (await finder.join(code)).do("take_host")
        assert service.tables.find(code).state.seats_of(finder.actor.key)
        await cards.make_card(finder.actor, club, NewCard(PASS, profile))
        await cards.use_card(friend.actor, ShownCard(PASS))
        await cards.make_card(finder.actor, club, NewCard("D" * 20))
        assert (await held(service, anna), await held(service, friend)) == ([], ["Anna"])

        await cards.revoke_cards(family.actor, club)
        assert await service.clubs.clubs(finder.actor) == []
        assert (await held(service, anna), await held(service, friend)) == (["Anna"], [])
        assert not service.tables.find(code).state.knows(finder.actor.key)
        again = await finder.send("command", id="again", command={"type": "take_host"})
        assert again["type"] == "refused"
        for key in (CARD, PASS, "D" * 20):
            assert await refusal(cards.use_card(finder.actor, ShownCard(key))) == "card_unknown"
        await cards.make_card(family.actor, club, NewCard(CARD))

    run(scenario)
    assert not any(CARD.encode() in file.read_bytes() for file in tmp_path.glob("galoppo.*"))


@pytest.mark.parametrize("begun", [True, False])
def test_a_profile_follows_its_seat_once(run, begun):
    async def scenario(service):
        (family, old), new = await on_a_phone(service), Device(service)
        if not begun:
            await family.open("Bruno", phones={"Anna": old})
        await family.host.do("issue_pass", player=1, seat_pass="p" * 32)
        await (await new.join(family.code)).do("use_pass", seat_pass="p" * 32)
        seat = (await service.club_tables.club_at_table(new.actor, family.code)).seats[1]
        assert (seat.member, seat.claims) == (True, False)
        assert (await held(service, old), await held(service, new)) == ([], ["Anna"])

        card = NewCard(PASS, (await family.people())["Anna"].id)
        await service.club_cards.make_card(family.actor, family.club, card)
        await service.club_cards.use_card(old.actor, ShownCard(PASS))
        await service.club_tables.club_at_table(new.actor, family.code)
        assert await held(service, old) == ["Anna"]
        assert await refusal(service.club_cards.use_card(new.actor, ShownCard(PASS)))

    run(scenario)


def test_moving_a_seat_that_only_has_a_members_name_takes_no_profile(run):
    async def scenario(service):
        (family, anna), one, other = await on_a_phone(service), Device(service), Device(service)
        await family.open("Bruno", phones={"Anna": one})
        await one.do("issue_pass", player=1, seat_pass="p" * 32)
        await (await other.join(family.code)).do("use_pass", seat_pass="p" * 32)
        assert (await service.club_tables.club_at_table(other.actor, family.code)).seats[1].claims
        assert await held(service, anna) == ["Anna"]

    run(scenario)


async def alone(service):
    anna = Climber(service)
    added = await service.ladders.add_climber(anna.actor, NewClimber("Anna", 0))
    anna.club, anna.profile = added.club, added.id
    await anna.meet()
    return anna


def test_playing_alone_founds_nothing_and_the_first_club_gets_the_ladder(run):
    async def scenario(service):
        anna = await alone(service)
        stars = (await anna.finish()).stars
        assert await service.clubs.clubs(anna.actor) == []
        assert not await service.club_cards.household_has_club(anna.actor)
        await anna.found(await Family.evening(as_family(anna), "Bruno", "Anna", club=None))
        assert await points(anna) == {"Bruno": 10, "Anna": 7}
        assert (await anna.ladder())[0].stars == stars > 0

    def as_family(anna):
        family = Family(anna.service)
        family.host, family.actor = anna.host, anna.actor
        return family

    run(scenario, seed=SEED)


def test_a_phone_brings_its_ladder_to_the_club(run):
    async def scenario(service):
        anna = await alone(service)
        stars, family = (await anna.finish()).stars, await rossi(service)
        await family.open("Bruno", phones={"Anna": anna.host})
        await family.begin()
        (only,) = await service.ladders.climbers(anna.actor)
        assert (
            (await service.ladders.ladder(anna.actor, family.club, only.id))[0].stars == stars > 0
        )

    run(scenario, seed=SEED)


def test_an_attempt_is_abandoned_once_another_has_begun(run):
    async def scenario(service):
        anna = await climber(service)
        first = anna.code
        await anna.meet()
        listed = (await service.games.saved_games(anna.actor)).games
        assert {it.code: it.abandoned for it in listed} == {first: True, anna.code: False}
        assert (await service.games.describe_table(anna.actor, first)).abandoned

    run(scenario)


def test_tidying_keeps_a_closed_season_but_no_guests_name(run, tmp_path):
    async def scenario(service):
        family, owner = await rossi(service), Device(service, owner=True).actor
        codes = [family.code, await family.evening("Anna", "Ermenegildo", "Bruno")]
        codes.append(await family.import_copy(family.code))
        await family.change(c.AddEvening(codes[-1]), c.CloseSeason(1))
        codes.append(await family.evening("Bruno", "Anna"))
        for code in codes:
            await service.games.delete_table(owner, code)
            assert await points(family, 1) == {"Anna": 20, "Bruno": 12}
        assert await points(family) == {}
        assert "champion" in [badge.name for badge in (await family.people())["Anna"].badges]

    run(scenario)
    assert not any(b"Ermenegildo" in file.read_bytes() for file in tmp_path.glob("galoppo.*"))


def test_an_evening_scores_in_the_season_when_it_was_played(run):
    async def scenario(service):
        family = await rossi(service)
        before = await family.evening("Anna", "Bruno", club=None)
        await family.change(c.CloseSeason(1))
        after = await family.evening("Bruno", "Anna", club=None)
        await family.change(c.AddEvening(before), c.AddEvening(after))
        assert await points(family, 1) == {"Anna": 20, "Bruno": 14}
        assert await points(family) == {"Bruno": 10, "Anna": 7}

    run(scenario)


def test_a_former_name_scores_for_its_member_unless_they_sit_there_too(run):
    async def scenario(service):
        family = Family(service)
        await family.found(await family.evening("Gigi", "Anna"))
        await family.change(c.SetProfile("Luigi", 5))
        ids = {name: member.id for name, member in (await family.people()).items()}
        await family.change(
            c.MergeProfiles(ids["Gigi"], ids["Luigi"]), c.SetProfile("Ada", 1, profile=ids["Anna"])
        )
        for names in (("gigi", "Anna"), ("Gigi", "Luigi")):
            await service.club_tables.club_at_table(family.actor, await family.evening(*names))
        assert await points(family) == {"Luigi": 10 + 10 + 7, "Ada": 7 + 7}

    run(scenario)


def test_horses_keep_their_names_and_their_careers(run):
    async def scenario(service):
        family = await rossi(service, horses=("Biscotto", "Furia", "Nuvola"))
        assert await careers(family) == {"Biscotto": "1", "Furia": "2", "Nuvola": "3"}
        await family.change(c.SetHorse(0, "Tuc", 0), c.SetHorse(2, "Biscotto", 2))
        await family.evening("Anna", "Bruno", horses=("Tuc", "Furia", "Biscotto", "Neve"))
        assert await careers(family) == {"Tuc": "11", "Furia": "22", "Biscotto": "33", "Neve": "0"}

    run(scenario)


def test_the_last_evening_can_be_played_again_with_its_board_and_rules(run):
    async def scenario(service):
        house = HouseRules(races=1, starting_money=70)
        family = await rossi(service, board="quadrifoglio", house=house)
        last = (await service.clubs.clubs(family.actor))[0].last
        new = NewTable(tuple(last.guests), house=last.house, club=family.club, same_board=True)
        code = (await service.games.create_table(family.actor, new)).code
        old, again = (service.tables.find(it).state.setup for it in (family.code, code))
        assert (again.course, again.house) == (old.course, house)

    run(scenario)


async def opening(service, device, text):
    return await service.club_files.open_club_file(device.actor, Upload.of(text.encode(), "c.json"))


@pytest.mark.parametrize("same_device", [True, False])
def test_an_export_gives_the_club_back_once(run, same_device):
    async def scenario(service):
        anna, family = await climber(service), Family(service, owner=True)
        stars, family.club = (await anna.finish()).stars, anna.club
        await family.change(c.SetProfile("Bruno", 3))
        await service.club_tables.club_at_table(family.actor, await family.evening("Anna", "Bruno"))
        await family.change(c.CloseSeason(1), c.SetHorse(0, "Tuc", 5))
        before, text = (
            await family.figures(),
            await service.club_files.club_file(anna.actor, anna.club),
        )
        assert anna.actor.key not in text
        await service.clubs.erase_club(anna.actor, anna.club)

        device = anna.host if same_device else Device(service)
        assert [(await opening(service, device, text)).added for _ in "12"] == [True, False]
        assert await refusal(opening(service, Device(service), text)) == "club_is_here"
        after = await family.figures()
        assert (after.seasons, after.stable) == (before.seasons, before.stable)
        assert (after == before, after.evenings[0].gone) == (same_device, not same_device)
        assert (await anna.ladder())[0].stars == stars > 0
        await family.change(c.AddEvening(family.code))
        assert (await family.figures()).seasons == before.seasons

    run(scenario, seed=SEED)


def test_an_export_of_the_first_format_gives_its_figures_without_its_games(run):
    text = OLD_EXPORT.read_text("utf-8")

    def shown(figures):
        for member in figures["profiles"]:
            member |= {"badges": [it["name"] for it in member["badges"]], "has_phone": False}
        records = [(it["name"], it["figure"], it["profile"]) for it in figures["records"]]
        return figures["profiles"], figures["stable"], figures["seasons"], records

    async def scenario(service):
        device = Device(service)
        club = (await opening(service, device, text)).id
        assert not (await opening(service, device, text)).added
        return json.loads(await service.club_files.club_file(device.actor, club))["figures"]

    assert shown(run(scenario)) == shown(json.loads(text)["figures"])


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ('"format": 1', '"format": 2', "data_newer"),
        ('"format": 1', '"format": "x"', "not_a_club_file"),
        ("{", "", "not_a_club_file"),
        ('"face": ', '"face": 99', "not_a_club_file"),
        ('"id": "', '"id": "0', "not_a_club_file"),
    ],
)
def test_a_damaged_export_is_refused_and_adds_nothing(run, old, new, code):
    async def scenario(service):
        device, text = Device(service), OLD_EXPORT.read_text("utf-8").replace(old, new, 1)
        assert await refusal(opening(service, device, text)) == code
        assert await hosted(service, device) == []

    run(scenario)


def test_the_owner_at_a_new_address_is_not_taken_for_a_members_phone(run):
    async def scenario(service):
        (family, _), owner = await on_a_phone(service), Device(service, owner=True)
        code = await family.open("Anna", "Bruno")
        await (await owner.join(code)).do("take_host")
        await owner.do("sit", name="Zio")
        await service.club_tables.club_at_table(owner.actor, code)
        await service.clubs.change_club(owner.actor, family.club, c.Enrol(code, "Zio"))
        assert not (await family.people())["Zio"].has_phone

    run(scenario)


def test_a_tidied_evening_that_a_backup_brings_back_counts_once(run):
    async def scenario(service):
        family, owner = await rossi(service), Device(service, owner=True).actor
        await family.change(c.CloseSeason(1))
        backup = b"".join(await service.backups.backup(owner))
        await service.games.delete_table(owner, family.code)
        await service.backups.restore(owner, Upload.of(backup))
        assert await points(family, 1) == {"Anna": 10, "Bruno": 7}
        assert [it.gone for it in (await family.figures()).evenings if not it.repeat] == [False]

    run(scenario)


@pytest.mark.parametrize(("name", "founded"), [("Our racing club", False), ("Rossi", True)])
def test_a_club_that_the_ladder_founded_unasked_is_migrated_to_a_ladder(name, founded):
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(";".join(it for migration in MIGRATIONS[:3] for it in migration))
        db.execute("INSERT INTO clubs VALUES ('c', ?, 1)", (name,))
        db.execute("INSERT INTO profiles VALUES ('c', 'p', 'Anna', 0, 0, NULL)")
        db.executemany("INSERT INTO horse_names VALUES ('c', ?, 0)", zip(STABLE))
        db.execute("INSERT INTO evenings VALUES ('G', 'c', 1, 0, NULL, 1, NULL, NULL, NULL)")
        db.executescript(";".join(schema_clubs.VERSION_4))
        assert clubs.load(db, "c").founded == founded
