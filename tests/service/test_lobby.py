"""What the host chooses in the lobby is what the evening is played with."""

from dataclasses import replace

import pytest

from galoppo.formats.layout import COURSES
from galoppo.formats.sheet import read_sheet
from galoppo.rules import Refusal
from galoppo.rules.house import FAMILY, PALIO
from galoppo.service.games import EveningChoice, NewTable
from galoppo.service.operations import Upload
from galoppo.table.game.opening import NewSeat
from tests.boards.pictures import plain
from tests.service.devices import Device

RICH_PALIO = replace(PALIO, starting_money=500)
CHOICE = EveningChoice(RICH_PALIO, "digital", True, 10, "quadrifoglio")


async def lobby(service, **fields):
    host = Device(service)
    new = NewTable((NewSeat("Anna"),), phones=True, **fields)
    code = (await service.games.create_table(host.actor, new)).code
    return await host.join(code), code


def test_the_choice_holds_for_those_who_came_before_it_and_after_a_restart(run):
    def purses(service, code):
        game = service.tables.find(code).game
        return game.state.evening.ledger.chips, game.guests.grandstand.worth(0)

    async def choose_and_begin(service):
        host, code = await lobby(service, fewest_horses=6)
        await (await Device(service).join(code)).do("join_stand", name="Zoe")
        await service.games.choose_evening(host.actor, code, CHOICE)
        await host.do("begin", horses=host.view["evening"]["horses"])
        assert len(host.view["evening"]["horses"]) == 6
        assert host.view["tournament"]["fee"] == 10
        assert purses(service, code) == ((500,), 500)
        return code, host.actor

    async def reopen(service):
        await Device(service).join(code)
        assert purses(service, code) == ((500,), 500)
        sheet = read_sheet((await service.stories.sheet(host, code)).encode())
        assert (sheet.course, sheet.evening.house) == (COURSES["quadrifoglio"], RICH_PALIO)

    code, host = run(choose_and_begin)
    run(reopen)


def test_only_the_host_chooses_and_only_before_the_evening_begins(run):
    async def scenario(service):
        host, code = await lobby(service)

        async def refusal(device, choice):
            with pytest.raises(Refusal) as refused:
                await service.games.choose_evening(device.actor, code, choice)
            return refused.value.code

        assert await refusal(Device(service), CHOICE) == "host_only"
        assert await refusal(host, replace(CHOICE, tournament_fee=21)) == "fee_range"
        await host.do("begin", horses=["A", "B", "C"])
        assert await refusal(host, CHOICE) == "phase_betting"

    run(scenario)


def test_a_table_keeps_the_photo_of_the_board_that_was_chosen_last(run):
    async def scenario(service):
        host, code = await lobby(service)
        photo = await service.photos.add_photo(host.actor, Upload.of(plain(kind="PNG")))
        course = COURSES["ippodromo"]
        course = replace(course, layout=replace(course.layout, photo=photo.name))
        board = await service.boards.create_board(host.actor, course)
        await service.games.choose_evening(host.actor, code, replace(CHOICE, board=board.id))
        await service.boards.delete_board(host.actor, board.id)
        assert await service.photos.table_photo(code)
        await service.games.choose_evening(host.actor, code, CHOICE)
        assert await service.photos.find(photo.name) is None

    run(scenario)


def test_a_family_evening_can_be_followed_by_palio_with_a_fee_that_palio_allows(run):
    async def scenario(service):
        host, code = await lobby(service, house=replace(FAMILY, races=2), tournament_fee=50)
        await host.do("begin", horses=["A", "B", "C"])
        await host.do("end")
        again = await service.games.rematch(host.actor, code, palio=True)
        setup = service.tables.find(again.code).state.setup
        assert (setup.house, setup.tournament_fee) == (replace(PALIO, races=2), PALIO.max_stake)

    run(scenario)
