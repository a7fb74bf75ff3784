"""All that the app can ask for works with no socket, thread or process."""

import asyncio
import socket
import subprocess
import sys
import threading
from dataclasses import replace

import pytest

from galoppo.formats.errors import FileFault
from galoppo.formats.layout import COURSES
from galoppo.formats.sheet import read_sheet
from galoppo.rules import HouseRules, Refusal
from galoppo.service.failures import failure
from galoppo.service.games import NewTable
from galoppo.service.general import LabQuestion, QrText
from galoppo.service.operations import Upload
from galoppo.table.game.opening import NewSeat
from galoppo.table.live.timetable import Waits
from tests.boards.pictures import plain
from tests.service.devices import Device

HORSES = ("Furia", "Lampo", "Saetta", "Tuono")
COURSE = COURSES["ippodromo"]


async def play_race(screen, phones):
    """Each phone backs a horse and throws for it. The bot and the bank move by themselves."""

    def my_turn():
        rollers = screen.view["turn"]["rollers"] if screen.phase == "racing" else ()
        return next((seat for seat in rollers if seat in phones), None)

    for seat, phone in phones.items():
        await phone.do("bet", player=seat, horse=seat, stake=10)
        await phone.do("ready", player=seat)
    await screen.until(lambda: screen.phase == "gate")
    await screen.send("look", odds=True)
    race = screen.view["evening"]["number"]
    await screen.until(lambda: [odds for odds in screen.messages("odds") if odds["race"] == race])
    await screen.send("look", odds=False)
    await screen.do("start")
    while screen.phase != "paid":
        if (seat := my_turn()) is not None:
            turn = screen.view["turn"]["number"]
            await phones[seat].do("throw", player=seat, turn=turn, salt="salt")
        await screen.until(lambda: screen.phase == "paid" or my_turn() is not None)


def test_a_whole_evening_on_a_saved_board_and_its_story_after_a_restart(run):
    async def evening(service):
        screen = Device(service)
        board = await service.boards.create_board(screen.actor, COURSE)
        new = NewTable((NewSeat("Bot", "careful"),), HORSES, board.id, HouseRules(races=2))
        code = (await service.games.create_table(screen.actor, replace(new, phones=True))).code
        await screen.join(code)
        phones = {seat: await Device(service).join(code.lower()) for seat in (1, 2)}
        for phone, name in zip(phones.values(), ("Anna", "Bruno"), strict=True):
            await phone.do("sit", name=name)
        await screen.do("begin", horses=HORSES)
        for afterwards in ("next_race", "end"):
            await play_race(screen, phones)
            winner = screen.view["result"]["finished"][0]
            await screen.do(afterwards)
        assert screen.phase == "ended" and screen.view == phones[1].view == phones[2].view
        first_odds = screen.messages("odds")[0]["horses"]
        assert 0.95 < sum(horse["first"] for horse in first_odds) < 1.001
        assert not phones[1].messages("odds")
        assert (await service.games.rematch(screen.actor, code)).code != code
        return code, screen.view["purse"]["chips"], winner, board.id

    # Nobody answers the bot's offers, so they must not be waited for.
    code, chips, winner, board = run(evening, seed=1, waits=Waits(bots=0, offer=0))

    async def next_day(service):
        owner = Device(service, owner=True).actor
        pages = (await service.stories.story(owner, code)).pages
        assert [page.number for page in pages if page.paid] == [1, 2]
        assert list(pages[-1].worth) == chips
        last = (await service.stories.replay(owner, code, 2)).frames[-1].race
        swing = await service.stories.swing(owner, code, 2)
        assert (swing[0].rolls, swing[-1].rolls, swing[-1].first[winner]) == (0, last.rolls, 1)
        sheet = (await service.stories.sheet(owner, code)).encode()
        assert list(read_sheet(sheet).ledger.chips) == chips
        copy = await Device(service).join(
            (await service.games.import_sheet(owner, Upload.of(sheet))).code
        )
        assert copy.view["purse"]["chips"] == chips
        summary = (await service.games.describe_table(owner, code)).summary
        assert summary.players == ("Bot", "Anna", "Bruno")
        assert {b.id: b.course for b in await service.boards.boards(owner)}[board] == COURSE
        await service.games.delete_table(owner, code)
        left = [game.code for game in (await service.games.saved_games(owner)).games]
        assert len(left) == 2 and code not in left

    run(next_day)


