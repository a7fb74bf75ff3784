"""Take frames at random moments of real races, to ask strangers what they see in three seconds.

python benchmarks/glance.py quiz --seed 7

This writes quiz/side, quiz/board and quiz/phone. A television's frames are shrunk to 480 pixels
wide, which is about how one looks from a sofa. The questions are: which horse leads, whose money is
on it, and who throws? The answers come from the table's messages, and go to answers.json, beside
the folder.
"""

import argparse
import json
import random
import tempfile
from contextlib import contextmanager
from pathlib import Path

import support  # noqa: F401 (puts the tests' helpers on the path)
from PIL import Image
from playwright.sync_api import sync_playwright

from galoppo.rules.tracks import STABLE
from scripts.pictures import Feed, Film, picture, rolls_in
from tests.browser.chromium import NAME, launch
from tests.browser.conftest import REPEATABLE
from tests.server.devices import Device
from tests.serving import ServerProcess, eventually

SOFA_WIDTH = 480
VIEWS = {
    "side": ("broadcast", (1280, 720)),
    "board": ("board", (1280, 720)),
    "phone": ("broadcast", (390, 844)),
}
# Each race has this many horses and players.
RACES = (4, 12), (8, 5), (16, 12), (8, 9)
NAMES = "Anna Bruno Carla Dario Elena Fabio Giulia Hugo Irene Luca Marta Nonno".split()  # noqa: SIM905
# A player is taken to wait this many seconds before each throw.
WAIT = 1.2
PASSING_NEWS = 3
# A hidden page applies its messages at once, without animation.
HIDE = """(value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""


def run_race(host, phones, chance, horses):
    for player, phone in enumerate(phones):
        for horse in chance.sample(range(horses), 2):
            phone.do("bet", player=player, horse=horse, stake=chance.choice((5, 10, 20, 25)))
    host.start()
    while host.phase == "racing":
        if rollers := (turn := host.view["turn"])["rollers"]:
            phones[rollers[0]].tap("throw", turn=turn["number"], salt="salt", player=rollers[0])
        host.until("update")


@contextmanager
def held_race(browser, server, view, chance, horses, players, locale="en-GB", **table):
    """Run a whole race. Yield a page that has been told none of it, its feed, and the view."""
    camera, (width, height) = VIEWS[view]
    host = Device(server)
    host.join(host.create(schedina=False, **table))
    names = chance.sample(NAMES, players)
    phones = [Device(server).join(host.code).do("sit", name=name) for name in names]
    opening = dict(host.do("begin", horses=STABLE[:horses]).sync().view)
    page = browser.new_page(viewport={"width": width, "height": height}, locale=locale)
    stored = {"camera": camera, "key": (host if min(width, height) > 500 else phones[0]).key}
    for name, value in stored.items():
        page.add_init_script(f"localStorage['galoppo.{name}'] = JSON.stringify('{value}')")
    page.add_init_script(REPEATABLE)
    feed = Feed(page)
    page.clock.install()
    page.goto(f"http://{NAME}:{server.port}/#/t/{host.code}")
    page.locator("[data-phase=betting]").wait_for()
    feed.held = []
    run_race(host, phones, chance, horses)
    eventually(lambda: page.wait_for_timeout(100) or '"race_ended"' in "".join(feed.held))
    yield page, feed, opening
    for device in page, host, *phones:
        device.close()


def throws_in(feed, view):
    """List each throw's message and update, with the table's view before it and after it."""
    throws = []
    for text in feed.held:
        update = json.loads(text)
        before, view = view, view | update.get("view", {})
        if len(rolls_in(text)) == 1 and view["evening"]["phase"] == "racing":
            throws.append((text, update, before, view))
    return throws


def answers_at(seconds, update, before, after):
    """Say what is true `seconds` after a throw began. The time is negative until it begins."""
    roll = next(event for event in update["events"] if event["type"] == "rolled")
    dice, run, pause = update["timings"][update["events"].index(roll)]
    over = seconds >= sum(map(sum, update["timings"]))
    race, names = (after if seconds >= dice + run else before)["race"], after["evening"]["horses"]
    horse = after["turn"]["horse"] if over else roll["horse"]
    throwers = after["turn"]["holders"][horse] if over else {roll["player"]} - {None}
    leader = [*race["finished"], *race["order"]][0]
    backers = [it["player"] for it in after["betting"]["book"]["receipts"] if it["horse"] == leader]
    started = race["runners"][leader]["distance"] > 0
    waiting = not over and seconds >= dice + run + pause
    return {
        "leads": names[leader] if started else "nobody yet",
        "money": [after["seats"][seat]["name"] for seat in backers if started],
        "throws": ["nobody: a horse loses its turn"]
        if waiting
        else [after["seats"][seat]["name"] for seat in throwers] or ["the bank"],
    }


def catch_up(film, feed, text):
    """Show all that came before the message, and let the camera come to rest."""
    page = film.page
    page.evaluate(HIDE, True)
    feed.release(up_to=text)
    page.wait_for_timeout(500)
    page.evaluate(HIDE, False)
    film.skip(0.2)
    page.locator(".camera canvas").first.wait_for()
    page.clock.fast_forward(PASSING_NEWS * 1000)
    page.wait_for_timeout(300)
    film.skip(1)


def drawn(page):
    """Return the page's picture, once the camera's worker has caught up with the stopped clock."""
    for _ in range(2):
        page.clock.run_for(17)
        page.wait_for_timeout(250)
    return picture(page)


def frames_of(page, feed, view, chance, count):
    """Yield frames with their answers. Every second of the race is about as likely as any other."""
    throws = throws_in(feed, view)
    lengths = [sum(map(sum, it["timings"])) + it.get("look", 0) for _, it, _, _ in throws]
    chosen = set()
    while len(chosen) < count:
        chosen.update(chance.choices(range(len(throws)), [WAIT + it for it in lengths]))
    with Film(page) as film:
        for at in sorted(chosen):
            text, *step = throws[at]
            catch_up(film, feed, text)
            seconds = round(chance.uniform(-WAIT, lengths[at]), 1)
            if seconds >= 0:
                feed.release(up_to=feed.held[1])
                page.wait_for_timeout(300)
                film.skip(seconds)
            yield drawn(page), answers_at(seconds + 0.034, *step)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--each", type=int, default=5, help="frames from each of the four races")
    parser.add_argument("--views", nargs="+", choices=VIEWS, default=list(VIEWS))
    asked = parser.parse_args()
    chance, answers = random.Random(asked.seed), {}
    with (
        tempfile.TemporaryDirectory() as data,
        ServerProcess(data, "--seed", str(asked.seed)) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        for view in asked.views:
            (asked.folder / view).mkdir(parents=True, exist_ok=True)
            numbers = chance.sample(range(asked.each * len(RACES)), asked.each * len(RACES))
            for horses, players in RACES:
                with held_race(browser, server, view, chance, horses, players) as race:
                    for frame, answer in frames_of(*race, chance, asked.each):
                        name = f"{view}/{numbers.pop() + 1:02}.png"
                        frame.thumbnail((SOFA_WIDTH, frame.height), Image.Resampling.LANCZOS)
                        frame.save(asked.folder / name)
                        answers[name] = answer | {"horses": horses, "players": players}
    text = json.dumps(answers, indent=1, sort_keys=True)
    (asked.folder.parent / "answers.json").write_text(text, "utf-8")


if __name__ == "__main__":
    main()
