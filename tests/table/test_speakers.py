"""One device in each room plays the sound."""

from dataclasses import replace

from galoppo.table.live.messages import Look
from tests.table.tables import Table


def offer(table, name, rank, attentive=True, network=None):
    if network:
        device = table[name].device
        device.actor = replace(device.actor, public=True, address=network)
    table.tell(name, Look(odds=False, attentive=attentive, speaker=rank))


def playing(table):
    told = {
        name: message["plays"]
        for name, device in table.devices.items()
        for message in device.heard
        if message["type"] == "speaker"
    }
    return {name for name, plays in told.items() if plays}


def test_the_best_device_that_is_in_sight_plays_and_the_host_breaks_a_tie():
    table = Table()
    for name, rank in (("tablet", 3), ("second", 4), ("screen", 4)):
        offer(table, name, rank)
        assert playing(table) == {name}
    offer(table, "screen", 4, attentive=False)
    assert playing(table) == {"second"}
    table.disconnect("second")
    assert playing(table) == {"tablet"}


def test_on_a_public_server_each_household_has_its_own():
    table = Table()
    offer(table, "screen", 4, network="192.0.2.1")
    offer(table, "Anna", 2, network="192.0.2.1")
    offer(table, "Bruno", 2, network="192.0.2.2")
    assert playing(table) == {"screen", "Bruno"}
