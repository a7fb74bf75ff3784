"""Operations on cards, which make a device a club's host, and passes, which give it a profile."""

import secrets
import sqlite3
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated

from pydantic import Field

from galoppo.rules import Refusal
from galoppo.store import club_cards, clubs
from galoppo.store.club_cards import Card
from galoppo.store.writer import Statement
from galoppo.table.game.requests import TakeHost
from galoppo.table.game.state import Actor, hashed
from galoppo.table.live.messages import Ask

from .club_store import ClubStore
from .club_tables import ClubTables
from .clubs import open_to
from .loaded_tables import LoadedTables
from .operations import operation
from .options import Options
from .storage import Storage

MOST_CARDS = 100


@dataclass(frozen=True, slots=True)
class NewCard:
    """The device makes the `key`. With a `profile`, the card is a pass for that member's phone."""

    key: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{20,128}$")]
    profile: str | None = None


@dataclass(frozen=True, slots=True)
class ShownCard:
    key: str


@dataclass(frozen=True, slots=True)
class UsedCard:
    club: str
    profile: str | None


@dataclass(frozen=True, slots=True)
class ClubCards:
    _storage: Storage
    _options: Options
    _club_store: ClubStore
    _club_tables: ClubTables
    _tables: LoadedTables

    @operation("GET /api/clubs/any")
    async def household_has_club(self, actor: Actor) -> bool:
        """Say whether a server at home has a club. A public server does not tell."""
        return self._options.at_home and self._storage.read_now(clubs.any_founded)

    @operation("POST /api/clubs/{club}/cards", cost="job", status=204)
    async def make_card(self, actor: Actor, club: str, card: NewCard) -> None:
        def making(db: sqlite3.Connection) -> list[Statement]:
            stored = open_to(db, actor, club)
            if card.profile is not None:
                stored.own_profile(actor, card.profile)
            else:
                stored.require_host(actor)
                if club_cards.count(db, club) >= MOST_CARDS:
                    raise Refusal("too_many_cards", most=MOST_CARDS)
            return club_cards.adding(Card(hashed(card.key), club, actor.key, card.profile))

        await self._club_store.change(making)

    @operation("POST /api/cards", cost="creation")
    async def use_card(self, actor: Actor, shown: ShownCard) -> UsedCard:
        """The device becomes a host or gets the profile, and that club becomes the one in use."""
        used = UsedCard("", None)

        def using(db: sqlite3.Connection) -> list[Statement]:
            nonlocal used
            if (card := club_cards.find(db, hashed(shown.key))) is None:
                raise Refusal("card_unknown")
            club, used = clubs.load(db, card.club), UsedCard(card.club, card.profile)
            if card.profile:
                given = club_cards.moving_profile(
                    club, club.profile(card.profile), actor.key, card.host, actor.public
                )
            else:
                given = [] if club.is_host(actor) else [clubs.adding_host(club.id, actor.key, True)]
            return [*given, *clubs.choosing(club.id, actor)]

        await self._club_store.change(using)
        return used

    @operation("DELETE /api/clubs/{club}/cards", cost="job", status=204)
    async def revoke_cards(self, actor: Actor, club: str) -> None:
        """Every other device that came in by card loses the club, and the tables that it took."""
        revoked: set[str] = set()

        def revoking(db: sqlite3.Connection) -> list[Statement]:
            stored = open_to(db, actor, club)
            stored.require_host(actor)
            revoked.update(stored.card_hosts - {actor.key})
            return club_cards.revoking(db, stored, actor.key, actor.public)

        await self._club_store.change(revoking)
        for key in revoked:
            self._refresh_rights(key)
        for key in revoked:
            for code in await self._storage.read(
                partial(club_cards.taken_over, club=club, key=key)
            ):
                with suppress(Refusal):  # A game that cannot be opened cannot be hosted either.
                    await self._take_back(actor, code, key)

    def _refresh_rights(self, key: str) -> None:
        """Work out again the rights of a device that is connected, now that its card is revoked."""
        for code, table in self._tables.by_code.items():
            for device in table.devices.by_key.get(key, ()):
                plain = replace(device.actor, owner=False, householder=False)
                device.actor = self._club_tables.with_club_rights(plain, code)

    async def _take_back(self, actor: Actor, code: str, key: str) -> None:
        await self._tables.prepare(code)
        table = self._tables.find(code)
        if (
            table.state.host == key
            and not self._club_tables.with_club_rights(Actor(key), code).owner
        ):
            await table.ask(replace(actor, owner=True), Ask(secrets.token_hex(8), TakeHost()))
