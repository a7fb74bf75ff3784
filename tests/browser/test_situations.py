"""What goes wrong at real tables, as screens meet it. The server's side is in tests/server."""

import json
import re
import sqlite3
from contextlib import closing
from itertools import combinations

import pytest
from playwright.sync_api import expect

from galoppo.table.live.timetable import Waits
from tests.browser import play
from tests.browser.chromium import LAPTOP, PHONE, TV
from tests.browser.play import button
from tests.serving import ServerThread, eventually

ADDRESSES = ["http://192.0.2.10:8017/", "http://198.51.100.7:8017/"]  # only ever shown as text
# Dice are in the air too briefly to be caught by looking now and then.
WATCH_DICE = """() => {
    window.tumbles = new Set();
    new MutationObserver(() => document.querySelectorAll(".tumbling, .tumbling .tumble").forEach(
        (die) => tumbles.add(getComputedStyle(die).animationName),
    )).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


@pytest.fixture
def server(tmp_path):
    waits = Waits(bots=0, host=1)
    with ServerThread(
        tmp_path / "data", waits=waits, seed=1, addresses=lambda: ADDRESSES
    ) as running:
        yield running


def party(device, *names, **options):
    tv = device(TV)
    code = play.new_game(tv, "With phones", **options)
    phones = [device(PHONE, f"#/t/{code}") for _ in names]
    for phone, name in zip(phones, names, strict=True):
        play.sit(phone, name)
    button(tv, "Everyone’s in!").click()
    return tv, *phones


def import_race(page, tmp_path, board, rolls, laps=1):
    """Anna has backed all three horses of a race that is under way."""
    sheet = tmp_path / "race.toml"
    sheet.write_text(
        f'format = 1\nplayers = ["Anna", "Bruno"]\nhorses = ["A", "B", "C"]\n[board]\n{board}\n'
        f'[[races]]\nlaps = {laps}\ngate = ["A", "B", "C"]\nrolls = {rolls}\nbets = ['
        + ", ".join(f'{{ player = "Anna", horse = "{horse}", stake = 10 }}' for horse in "ABC")
        + "]\n"
    )
    page.locator("input[type=file]").set_input_files(sheet)
    expect(page.locator(play.ROLL)).to_be_visible()


def rolls_made(server, page):
    return server.tables[play.code_of(page)].state.evening.race.rolls


def test_a_double_tap_when_the_horse_takes_the_lead_and_is_up_again(device, server, tmp_path):
    page = device(PHONE)
    # Whatever C throws from square 2 takes it past the other two, who are sitting at hedges.
    import_race(page, tmp_path, "squares = 40\nhedges = [3]", [[1, 2], [1, 2], [1, 1]])
    page.locator(play.ROLL).dblclick(delay=40)
    expect(page.get_by_role("log")).to_contain_text("Anna rolls")
    expect(page.locator(play.ROLL)).to_be_visible()
    expect(page.locator(".throw-pad .tag")).to_contain_text("C")
    assert rolls_made(server, page) == 4


def test_totals_a_lap_apart_share_their_light_on_a_tiny_board(device, tmp_path):
    page = device(PHONE)
    import_race(page, tmp_path, "squares = 8\nhedges = [3]", [], laps=2)
    button(page, "Watch from above").click()
    expect(page.locator(".lit-square")).to_have_count(8)
    expect(page.locator(".light text").first).to_have_text("3, 11")


def test_a_reload_while_the_old_connection_is_still_open(device):
    tv, anna = party(device, "Anna")
    play.bet(anna, "Furia")
    twin = anna.context.new_page()
    twin.goto(anna.url)
    expect(twin.locator(".own-receipts")).to_contain_text("Furia")
    expect(twin.locator(".counter")).to_contain_text("90 chips")
    expect(tv.locator(".players li")).to_have_count(1)


def test_a_phone_sleeps_and_its_socket_never_closes(device):
    tv, anna, bruno = party(device, "Anna", "Bruno")
    lines = []

    def wire(socket):
        line = {"dead": False}
        lines.append(line)
        table = socket.connect_to_server()
        socket.on_message(lambda message: line["dead"] or table.send(message))
        table.on_message(lambda message: line["dead"] or socket.send(message))

    anna.route_web_socket("**/ws", wire)
    anna.reload()
    anna.locator(".stall", has_text="Furia").click()
    lines[0]["dead"] = True
    anna.locator(".chips button").first.click()
    expect(anna.locator(".pending")).to_have_text("Sending 1…")
    play.bet(bruno, "Lampo")
    expect(anna.locator(".stall", has_text="Lampo")).to_contain_text("Bruno 10")
    expect(tv.locator(".stall", has_text="Furia")).to_contain_text("Anna 1")
    expect(anna.locator(".counter")).to_contain_text("99 chips")
    assert len(lines) == 2


def test_a_phones_battery_dies(device):
    tv, old = party(device, "Anna")
    play.bet(old, "Furia")
    play.menu(tv, "Seats")
    tv.locator("summary", has_text="Anna").click()
    button(tv, "Move to another device").click()
    link = "#" + tv.locator("dialog .qr").get_attribute("data-text").split("#")[1]
    new = device(PHONE, link)
    expect(new.locator(".own-receipts")).to_contain_text("Furia")
    expect(old.locator(".door")).to_be_visible()
    expect(device(PHONE, link).get_by_role("alert")).to_contain_text("has been used")


def test_the_host_reloads_and_then_leaves_while_paused(device):
    tv, anna = party(device, "Anna")
    play.menu(tv, "Pause")
    tv.reload()
    expect(button(tv, "Resume")).to_be_visible()
    expect(button(anna, "Take over")).to_have_count(0)
    tv.close()
    button(anna, "Take over").click()
    button(anna, "Resume").click()
    play.ready(anna)
    button(anna, "Start!").click()
    play.wait_for_phase(anna, "paid")


def test_back_and_reload_after_a_digital_roll_onto_a_pole(device, server, tmp_path):
    page = device(LAPTOP)
    import_race(page, tmp_path, f"squares = 20\npoles = {list(range(2, 13))}", [[1, 1]])
    page.locator(play.ROLL).click()
    expect(page.locator(".order .lamed")).to_have_count(2)
    expect(button(page, "Undo")).to_have_count(0)
    page.go_back()
    page.go_forward()
    page.reload()
    expect(page.locator(".order .lamed")).to_have_count(2)
    page.locator(play.ROLL).click()
    expect(page.locator(".ribbon")).to_have_text("No horse finished")
    play.after_race(page, "Next race")
    expect(page.locator(".counter")).to_contain_text("70 chips")


def test_the_last_roll_of_a_race_is_still_in_the_air(device, server, tmp_path):
    page, frames = device(TV), []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    page.clock.install()
    import_race(page, tmp_path, "squares = 8", [[6, 6], [6, 6], [3, 4]])
    play.show_chances(page)
    expect(page.locator(".worth")).to_be_visible()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 3"))

    def telling():
        parts = (".order", ".call", "[role=log]", ".bar")
        return [page.locator(part).inner_html() for part in parts]

    before = telling()
    page.locator(play.ROLL).click()
    expect(page.locator(".tumbling")).to_have_count(2)
    assert any('"race_ended"' in frame for frame in frames)
    assert (play.phase(page), telling()) == ("racing", before)
    play.menu(page, "The story")
    page.clock.run_for(200)
    expect(page.locator("dialog")).to_contain_text("not run")
    page.clock.resume()
    play.wait_for_phase(page, "paid")


def answer_under_a_roll(device, tmp_path, rolls):
    """Bruno says no to an offer while the clock, and so Anna's dice, stand still."""
    page, frames = device(TV), []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    page.clock.install()
    import_race(page, tmp_path, "squares = 8", rolls)
    play.offer(page, "Bruno", "two", offerer="Anna")
    no = button(page.locator(".offer"), "No")
    no.click(trial=True)
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 3"))
    page.locator(play.ROLL).click()
    expect(page.locator(".tumbling")).to_have_count(2)
    no.click()
    return page, no, frames


