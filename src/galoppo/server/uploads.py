"""Reading uploaded sheets and board files without holding up the tables."""

import asyncio
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from typing import TypeVar

from starlette.requests import Request

from galoppo.rules import Refusal

from . import worker
from .http import hall_of, read_body

T = TypeVar("T")

# A busy thread slows every table, and a process takes most of a second to start.
MOST_BYTES_IN_A_THREAD = 64 * 1024


async def read_upload(request: Request, reader: Callable[[bytes], T]) -> T:
    """What `reader` makes of the request's body. Both must survive pickling."""
    from galoppo.formats.document import MOST_BYTES

    data = await read_body(request, MOST_BYTES)
    async with hall_of(request).importing:
        if len(data) <= MOST_BYTES_IN_A_THREAD:
            return await asyncio.to_thread(reader, data)
        return await asyncio.to_thread(_in_a_process, reader, data)


def _in_a_process(reader: Callable[[bytes], T], data: bytes) -> T:
    try:
        with worker.start() as process:
            return process.submit(reader, data).result()
    except (BrokenExecutor, OSError) as error:
        raise Refusal("server_busy") from error
