"""What goes wrong at real tables: one test for each situation that the server has a part in."""

import json
import sqlite3
import tomllib
from contextlib import closing

import pytest
from ifaddr import IP, Adapter
from typer.testing import CliRunner

from galoppo.cli import app
from galoppo.server import addresses
from galoppo.table.game.state import hashed
from galoppo.table.live.timetable import Waits
from tests.server.devices import HORSES, Device, back_all, evening
from tests.serving import ServerProcess

PASS = "one-use-pass-of-22-letters"


def from_sheet(server, board, race=""):
    """A table on a board of the test's own, with Anna backing every horse."""
    bets = ", ".join(f'{{player = "Anna", horse = "{horse}", stake = 1}}' for horse in HORSES)
    sheet = f'format = 1\nplayers = ["Anna"]\nhorses = {HORSES}\n[board]\n{board}\n'
    sheet += f"[[races]]\nbets = [{bets}]\ngate = {HORSES}\n{race}"
    screen = Device(server)
    return screen.join(screen.http("POST", "/api/sheets", content=sheet).json()["code"])


def real_dice(server):
    screen, *_ = evening(server, dice="real")
    return screen.start()


def test_twelve_phones_bet_in_the_same_instant(server):
    screen, *phones = evening(server, [f"Player {number}" for number in range(12)])
    for seat, phone in enumerate(phones):
        phone.tap("bet", player=seat, horse=0, stake=seat + 1)
    assert {phone.answer() for phone in phones} == {"done"}
    assert screen.sync().chips == [99 - seat for seat in range(12)]


def test_two_backers_roll_for_one_horse_at_once(server):
    screen, *phones = evening(server, house={"dice_right": "first"})
    for phone in phones:
        back_all(phone)
    screen.start()
    for seat, phone in enumerate(phones):
        phone.tap("throw", player=seat, turn=1, salt="s")
    assert sorted(phone.answer() for phone in phones) == ["already_rolled", "done"]
    assert len(screen.sync().events("rolled")) == 1


def test_a_double_tap_on_roll_when_that_horse_takes_the_lead_and_is_up_again(server):
    # The last horse throws one die from square 2, and the others are on 3.
    rolls = "rolls = [[1, 1], [1, 1], [1, 1], [1, 1], [1], [1], [1]]"
    screen = from_sheet(server, "squares = 40\nwater = [2]", rolls)
    while True:
        assert screen.view["turn"]["horse"] == 3
        for _ in range(2):
            screen.tap("throw", player=0, turn=8, salt="s")
        assert [screen.answer(), screen.answer()] == ["done", "already_rolled"]
        (roll,) = screen.events("rolled")
        if roll["distance"] > 3:
            break
        screen = from_sheet(server, "squares = 40\nwater = [2]", rolls)  # it threw a 1
    assert screen.view["turn"]["horse"] == 3


def test_a_reload_while_the_old_connection_is_still_open(server):
    screen, anna, _ = evening(server)
    anna.do("bet", player=0, horse=1, stake=10)
    reloaded = Device(server, anna.key).join(screen.code)
    assert (reloaded.view, reloaded.mine) == (anna.view, anna.mine)
    assert reloaded.until("room")["online"] == [0, 1]
    reloaded.do("bet", player=0, horse=1, stake=5)
    assert screen.sync().chips == anna.sync().chips == [85, 100]


def test_a_phone_sleeps_for_a_minute_and_its_socket_never_closes(server):
    screen, anna, _ = evening(server)
    back_all(anna)
    anna.tap("bet", id="unanswered", player=0, horse=0, stake=10)
    while screen.chips[0] != 86:
        screen.hear()
    screen.start().throw().throw()
    missed = anna.hello(screen.code)["missed"]
    assert [event for event in missed if event["type"] == "rolled"] == screen.events("rolled")
    anna.do("bet", id="unanswered", player=0, horse=0, stake=10)
    assert anna.view == screen.sync().view


def test_a_phones_battery_dies(server):
    screen, anna, _ = evening(server)
    anna.do("fill_schedina", player=0, podium=[0, 1, 2], lamed=[2, 3]).close()
    screen.do("issue_pass", player=0, seat_pass=PASS)
    borrowed = Device(server).join(screen.code).do("use_pass", seat_pass=PASS)
    assert borrowed.mine == anna.mine
    borrowed.do("bet", player=0, horse=0, stake=1)
    assert anna.join(screen.code).ask("bet", player=0, horse=0, stake=1) == "not_your_seat"
    assert anna.ask("use_pass", seat_pass=PASS) == "pass_spent"
    assert anna.mine["schedine"] == []


