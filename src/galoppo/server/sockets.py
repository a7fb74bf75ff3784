"""One device's WebSocket: a hello, then commands in and updates out."""

import asyncio
from collections import deque
from contextlib import suppress
from typing import Annotated
from urllib.parse import urlsplit

from pydantic import Field
from pydantic_core import from_json
from starlette.websockets import WebSocket, WebSocketDisconnect

from galoppo.rules import Refusal
from galoppo.table.audience import Viewer, encode
from galoppo.table.live import LiveTable
from galoppo.table.messages import Ask, Done, Hello, Look, Ping, Pong, Refused, ToTable

from .hall import Hall
from .http import address_of, hall_of
from .limits import Allowance
from .reading import parse

_Message = Annotated[ToTable, Field(discriminator="type")]
_GONE = (WebSocketDisconnect, OSError, RuntimeError)


def same_origin(socket: WebSocket, public_url: str | None) -> bool:
    """Browsers always send an origin; a program that sends none has no cookies to misuse."""
    origin = socket.headers.get("origin")
    if origin is None:
        return True
    ours = {socket.headers.get("host", "").lower(), urlsplit(public_url or "").netloc.lower()}
    return origin.lower().partition("://")[2] in ours - {""}


class Outbox:
    """Messages waiting for a device. One that stops reading is dropped, and blocks nobody."""

    def __init__(self, socket: WebSocket, most_bytes: int, deadline: asyncio.Timeout) -> None:
        self._socket, self._room, self._deadline = socket, most_bytes, deadline
        self._texts: deque[str] = deque()
        self._waiting = asyncio.Event()

    def send(self, text: str) -> None:
        if self._room < 0:
            return
        self._room -= len(text)
        if self._room < 0:
            self._texts.clear()
            self._deadline.reschedule(0)
        else:
            self._texts.append(text)
            self._waiting.set()

    async def deliver(self) -> None:
        with suppress(*_GONE):
            while await self._waiting.wait():
                self._waiting.clear()
                while self._texts:
                    text = self._texts.popleft()
                    self._room += len(text)
                    await self._socket.send_text(text)


async def serve_socket(socket: WebSocket) -> None:
    hall = hall_of(socket)
    if not same_origin(socket, hall.config.public_url):
        await socket.close(1008)
        return
    hall.connections += 1
    try:
        with suppress(*_GONE):  # TimeoutError is an OSError
            await socket.accept()
            try:
                await _converse(socket, hall)
            except Refusal as refusal:
                await socket.send_text(encode(Refused(None, refusal.code, refusal.params)))
                await socket.close(1008)
    finally:
        hall.connections -= 1


async def _receive(socket: WebSocket) -> str:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or ""


def _read(text: str, hall: Hall) -> ToTable:
    if len(text) > hall.config.limits.message_bytes:
        raise Refusal("too_large", most=hall.config.limits.message_bytes // 1024)
    message: ToTable = parse(_Message, text)
    return message


async def _converse(socket: WebSocket, hall: Hall) -> None:
    limits = hall.config.limits
    if hall.connections > limits.connections:
        raise Refusal("server_busy")
    async with asyncio.timeout(limits.hello_seconds):
        hello = _read(await _receive(socket), hall)
    if not isinstance(hello, Hello):
        raise Refusal("hello_first")
    actor = hall.actor(hello.key, hello.owner)
    table = hall.find(hello.table, actor, address_of(socket))
    viewers = table.audience.viewers
    # Onlookers must not be able to crowd the players out, so each key has room of its own.
    rivals = (v for v in viewers if v.actor.key == actor.key or not table.state.knows(actor.key))
    if sum(1 for _ in rivals) >= limits.connections_per_table:
        raise Refusal("table_crowded", most=limits.connections_per_table)
    async with asyncio.timeout(None) as deadline:
        outbox = Outbox(socket, limits.unread_bytes, deadline)
        viewer = Viewer(actor, outbox.send)
        delivering = asyncio.create_task(outbox.deliver())
        table.enter(viewer, hello.since)
        try:
            await _listen(socket, hall, table, viewer)
        finally:
            table.exit(viewer)
            delivering.cancel()


async def _listen(socket: WebSocket, hall: Hall, table: LiveTable, viewer: Viewer) -> None:
    limits = hall.config.limits
    allowance = Allowance(limits.commands_per_second, limits.command_burst)
    while True:
        text = await _receive(socket)
        try:
            if not allowance.spend():
                await asyncio.sleep(1 / limits.commands_per_second / 2)  # a flood waits its turn
                raise Refusal("too_fast")
            match message := _read(text, hall):
                case Ask():
                    viewer.send(encode(Done(message.id, await table.ask(viewer.actor, message))))
                case Ping():
                    viewer.send(encode(Pong()))
                case Look():
                    viewer.wants_odds = message.odds
                    hall.odds.look(table, viewer)
                case Hello():
                    table.audience.welcome(viewer, message.since)
        except Refusal as refusal:
            viewer.send(encode(Refused(_id_of(text), refusal.code, refusal.params)))


def _id_of(text: str) -> str | None:
    """Even a malformed command gets its answer, if its id can be made out."""
    with suppress(ValueError, TypeError):
        message = from_json(text[:20_000], allow_partial=True)
        if isinstance(message, dict) and isinstance(found := message.get("id"), str):
            return found[:64]
    return None
