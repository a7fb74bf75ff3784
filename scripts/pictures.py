"""Play a real race in Chromium, and save the README's animation and screenshots.

After `python3 run.py test` has set things up, run it with the Python under .venv:
python -m scripts.pictures
"""

import io
import json
import re
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser import play
from tests.browser.chromium import NAME, PHONE, launch
from tests.browser.conftest import REPEATABLE
from tests.browser.page_time import fast_forward
from tests.serving import ServerProcess

IMAGES = Path(__file__).parents[1] / "docs" / "images"
SCREEN, WIDTH, COLOURS = (1280, 720), 720, 96
SEED, FRAME_MS = 3, 100
BETS = {"Anna": ("Furia", "Saetta"), "Bruno": ("Furia", "Lampo"), "Carla": ("Tuono", "Brezza")}
FACES = {"Anna": 4, "Bruno": 8, "Carla": 7}

# CSS animations do not follow the page's clock, so they are frozen and moved on by hand.
_STEP_ANIMATIONS = """(ms) => document.getAnimations().forEach((animation) => {
    if (animation.playState === "running") animation.currentTime += ms * animation.playbackRate;
})"""


def picture(page):
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def settled(page):
    page.wait_for_timeout(700)
    return picture(page)


class Feed:
    """Holds back what the table tells a page, so that it can be shown a race that is over."""

    def __init__(self, page):
        self.held = None
        page.route_web_socket("**", self._connect)

    def _connect(self, socket):
        self._socket = socket
        socket.connect_to_server().on_message(self._hear)

    def _hear(self, text):
        if self.held is None or '"type":"pong"' in text:
            self._socket.send(text)
        else:
            self.held.append(text)

    def release(self, up_to=None):
        while self.held and self.held[0] != up_to:
            self._socket.send(self.held.pop(0))


class Film:
    """Steps a page's clock, one screenshot a frame, so that a slow machine films as smoothly."""

    def __init__(self, page):
        self.page, self.frames = page, []
        self._devtools = page.context.new_cdp_session(page)

    def __enter__(self):
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 1)
        self._devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
        return self

    def __exit__(self, *_):
        self._devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
        self.page.clock.resume()

    def skip(self, seconds):
        for _ in range(round(seconds * 1000 / FRAME_MS)):
            self.page.clock.run_for(FRAME_MS)
            self.page.evaluate(_STEP_ANIMATIONS, FRAME_MS)

    def run(self, seconds):
        for _ in range(round(seconds * 1000 / FRAME_MS)):
            self.skip(FRAME_MS / 1000)
            self.frames.append(picture(self.page))

    def run_while(self, selector):
        while self.page.locator(selector).count():
            self.run(FRAME_MS / 1000)


def next_thrower(phones):
    """Return the phone that may throw, or None once the race is over."""
    while play.phase(phones[0]) != "paid":
        for phone in phones:
            if phone.locator(play.ROLL).count():
                return phone
        phones[0].wait_for_timeout(50)
    return None


