"""Making boards with a finger, a mouse and the keyboard, and racing on them."""

import sqlite3
from contextlib import closing
from math import cos, dist, sin, tau

import pytest
from playwright.sync_api import expect

from galoppo.formats.board_file import read_board
from galoppo.locales import catalogue
from tests.boards.pictures import HEIC, cardboard, plain, squares_in_a_ring
from tests.browser import play
from tests.browser.access import assert_accessible
from tests.browser.chromium import LAPTOP, PHONE, TABLET
from tests.browser.play import button, race
from tests.serving import eventually

LOSE_THE_NEXT_SAVES_ANSWER = """() => {
    const real = fetch;
    globalThis.fetch = async (url, options) => {
        const answer = await real(url, options);
        if (answer.status !== 201) return answer;
        globalThis.fetch = real;
        throw new TypeError("Failed to fetch");
    };
}"""


class Fingers:
    """Playwright can only tap, so strokes and pinches go through Chromium's own protocol."""

    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)

    def slide(self, *strokes):
        for step, points in enumerate([*zip(*strokes, strict=True), ()]):
            kind = "touchStart" if step == 0 else "touchMove" if points else "touchEnd"
            touches = [{"x": it[0], "y": it[1], "id": at} for at, it in enumerate(points) if it]
            self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})


def within(element, shares):
    box = element.bounding_box()
    return [(box["x"] + x * box["width"], box["y"] + y * box["height"]) for x, y in shares]


def squares(page):
    """Their centres on the screen, whatever a button further down has scrolled."""
    page.evaluate("scrollTo(0, 0)")
    return page.locator(".canvas [data-square]").evaluate_all(
        "(all) => all.map((it) => it.getScreenCTM()).map(({ e, f }) => [e, f])"
    )


def choose(page, tool):
    button(page.get_by_role("group", name="Tools"), tool).click()


def tap(page, tool, *tapped):
    choose(page, tool)
    for square in tapped:
        page.touchscreen.tap(*squares(page)[square])


def save(page, name=None):
    if name:
        page.get_by_label("Name", exact=True).fill(name)
    button(page, "Save").click()
    expect(page.get_by_role("heading", name="Saved boards")).to_be_visible()


def exported(page, name):
    with page.expect_download() as download:
        button(page, f"Export {name}").click()
    return download.value.path().read_bytes()


def send(page, label, name, data):
    page.get_by_label(label).set_input_files({"name": name, "mimeType": "", "buffer": data})


def go_to_the_gate(page, name):
    page.get_by_role("link", name=f"Play {name}").click()
    expect(page.locator(".chosen-board")).to_contain_text(name)
    page.get_by_label("Player 1", exact=True).fill("Anna")
    button(page, "Add a bot").click()
    page.locator(".go button").click()
    play.ready(page)


def race_on(page, name):
    go_to_the_gate(page, name)
    if page.locator(".course").get_attribute("data-camera") != "board":
        button(page, catalogue()["show.camera_board"]).click()
    expect(page.locator(".track .pawn")).to_have_count(6)
    track = page.locator(".track").evaluate("(track) => track.outerHTML")
    button(page, "Start!").click()
    race([page])
    return track


def test_a_loop_drawn_by_finger_is_raced_on(device):
    page = device(PHONE, "#/boards", has_touch=True)
    page.get_by_role("link", name="Freehand").click()
    pad, fingers = page.locator(".sketch-pad"), Fingers(page)
    fingers.slide(within(pad, [(0.1, 0.5), (0.5, 0.5), (0.9, 0.5)]))
    expect(pad.get_by_role("alert")).to_contain_text("too thin")
    assert_accessible(page)
    bean = [(tau * at / 40, 0.33 + 0.07 * cos(3 * tau * at / 40)) for at in range(39)]
    fingers.slide(within(pad, [(0.5 + r * cos(a), 0.5 + r * sin(a)) for a, r in bean]))
    expect(page.locator(".figures")).to_be_visible()
    assert page.get_by_text("too thin").count() == 0
    tap(page, "Hedge", 4, 9, 9)
    tap(page, "Water", 12)
    tap(page, "Pole", 20)
    button(page, "Meadow").click()
    assert_accessible(page)
    save(page, "Fagiolo")
    assert_accessible(page)

    course = read_board(exported(page, "Fagiolo"))
    board, points = course.board, course.layout.points
    assert (board.hedges, board.water, board.poles) == ((4,), (12,), (20,))
    gaps = [dist(points[at - 1], point) for at, point in enumerate(points)]
    assert min(gaps) > 0.9 * max(gaps)
    assert course.layout.scenery == "meadow"
    track = race_on(page, "Fagiolo")
    assert track.count("data-square") == board.squares
    assert "in-meadow" in track