def test_photos_board_files_qr_codes_and_the_lab(run):
    async def scenario(service):
        actor = Device(service).actor
        photo = await service.photos.add_photo(actor, Upload.of(plain(kind="PNG")))
        assert photo.size == (40, 30) and (
            await service.photos.photo(actor, photo.name)
        ).startswith(b"\xff\xd8")
        file = await service.boards.board_file(actor, "ippodromo")
        assert (await service.boards.import_board(actor, Upload.of(file.encode()))).course == COURSE
        with pytest.raises(FileFault) as fault:
            await service.boards.import_board(actor, Upload.of(b"squares = "))
        assert failure(fault.value, "mine.toml").message["it"].startswith("mine.toml")
        assert (await service.general.qr(actor, QrText("hello")))[0].startswith("11111110")
        assert (await service.general.lab(actor, LabQuestion(COURSE.board, 4))).laps

    run(scenario)


def test_the_service_itself_checks_owners_creators_keys_and_sizes(run):
    async def scenario(service):
        author, other = Device(service).actor, Device(service).actor
        board = (await service.boards.create_board(author, COURSE)).id
        code = (await service.games.create_table(author, NewTable(phones=True))).code
        most = (await service.boards.board_limits()).photo_bytes
        for refusal, operation, *arguments in [
            ("owner_only", service.games.saved_games),
            ("owner_only", service.games.delete_table, code),
            ("host_only", service.games.rematch, code),
            ("creator_only", service.boards.change_board, board, COURSE),
            ("creator_only", service.boards.delete_board, board),
            ("board_built_in", service.boards.delete_board, "ippodromo"),
            ("too_large", service.photos.add_photo, Upload.of(bytes(most + 1))),
            ("malformed", service.general.qr, QrText("x" * 501)),
        ]:
            with pytest.raises(Refusal, match=refusal):
                await operation(other, *arguments)
        with pytest.raises(Refusal, match="key_needed"):
            service.options.actor("short")

    run(scenario)


def test_a_channel_wants_a_hello_answers_by_id_and_leaves_when_closed(run):
    async def scenario(service):
        screen, watcher = Device(service), Device(service)
        code = (await service.games.create_table(screen.actor, NewTable(phones=True))).code
        early = await watcher.send("command", id="a", command={"type": "start"})
        assert (early["id"], early["code"], watcher.channel.joined) == (None, "hello_first", False)
        await screen.join(code)
        await watcher.join(code)
        broken = await watcher.send("command", id="b", command={"type": "fly"})
        assert (broken["id"], broken["code"]) == ("b", "malformed")
        assert await watcher.send("ping") == {"type": "pong"}
        watcher.channel.close()
        assert [room["watchers"] for room in screen.messages("room")] == [0, 1, 0]

    run(scenario)


def test_a_seed_fixes_dice_and_bots_but_not_codes(run):
    async def bots_evening(service):
        screen, bots = Device(service), (NewSeat("A", "careful"), NewSeat("B", "careful"))
        new = NewTable(bots, house=HouseRules(races=2))
        code = (await service.games.create_table(screen.actor, new)).code
        await screen.join(code)
        await screen.until(lambda: screen.phase == "ended")
        return code, [update["events"] for update in screen.messages("update")]

    codes, games = zip(*(run(bots_evening, seed=s) for s in (1, 1, 2, None, None)), strict=True)
    assert len(set(codes)) == 5
    assert games[0] == games[1] != games[2] and games[3] != games[4]
    revealed = [event["secret"] for step in games[0] for event in step if "secret" in event]
    assert len(set(revealed)) == 2


def test_the_service_loads_without_its_heavy_libraries():
    heavy = {"numpy", "PIL", "segno", "multiprocessing"}
    check = f"import sys, galoppo.service.api; sys.exit(bool({heavy} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


@pytest.mark.parametrize(
    "start",
    [
        lambda: threading.Thread().start(),
        lambda: asyncio.get_running_loop().run_in_executor(None, int),
        lambda: subprocess.run([sys.executable, "-c", ""], check=False),
        socket.socket,
    ],
)
def test_these_tests_would_notice(run, start):
    async def scenario(_):
        start()

    with pytest.raises(AssertionError, match="a thread, a process or a socket"):
        run(scenario)


def test_an_old_unfinished_game_is_listed_before_newer_finished_ones(run):
    async def scenario(service):
        host, new = Device(service, owner=True), NewTable((NewSeat("Anna"),))
        unfinished = (await service.games.create_table(host.actor, new)).code
        for _ in range(11):
            other = Device(service)
            await other.join((await service.games.create_table(other.actor, new)).code)
            await other.do("end")
        listed = await service.games.saved_games(host.actor)
        assert (listed.games[0].code, listed.more) == (unfinished, True)

    run(scenario)