@pytest.mark.parametrize("paused", [False, True])
def test_the_hosts_device_reloads_or_leaves_also_while_paused(server, paused):
    screen, anna, _ = evening(server)
    screen.do("adjust", paused=paused).close()
    assert screen.join(screen.code).mine["host"]
    anna.sync()
    screen.close()
    while not anna.until("room")["host_gone"]:
        pass
    anna.do("take_host").do("adjust", paused=False).start().until_phase("paid")
    assert anna.view["result"]


def test_the_server_is_killed_with_half_the_bets_in_or_mid_race(tmp_path):
    with ServerProcess(tmp_path) as server:
        screen, anna, bruno = evening(server)
        back_all(anna)
        before = dict(screen.sync().view)
        server.restart()
        assert screen.hello(screen.code)["view"] == before
        bruno.join(screen.code).do("bet", player=1, horse=0, stake=7)
        screen.start().do("throw", id="first", turn=1, salt="s")
        before, step = dict(screen.view), screen.step
        server.restart()
        screen.join(screen.code).do("throw", id="first", turn=1, salt="s")
        assert screen.ask("throw", turn=1, salt="another") == "already_rolled"
        assert (screen.view, screen.step, screen.chips) == (before, step, [96, 93])


def test_undo_back_or_reload_after_a_digital_roll_onto_a_pole(server):
    screen = from_sheet(server, f"squares = 20\npoles = {list(range(2, 13))}").do("start").throw()
    assert screen.view["race"]["lamed"] == [0]
    assert screen.ask("correct", step=screen.step) == "digital_rolls_stand"
    reloaded = Device(server, screen.key).join(screen.code)
    assert reloaded.ask("throw", turn=1, salt="again") == "already_rolled"
    assert reloaded.view["race"]["lamed"] == [0]


@pytest.mark.parametrize(("faces", "status"), [([5, 6], "water"), ([3, 3], "hedge")])
def test_a_typed_roll_is_corrected_just_after_water_or_a_hedge(server, faces, status):
    screen = real_dice(server)
    horse = screen.view["turn"]["horse"]
    screen.type(faces, [1, 1], [1, 1])
    before = dict(screen.view)
    screen.type([1, 1], *([[4]] if status == "water" else []))
    assert screen.view["race"]["runners"][horse]["status"] == "running"
    while screen.view["turn"]["number"] > 4:
        screen.do("correct", step=screen.view["undo"]["step"])
    assert screen.view["race"]["runners"][horse]["status"] == status
    assert screen.view == before


def test_everything_a_phone_or_the_big_screen_receives_is_recorded_exports_too(server):
    screen, anna, bruno = evening(server)

    def received(*devices):
        texts = []
        for device in devices:
            device.sync().send({"type": "hello", "table": screen.code, "key": device.key})
            texts += map(json.dumps, device.sync().heard)
            texts += (device.get(page).text for page in ("", "/sheet", "/story", "/races/1"))
        return "\n".join(texts).replace(" ", "")

    back_all(anna)
    anna.do("fill_schedina", player=0, podium=[3, 1, 2], lamed=[2, 0])
    anna.do("issue_pass", player=0, seat_pass=PASS)
    picks, secret = '"podium":[3,1,2]', server.tables[screen.code].state.secret
    assert picks in received(anna)
    sealed = received(screen, bruno, Device(server, owner=True).join(screen.code))
    assert picks not in sealed and "podium=" not in sealed
    screen.start().throw().do("pass_host", player=1)
    running = received(screen, anna, bruno)
    assert picks in received(bruno) and secret not in running
    bruno.do("run_rest")
    everything = received(screen, anna, bruno)
    assert secret in everything
    for key in (screen.key, anna.key, bruno.key, PASS, server.owner_key):
        assert key not in everything and hashed(key)[:8] not in everything


def test_one_saved_game_is_damaged_another_comes_from_a_newer_version(serve):
    server = serve()
    owner = Device(server, owner=True)
    damaged, newer, sound = (owner.create(guests=[{"name": "Anna"}], phones=False) for _ in "123")
    server.stop()
    with closing(sqlite3.connect(server.config.database)) as database, database:
        database.execute("UPDATE steps SET events = '[{' WHERE game = ?", (damaged,))
        database.execute("UPDATE games SET format = 2 WHERE code = ?", (newer,))
    server.start()
    listed = owner.http("GET", "/api/tables").json()["games"]
    faults = {game["code"]: game["fault"] for game in listed}
    assert faults == {damaged: "damaged", newer: "newer", sound: None}
    assert [game["summary"]["players"] for game in listed] == [["Anna"]] * 3
    assert owner.hello(damaged)["code"] == "game_damaged"
    assert owner.hello(newer)["code"] == "game_newer"
    owner.join(sound).do("bet", player=0, horse=0, stake=1)


