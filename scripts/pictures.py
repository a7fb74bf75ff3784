"""Play a real race in Chromium, and save the README's animation and screenshots.

After `python3 run.py test` has set things up, run it with the Python under .venv:
python -m scripts.pictures
"""

import io
import tempfile
import time
from base64 import b64decode
from itertools import pairwise
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser import play
from tests.browser.chromium import NAME, PHONE, launch
from tests.serving import ServerProcess

IMAGES = Path(__file__).parents[1] / "docs" / "images"
SCREEN, WIDTH = (1280, 720), 880
SECONDS, FRAME_SECONDS = 20, 0.09
BETS = {"Anna": ("Furia", "Saetta"), "Bruno": ("Furia", "Lampo"), "Carla": ("Tuono", "Brezza")}


def picture(png):
    return Image.open(io.BytesIO(png)).convert("RGB")


def film(page):
    """Chromium's own screencast, since screenshots are too slow to catch a gallop."""
    frames, devtools = [], page.context.new_cdp_session(page)

    def keep(frame):
        at = frame["metadata"]["timestamp"]
        if not frames or at - frames[-1][0] >= FRAME_SECONDS:
            frames.append((at, frame["data"]))
        devtools.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    devtools.on("Page.screencastFrame", keep)
    devtools.send("Page.startScreencast", {"format": "png", "maxWidth": WIDTH})
    return frames


def save_animation(frames):
    pictures = [picture(b64decode(data)) for _, data in frames]
    sample = Image.new("RGB", (WIDTH, pictures[0].height * 4))
    for row in range(4):
        sample.paste(pictures[row * len(pictures) // 4], (0, row * pictures[0].height))
    palette = sample.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (p.quantize(palette=palette, dither=Image.Dither.NONE) for p in pictures)
    times = [at for at, _ in frames]
    lengths = [round((end - at) * 1000) for at, end in pairwise(times)]
    first.save(
        IMAGES / "race.gif", save_all=True, append_images=rest, duration=[*lengths, 1500], loop=0
    )


def save_phones(shots, gap=24):
    strip = Image.new("RGBA", (len(shots) * (PHONE[0] + gap) - gap, PHONE[1]))
    for at, shot in enumerate(shots):
        strip.paste(picture(shot), (at * (PHONE[0] + gap), 0))
    strip.save(IMAGES / "phones.png", optimize=True)


def main():
    with (
        tempfile.TemporaryDirectory() as data,
        ServerProcess(data, "--bot-delay", "1") as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)

        def device(size, path=""):
            page = browser.new_page(viewport={"width": size[0], "height": size[1]}, locale="en-GB")
            page.goto(f"http://{NAME}:{server.port}/{path}")
            return page

        tv = device(SCREEN)
        code = play.new_game(tv, "With phones", races=5, horses=6, on=["Schedina"])
        phones = anna, bruno, _ = [device(PHONE, f"#/t/{code}") for _ in BETS]
        for phone, name in zip(phones, BETS, strict=True):
            play.sit(phone, name)
        play.button(tv, "Everyone’s in!").click()
        for phone, horses in zip(phones, BETS.values(), strict=True):
            play.bet(phone, horses[0], 10)
            play.bet(phone, horses[1], 5)
        anna.wait_for_timeout(500)
        shots = [anna.screenshot()]
        for phone in phones:
            play.ready(phone)
        play.offer(bruno, "Anna", "two")
        anna.locator(".offer").wait_for()
        anna.wait_for_timeout(500)
        shots.append(anna.screenshot())
        play.button(anna, "Deal!").click()
        play.start(tv)

        opening = time.monotonic() + 22  # by then the field has spread out, towards the pole
        play.race(phones, until=lambda: time.monotonic() > opening, skip=False, rate=1)
        frames = film(tv)
        while time.monotonic() < opening + SECONDS:
            for phone in phones:
                if phone.locator(play.ROLL).count():
                    phone.wait_for_timeout(900)  # as a person would, and the lit squares are seen
                    play.tap_if_there(phone, play.ROLL)
            tv.wait_for_timeout(60)
        save_animation(list(frames))
        play.race(
            phones[1:],
            until=lambda: anna.locator(play.ROLL).count() or play.phase(anna) == "paid",
            skip=False,
            rate=1,
        )
        anna.wait_for_timeout(500)
        shots.append(anna.screenshot())
        play.race([*phones, tv])
        anna.wait_for_timeout(800)
        save_phones([*shots, anna.screenshot()])


if __name__ == "__main__":
    main()
