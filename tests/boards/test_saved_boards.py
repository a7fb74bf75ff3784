"""Saved boards and their photos, through the server's routes."""

import sqlite3
import tomllib
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from hashlib import sha256

import httpx2
import pytest

from galoppo.formats.board_file import read_board, write_board
from galoppo.formats.layout import COURSES
from galoppo.formats.sheet import read_sheet
from galoppo.locales import LANGUAGES
from galoppo.store import boards, photos
from galoppo.table.game.state import hashed
from tests.boards.pictures import PLACE, cardboard, plain
from tests.serving import PATIENCE, ServerThread

ANNA, LUCA = ({"x-galoppo-key": letter * 32} for letter in "ab")


@contextmanager
def serving(folder):
    with (
        ServerThread(folder) as server,
        httpx2.Client(
            base_url=f"{server.url}/api/", headers=ANNA, trust_env=False, timeout=PATIENCE
        ) as client,
    ):
        client.server = server
        yield client


@pytest.fixture
def api(tmp_path):
    with serving(tmp_path / "data") as client:
        yield client


def course(name="Cortile", photo=None, **board):
    return {
        "board": {"name": name, "squares": 8, "hedges": [2], "water": [], "poles": [5]} | board,
        "layout": {
            "shape": "auto",
            "points": [[10.5 * at, at % 2 * 40] for at in range(8)],
            "size": [100, 50],
            "photo": photo,
            "scenery": "meadow",
        },
    }


def save(api, *arguments, **board):
    return api.post("boards", json=course(*arguments, **board)).raise_for_status().json()["id"]


def saved(api, **options):
    return [board for board in api.get("boards", **options).json() if not board["built_in"]]


def upload(api, colour="red"):
    return api.post("photos", content=plain(colour)).raise_for_status().json()["name"]


def cause(response):
    assert set(response.json()["message"]) == set(LANGUAGES)
    return response.status_code, response.json()["code"]


def run_sql(api, sql):
    with closing(sqlite3.connect(api.server.config.database, isolation_level=None)) as database:
        return database.execute(sql).fetchall()


def play_on(api, board):
    table = {"board": board, "guests": [{"name": "Anna"}]}
    return api.post("tables", json=table).raise_for_status().json()["code"]


def share_a_club(api):
    """Anna hosts a club in which Luca's phone holds a profile."""
    club = api.post("clubs", json={"name": "Rossi"}).raise_for_status().json()["id"]
    key = hashed(LUCA["x-galoppo-key"])
    run_sql(
        api,
        "INSERT INTO profiles (club, id, name, face, silks, key)"
        f" VALUES ('{club}', 'luca', 'Luca', 0, 0, '{key}')",
    )


def stored_photos(api):
    return {name for (name,) in run_sql(api, "SELECT name FROM photos")}


def test_boards_are_listed_after_the_built_in_ones_and_outlive_the_server(api):
    first, second = save(api), save(api, 'Niccolò\'s "<b>" 🐎')
    api.server.restart()
    assert [board["id"] for board in api.get("boards").json()] == [*COURSES, second, first]
    assert saved(api)[0]["course"] == course('Niccolò\'s "<b>" 🐎')


def test_only_the_creator_and_the_owner_may_change_or_delete(api):
    path = f"boards/{save(api)}"
    owner = LUCA | {"x-galoppo-owner": api.server.owner_key}
    may = [saved(api, headers=who)[0]["editable"] for who in (ANNA, owner)]
    assert may == [True, True]
    assert cause(api.put(path, json=course("Mio"), headers=LUCA)) == (403, "creator_only")
    assert cause(api.delete(path, headers=LUCA)) == (403, "creator_only")
    assert saved(api)[0]["course"] == course()
    for who, name in ((owner, "Aia"), (ANNA, "Prato")):
        api.put(path, json=course(name), headers=who).raise_for_status()
        assert saved(api)[0]["course"] == course(name)
    assert api.delete(path, headers=owner).status_code == 204
    assert cause(api.put(path, json=course())) == (404, "no_such_board")
    assert cause(api.delete("boards/piazza", headers=owner)) == (400, "board_built_in")


def test_nothing_is_stored_without_a_key(api):
    del api.headers["x-galoppo-key"]
    for path in ("boards", "boards/files", "photos"):
        assert cause(api.post(path, json=course())) == (401, "key_needed")
    assert saved(api) == []


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"squares": 7}, "board_size"),
        ({"squares": 9}, "layout_count"),
        ({"water": [0]}, "obstacle_on_start"),
        ({"water": [2]}, "obstacle_twice"),
        ({"name": "x" * 200}, "name_too_long"),
        ({"photo": "../owner.key"}, "layout_photo"),
        ({"squares": "8"}, "malformed"),
    ],
)
def test_a_refused_change_leaves_the_board_as_it_was(api, change, code):
    assert cause(api.put(f"boards/{save(api)}", json=course(**change))) == (400, code)
    assert [board["course"] for board in saved(api)] == [course()]


