"""Families on a public server, and what they keep there."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from io import BytesIO
from pathlib import Path

from PIL import Image

from galoppo.formats.layout import COURSES
from galoppo.service.operations import Upload
from tests.club.family import Family

FIXTURES = Path(__file__).parents[1] / "fixtures"
OVAL = COURSES["ippodromo"]


def picture(shade):
    Image.new("RGB", (64, 48), (shade, 0, 0)).save(file := BytesIO(), "PNG")
    return Upload.of(file.getvalue())


def on_photo(name):
    return replace(OVAL, layout=replace(OVAL.layout, photo=name))


async def settled(service, name, shade, owner=False):
    """Make a family with a board on a photo, an evening on that board, and a club."""
    family = Family(service, owner)
    family.photo = (await service.photos.add_photo(family.actor, picture(shade))).name
    family.board = (await service.boards.create_board(family.actor, on_photo(family.photo))).id
    return await family.found(await family.evening(name, "Nonna", board=family.board))


async def listed(family):
    return (await family.service.games.saved_games(family.actor)).games


async def held(family):
    return (await family.service.families.family_data(family.actor)).held


async def saved(family):
    return b"".join(await family.service.backups.backup(family.actor))


def restore(family, file, club=None):
    return family.service.backups.restore(family.actor, Upload.of(file), club)


def rows(service):
    return set(service.storage.read_now(lambda db: list(db.iterdump())))


def edited(file, folder, script):
    (path := folder / "edited").write_bytes(file)
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)
    return path.read_bytes()
