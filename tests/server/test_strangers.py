"""On a public server, a table is open only to its own people and to those whom they invite."""

import secrets

import pytest

from galoppo.server.limits import Limits
from galoppo.service import door
from galoppo.service.api import OPERATIONS
from galoppo.service.operations import Code
from galoppo.table.live.timetable import Waits
from tests.server.devices import Device, evening, join_stand
from tests.serving import ServerThread, eventually

NOWHERE = "BBBBBBBBB"


@pytest.fixture
def public(serve, monkeypatch):
    monkeypatch.setattr(door, "REFUSAL_SECONDS", 0)

    def start(**limits):
        limits = Limits(**{"wrong_codes_per_minute": 1000} | limits)
        waits = Waits(bots=0, host=0.05)
        return serve(public_url="https://galoppo.example.org/", limits=limits, waits=waits)

    return start


def with_link(host, **how):
    return Device(host.server, link_secret=host.heard[0]["link_secret"], **how)


def leave(*devices):
    for device in devices:
        device.close()
    server, code = devices[0].server, devices[0].code
    keys = {server.service.options.actor(device.key).key for device in devices}
    eventually(lambda: keys.isdisjoint(list(server.tables[code].devices.by_key)))


def answers(device, code):
    """What the socket and every route about a table answer."""
    found = {"socket": device.hello(code)}
    for operation in OPERATIONS.values():
        if "{code}" in operation.path:
            path = operation.path.format(code=code, number=1)
            answer = device.http(operation.method, path, json={"name": "Anna"})
            found[operation.name] = answer.status_code, answer.content
    return found


def test_an_ended_evening_opens_only_for_those_who_took_part(public):
    server = public()
    host, anna, bruno = evening(server)
    code, guest = host.code, join_stand(host, "Gina")
    television, onlooker = Device(server).join(code), Device(server).join(code)
    television.send({"type": "look", "odds": False, "big_screen": True})
    television.sync()
    assert host.http("POST", "/api/clubs", json={"name": "Rossi", "table": code}).is_success
    club_code = host.create(club=host.http("GET", "/api/clubs").json()[0]["id"])
    host.do("pass_host", player=0)
    anna.do("end")
    assert answers(Device(server), code) == answers(Device(server), NOWHERE)

    server.restart()
    assert answers(Device(server, onlooker.key), code) == answers(Device(server), NOWHERE)
    assert code not in server.tables
    assert with_link(host).hello(code)["code"] == "evening_over"
    for device in (guest, host, anna, bruno, television):
        assert device.get("/story").status_code == 200
        Device(server, device.key).join(code)

    leave(Device(server, host.key).join(club_code))
    assert Device(server).hello(club_code)["code"] == "no_such_table"
    Device(server, bruno.key).join(club_code)


def test_every_route_about_a_table_passes_the_door():
    checked_by_themselves = {
        operation.name
        for operation in OPERATIONS.values()
        for parameter in operation.parameters
        if parameter.name == "code" and parameter.shape != Code
    }
    assert checked_by_themselves == {"knock", "delete_table"}


def test_a_table_whose_family_is_away_admits_only_its_own_people(public):
    server = public()
    host, anna, bruno = evening(server)
    code, seat_pass = host.code, secrets.token_urlsafe(16)
    anna.do("issue_pass", player=0, seat_pass=seat_pass)
    lurker = Device(server).join(code)
    leave(host, anna, bruno)
    assert answers(Device(server), code) == answers(Device(server), NOWHERE)
    assert with_link(host).hello(code)["code"] == "table_away"
    assert lurker.ask("sit", name="Eva") == lurker.ask("join_stand", name="Eva") == "table_away"
    assert Device(server, given_pass="x" * 22).hello(code)["code"] == "no_such_table"
    Device(server, given_pass=seat_pass).join(code).do("use_pass", seat_pass=seat_pass)
    Device(server).join(code).do("sit", name="Carla")


def test_a_game_from_home_keeps_its_short_code_and_gains_the_same_door(serve, public):
    host, anna, bruno = evening(serve())
    leave(host, anna, bruno)
    server = public()
    assert Device(server).hello(host.code)["code"] == "no_such_table"
    Device(server, anna.key).join(host.code)
    Device(server).join(host.code)


def test_bots_wait_while_only_a_stranger_watches(public):
    server = public()
    host = Device(server)
    code = host.create(phones=False, guests=[{"name": "Anna"}, {"name": "Bot", "bot": "careful"}])
    stranger = Device(server).join(code)
    assert [stranger.sync().step for _ in range(20)] == [1] * 20
    host.join(code).until("update")


def test_a_link_opens_a_lobby_whose_host_has_stepped_out(public):
    server = public()
    host = Device(server)
    code = host.create()
    Device(server).join(code)  # A program may hand the code out before it connects itself.
    leave(host.join(code))
    assert Device(server).hello(code)["code"] == "no_such_table"
    friend = with_link(host).join(code).do("sit", name="Anna")
    assert friend.ask("take_host") == "newcomer_cannot_host"


def test_a_link_cannot_be_worked_out_from_the_hosts_key(public, tmp_path):
    """A family's backup holds the hashed keys of those who sat at its tables."""
    server = public()
    host, *_ = evening(server)
    state = server.tables[host.code].state
    with ServerThread(tmp_path / "another") as another:
        elsewhere = another.service.door.link_secret(host.code, state)
    assert elsewhere != host.heard[0]["link_secret"]