def test_the_largest_board_can_be_saved(api):
    large = course("🐎" * 100, "f" * 64, squares=500, poles=[], hedges=list(range(1, 500)))
    large["layout"] |= {"points": [[100 / 3, 100 / 7]] * 500}
    assert api.post("boards", json=large).json()["course"] == large


def test_the_limit_on_boards_holds_when_everyone_saves_at_once(api, monkeypatch):
    monkeypatch.setattr(boards, "MOST_BOARDS", 3)
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda _: api.post("boards", json=course()), range(8)))
    refused = [answer.json()["code"] for answer in answers if answer.is_error]
    assert (len(saved(api)), refused) == (3, ["too_many_boards"] * 5)


def test_a_damaged_board_is_listed_only_for_those_who_can_delete_it(api):
    good, bad = save(api), save(api)
    run_sql(api, f"UPDATE boards SET file = 'squares = [' WHERE id = '{bad}'")
    owner = LUCA | {"x-galoppo-owner": api.server.owner_key}

    def names(headers):
        listed = api.get("boards", headers=headers).json()
        return {b["id"]: b["course"]["board"]["name"] for b in listed if not b["built_in"]}

    share_a_club(api)
    assert names(LUCA) == {good: "Cortile"}
    assert names(ANNA) == names(owner) == {good: "Cortile", bad: f"Damaged / Danneggiato {bad}"}
    assert api.post("tables", json={"board": bad}).json()["code"] == "board_damaged"
    api.delete(f"boards/{bad}", headers=owner).raise_for_status()
    assert names(owner) == {good: "Cortile"}


def test_a_game_keeps_its_board_and_photo(api):
    name = upload(api)
    board = save(api, photo=name)
    code = play_on(api, board)
    api.put(f"boards/{board}", json=course("Altro", poles=[3])).raise_for_status()
    api.delete(f"boards/{board}").raise_for_status()
    api.server.restart()
    kept = read_sheet(api.get(f"tables/{code}/sheet").raise_for_status().content).course
    assert (kept.board.name, kept.board.poles, kept.layout.photo) == ("Cortile", (5,), name)
    assert sha256(api.get(f"tables/{code}/photo", headers=LUCA).content).hexdigest() == name

    api.delete(f"tables/{code}", headers={"x-galoppo-owner": api.server.owner_key})
    assert stored_photos(api) == set()


def test_a_photo_goes_as_soon_as_its_last_board_is_changed_or_deleted(api):
    old, new = upload(api), upload(api, "blue")
    first, second = save(api, photo=old), save(api, photo=old)
    api.put(f"boards/{first}", json=course(photo=new)).raise_for_status()
    assert stored_photos(api) == {old, new}
    api.put(f"boards/{second}", json=course()).raise_for_status()
    assert stored_photos(api) == {new}
    api.delete(f"boards/{first}").raise_for_status()
    backup = api.get("backup", headers={"x-galoppo-owner": api.server.owner_key})
    assert stored_photos(api) == set() and b"JFIF" not in backup.raise_for_status().content


def test_uploads_push_out_only_the_same_devices_oldest_unsaved_ones(api, monkeypatch):
    monkeypatch.setattr(photos, "UPLOADS_A_DEVICE", 1)
    lucas = api.post("photos", content=plain("green"), headers=LUCA).json()["name"]
    save(api, photo=(used := upload(api)))
    upload(api, "blue")
    newest = upload(api, "white")
    assert stored_photos(api) == {lucas, used, newest}
    for name in (lucas, used, newest):
        api.delete(f"photos/{name}").raise_for_status()
    assert stored_photos(api) == {lucas, used}
    run_sql(api, "UPDATE photo_uses SET added = added - 31 * 86400")
    api.delete(f"boards/{save(api)}")
    assert stored_photos(api) == {used}


def test_a_board_and_its_photo_are_for_their_maker_their_club_and_the_owner(api):
    name = upload(api)
    board = save(api, photo=name)

    def reach(who):
        return [
            bool(saved(api, headers=who)),
            api.get(f"boards/{board}/file", headers=who).is_success,
            api.get(f"photos/{name}", headers=who).is_success,
            api.post("tables", json={"board": board, "phones": True}, headers=who).is_success,
        ]

    assert reach(ANNA) == reach(LUCA | {"x-galoppo-owner": api.server.owner_key}) == [True] * 4
    assert reach(LUCA) == [False] * 4
    share_a_club(api)
    assert reach(LUCA) == [True] * 4
    assert reach({"x-galoppo-key": "c" * 32}) == [False] * 4
    del api.headers["x-galoppo-key"]
    assert reach({}) == [False] * 4