def save_animation(frames):
    size = WIDTH, WIDTH * SCREEN[1] // SCREEN[0]
    pictures = [frame.resize(size, Image.Resampling.BOX) for frame in frames]
    sample = Image.new("RGB", (WIDTH, size[1] * 8))
    for row in range(8):
        sample.paste(pictures[row * (len(pictures) - 1) // 7], (0, row * size[1]))
    palette = sample.quantize(COLOURS, Image.Quantize.FASTOCTREE)
    first, *rest = (p.quantize(palette=palette, dither=Image.Dither.NONE) for p in pictures)
    lengths = [FRAME_MS] * len(rest) + [1500]
    first.save(IMAGES / "race.gif", save_all=True, append_images=rest, duration=lengths, loop=0)


def save_phones(shots, gap=24):
    strip = Image.new("RGBA", (len(shots) * (PHONE[0] + gap) - gap, PHONE[1]))
    for at, shot in enumerate(shots):
        strip.paste(shot, (at * (PHONE[0] + gap), 0))
    strip.quantize(dither=Image.Dither.NONE).save(IMAGES / "phones.png", optimize=True)


def without_hints(phone):
    while play.tap_if_there(phone, ".tip button"):
        phone.wait_for_timeout(200)
    return settled(phone)


def rolls_in(text):
    return [event for event in json.loads(text).get("events", ()) if event["type"] == "rolled"]


def film_winner(tv, feed):
    """Film one of the winner's throws in mid-race, its last throw, and the podium."""
    texts = [text for text in feed.held if rolls_in(text)]
    rolls = [rolls_in(text)[0] for text in texts]
    winner = next(roll["horse"] for roll in rolls if roll["status"] == "finished")
    _, middle, *_, last = (at for at, roll in enumerate(rolls) if roll["horse"] == winner)
    film = Film(tv)
    for at in middle, last:
        feed.release(up_to=texts[at])
        tv.wait_for_timeout(8000)  # The screen catches up, and the camera comes to rest.
        tv.locator(".dice.unthrown").wait_for()
        with film:
            film.run(1)
            feed.release(up_to=texts[at + 1])
            film.run_while(".dice.unthrown")
            film.run_while(".dice:not(.unthrown)")
    feed.release()
    tv.locator("[data-beat=podium]").wait_for(timeout=90_000)
    with film:
        film.run(2.6)
    return film.frames


def race(phones):
    """Play the race. Return Anna's screen with a spur chosen, and with a ticket bought."""
    anna, bruno, _ = phones
    spur = tickets = None
    with fast_forward(phones):
        while thrower := next_thrower(phones):
            thrower.wait_for_timeout(500)  # The table works out whether this throw matters.
            if thrower is anna and not spur and not anna.get_by_text("rather it lost").count():
                anna.locator("button[data-spur=spur]").click()
                spur = without_hints(anna)
                anna.locator("button[data-spur=spur]").click()
                play.pause_between_taps(anna)
            elif thrower is not anna and not tickets and anna.get_by_text("1st now").count():
                play.tap_if_there(bruno, "button.stub:nth-child(3)")
                anna.locator("button.stub", has_text="Furia").click()
                tickets = without_hints(anna)
            play.tap_if_there(thrower, play.ROLL)
            thrower.wait_for_timeout(300)
    return spur, tickets


def play_and_shoot(device):
    tv = device(SCREEN)
    feed = Feed(tv)
    tv.clock.install()
    tv.reload()
    code = play.new_game(tv, "With phones", races=5, horses=6, rules="Palio")
    phones = anna, *_ = [device(PHONE, f"#/t/{code}") for _ in BETS]
    for phone, name in zip(phones, BETS, strict=True):
        phone.locator(".face-picker label").nth(FACES[name]).click()
        play.sit(phone, name)
    play.button(tv, "Everyone’s in!").click()
    for phone, horses in zip(phones, BETS.values(), strict=True):
        play.bet(phone, horses[1], 5)
        play.bet(phone, horses[0], 10)
    shots = [without_hints(anna)]
    for phone in phones:
        play.ready(phone)
    play.start(tv)

    feed.held = []
    shots += race(phones)
    anna.reload()  # The page then shows the ceremony at its own pace.
    anna.locator("[data-beat=bets]").wait_for()
    won = re.search(r"\d+", anna.get_by_text("You won").first.inner_text())[0]
    anna.get_by_text(f"+{won}").first.wait_for()  # The figure counts up.
    anna.evaluate("document.activeElement.blur()")
    shots.append(picture(anna))
    return film_winner(tv, feed), shots


def main():
    with (
        tempfile.TemporaryDirectory() as data,
        ServerProcess(data, "--seed", str(SEED)) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)

        def device(size, path=""):
            page = browser.new_page(viewport={"width": size[0], "height": size[1]}, locale="en-GB")
            page.add_init_script(REPEATABLE)
            page.goto(f"http://{NAME}:{server.port}/{path}")
            return page

        frames, shots = play_and_shoot(device)
    save_animation(frames)
    save_phones(shots)


if __name__ == "__main__":
    main()
