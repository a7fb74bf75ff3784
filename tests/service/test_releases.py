"""Data folders written by the releases with databases 2 and 3. Every later one must open them."""

import json
import shutil
from pathlib import Path

import pytest

from galoppo.service.operations import Upload
from galoppo.store import guest_logs, photos
from galoppo.store.database import FILE_NAME
from tests.service.devices import OWNER_KEY

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.mark.parametrize("version", [2, 3])
@pytest.mark.parametrize("way", ["data folder", "backup"])
def test_everything_opens_as_it_was_left(run, tmp_path, version, way):
    folder = FIXTURES / f"database-{version}"
    right = json.loads((folder / "expected.json").read_text("utf-8"))

    async def scenario(service):
        if way == "backup":
            actor = service.options.actor("n" * 22, OWNER_KEY)
            await service.backups.restore(actor, Upload.of((folder / FILE_NAME).read_bytes()))
        else:
            actor = service.options.actor(right["key"], OWNER_KEY)
        listed = (await service.games.saved_games(actor)).games
        tables = {game.code: service.tables.find(game.code) for game in listed}
        assert {code: it.state.evening.balances for code, it in tables.items()} == right["chips"]
        guests = service.storage.read_now(lambda db: guest_logs.load(db, right["night"])).guests
        assert [purse.ledger.chips[0] for purse in guests.grandstand.purses] == right["guests"]

        (board,) = (it for it in await service.boards.boards(actor) if not it.built_in)
        assert (board.course.board.name, board.course.layout.photo) == ("Cucina", right["photo"])
        assert service.storage.read_now(lambda db: photos.picture(db, right["photo"]))

        (club,) = await service.clubs.clubs(actor)
        figures = (await service.clubs.club(actor, club.id)).figures
        assert {it.name: [it.evenings, it.wins] for it in figures.profiles} == right["members"]
        assert [[it.number, it.evenings] for it in figures.seasons] == right["seasons"]
        assert [[it.name, it.starts, it.wins] for it in figures.stable] == right["horses"]
        anna = next(it.id for it in figures.profiles if it.name == "Anna")
        ladder = await service.ladders.ladder(actor, club.id, anna)
        added = [0] * (len(ladder) - len(right["stars"]))  # Newer meetings come last.
        assert [rung.stars for rung in ladder] == right["stars"] + added

    if way == "data folder":
        shutil.copy(folder / FILE_NAME, tmp_path)
    run(scenario)
