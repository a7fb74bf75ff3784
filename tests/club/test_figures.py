"""Seasons, records, careers and badges, and that they always follow the logs."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from galoppo.club import changes as c
from galoppo.formats.sheet import read_sheet
from galoppo.rules import HouseRules, Refusal
from tests.club.family import Family, refusal

NAMES = ("Anna", "Bruno", "Carla")


async def club_of_three(service):
    family = await Family(service, owner=True).found()
    await family.change(*(c.SetProfile(name, face) for face, name in enumerate(NAMES)))
    return family


async def season(family, back=0):
    names = {person.id: name for name, person in (await family.people()).items()}
    return [
        (r.place, names[r.profile], r.points) for r in (await family.figures()).seasons[back].table
    ]


async def badges(family, name):
    return {badge.name for badge in (await family.people())[name].badges}


def test_a_season_goes_by_place_and_closing_it_crowns_a_champion(run):
    async def scenario(service):
        family = await club_of_three(service)
        assert await refusal(family.change(c.CloseSeason(1))) == "season_empty"
        await family.evening("Anna", "Guest", "Bruno", house=HouseRules(starting_money=10**6))
        await family.evening("Bruno", "Anna", "Carla")
        await family.evening("Carla", bots=["Volpe"])
        assert await season(family) == [(1, "Anna", 17), (2, "Bruno", 15), (3, "Carla", 5)]

        await family.open("Carla", "Anna")
        await family.race([(0, 0, 10)])
        await family.change(c.CloseSeason(1), c.CloseSeason(1))
        await family.host.do("end")
        assert [it.closed for it in (await family.figures()).seasons] == [False, True]
        assert await season(family) == [(1, "Carla", 10), (2, "Anna", 7)]
        assert ["champion" in await badges(family, name) for name in NAMES] == [True, False, False]

    run(scenario)


def test_a_streak_and_regular_play_are_announced_on_the_evening_that_completes_them(run):
    async def scenario(service):
        family, news = await club_of_three(service), []
        for order in ("AB", "BA", "AB", "AB", "AB", "AB"):
            code = await family.evening(*(NAMES["AB".index(letter)] for letter in order))
            seats = (await service.club_tables.club_at_table(family.actor, code)).seats
            news.append({it.name for seat in seats if seat.name == "Anna" for it in seat.badges})
        first = {"first_winner", "winner", "real_board"}
        assert news == [first, set(), set(), set(), {"regular", "hat_trick"}, set()]
        (rivalry,) = (await family.people())["Anna"].rivals
        assert (rivalry.ahead, rivalry.behind, rivalry.level) == (5, 1, 0)

    run(scenario)


def test_records_name_their_race_and_a_broken_one_is_news(run):
    async def scenario(service):
        family = await club_of_three(service)
        await family.evening("Anna", "Bruno")
        code = await family.open(*NAMES)
        await family.race([(0, 1, 1), (2, 3, 60)])
        await family.race([(0, 1, 1), (1, 2, 1), (2, 0, 40)])
        await family.host.do("end")
        best = {it.name: it for it in reversed((await family.figures()).records)}
        assert {name: (it.figure, it.table, it.race) for name, it in best.items()} == {
            "biggest_win": (120, code, 2),
            "comeback": (120, code, 2),
        }
        carla = (await service.club_tables.club_at_table(family.actor, code)).seats[2]
        assert [record.name for record in carla.records] == ["biggest_win"]
        assert {"all_in", "lone_voice", "phoenix"} <= await badges(family, "Carla")

    run(scenario)


def test_a_horse_keeps_its_career_under_a_new_name_and_silks(run):
    async def scenario(service):
        family = await club_of_three(service)
        await family.open("Anna")
        await family.race(finished=(0, 1, 2))
        await family.race(finished=(1, 2, 3), lamed=(0,))
        assert await refusal(family.change(c.SetHorse(0, "lampo", 0))) == "name_taken"
        await family.change(c.SetHorse(0, "Biscotto", 2))
        await family.open("Anna")
        assert family.host.view["evening"]["horses"] == ["Biscotto", "Lampo", "Saetta", "Tuono"]
        assert family.host.view["game"]["silks"][:4] == [2, 1, 0, 3]
        await family.race(finished=(1, 2, 3, 0))
        horse = (await service.club_tables.club_at_table(family.actor, family.code)).horses[0]
        assert (horse.starts, horse.wins, horse.podiums, horse.falls) == (3, 1, 1, 1)
        assert horse.form == "1F0"

    run(scenario)


def test_a_sheet_imported_again_and_again_counts_once(run):
    async def scenario(service):
        family = await club_of_three(service)
        code = await family.evening("Anna", "Bruno")
        await family.evening("Anna", "Bruno")  # just the same, but played
        for _ in range(2):
            await family.change(c.AddEvening(await family.import_copy(code)))
        assert (await family.people())["Anna"].wins == 2
        assert [it.repeat for it in (await family.figures()).evenings] == [True, True, False, False]

    run(scenario)


async def recounted(family, played):
    """Evenings and wins by name, from each evening's score sheet."""
    evenings, wins = Counter(), Counter()
    for copies in filter(None, played):
        sheet = read_sheet((await family.service.stories.sheet(family.actor, copies[0])).encode())
        for player, place in zip(sheet.evening.players, sheet.evening.ledger.places, strict=True):
            evenings[player.name] += 1
            wins[player.name] += place == 1
    return {name: (evenings[name], wins[name]) for name in NAMES}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_the_figures_are_those_of_the_logs_whatever_has_happened(run, seed):
    rng = Random(seed)

    async def play(family, number):
        names = rng.sample([*NAMES, "Guest"], rng.randint(2, 4))
        code = await family.open(*names, horses=("Furia", "Lampo", "Saetta", f"N{number}"))
        for _ in range(rng.randint(1, 3)):
            bets = [(seat, rng.randrange(4), rng.randint(1, 30)) for seat in range(len(names))]
            await family.race(bets, rng.sample(range(4), 3))
            await family.figures()  # stores a result that the correction then outdates
            if rng.random() < 0.5:
                await family.host.do("correct", step=family.service.tables.find(code).state.step)
                await family.figures()
                order = rng.sample(range(4), 4)
                await family.host.do("give_result", finished=order[:3], lamed=order[3:])
        await family.host.do("end")
        return code

    async def scenario(service):
        family, played = await club_of_three(service), []
        for number in range(12):
            copies, action = rng.choice([[], *played]), rng.random()
            if not copies or action < 0.3:
                played.append([await play(family, number)])
            elif action < 0.7:
                copies.append(await family.import_copy(rng.choice(copies)))
                await family.change(c.AddEvening(copies[-1]), c.AddEvening(copies[-1]))
            elif action < 0.9:
                await service.games.delete_table(
                    family.actor, copies.pop(rng.randrange(len(copies)))
                )
            else:
                with suppress(Refusal):
                    await family.change(c.CloseSeason(len((await family.figures()).seasons)))
            kept, people = await family.figures(), await family.people()
            assert {n: (p.evenings, p.wins) for n, p in people.items()} == await recounted(
                family, played
            )
            service.storage.connection.execute("UPDATE evenings SET step = NULL, result = NULL")
            assert await family.figures() == kept

    run(scenario)