def test_a_player_on_a_new_device_knocks_at_a_paused_table(public):
    server = public()
    host, *_ = evening(server)
    host.do("adjust", paused=True)
    phone, code = Device(server), host.code

    def knock_and_hear(yes):
        assert phone.http("POST", f"/api/tables/{code}/knock", json={"name": "anna"}).is_success
        assert phone.hello(code)["params"] == {"knock": "waiting"}
        host.do("answer_knock", knock=host.sync().mine["knocks"][0]["number"], yes=yes)
        return phone.hello(code)

    assert phone.hello(code)["code"] == phone.get("/story").json()["code"] == "table_paused"
    assert knock_and_hear(yes=False)["params"] == {"knock": "refused"}
    assert knock_and_hear(yes=True)["mine"]["seats"] == [0]


def test_a_latecomer_neither_takes_over_nor_moves_the_game_on(public):
    server = public()
    host, anna, _ = evening(server)
    late = Device(server).join(host.code).do("sit", name="Eva")
    host.do("close_bets")
    leave(host)
    while not late.until("room")["host_gone"]:
        pass
    assert late.ask("take_host") == "newcomer_cannot_host"
    assert late.ask("start") == "host_only"
    assert "take_host" not in late.mine["may"]
    anna.do("take_host")
    late.do("start")


def test_typos_in_a_hall_keep_out_no_link_and_no_player(public):
    server = public(wrong_codes_per_minute=2)
    host, anna, _ = evening(server)
    leave(anna)
    codes = [Device(server).hello(code)["code"] for code in (NOWHERE, NOWHERE, host.code)]
    assert codes == ["no_such_table", "no_such_table", "too_many_guesses"]
    assert Device(server, link_secret="0" * 20).hello(host.code)["code"] == "too_many_guesses"
    with_link(host).join(host.code)
    link = {"x-galoppo-link": host.heard[0]["link_secret"]}
    assert Device(server).http("GET", f"/api/tables/{host.code}", link).is_success
    Device(server, anna.key).join(host.code)
    Device(server, address="192.0.2.1").join(host.code)


def test_many_addresses_get_few_guesses_and_lock_no_typist_out(public):
    server = public(wrong_codes_per_minute=10)
    host, *_ = evening(server)

    def guesses(address):
        """Count the wrong codes that are answered before the address is stopped."""
        device, path = Device(server, address=address), f"/api/tables/{NOWHERE}"
        return next(n for n in range(100) if device.http("GET", path).status_code == 429)

    assert guesses("2001:db8:0:1::1") >= 10
    assert guesses("2001:db8:0:2::1") < 3
    assert min(guesses(f"192.0.2.{number}") for number in range(35)) < 5
    typist = Device(server, address="198.51.100.7")
    assert typist.hello(NOWHERE)["code"] == "no_such_table"
    typist.join(host.code)


def test_a_few_addresses_cannot_take_every_connection(public):
    server = public(connections=30, connections_per_address=25)
    host, anna, bruno = evening(server)
    guest = join_stand(host, "Gina")

    def fill(address):
        while (answer := Device(server, address=address).hello(host.code))["type"] == "welcome":
            pass
        return answer["code"]

    assert fill("192.0.2.1") == "address_has_many_screens"
    family = Device(server, address="198.51.100.7")
    family.join(family.create())
    assert fill("192.0.2.2") == "server_busy"
    leave(anna, guest)
    for device in (anna, guest, host):
        Device(server, device.key, address="192.0.2.1").join(host.code)
    bruno.do("vote", player=1, laps=2)


def test_live_tables_are_limited_by_family_and_address_but_players_return(public):
    server = public(open_tables=4, tables_per_address=3, tables_per_family=2)
    host, anna, bruno = evening(server)
    leave(host, anna, bruno)

    def open_table(address, key=None):
        device = Device(server, key, address=address)
        answer = device.http("POST", "/api/tables", json={"phones": True}).json()
        return answer["code"] if "params" in answer else device.hello(answer["code"])["type"]

    key = secrets.token_urlsafe(16)
    opened = [open_table("192.0.2.1", key) for _ in range(3)]
    assert opened == ["welcome", "welcome", "family_has_many_tables"]
    assert [open_table("192.0.2.1") for _ in range(2)] == ["welcome", "address_has_many_tables"]
    assert [open_table("192.0.2.2") for _ in range(3)] == ["welcome", "welcome", "too_many_tables"]
    Device(server, anna.key).join(host.code)


def test_a_newcomer_does_not_get_into_the_club_without_the_host(public):
    server = public()
    host = Device(server)
    club = "/api/clubs/" + host.http("POST", "/api/clubs", json={"name": "Rossi"}).json()["id"]
    host.http("POST", club, json={"type": "set_profile", "name": "Nonna", "face": 1})
    host.join(host.create(club=club.rpartition("/")[2]))

    def joins(device, name):
        device.get("/club")
        device.http("POST", club, json={"type": "enrol", "table": host.code, "seat": name})
        return device.http("GET", club).is_success

    anna = Device(server).join(host.code).do("sit", name="Anna")
    assert not joins(anna, "Anna")
    host.do("begin", horses=["Furia", "Lampo", "Saetta"])
    assert joins(anna, "Anna")
    for name in ("Nonna", "Zeno"):
        late = Device(server).join(host.code).do("sit", name=name)
        assert not joins(late, name)
        assert late.get("/club").json()["club"] is None
    assert joins(host, "Zeno") and late.http("GET", club).is_success


def test_typos_in_a_hall_keep_no_guest_from_following_a_rematch(public):
    server = public(wrong_codes_per_minute=1)
    host, *_ = evening(server)
    guest = join_stand(host, "Gina")
    host.do("end")
    code = host.http("POST", f"/api/tables/{host.code}/rematch").json()["code"]
    assert Device(server).hello(NOWHERE)["code"] == "no_such_table"
    assert Device(server).hello(code)["code"] == "too_many_guesses"
    Device(server, guest.key).join(code).in_stand("join_stand", name="Gina")