def test_an_answered_offer_takes_no_second_tap(device, tmp_path):
    page, no, _ = answer_under_a_roll(device, tmp_path, [[1, 1], [1, 2], [1, 1], [1, 1]])
    expect(no).to_be_disabled()
    page.clock.resume()
    expect(page.get_by_role("log")).to_contain_text("Bruno says no to Anna")


@pytest.mark.usefixtures("server")
def test_a_refusal_waits_for_the_dice_that_it_would_give_away(device, tmp_path):
    page, _, frames = answer_under_a_roll(device, tmp_path, [[6, 6], [6, 6], [3, 4]])
    eventually(lambda: page.title() and any('"type":"refused"' in frame for frame in frames))
    page.clock.run_for(100)
    expect(page.get_by_role("alert")).to_have_text("")
    page.clock.resume()
    expect(page.get_by_role("alert")).not_to_have_text("")


@pytest.mark.parametrize("how", ["reduced motion", "top speed", "hidden tab"])
def test_the_game_keeps_up_and_shows_every_result(device, server, how):
    page = device(LAPTOP, reduced_motion="reduce" if how == "reduced motion" else "no-preference")
    play.new_game(page, "On this screen", ["Anna"])
    if how == "top speed":
        play.set_speed(page)
    if how == "hidden tab":
        page.evaluate("Object.defineProperty(document, 'hidden', { value: true }); 0")
    play.ready(page)
    page.evaluate(WATCH_DICE)
    button(page, "Start!").click()
    play.wait_for_phase(page, "paid")
    if how == "reduced motion":
        assert page.evaluate("[...tumbles]") == ["none"]
    play.menu(page, "What happened")
    reports = page.locator("dialog li", has_text=re.compile("The bank rolls|The roll is"))
    expect(reports).to_have_count(rolls_made(server, page))


