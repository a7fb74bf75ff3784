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
from .outbox import GONE, Outbox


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
    outbox = Outbox(send, config.limits.unread_bytes)
    channel = service.open_channel(outbox.send, partial(limits.find_table, service.tables, address))
    with suppress(*GONE), closing(outbox), closing(channel):
        await socket.accept()
        scope["headers"].clear()  # or they would take memory for as long as the socket lasts
        try:
            with limits.connections.admit(address):
                async with asyncio.timeout(config.limits.hello_seconds):
                    await channel.receive(_text(await receive()))
                if channel.joined:
                    await _listen(receive, outbox, channel, config.limits)
        except Refusal as refusal:
            channel.refuse(refusal)
        await socket.close(1008)


def _text(message: Message) -> str:
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or ""


async def _listen(receive: Receive, outbox: Outbox, channel: Channel, limits: Limits) -> None:
    """Ends only by raising one of `GONE`."""
    allowance = Allowance(limits.commands_per_second, limits.command_burst)
    async with outbox.deadline:
        while True:
            text = _text(await outbox.listen(receive))
            if allowance.spend():
                await channel.receive(text)
            else:
                await asyncio.sleep(1 / limits.commands_per_second / 2)  # slows a flood down
                channel.refuse(Refusal("too_fast"), text)