def test_naming_somebody_elses_photo_does_not_give_it(api):
    name = upload(api)
    sheet = api.get(f"tables/{play_on(api, save(api, photo=name))}/sheet").content
    file = write_board(read_sheet(sheet).course)
    own = api.post("sheets", content=sheet).json()["code"]
    assert api.get(f"tables/{own}/photo").is_success

    api.headers.update(LUCA)
    api.post("boards/files", content=file).raise_for_status()
    api.put(f"boards/{save(api, photo=name)}", json=course(photo=name)).raise_for_status()
    assert [board["course"] for board in saved(api)] == [course(), course()]
    table = api.post("sheets", content=sheet).json()["code"]
    assert api.get(f"tables/{table}/photo").status_code == 404
    assert api.get(f"photos/{name}").status_code == 404


def test_photos_have_a_limit_too(api, monkeypatch):
    monkeypatch.setattr(photos, "MOST_PHOTOS", 1)
    save(api, photo=upload(api))
    assert cause(api.post("photos", content=plain("blue"))) == (400, "too_many_photos")


def test_a_photo_is_served_under_its_hash(api):
    stored = api.post("photos", content=cardboard(12)).json()
    shown = api.get(f"photos/{stored['name']}")
    assert stored == {"name": sha256(shown.content).hexdigest(), "size": [2000, 1500]}
    assert shown.headers["content-type"] == "image/jpeg"
    assert PLACE.encode() not in shown.content


@pytest.mark.parametrize(
    ("path", "limit"), [("photos", "photo_bytes"), ("boards/files", "file_bytes")]
)
def test_the_stated_sizes_are_the_limits(api, path, limit):
    most = api.get("boards/limits").json()[limit]
    assert api.post(path, content=bytes(most)).status_code == 400
    assert cause(api.post(path, content=bytes(most + 1))) == (413, "too_large")


def test_a_file_brings_its_picture_to_another_server(api, tmp_path):
    name = upload(api)
    file = api.get(f"boards/{save(api, photo=name)}/file").content
    assert read_board(file).board.poles == (5,)
    assert api.post("boards/files", content=file).json()["course"] == course(photo=name)
    with serving(tmp_path / "other") as other:
        as_notepad_saves = file.decode().replace("\n", "\r\n").encode("utf-16")
        arrived = other.post("boards/files", content=as_notepad_saves).json()["course"]
        assert arrived == course(photo=arrived["layout"]["photo"])
        assert other.get(f"photos/{arrived['layout']['photo']}").content.startswith(b"\xff\xd8")


def test_an_exported_board_can_be_pasted_into_a_sheet(api):
    file = api.get(f"boards/{save(api, photo=upload(api))}/file").content
    sheet = b'format = 1\nplayers = ["Anna"]\nhorses = ["A", "B", "C"]\n[board]\n' + file
    assert read_sheet(sheet).course == read_board(file)


def test_a_picture_in_a_file_loses_its_metadata_too(api):
    file = write_board(COURSES["piazza"], cardboard(12, 400, 300))
    name = api.post("boards/files", content=file).json()["course"]["layout"]["photo"]
    assert PLACE.encode() not in api.get(f"photos/{name}").raise_for_status().content


def test_a_board_whose_photo_is_not_here_is_still_a_board(api):
    file = api.get(f"boards/{save(api, photo='f' * 64)}/file").text
    assert "picture" not in tomllib.loads(file)
    assert play_on(api, api.post("boards/files", content=file).json()["id"])


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("squares = 40\npoles = [40]", "aia.toml, line 2, poles: Obstacles stand on squares 1"),
        ('squares = 40\npicture = "?"', "aia.toml, line 2, picture: The picture is damaged"),
        ('squares = 40\npicture = "AAAA"', "aia.toml, picture: That is not a JPEG"),
    ],
)
def test_a_refused_file_is_named_with_the_place_and_the_cause(api, text, said):
    refused = api.post("boards/files?name=aia.toml", content=text)
    assert refused.json()["message"]["en"].startswith(said)
    assert saved(api) == []


def test_a_draft_saved_twice_is_one_board(api, monkeypatch):
    monkeypatch.setattr(boards, "MOST_BOARDS", 2)
    api.post("boards?draft=1", json=course("Di Luca"), headers=LUCA).raise_for_status()
    for name in ("Aia", "Aia", "Aia grande"):
        api.post("boards?draft=1", json=course(name)).raise_for_status()
    listed = saved(api, headers={"x-galoppo-owner": api.server.owner_key})
    assert [board["course"]["board"]["name"] for board in listed] == ["Aia grande", "Di Luca"]


def test_of_two_saves_from_one_revision_the_second_is_refused(api):
    board = save(api)
    route = f"boards/{board}?revision={saved(api)[0]['revision']}"
    with ThreadPoolExecutor(2) as pool:
        answers = list(pool.map(lambda name: api.put(route, json=course(name)), ["Aia", "Orto"]))
    won, lost = sorted(answers, key=lambda answer: answer.status_code)
    assert cause(lost) == (409, "board_changed")
    assert saved(api) == [won.json()]
    assert api.put(route, json=won.json()["course"]).json() == won.json()
