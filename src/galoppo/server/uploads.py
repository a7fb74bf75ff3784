"""Limits on how long a request's body may take to arrive, and on the memory of all bodies."""

import asyncio
from collections import Counter
from math import inf

from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from galoppo.rules import Refusal

from .http import JSON_BYTES, actor_of, address_of, refused
from .limits import Limits


class Uploads:
    """This middleware counts a body until its request is answered, since it may wait for a job.

    The owner's bodies must not stall but have no other limit here, since a backup can be any size.
    """

    def __init__(self, app: ASGIApp, limits: Limits) -> None:
        self._app, self._limits, self._held = app, limits, Counter[str]()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request, clock, limits = Request(scope), asyncio.get_running_loop().time, self._limits
        address, limited = address_of(request), not _is_owners(request)
        deadline = clock() + limits.upload_seconds if limited else inf
        size, complete, answering = 0, False, False

        async def receiving() -> Message:
            nonlocal size, complete
            if complete:  # The route is only waiting to hear that its client has left.
                return await receive()
            try:
                async with asyncio.timeout_at(min(deadline, clock() + limits.stall_seconds)):
                    message = await receive()
            except TimeoutError:
                raise Refusal("upload_stalled") from None
            complete = not message.get("more_body")
            more = len(message.get("body", b"")) if limited else 0
            size += more
            self._held[address] += more
            # Small requests go on working while others' uploads take all the room.
            if size > JSON_BYTES and not self._has_room(address):
                raise Refusal("server_busy")
            return message

        async def sending(message: Message) -> None:
            nonlocal answering
            answering = True
            await send(message)

        try:
            await self._app(scope, receiving, sending)
        except asyncio.CancelledError:
            # The server is stopping, and uvicorn would log this as a crash.
            if not answering:
                await refused(request, Refusal("server_busy"))(scope, receive, send)
        finally:
            self._held -= Counter({address: size})

    def _has_room(self, address: str) -> bool:
        held, limits = self._held, self._limits
        return held[address] <= limits.upload_bytes // 2 and held.total() <= limits.upload_bytes


def _is_owners(request: Request) -> bool:
    try:
        return actor_of(request).owner
    except Refusal:
        return False