@pytest.mark.parametrize("board", ["Ippodromo", "Giro di Piazza", "Quadrifoglio"])
@pytest.mark.parametrize("size", [TV, PHONE])
def test_sixteen_horses_stand_on_one_square(device, board, size):
    page = device(size)
    play.new_game(page, "On this screen", ["Anna"], horses=16, board=board)
    play.ready(page)
    button(page, "Watch from above").click()
    expect(page.locator(".track .bib")).to_have_text([str(number) for number in range(1, 17)])
    expect(page.locator(".pawn[style*=transform]")).to_have_count(16)
    track = page.locator(".track").bounding_box()
    bibs = [bib.bounding_box() for bib in page.locator(".track .bib circle").all()]
    for one, other in combinations(bibs, 2):
        assert max(abs(one["x"] - other["x"]), abs(one["y"] - other["y"])) >= one["width"]
    for bib in bibs:
        assert 0 <= bib["x"] - track["x"] <= track["width"] - bib["width"]
        assert 0 <= bib["y"] - track["y"] <= track["height"] - bib["height"]


def test_bad_stakes_are_refused_with_the_cause(device):
    page = device(PHONE)
    play.new_game(page, "On this screen", ["Anna"])
    play.bet(page, "Furia", 25)
    button(page, "Other stake…").click()
    why = {"-10": "“-10”", "0": "“0”", "1.5": "“1.5”", "1,5": "“1,5”", "": "“”", "76": "75 left"}
    for stake, cause in why.items():
        page.get_by_label("Stake", exact=True).fill(stake)
        page.keyboard.press("Enter")
        expect(page.locator("dialog").get_by_role("alert")).to_contain_text(cause)
    expect(page.locator(".counter")).to_contain_text("75 chips")


def test_names_are_told_apart_or_refused_and_stay_text(device):
    names = ["Luca", "Niccolò", "D'Amico", "🐎", "<b>x</b>", "[red]x", "{horse}", "W" * 40]
    page = device(PHONE)
    code = play.new_game(page, "On this screen", names)
    expect(page.locator(".players strong")).to_have_text(names)
    assert page.locator(".betting-scroll").evaluate("it => it.scrollWidth <= it.clientWidth")
    guest = device(PHONE, f"#/t/{code}")
    guest.get_by_label("Your name").fill("a" * 200)
    button(guest, "Sit down").click()
    expect(guest.get_by_role("alert")).to_contain_text("at most 40 letters")
    expect(guest.get_by_label("Your name")).to_have_value("a" * 200)
    guest.get_by_label("Your name").fill(" LUCA ")
    button(guest, "Sit down").click()
    expect(guest.locator(".door")).to_contain_text("Is this you?")


def test_the_big_screen_is_opened_as_localhost(device, server):
    tv = device(TV)
    tv.goto(f"http://localhost:{server.port}/")
    code = play.new_game(tv, "With phones")
    expect(tv.locator(".qr")).to_have_attribute("data-text", f"{ADDRESSES[0]}#/t/{code}")
    tv.get_by_label("Try another address").select_option(ADDRESSES[1])
    expect(tv.locator(".qr")).to_have_attribute("data-text", f"{ADDRESSES[1]}#/t/{code}")


def test_one_saved_game_is_damaged_and_another_is_newer(device, server):
    page, codes = device(LAPTOP, f"#owner={server.owner_key}"), []
    for name in ("Anna", "Bruno", "Carla"):
        codes.append(play.new_game(page, "On this screen", [name]))
        page.go_back()
    with closing(sqlite3.connect(server.config.database)) as database, database:
        database.execute("UPDATE steps SET events = ? WHERE game = ?", (json.dumps([1]), codes[0]))
        database.execute("UPDATE games SET format = 99 WHERE code = ?", (codes[1],))
    server.restart()
    other_browser = device(LAPTOP, f"#owner={server.owner_key}")
    play.unfold_home(other_browser)
    saved = other_browser.locator(".saved li")
    expect(saved.filter(has_text="Anna")).to_contain_text("damaged")
    expect(saved.filter(has_text="Bruno")).to_contain_text("newer")
    page.close()
    saved.filter(has_text="Carla").get_by_role("link").click()
    button(other_browser, "Carry on as host here").click()
    play.bet(other_browser, "Furia")
    expect(device(LAPTOP).locator(".saved")).to_have_count(0)
