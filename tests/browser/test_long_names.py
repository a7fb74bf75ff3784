"""Names, sponsors and teams as long as they may be are whole on every screen of an evening."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE, TV
from tests.browser.legibility import illegible, watch_text
from tests.browser.page_time import fast_forward
from tests.server.devices import Device, join_stand

SMALL_TV = (1280, 720)
PEOPLE = [
    "Nonno Gianfrancesco", "Maria Addolorata Esposito Della Valle Jr", "Zio Gianfilippo", "Leo",
    "MAMMA E PAPÀ", *(f"Cugina Mariagrazia {n}" for n in range(7)),
]  # fmt: skip
HORSES = [
    "School Dinner Surprise", "Why Did We Volunteer For This Again Mum?",
    "Precipitevolissimevolmente", "The Headmaster’s Wig", "Bo",
]  # fmt: skip
TITLE = "The Worshipful Company of Ironmongers Memorial Challenge Cup"
SPONSOR = "Panificio Pasticceria Fratelli Bartolomeo e Figli, dal 1921"
TEAMS = ["Gli Irriducibili della Quinta B e Nonni", "Year Six Parents and Teachers United"]
WINDOWS = [(SMALL_TV, "it-IT"), (TV, "en-GB")]


def wait_for(pages, part):
    for page in pages:
        expect(page.locator(part).first).to_be_visible()


def sit_through_ceremony(pages):
    wait_for(pages, ".ceremony")
    with fast_forward(pages, 5):
        for page in pages:
            expect(page.locator(".recap")).to_be_visible(timeout=90_000)
    wait_for(pages, ".recap")


def race_and_end(host, pages):
    """A race in both cameras, the Gran Premio's betting, the end and the story."""
    host.do("adjust", speed="fast").do("close_bets")
    wait_for(pages[:1], ".gate")
    host.do("start").type([3, 4], [2, 3], [5, 4], [6, 2], [1, 4], [4, 4])
    with fast_forward(pages, 4):
        wait_for(pages[:1], ".call:not(:empty)")
        expect(pages[0].locator(".dice.unthrown")).to_be_visible()
    pages[0].get_by_label(re.compile("from the side|bordo pista")).click()
    wait_for(pages, ".race")
    while host.phase == "racing":
        host.type([6] * host.view["turn"]["dice"])
    sit_through_ceremony(pages)
    host.do("next_race")
    wait_for(pages, ".betting")
    host.do("end")
    sit_through_ceremony(pages)
    pages[0].locator(".foot button").first.click()
    wait_for(pages[:1], ".chart")
    faults = [fault for page in pages for fault in illegible(page)]
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(("size", "locale", "people"), [(SMALL_TV, "it-IT", 12), (TV, "en-GB", 4)])
def test_a_party_of_long_names(server, show, size, locale, people):
    host = Device(server)
    host.join(
        host.create(dice="real", horses=HORSES, house={"races": 2, "finale": 2}, tournament_fee=5)
    )
    players = [Device(server).join(host.code).do("sit", name=name) for name in PEOPLE[:people]]
    pages = [
        watch_text(show(host, size, locale=locale)),
        watch_text(show(players[1], PHONE, locale=locale)),
    ]
    wait_for(pages, ".lobby")
    host.do("begin", horses=HORSES)
    for seat, player in enumerate(players):
        for horse in range(len(HORSES)):
            player.do("bet", player=seat, horse=horse, stake=1 + seat * horse % 11)
        if seat < 2:
            player.do("fill_schedina", player=seat, podium=[0, 1, 2], lamed=[3, 4])
            player.do("enter", player=seat, horse=seat)
    wait_for(pages, ".betting")
    race_and_end(host, pages)


@pytest.mark.parametrize(("size", "locale"), WINDOWS)
def test_a_night_of_long_names(server, show, size, locale):
    night = {
        "name": TITLE,
        "races": [{"name": TITLE, "sponsor": SPONSOR}] * 2,
        "sponsors": [SPONSOR] * 5,
        "owners": PEOPLE[:5],
        "teams": TEAMS,
    }
    host = Device(server)
    host.join(host.create(dice="real", horses=HORSES, night=night, house={"races": 2, "finale": 2}))
    guests = [join_stand(host, name, team=at % 2) for at, name in enumerate(PEOPLE)]
    pages = [
        watch_text(show(host, size, locale=locale)),
        watch_text(show(guests[1], PHONE, locale=locale)),
    ]
    wait_for(pages[:1], ".lobby")
    host.do("begin", horses=HORSES)
    for at, guest in enumerate(guests):
        guest.in_stand("bet", player=at, horse=at % 5, stake=5 + at)
    wait_for(pages, ".betting")
    race_and_end(host, pages)
