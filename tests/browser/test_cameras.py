"""Both cameras, in a race and in its replay."""

import io
import re

from PIL import Image, ImageColor
from playwright.sync_api import expect

from galoppo.rules.tracks import STABLE
from tests.browser import play
from tests.browser.pixels import painted
from tests.browser.play import button
from tests.browser.tables import open_table
from tests.server.devices import evening
from tests.serving import eventually

SIZE = (1000, 600)
# The coats of the first three horses, as in graphics/art/anatomy.ts. Only a canvas draws them.
COATS = {ImageColor.getrgb(coat) for coat in ("#a85a28", "#f0ebe0", "#4d3c38")}


def colours_in(page, camera):
    picture = Image.open(io.BytesIO(page.screenshot(clip=page.locator(camera).bounding_box())))
    counts = picture.convert("RGB").getcolors(picture.width * picture.height)
    return {colour for count, colour in counts if count > 10}


def assert_horses_drawn(page, camera):
    expect(page.locator(camera)).to_be_visible()
    with painted(page):
        eventually(lambda: colours_in(page, camera) >= COATS)


def switch_and_back(page, within):
    assert_horses_drawn(page, ".broadcast")
    button(within, "Watch from above").click()
    assert_horses_drawn(page, ".board-camera")
    button(within, "Watch from the side").click()
    assert_horses_drawn(page, ".broadcast")


def to_the_first_throw(page):
    open_table(page, people=["Anna"], horses=3)
    play.bet(page, STABLE[0])
    play.ready(page)
    play.start(page)
    expect(page.locator(play.ROLL)).to_be_visible()


def test_both_cameras_draw_the_horses_in_a_race_and_in_its_replay(device):
    page = device(SIZE)
    to_the_first_throw(page)
    switch_and_back(page, page)
    assert {worker.url.split("/")[-1] for worker in page.workers} >= {"film.js", "painter.js"}

    play.race([page])
    play.skip_ceremony(page)
    button(page, "Replay").click()
    button(page, "Pause").click()
    page.get_by_role("slider", name="Roll").fill("1")
    switch_and_back(page, page.locator(".replay"))


def test_both_cameras_draw_in_a_browser_without_offscreen_canvas(device):
    page = device(SIZE)
    page.add_init_script("delete window.OffscreenCanvas")
    page.reload()
    to_the_first_throw(page)
    switch_and_back(page, page)


def test_the_page_draws_the_race_itself_if_its_worker_cannot_be_fetched(device):
    page = device(SIZE)
    page.context.route("**/film.js", lambda route: route.abort())
    to_the_first_throw(page)
    assert_horses_drawn(page, ".broadcast")


def test_the_leader_and_its_backers_stay_on_screen_while_others_throw(show, server):
    host, anna, bruno = evening(server, dice="real")
    anna.do("bet", player=0, horse=0, stake=30)
    bruno.do("bet", player=1, horse=1, stake=10)
    page = show(bruno, SIZE)
    leader = page.locator(".leaders .leader")
    gate = host.start().view["race"]["gate"]
    host.type(*([2, 2] if horse == 0 else [1, 1] for horse in gate))
    expect(leader).to_have_text(re.compile("Furia.*Anna.*30"))

    host.type([1, 1])
    while host.view["turn"]["horse"] != 1:
        host.type([1, 2])
    expect(page.locator(".headline")).to_contain_text("Bruno rolls for")
    expect(leader).to_contain_text("Furia")
    host.type([6, 6])
    expect(leader).to_have_text(re.compile("Lampo.*Bruno.*10"))
