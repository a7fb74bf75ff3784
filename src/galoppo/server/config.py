"""How one server is set up."""

import hmac
import os
import re
import secrets
from dataclasses import dataclass
from pathlib import Path

from galoppo.rules import Refusal
from galoppo.service.options import Options
from galoppo.table.game.requests import KEY_PATTERN

from .limits import Limits
from .name import NetworkName


@dataclass(frozen=True, slots=True, kw_only=True)
class Config(Options):
    """The service's options, and those that only a server has."""

    database: Path
    limits: Limits = Limits()
    name: NetworkName | None = None

    @property
    def is_https(self) -> bool:
        return (self.public_url or "").startswith("https:")


def owner_key(folder: Path) -> str:
    """Read or make the owner's key. It is kept in a file so that the launch link never changes.

    An operator who has no shell on the server chooses the key with `GALOPPO_OWNER_KEY` instead.
    """
    if chosen := os.environ.get("GALOPPO_OWNER_KEY", "").strip():
        if not re.fullmatch(KEY_PATTERN, chosen):
            raise Refusal("owner_key")
        return chosen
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


def metrics_token(key: str) -> str:
    """Derive the token for /metrics from the owner's key. It gives none of that key's rights."""
    return hmac.new(key.encode(), b"metrics", "sha256").hexdigest()[:32]
