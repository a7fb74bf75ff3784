"""Choosing the one device in each room that plays the music and the caller."""

from .devices import Device, Devices
from .messages import Speaker


def choose_speakers(devices: Devices, host: str | None) -> None:
    """Tell each device that has offered to play whether it should, if the answer has changed.

    At home all devices are in one room. On a public server, those on one network are. Among
    equal ranks the host's device is chosen, and then the one that connected first.
    """
    rooms: dict[str, list[Device]] = {}
    for device in devices:
        if device.look.speaker > 0 and device.look.attentive:
            rooms.setdefault(device.actor.address if device.actor.public else "", []).append(device)
    chosen = {
        max(room, key=lambda device: (device.look.speaker, device.actor.key == host))
        for room in rooms.values()
    }
    for device in devices:
        if device.plays != (device in chosen):
            device.plays = device in chosen
            device.send(Speaker(device.plays))
