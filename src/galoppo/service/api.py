"""The one object that a transport talks to. `web/backend/backend.ts` is the browser's view."""

from collections.abc import Callable

from .backups import BackupOperations
from .boards import BoardOperations
from .channel import Channel, FindTable
from .general import GeneralOperations
from .ladder import LadderOperations
from .stories import StoryOperations


class Service(
    GeneralOperations, LadderOperations, StoryOperations, BoardOperations, BackupOperations
):
    """Make it, use it and close it on one running event loop.

    An operation takes the `Actor` who asks, from `actor`, and typed values, which `parsing.parse`
    makes of JSON. It raises `Refusal`, or `FileFault` for an upload; `failures.failure` words both.
    """

    def open_channel(self, send: Callable[[str], None], find: FindTable | None = None) -> Channel:
        """`send` must not block. A transport passes `find` to limit the guessing of codes."""
        return Channel(self, send, find or (lambda code, _: self.tables.find(code)))