@pytest.mark.parametrize("falls", [0, 1, 3], ids=["first", "middle", "last"])
def test_the_first_a_middle_or_the_last_mover_of_a_round_is_lamed(server, falls):
    screen = real_dice(server).type(*[[6, 6]] * 4)
    order = screen.view["race"]["to_move"]
    screen.type(*([4, 5] if place == falls else [1, 1] for place in range(4)))
    assert [roll["horse"] for roll in screen.events("rolled")[4:]] == order
    assert (screen.view["race"]["lamed"], screen.view["race"]["round"]) == ([order[falls]], 3)


def test_every_horse_is_lamed_and_every_player_is_broke(server):
    screen, *phones = evening(server, dice="real", house={"races": 2})
    for seat, phone in enumerate(phones):
        phone.do("bet", player=seat, horse=seat, stake=100)
    screen.start().type(*[[6, 6]] * 4, *[[4, 5]] * 4)
    assert (screen.view["result"]["finished"], len(screen.view["result"]["lamed"])) == ([], 4)
    screen.do("next_race")
    for seat, phone in enumerate(phones):
        phone.do("vote", player=seat, laps=1).do("ready", player=seat)
    screen.do("start").type(*[[6, 6]] * 4, *[[4, 5]] * 4).do("end")
    assert (screen.phase, screen.chips, screen.view["purse"]["places"]) == ("ended", [0, 0], [1, 1])


def test_stakes_that_are_not_stakes_or_together_exceed_the_balance(server):
    _, anna, _ = evening(server)
    for stake in (-10, 0, 1.5, "1,5", "", None, True, "10", 10**30):
        assert anna.ask("bet", player=0, horse=0, stake=stake) == "stake_range"
    for horse in (0, 1):
        anna.tap("bet", player=0, horse=horse, stake=60)
    assert [anna.answer(), anna.answer()] == ["done", "not_enough_chips"]
    assert anna.chips == [40, 100]


def test_names_are_told_apart_or_refused_and_always_text(server):
    names = ["Luca", "Niccolò", "D'Amico", "🐎", "<b>x</b>", "[red]x", '"=1+1\\']
    screen, *_ = evening(server, names)
    refused = {" luca": "name_taken", "Niccolo\u0300": "name_taken", "x" * 200: "name_too_long"}
    for name, code in (refused | {"\x1b[2J": "name_unprintable", " ": "name_empty"}).items():
        assert screen.ask("sit", name=name) == code
    assert [seat["name"] for seat in screen.view["seats"]] == names
    sheet = screen.get("/sheet")
    assert sheet.headers["content-type"].startswith("text/plain")
    assert tomllib.loads(sheet.text)["players"] == names
    listing = CliRunner().invoke(app, ["games", "--data", str(server.data), "--count", "1"])
    assert ", ".join(names) in listing.stdout


def test_the_big_screen_is_opened_as_localhost(serve, monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.4"}
    found |= {"eth1": "10.0.0.7", "wlan0": "192.168.1.20"}
    adapters = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in found.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    server = serve(addresses=lambda: addresses.reachable("0.0.0.0", 8017))
    about = Device(server).http("GET", "/api/about", {"host": "localhost:8017"}).json()
    likeliest_first = ("192.168.1.20", "10.0.0.7", "172.17.0.1")
    assert about["addresses"] == [f"http://{ip}:8017/" for ip in likeliest_first]


def test_the_last_roll_of_a_race_is_still_in_the_air(serve):
    """The result travels with the roll, and pages stop at the step that a screen has reached."""
    screen, anna, _ = evening(serve(waits=Waits(bots=1000)))  # The table never runs the race out.
    back_all(anna)
    screen.start()
    while screen.phase == "racing":
        shown = screen.step
        screen.throw()
    (last,) = (m for m in anna.sync().heard if m["type"] == "update" and m["step"] > shown)
    assert last["events"][0]["type"] == "rolled" and last["view"]["result"]
    assert [page["paid"] for page in anna.get(f"/story?upto={shown}").json()["pages"]] == [
        False
    ] * 2
    assert "secret" not in anna.get(f"/sheet?upto={shown}").text
    assert anna.get(f"/races/1?upto={shown}").status_code == 404
    assert anna.get("/races/1").status_code == 200
