"""Waiting for taps that were made before a time limit, and are held up in the network."""

from collections.abc import Iterable
from math import inf

from .devices import Device, Devices, send_to
from .messages import LastCall
from .timetable import Timetable


class LastCalls:
    """When a limit runs out, the table calls the devices concerned and waits for their answers.

    A device's messages arrive in order, so its answer proves that its earlier taps have arrived.
    Only an attentive device is waited for, and never for longer than `Waits.stall`. One that has
    just lost its connection still counts, because it resends its taps when it returns.
    """

    def __init__(self, devices: Devices, timetable: Timetable) -> None:
        self._devices, self._timetable = devices, timetable
        self._attentive_until: dict[str, float] = {}
        self._call = LastCall(0)
        self._limit = self._ends = -inf
        self._awaited: set[str] = set()

    def extend(self, limit: float) -> float:
        """Return when `limit` really runs out, which is later while devices are awaited."""
        return self._ends if limit == self._limit and self._awaited else limit

    def make(self, limit: float, keys: Iterable[str | None]) -> bool:
        """Call these devices, once for each limit. Return whether a wait has now begun."""
        if limit == self._limit:
            return False
        now = self._timetable.now()
        self._awaited = {it for it in keys if it and self._attentive_until.get(it, -inf) > now}
        self._limit, self._ends = limit, now + self._timetable.waits.stall
        self._call = LastCall(self._call.number + 1)
        send_to((it for key in self._awaited for it in self._attentive(key)), self._call)
        return bool(self._awaited)

    def answer(self, device: Device, call: LastCall) -> bool:
        """Note a device's answer, and return whether every device has now answered."""
        if call == self._call:
            self._awaited.discard(device.actor.key)
        return not self._awaited

    def look(self, device: Device) -> None:
        """Note whether a device is attentive.

        An awaited one that has reconnected is called again.
        """
        key = device.actor.key
        if attentive := self._attentive(key):
            self._attentive_until[key] = inf
            if key in self._awaited and self._timetable.now() < self._ends:
                send_to(attentive, self._call)
        else:
            self._attentive_until.pop(key, None)
            self._awaited.discard(key)

    def exit(self, device: Device, known: bool) -> None:
        """Note that a device has gone. It is `known` if it takes part in the evening."""
        key = device.actor.key
        if device.look.attentive and not self._attentive(key):
            if known:
                self._attentive_until[key] = self._timetable.now() + self._timetable.waits.stall
            else:
                self._attentive_until.pop(key, None)

    def _attentive(self, key: str) -> list[Device]:
        return [device for device in self._devices.by_key.get(key, ()) if device.look.attentive]
