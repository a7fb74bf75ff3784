"""Keeping the daily backups up to date while the server runs."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from galoppo.rules import Refusal
from galoppo.store import daily_backups

CHECK_SECONDS = 3600

_log = logging.getLogger(__name__)


@contextmanager
def backing_up(data: Path, kept: int) -> Iterator[None]:
    """Check now and every hour that today has a backup, unless none is to be `kept`."""

    async def keep_checking() -> None:
        while kept:
            try:
                await asyncio.to_thread(daily_backups.rotate, data, kept, datetime.now(UTC))
            except Refusal as refusal:
                _log.error("Today's backup could not be made: %s", refusal.code)
            await asyncio.sleep(CHECK_SECONDS)

    task = asyncio.create_task(keep_checking())
    try:
        yield
    finally:
        task.cancel()
