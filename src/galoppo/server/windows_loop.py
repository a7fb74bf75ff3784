"""An event loop for Windows whose listener outlives a failed connection.

asyncio's own closes it for good when a phone drops out while being accepted (CPython issue
93821). The selector loop has no such fault, but stops at 512 sockets.
"""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from socket import socket
from typing import Any, TypeVar

T = TypeVar("T")


async def accept_patiently(accept: Callable[[socket], Awaitable[T]], listener: socket) -> T:
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
            await asyncio.sleep(0.05)  # A lasting fault must not keep the processor busy.


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket) -> "asyncio.Future[Any]":
            return asyncio.ensure_future(accept_patiently(super().accept, listener))

    def new_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_Proactor())
