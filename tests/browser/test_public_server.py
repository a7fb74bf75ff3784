"""An evening on a public server, through the real Caddy and the project's Caddyfile.

The `device` fixture fails the test at any breach of the content security policy.
"""

import json
import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import galoppo
from tests.boards.pictures import plain
from tests.boards.test_saved_boards import course
from tests.browser import play
from tests.browser.chromium import LAPTOP, NAME, PHONE
from tests.browser.commands import galoppo_json
from tests.browser.play import button
from tests.caddy import caddy
from tests.server.devices import Device
from tests.serving import ServerProcess, free_port

NAMES = ("Annibale", "Brunilde")
SEES_THE_SCREEN = ("Yes, I can see it", "No, I’m somewhere else")
# The answer is the picture's width, if the policy lets the page load it.
PHOTO_WIDTH = """async (element) => {
    const picture = Object.assign(new Image(), { src: element.getAttribute("href") });
    await picture.decode();
    return picture.naturalWidth;
}"""


@pytest.fixture
def address():
    return f"https://{NAME}:{free_port()}/"


def newer_version(folder):
    package = shutil.copytree(Path(galoppo.__file__).parent, folder / "src/galoppo")
    with (package / "server/static/app.js").open("a", encoding="utf-8") as script:
        script.write("\nwindow.newer = true;")
    return folder


def key_of(page):
    return json.loads(page.evaluate("localStorage['galoppo.key']"))


def test_an_evening_through_caddy_with_an_upgrade_in_mid_race(device, address, tmp_path):
    arguments = (tmp_path / "data", "--public-url", address, "--seed", "1")
    old = ServerProcess(*arguments)
    new = ServerProcess(*arguments, port=old.port, checkout=newer_version(tmp_path / "newer"))
    with caddy(tmp_path / "caddy", NAME, urlsplit(address).port, old.port) as proxy:
        with old:
            tv, workers = device(LAPTOP, ignore_https_errors=True), []
            tv.on("worker", lambda worker: workers.append(worker.url))
            code = play.new_game(tv, "With phones", horses=4)
            link = tv.locator(".qr").get_attribute("data-text")
            phones = [
                device(PHONE, link.removeprefix(address), ignore_https_errors=True) for _ in NAMES
            ]
            pages = [*phones, tv]
            for phone, name, answer in zip(phones, NAMES, SEES_THE_SCREEN, strict=True):
                play.sit(phone, name)
                button(phone, answer, exact=False).click()
            button(tv, "Everyone’s in!").click()
            for phone, horse in zip(phones, ("Furia", "Lampo"), strict=True):
                play.bet(phone, horse)
                play.ready(phone)
            play.start(tv)
            watcher = Device(old, key_of(tv)).join(code)
            play.race(phones, until=lambda: len(watcher.sync().events("rolled")) >= 6)
            assert watcher.phase == "racing"
            watcher.close()

        for page in pages:
            expect(page.locator(".banner.offline")).to_be_visible()
        with new:
            for page in pages:
                page.wait_for_function("() => window.newer")
                expect(page.locator(".table")).to_be_visible()
            play.race(pages)
            play.after_race(tv, "Final standings")
            standings = play.standings(tv)
            assert all(play.standings(phone) == standings for phone in phones)
            sheet = play.export(phones[0], tmp_path / "evening.toml")
            assert galoppo_json("score", sheet)["balances"] == standings
            assert f"{address}film.js" in workers

            host = Device(new, key_of(tv))
            photo = host.http("POST", "/api/photos", content=plain("red")).json()["name"]
            board = host.http("POST", "/api/boards", json=course(photo=photo)).json()["id"]
            tv.goto(f"{address}#/print/{board}")
            assert tv.locator("image[href^='blob:']").first.evaluate(PHOTO_WIDTH)
            assert tv.pdf().startswith(b"%PDF")

    logs = old.output + new.output + proxy.log.read_text()
    assert "Traceback" not in logs
    assert [it for it in (code, new.owner_key, *NAMES, *map(key_of, pages)) if it in logs] == []
