"""The devices that are connected to one table."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from pydantic_core import to_json

from galoppo.table.game.state import Actor

from .messages import FromTable, Look


def encode(message: FromTable) -> str:
    return to_json(message).decode()


@dataclass(eq=False)
class Device:
    """One connection. `send_text` must not block, and `look` is what the device has asked for.

    On a public server the device is told the `link_secret`, so that it can invite others.
    `plays` is true while it has been chosen to play its room's sound.
    """

    actor: Actor
    send_text: Callable[[str], None]
    link_secret: str | None = None
    look: Look = Look(odds=False)
    plays: bool = False

    def send(self, message: FromTable) -> None:
        self.send_text(encode(message))


def send_to(devices: Iterable[Device], message: FromTable) -> None:
    text = encode(message)
    for device in devices:
        device.send_text(text)


class Devices:
    """Several connections can share a key, as two tabs of one browser do."""

    def __init__(self) -> None:
        self._connected: list[Device] = []
        self.by_key: dict[str, list[Device]] = {}

    def __iter__(self) -> Iterator[Device]:
        return iter(self._connected)

    def __len__(self) -> int:
        return len(self._connected)

    def add(self, device: Device) -> None:
        self._connected.append(device)
        self.by_key.setdefault(device.actor.key, []).append(device)

    def remove(self, device: Device) -> None:
        self._connected.remove(device)
        self.by_key[device.actor.key].remove(device)
        if not self.by_key[device.actor.key]:
            del self.by_key[device.actor.key]
