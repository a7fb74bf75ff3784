"""Request bodies: none is awaited for ever, and together they take a bounded amount of memory."""

import asyncio
from collections import Counter

from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from galoppo.rules import Refusal

from .http import JSON_BYTES, address_of, refused
from .limits import Limits


class Uploads:
    """Middleware. A body counts until its request is answered, since it may wait for a job."""

    def __init__(self, app: ASGIApp, limits: Limits) -> None:
        self._app, self._limits, self._held = app, limits, Counter[str]()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request, clock, limits = Request(scope), asyncio.get_running_loop().time, self._limits
        address, deadline = address_of(request), clock() + limits.upload_seconds
        size, complete, answering = 0, False, False

        async def receiving() -> Message:
            nonlocal size, complete
            if complete:  # a route is listening for its client to leave
                return await receive()
            try:
                async with asyncio.timeout_at(min(deadline, clock() + limits.stall_seconds)):
                    message = await receive()
            except TimeoutError:
                raise Refusal("upload_stalled") from None
            complete, more = not message.get("more_body"), len(message.get("body", b""))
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
