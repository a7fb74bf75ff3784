"""How one server is set up."""

import os
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from galoppo.rules import Refusal
from galoppo.table.live.timetable import Waits

from .limits import Limits
from .name import NetworkName


@dataclass(frozen=True, slots=True)
class Config:
    """`galoppo.service.options.Options` explains the fields that it shares."""

    database: Path
    owner_key: str
    addresses: Callable[[], list[str]] = list
    public_url: str | None = None
    announce: Callable[[str], None] = lambda code: None
    waits: Waits = Waits()
    limits: Limits = Limits()
    seed: int | None = None
    name: NetworkName | None = None
    quit: Callable[[], None] | None = None


def owner_key(folder: Path) -> str:
    """Read or make the owner's key. It is kept in a file so that the launch link never changes."""
    path = folder / "owner.key"
    try:
        key = path.read_text("ascii", errors="ignore").strip() if path.exists() else ""
        if len(key) < 22:
            key = secrets.token_urlsafe(24)
            flags = os.O_WRONLY | os.O_CREAT | os.O_TRUNC
            with os.fdopen(os.open(path, flags, 0o600), "w", encoding="ascii") as file:
                file.write(key)
    except OSError as error:
        raise Refusal("data_unusable", path=str(path), cause=str(error)) from error
    return key