@pytest.mark.site
def test_a_photographed_board_is_tapped_out_and_raced_on(device):
    page = device(LAPTOP, "#/boards/new/photo")
    send(page, "Choose a photo", "IMG_1.JPG", b"\0\0\0\x14ftypqt  " + bytes(100))
    expect(page.get_by_role("alert")).to_contain_text("moving part of a Live Photo")
    assert_accessible(page)
    send(page, "Choose a photo", "IMG_2.JPG", cardboard(14))
    centres = within(page.locator(".canvas image"), squares_in_a_ring(14))
    assert page.get_by_role("alert").inner_text() == ""
    for centre in centres[:5]:
        page.mouse.click(*centre)
    button(page, "Crop").click()
    page.get_by_role("img", name="Bottom right corner").press("ArrowLeft")
    page.get_by_role("img", name="Top left corner").hover()
    page.mouse.down()
    page.mouse.move(*within(page.locator(".canvas image"), [(0.05, 0.05)])[0])
    page.mouse.up()
    assert_accessible(page)
    button(page, "Keep this part").click()
    expect(page.locator(".cropper")).to_have_count(0)
    ring = [((x - 0.05) / 0.93, (y - 0.05) / 0.95) for x, y in squares_in_a_ring(14)]
    button(page, "Save").click()
    expect(page.get_by_role("alert")).to_contain_text("8 to 500 squares, not 5")
    centres = within(page.locator(".canvas image"), ring)
    near_start = (centres[0][0] - 25, centres[0][1])
    for centre in [*centres[5:], centres[-1], near_start, near_start, centres[6]]:
        page.mouse.click(*centre)
    button(page, "Oval").click()
    expect(page.get_by_role("dialog")).to_contain_text("squares traced on it will go")
    button(page, "Yes, go ahead").click()
    expect(page.locator(".canvas image")).to_have_count(0)
    button(page, "Undo").click()
    expect(page.locator(".figures")).to_be_visible()
    assert_accessible(page)
    save(page, "Cartone")

    course = read_board(exported(page, "Cartone"))
    assert (course.board.squares, course.board.hedges) == (14, (6,))
    assert course.layout.size == pytest.approx((1000, 766), abs=2)
    for point, (x, y) in zip(course.layout.points, ring, strict=True):
        assert dist(point, (1000 * x, 766 * y)) < 5
    assert 'href="blob:' in race_on(page, "Cartone")


def test_the_browser_converts_what_it_can_read_and_only_the_saved_photo_is_kept(device, server):
    page = device(LAPTOP, "#/boards/new/photo")
    send(page, "Choose a photo", "IMG_1.HEIC", HEIC)
    expect(page.get_by_role("alert")).to_contain_text("Choose it on the iPhone itself")
    # Chromium reads AVIF as Safari reads HEIC.
    send(page, "Choose a photo", "IMG_2.avif", plain(size=(400, 300), kind="AVIF"))
    for centre in within(page.locator(".canvas image"), squares_in_a_ring(8)):
        page.mouse.click(*centre)
    button(page, "Crop").click()
    page.get_by_role("img", name="Bottom right corner").press("ArrowLeft")
    button(page, "Keep this part").click()
    expect(page.locator(".cropper")).to_have_count(0)
    page.reload()
    expect(page.locator(".canvas image[href^='blob:']")).to_be_visible()
    save(page, "Rosso")
    kept = [(read_board(exported(page, "Rosso")).layout.photo,)]
    with closing(sqlite3.connect(server.config.database)) as database:
        eventually(lambda: database.execute("SELECT name FROM photos").fetchall() == kept)
    go_to_the_gate(page, "Rosso")
    television = device(LAPTOP, f"#/tv/{page.url.split('/')[-1]}")
    expect(television.locator(".track image[href^='blob:']")).to_be_visible()


