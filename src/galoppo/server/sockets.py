"""One device's WebSocket, which carries a channel of the service."""

import asyncio
from contextlib import closing, suppress
from functools import partial
from urllib.parse import urlsplit

from starlette.types import Message, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from galoppo.rules import Refusal
from galoppo.service.channel import Channel

from .config import Config
from .http import address_of, limits_of, service_of
from .limits import Allowance, Limits
from .socket_protocol import EXTENSION, Queues

_GONE = (WebSocketDisconnect, OSError, RuntimeError)


def same_origin(socket: WebSocket, public_url: str | None) -> bool:
    """Browsers always send an origin; a program that sends none has no cookies to misuse."""
    origin = socket.headers.get("origin")
    if origin is None:
        return True
    ours = {socket.headers.get("host", "").lower(), urlsplit(public_url or "").netloc.lower()}
    return origin.lower().partition("://")[2] in ours - {""}


async def serve_socket(scope: Scope, receive: Receive, send: Send) -> None:
    socket = WebSocket(scope, receive, send)
    config: Config = socket.state.config
    if scope["path"] != "/ws" or not same_origin(socket, config.public_url):
        await socket.close(1008)
        return
    service, limits, address = service_of(socket), limits_of(socket), address_of(socket)
    queues: Queues = scope["extensions"][EXTENSION]
    queues.outbox.most_unread = config.limits.unread_bytes
    find = partial(limits.find_table, service.tables, address)
    channel = service.open_channel(queues.outbox.send, find)
    with suppress(*_GONE), closing(channel):
        await socket.accept()
        scope["headers"].clear()  # or they would take memory for as long as the socket lasts
        try:
            with limits.connections.admit(address):
                await channel.receive(await _hello(receive, config.limits))
                if channel.joined:
                    await _listen(receive, queues, channel, config.limits)
        except Refusal as refusal:
            channel.refuse(refusal)
        await socket.close(1008)


def _text(message: Message) -> str:
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or ""


async def _hello(receive: Receive, limits: Limits) -> str:
    try:
        async with asyncio.timeout(limits.hello_seconds):
            return _text(await receive())
    except TimeoutError:
        raise Refusal("hello_first") from None


async def _listen(receive: Receive, queues: Queues, channel: Channel, limits: Limits) -> None:
    """Ends only by raising one of `_GONE`, and never while a command is being stored."""
    allowance = Allowance(limits.commands_per_second, limits.command_burst)
    while True:
        if not queues.received.empty():
            await asyncio.sleep(0)  # other devices get a turn between the messages of a burst
        text = _text(await receive())
        if allowance.spend():
            await channel.receive(text)
        else:
            await asyncio.sleep(1 / limits.commands_per_second / 2)  # slows a flood down
            channel.refuse(Refusal("too_fast"), text)
