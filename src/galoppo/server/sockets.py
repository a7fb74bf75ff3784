"""One device's WebSocket: a hello, then commands in and updates out."""

import asyncio
from contextlib import suppress
from urllib.parse import urlsplit

from pydantic_core import from_json
from starlette.types import Message, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from galoppo.rules import Refusal
from galoppo.table.live import LiveTable
from galoppo.table.messages import Ask, Done, Hello, Look, Ping, Pong, Refused, ToTable
from galoppo.table.viewers import Viewer, encode

from .hall import Hall
from .http import address_of, hall_of
from .limits import Allowance
from .outbox import GONE, Outbox
from .reading import parse


def same_origin(socket: WebSocket, public_url: str | None) -> bool:
    """Browsers always send an origin; a program that sends none has no cookies to misuse."""
    origin = socket.headers.get("origin")
    if origin is None:
        return True
    ours = {socket.headers.get("host", "").lower(), urlsplit(public_url or "").netloc.lower()}
    return origin.lower().partition("://")[2] in ours - {""}


async def serve_socket(scope: Scope, receive: Receive, send: Send) -> None:
    socket = WebSocket(scope, receive, send)
    hall = hall_of(socket)
    if scope["path"] != "/ws" or not same_origin(socket, hall.config.public_url):
        await socket.close(1008)
        return
    with suppress(*GONE):
        await socket.accept()
        try:
            with hall.connections.admit(address_of(socket)):
                await _converse(socket, hall, Outbox(send, hall.config.limits.unread_bytes))
        except Refusal as refusal:
            await socket.send_text(encode(Refused(None, refusal.code, refusal.params)))
            await socket.close(1008)


def _text(message: Message) -> str:
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or ""


def _read(text: str, hall: Hall) -> ToTable:
    if len(text) > hall.config.limits.message_bytes:
        raise Refusal("too_large", most=hall.config.limits.message_bytes // 1024)
    message: ToTable = parse(ToTable, text)
    return message


async def _converse(socket: WebSocket, hall: Hall, outbox: Outbox) -> None:
    limits = hall.config.limits
    async with asyncio.timeout(limits.hello_seconds):
        hello = _read(_text(await socket.receive()), hall)
    if not isinstance(hello, Hello):
        raise Refusal("hello_first")
    actor = hall.actor(hello.key, hello.owner)
    table = hall.find(hello.table, actor, address_of(socket))
    viewers = table.viewers.connected
    # Onlookers must not be able to crowd the players out, so each key has room of its own.
    rivals = (v for v in viewers if v.actor.key == actor.key or not table.state.knows(actor.key))
    if sum(1 for _ in rivals) >= limits.connections_per_table:
        raise Refusal("table_crowded", most=limits.connections_per_table)
    viewer = Viewer(actor, outbox.send)
    async with outbox.delivering():
        table.enter(viewer, hello.since)
        try:
            await _listen(socket, outbox, hall, table, viewer)
        finally:
            table.exit(viewer)


async def _listen(
    socket: WebSocket, outbox: Outbox, hall: Hall, table: LiveTable, viewer: Viewer
) -> None:
    limits = hall.config.limits
    allowance = Allowance(limits.commands_per_second, limits.command_burst)
    while True:
        text = _text(await outbox.listen(socket.receive))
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
                    table.viewers.welcome(viewer, message.since)
        except Refusal as refusal:
            viewer.send(encode(Refused(_id_of(text), refusal.code, refusal.params)))


def _id_of(text: str) -> str | None:
    """Even a malformed command gets its answer, if its id can be made out."""
    with suppress(ValueError, TypeError):
        message = from_json(text[:20_000], allow_partial=True)
        if isinstance(message, dict) and isinstance(found := message.get("id"), str):
            return found[:64]
    return None
