"""No family or address uses a public server up, and nothing that was played just vanishes."""

import secrets
import time
from dataclasses import replace
from functools import partial

import pytest

from galoppo.club import changes as c
from galoppo.service import quotas
from galoppo.service.clubs import NewClub
from galoppo.service.operations import Upload
from galoppo.store import expiry, families
from tests.club.family import Family, refusal
from tests.service.families import FIXTURES, OVAL, held, listed, picture, restore, saved, settled


def additions(service, actor):
    family = Family(service)
    family.actor = actor
    return {
        "games": lambda: family.open("Anna", "Bruno", phones={}),
        "boards": lambda: service.boards.create_board(actor, OVAL),
        "photos": lambda: service.photos.add_photo(actor, picture(secrets.randbelow(256))),
        "clubs": lambda: service.clubs.found_club(actor, NewClub("Rossi")),
    }


def newcomer(service, address):
    return service.options.actor(secrets.token_hex(16), None, address)


@pytest.mark.parametrize("kind", ["games", "boards", "photos", "clubs"])
def test_one_address_cannot_go_on_adding_under_new_keys(public, monkeypatch, kind):
    monkeypatch.setattr(quotas, "ADDRESS_A_DAY", replace(quotas.ADDRESS_A_DAY, **{kind: 3}))

    async def scenario(service):
        def add(address):
            return refusal(additions(service, newcomer(service, address))[kind]())

        assert [await add("busy") for _ in range(4)] == [None, None, None, "address_limit"]
        assert await add("other") is None

    public(scenario)


@pytest.mark.parametrize("kind", ["games", "boards", "photos", "bytes"])
def test_a_full_family_is_refused_and_nobody_else_is(public, monkeypatch, kind):
    async def scenario(service):
        rossi = await settled(service, "Rosa", 200)
        file = await saved(await settled(service, "Bice", 10))
        full = {kind: getattr(await held(rossi), kind)}
        monkeypatch.setattr(quotas, "FAMILY", replace(quotas.FAMILY, **full))
        adding = "games" if kind == "bytes" else kind
        assert await refusal(additions(service, rossi.actor)[adding]()) == f"family_{kind}"
        assert await refusal(restore(rossi, file)) in (f"family_{kind}", "too_large")
        assert await refusal(additions(service, newcomer(service, ""))[adding]()) is None

    public(scenario)


def test_endless_moves_stop_only_the_game_that_has_grown_too_large(public, monkeypatch):
    monkeypatch.setattr(quotas, "MOVE_BYTES_A_DAY", 1000)
    monkeypatch.setattr(quotas, "ORDINARY_GAME_BYTES", 20_000)

    async def scenario(service):
        endless = Family(service)
        await endless.open("Anna", "Bruno")
        for n in range(500):
            move = {"type": "adjust", "show_odds": bool(n % 2)}
            if "code" in (answer := await endless.host.send("command", id=f"x{n}", command=move)):
                break
        assert answer["code"] == "game_too_large"
        await Family(service).evening("Carla", "Dino")

    public(scenario)


def test_a_club_cannot_be_made_to_remember_names_without_end(public, monkeypatch):
    monkeypatch.setattr(families, "MOST_CLUB_NAMES", 20)

    async def scenario(service):
        family = await Family(service).found()
        renamings = (c.SetHorse(0, f"Fulmine {n}", 0) for n in range(10))
        assert await refusal(family.change(*renamings)) == "club_too_large"

    public(scenario)


def test_a_sheet_counts_for_what_it_stores(public):
    async def scenario(service):
        family = Family(service)
        sheet = (FIXTURES.parent / "examples" / "full-evening.toml").read_bytes()
        await service.games.import_sheet(family.actor, Upload.of(sheet))
        query = "SELECT length(events) + length(snapshot) FROM steps, games"
        ((stored,),) = service.storage.read_now(lambda db: db.execute(query).fetchall())
        assert len(sheet) < stored <= (await held(family)).bytes

    public(scenario)


def test_a_family_s_work_does_not_grow_with_what_other_families_store(public):
    async def scenario(service):
        db = service.storage.connection

        async def instructions():
            counted = []
            db.set_progress_handler(lambda: counted.append(1), 10)
            family = await settled(service, "Rosa", 200)
            await listed(family)
            await restore(family, await saved(family))
            await service.families.sweep()
            db.set_progress_handler(None, 0)
            return len(counted)

        few = await instructions()
        many = "WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 5000)"
        db.executescript(f"""
            {many} INSERT INTO steps SELECT i, 1, '', '"host":"' || i FROM n;
            {many} INSERT INTO games SELECT i, 1, 0, '{{}}', NULL FROM n;
            {many} INSERT INTO boards SELECT i, i, 0, '' FROM n;
        """)
        assert await instructions() < 1.2 * few

    public(scenario)


def days_pass(monkeypatch, days):
    later = time.time() + days * expiry.DAY
    monkeypatch.setattr(time, "time", lambda: later)


async def swept(service, key):
    await service.families.sweep()
    return set(service.storage.read_now(partial(families.games_of, key=key)))


def test_only_unused_lobbies_go_until_a_period_is_set_and_people_have_been_told(
    public, monkeypatch
):
    async def playing(service):
        family = Family(service)
        await family.open("Anna", phones={})
        kept = {await family.open("Anna", "Bruno", phones={}), await family.evening("Anna", "Ugo")}
        return family.actor, kept, (await family.found(family.code)).club

    async def wins(service):
        return [it.wins for it in (await service.clubs.club(actor, club)).figures.profiles]

    async def warned(service):
        assert await swept(service, actor.key) == kept
        data = await service.families.family_data(actor)
        dates = {it.expires for it in (await service.games.saved_games(actor)).games}
        assert data.expiring == 1 and dates == {data.first_expiry}
        return (data.first_expiry - time.time()) / expiry.DAY

    actor, kept, club = public(playing)
    assert len(public(partial(swept, key=actor.key))) == 3
    days_pass(monkeypatch, 1000)
    assert public(partial(swept, key=actor.key)) == kept
    assert public(warned, keep_days=90) == pytest.approx(30)
    days_pass(monkeypatch, 29)
    assert public(partial(swept, key=actor.key), keep_days=90) == kept
    days_pass(monkeypatch, 2)
    assert public(partial(swept, key=actor.key), keep_days=90) == set()
    assert sorted(public(wins)) == [0, 1]


def test_at_home_only_the_owner_looks_after_saved_games(run):
    async def scenario(service):
        family = await settled(service, "Rosa", 200)
        assert await refusal(listed(family)) == await refusal(saved(family)) == "owner_only"
        assert await refusal(service.families.erase_family(family.actor)) == "public_only"

    run(scenario)
