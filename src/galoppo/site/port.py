"""The page's calls and channels, as they arrive through the worker's message port."""

from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from pydantic_core import to_json

from galoppo.formats.errors import FileFault
from galoppo.rules import Refusal
from galoppo.service.api import OPERATIONS, Service
from galoppo.service.channel import Channel
from galoppo.service.failures import failure
from galoppo.service.operations import Abandoned, Upload
from galoppo.service.options import Options
from galoppo.service.parsing import parse
from galoppo.table.live.timetable import Waits

from .browser import Browser, Bytes
from .jobs import BrowserJobs
from .storage import open_storage


class Port:
    """There is one device, which owns everything. Its key is kept with the games."""

    def __init__(self, service: Service, browser: Browser, key: str) -> None:
        self._service, self._browser = service, browser
        self._actor = service.options.actor(key, key)
        self._channels: dict[int, Channel] = {}

    async def call(
        self,
        name: str,
        arguments: Iterable[str | Bytes],
        file_name: str = "",
        abandoned: Abandoned | None = None,
    ) -> str | bytes:
        """Run any operation of the service, on arguments that are JSON or a file's content.

        A file comes back as bytes. Anything else is JSON: `{"value": …}` or `{"failure": …}`.
        """
        operation = OPERATIONS[name]
        known = {"actor": self._actor, "abandoned": abandoned}
        values: dict[str, Any] = {
            it.name: known[it.name] for it in operation.parameters if it.name in known
        }
        try:
            for parameter, sent in zip(operation.sent, arguments, strict=False):
                if not isinstance(sent, str):
                    values[parameter.name] = Upload.of(sent.to_bytes(), file_name)
                elif sent != "null":
                    values[parameter.name] = parse(parameter.shape, sent)
            result = await self._service.perform(operation, values)
        except (Refusal, FileFault) as error:
            return to_json({"failure": failure(error, file_name)}).decode()
        if operation.media_type is None:
            return to_json({"value": result}).decode()
        if isinstance(result, Iterator):
            return b"".join(result)
        return result.encode() if isinstance(result, str) else bytes(result)

    async def receive(self, channel: int, text: str) -> bool:
        """Act on a channel's message, one at a time. Return false if its hello was refused."""
        if channel not in self._channels:
            send = partial(self._browser.send, channel)
            self._channels[channel] = self._service.open_channel(send)
        await self._channels[channel].receive(text)
        return self._channels[channel].joined

    def close(self, channel: int) -> None:
        if channel in self._channels:
            self._channels.pop(channel).close()


async def open_port(
    browser: Browser,
    folder: str,
    key: str,
    database: Bytes,
    journal: Iterable[Bytes],
    seed: int | None = None,
    bot_delay: float = 1,
) -> Port:
    """`seed` and `bot_delay` are those of `galoppo serve`, for tests."""
    entries = (entry.to_bytes() for entry in journal)
    storage = await open_storage(Path(folder), browser, database.to_bytes(), entries)
    options = Options(key, waits=Waits(bots=bot_delay), seed=seed)
    return Port(Service(storage, BrowserJobs(browser), options), browser, key)