def test_work_done_during_a_slow_save_can_be_saved_over_it(device):
    page = device(LAPTOP, "#/boards/new/shape")
    save(page, "Aia")
    page.get_by_role("link", name="Edit Aia").click()
    page.get_by_label("Name", exact=True).fill("Aia 2")
    held = []
    page.route("**/api/boards/*revision=*", lambda route: held.append(route), times=1)
    button(page, "Save").click()
    page.get_by_label("Name", exact=True).fill("Aia 3")
    eventually(lambda: page.title() and held)[0].continue_()
    page.get_by_role("link", name="Edit Aia 2").click()
    save(page)
    expect(page.get_by_role("heading", name="Aia")).to_have_text(["Aia 3"])


def test_a_shape_is_changed_by_touch_and_undone_as_far_as_it_was_opened(device):
    page = device(TABLET, "#/boards/piazza/copy", has_touch=True)
    expect(button(page, "Undo")).to_be_disabled()
    opened, fingers = squares(page), Fingers(page)
    tap(page, "Start", 10)
    button(page, "Reverse").click()
    assert [dist(squares(page)[n], opened[10 - n]) < 1 for n in range(3)] == [True] * 3
    choose(page, "Move")
    x, y = opened[7]
    fingers.slide([(x, y), (x + 5, y - 20), (x + 10, y - 90)])
    assert squares(page)[3] == pytest.approx([x + 10, y - 90], abs=1)
    tap(page, "Remove", 1)
    expect(page.locator(".tally")).to_contain_text("39 squares")
    edited = squares(page)

    for _ in range(4):
        button(page, "Undo").click()
    expect(button(page, "Undo")).to_be_disabled()
    assert squares(page) == opened
    for _ in range(4):
        button(page, "Redo").click()
    expect(button(page, "Redo")).to_be_disabled()
    assert squares(page) == edited

    fingers.slide([(400 - d, 300) for d in (40, 50, 80)], [(400 + d, 300) for d in (40, 50, 80)])
    assert dist(*squares(page)[:2]) > 1.5 * dist(*edited[:2])
    save(page)
    board = read_board(exported(page, "Giro di Piazza (copy)")).board
    assert (board.hedges, board.water, board.poles) == ((4, 14, 34), (21, 27, 37), (19,))


def test_the_keyboard_is_enough_and_the_lab_follows(device):
    page = device(LAPTOP, "#/boards/new/shape")
    lamed = page.get_by_role("row", name="Horses lamed").get_by_role("cell")
    expect(lamed).to_have_text(["14.0%", "26.2%", "36.6%"])
    button(page, "2 laps").press("Enter")
    expect(page.locator(".heat > g")).to_have_count(40)
    button(page, "Pole").press("Enter")
    board = page.get_by_role("application")
    for key in ("ArrowUp", "ArrowUp", "ArrowRight"):
        board.press(key)
    expect(board).to_contain_text("Square 21: Pole")
    board.press("Enter")
    expect(lamed).to_have_text(["0.0%"] * 3)
    expect(page.locator(".settings")).to_contain_text("With no pole no horse is ever lamed")
    assert_accessible(page)
    board.press("Control+z")
    before = squares(page)[21]
    board.press("Shift+ArrowDown")
    assert squares(page)[21][1] > before[1] + 5
    board.press("Control+z")
    # Typing passes through 12 squares, which must not cost any obstacle.
    count = page.get_by_label("Squares", exact=True)
    count.clear()
    count.press_sequentially("1200")
    button(page, "Save").press("Enter")
    expect(count).to_be_focused()
    count.fill("120")
    save(page, "Lunga")
    board = read_board(exported(page, "Lunga")).board
    assert (board.squares, board.hedges, board.poles) == (120, (18, 51, 93), (63,))


