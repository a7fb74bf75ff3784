"""The WebSocket at /ws, which carries one device's channel to a table."""

import asyncio
from collections.abc import Callable
from contextlib import closing, suppress
from urllib.parse import urlsplit

import anyio
from starlette.status import WS_1008_POLICY_VIOLATION
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from galoppo.rules import Refusal
from galoppo.service.allowance import Allowance
from galoppo.service.channel import Channel

from .config import Config
from .http import limits_of, network_of, service_of
from .limits import Limits

# uvicorn raises RuntimeError for a send on a socket that it has closed after an unanswered ping.
_GONE = (WebSocketDisconnect, RuntimeError)


class SendQueue:
    """The messages that wait for one device. A table adds to it without waiting for the device.

    `cut_off` is called when more than `most_bytes` are waiting.
    """

    def __init__(self, most_bytes: int, cut_off: Callable[[], None]) -> None:
        self._most_bytes, self._cut_off = most_bytes, cut_off
        self._texts = asyncio.Queue[str | None]()
        self._bytes = 0

    def put(self, text: str) -> None:
        self._bytes += self._size(text)
        if self._bytes > self._most_bytes:
            self._cut_off()
        else:
            self._texts.put_nowait(text)

    def finish(self) -> None:
        """Have `deliver` close the socket after the messages that are waiting."""
        self._texts.put_nowait(None)

    async def deliver(self, socket: WebSocket) -> None:
        with suppress(*_GONE):
            while (text := await self._texts.get()) is not None:
                await socket.send_text(text)
                self._bytes -= self._size(text)
            await socket.close(WS_1008_POLICY_VIOLATION)

    def _size(self, text: str) -> int:
        """A message counts for at most a quarter of the limit, so that a huge one still arrives."""
        return min(len(text), self._most_bytes // 4)


async def serve_socket(socket: WebSocket) -> None:
    """Listen to a device and send to it, until it leaves, is refused or stops reading."""
    config: Config = socket.state.config
    if not _same_origin(socket, config.public_url):
        await socket.close(WS_1008_POLICY_VIOLATION)
        return
    with suppress(*_GONE):
        await socket.accept()
        async with anyio.create_task_group() as tasks:
            queue = SendQueue(config.limits.unread_bytes, tasks.cancel_scope.cancel)
            tasks.start_soon(queue.deliver, socket)
            try:
                await _converse(socket, queue, config.limits)
                queue.finish()
            except WebSocketDisconnect:
                tasks.cancel_scope.cancel()


def _same_origin(socket: WebSocket, public_url: str | None) -> bool:
    """Another site's page may not connect. A program that is no browser sends no origin."""
    origin = socket.headers.get("origin")
    if origin is None:
        return True
    ours = {socket.headers.get("host", "").lower(), urlsplit(public_url or "").netloc.lower()}
    return origin.lower().partition("://")[2] in ours - {""}


async def _converse(socket: WebSocket, queue: SendQueue, limits: Limits) -> None:
    """Return if the connection is refused, or raise `WebSocketDisconnect` when the device goes."""
    with closing(service_of(socket).open_channel(queue.put, network_of(socket))) as channel:
        try:
            await channel.receive(await _hello(socket))
            if channel.joined:
                await _listen(socket, channel, limits)
        except Refusal as refusal:
            channel.refuse(refusal)


async def _hello(socket: WebSocket) -> str:
    with limits_of(socket).awaiting_hello(network_of(socket)):
        return await _next_text(socket)
    raise Refusal("hello_first")


async def _listen(socket: WebSocket, channel: Channel, limits: Limits) -> None:
    allowance = Allowance(limits.commands_per_second, limits.command_burst)
    while True:
        text = await _next_text(socket)
        if allowance.spend():
            # A command that is being stored is finished even if its sender is cut off meanwhile.
            with anyio.CancelScope(shield=True):
                await channel.receive(text)
            await asyncio.sleep(0)  # Other devices get a turn between the messages of a burst.
        elif socket.application_state is WebSocketState.CONNECTED:
            await asyncio.sleep(1 / limits.commands_per_second / 2)  # This slows a flood down.
            channel.refuse(Refusal("too_fast"), text)
        else:
            raise WebSocketDisconnect  # The device has gone, so the rest of its flood is dropped.


async def _next_text(socket: WebSocket) -> str:
    """A binary message is read as an empty text, which the channel refuses as malformed."""
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or ""
