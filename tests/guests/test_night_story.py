"""A race night's story follows its teams and its leaders."""

import pytest

from tests.server.devices import HORSES, Device
from tests.serving import ServerThread


@pytest.fixture
def host(tmp_path):
    """Zoe and Ugo are in one team, and Pia in the other. Zoe has gained 30, and Ugo has lost 20."""
    with ServerThread(tmp_path, seed=1) as server:
        host = Device(server)
        host.join(host.create(dice="results", night={"teams": ["Uno", "Due"]}))
        host.do("begin", horses=HORSES)
        for name, team in (("Zoe", 0), ("Ugo", 0), ("Pia", 1)):
            host.in_stand("join_stand", name=name, team=team, no_phone=True)
        host.in_stand("bet", player=0, horse=0, stake=10)
        host.in_stand("bet", player=1, horse=3, stake=20)
        yield host.start().do("give_result", finished=[0, 1, 2], lamed=[])
        host.close()


def story(host):
    night = host.get("/story").json()["night"]
    teams = {team["team"]: team["scores"] for team in night["teams"]}
    return teams, [(guest["line"]["name"], guest["worth"]) for guest in night["leaders"]]


def test_teams_and_leaders_are_told_race_by_race(host):
    host.do("next_race").in_stand("join_stand", name="Leo", team=0, no_phone=True)
    host.in_stand("bet", player=2, horse=0, stake=50)
    host.start().do("give_result", finished=[0, 1, 2], lamed=[])
    teams, leaders = story(host)
    assert teams == {1: [100, 100, 250], 0: [100, 105, 103]}
    assert leaders == [
        ("Pia", [100, 100, 250]), ("Zoe", [100, 130, 130]),
        ("Leo", [100, 100, 100]), ("Ugo", [100, 80, 80]),
    ]  # fmt: skip


def test_a_removed_guest_and_hidden_names_are_left_out(host):
    host.in_stand("remove_guest", guest=0).do("adjust", guest_names=False)
    assert story(host) == ({1: [100, 100], 0: [100, 80]}, [("", [100, 100]), ("", [100, 80])])