def test_work_outlives_a_reload_a_refusal_and_the_board_itself(device, server):
    page = device(PHONE, "#/boards/new/shape", has_touch=True)
    save(page, "<b>Aia</b>")
    page.get_by_role("link", name="Edit <b>Aia</b>").click()
    tap(page, "Water", 0, 2)
    page.reload()
    button(page, "Save").click()
    expect(page.get_by_role("alert")).to_contain_text("Square 0 is start and finish")
    tap(page, "Water", 0)

    owner = device(LAPTOP, f"#owner={server.owner_key}")
    play.unfold_home(owner)
    owner.get_by_role("link", name="Boards").click()
    button(owner, "Delete <b>Aia</b>").click()
    assert_accessible(owner)
    button(owner, "Yes, go ahead").click()
    expect(owner.get_by_role("heading", name="Saved boards")).to_have_count(0)

    button(page, "Save").click()
    expect(button(page, "Save as new")).to_be_visible()
    page.go_back()
    page.get_by_role("link", name="your changes are here").click()
    button(page, "Save").click()
    assert read_board(exported(page, "<b>Aia</b>")).board.water == (2, 11, 24, 36)
    expect(page.get_by_text("not saved yet")).to_have_count(0)


def test_a_save_neither_doubles_a_board_nor_overwrites_another_devices(device, server):
    page = device(LAPTOP, "#/boards/new/shape")
    page.get_by_label("Name", exact=True).fill("Aia")
    page.evaluate(LOSE_THE_NEXT_SAVES_ANSWER)
    button(page, "Save").click()
    expect(page.get_by_role("alert")).to_be_visible()
    save(page)
    page.get_by_role("link", name="Edit Aia").click()
    page.get_by_label("Name", exact=True).fill("Aia mia")

    owner = device(LAPTOP, f"#owner={server.owner_key}")
    owner.goto(page.url)
    save(owner, "Aia tua")
    page.reload()
    button(page, "Save").click()
    expect(page.get_by_role("alert")).to_contain_text("changed elsewhere")
    button(page, "Save as new").click()
    expect(page.get_by_role("heading", name="Aia")).to_have_text(["Aia mia", "Aia tua"])


def test_two_tabs_share_one_draft_and_ask_before_closing_if_it_cannot_be_kept(device):
    page = device(PHONE, "#/boards/new/shape")
    other = page.context.new_page()
    other.goto(page.url)
    here, there = (tab.get_by_label("Name", exact=True) for tab in (page, other))
    there.fill("Aia")
    expect(here).to_have_value("Aia")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full') } }")
    here.press("s")
    with page.expect_event("dialog") as asked:
        page.close(run_before_unload=True)
    assert asked.value.type == "beforeunload"
    asked.value.accept()


def test_panning_and_pinching_move_no_square(device):
    page = device(PHONE, "#/boards/new/photo", has_touch=True)
    send(page, "Choose a photo", "photo.jpg", plain(size=(400, 300)))
    for centre in within(page.locator(".canvas image"), [(0.5, 0.5), (0.6, 0.5)]):
        page.touchscreen.tap(*centre)
    button(page, "Zoom in").click()
    fingers, ((x, y), _) = Fingers(page), squares(page)
    fingers.slide([(x, y), (x - 20, y), (x - 40, y)])
    assert squares(page)[0] == pytest.approx([x - 40, y], abs=1)
    choose(page, "Move")
    x, y = squares(page)[0]
    fingers.slide([(x, y), (x, y + 30), (x, y + 30), (x, y + 40)], [None, None, (x, 99), (x, 90)])
    button(page, "Undo").click()
    expect(page.locator(".canvas [data-square]")).to_have_count(1)


@pytest.mark.site
def test_a_file_is_imported_even_if_its_photo_is_elsewhere(device):
    page = device(PHONE, "#/boards")
    send(page, "From a file", "aia.toml", b"squares = 12\nhedgse = [3]")
    expect(page.get_by_role("alert")).to_contain_text("aia.toml, line 2")
    send(page, "From a file", "film.toml", bytes(6 * 2**20))
    expect(page.get_by_role("alert")).to_contain_text("film.toml is larger than 5 MB")
    points = [list(point) for point in squares_in_a_ring(12)]
    file = f'name = "Città"\nsquares = 12\nsize = [1, 1]\npoints = {points}\nphoto = "{"f" * 64}"'
    send(page, "From a file", "aia.toml", file.encode("cp1252"))
    card = page.locator(".shelf li", has_text="Città")
    expect(card.locator("[data-square]")).to_have_count(12)
    expect(card.locator("image")).to_have_count(0)
    expect(card.locator(".mown").first).to_be_visible()
