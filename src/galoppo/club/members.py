"""What a club keeps that no log can give: its people, its horses, and who sat where."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from galoppo.rules import Refusal
from galoppo.rules.tracks import STABLE
from galoppo.table.state import SILKS, Actor

MOST_PROFILES = 100
OWNER = "owner"
"""Among a club's hosts, this stands for any device that shows the owner's key."""

Silks = Annotated[int, Field(ge=0, lt=SILKS)]


@dataclass(frozen=True, slots=True)
class Profile:
    """`key` is the hashed key of the phone that holds it, if one does."""

    id: str
    name: str
    face: int
    silks: int
    key: str | None = None


@dataclass(frozen=True, slots=True)
class Stall:
    name: str
    silks: int


USUAL_STABLE = tuple(Stall(name, silks) for silks, name in enumerate(STABLE))


@dataclass(frozen=True, slots=True)
class Club:
    """`stalls` maps each name that a horse has had, as a `name_key`, to its place in `stable`."""

    id: str
    name: str
    season: int
    hosts: frozenset[str]
    profiles: dict[str, Profile]
    stable: tuple[Stall, ...]
    stalls: dict[str, int]

    def is_host(self, actor: Actor) -> bool:
        return actor.key in self.hosts or (actor.owner and OWNER in self.hosts)

    def held_by(self, actor: Actor) -> list[Profile]:
        return [profile for profile in self.profiles.values() if profile.key == actor.key]

    def is_member(self, actor: Actor) -> bool:
        return self.is_host(actor) or bool(self.held_by(actor))

    def require_host(self, actor: Actor) -> None:
        if not self.is_host(actor):
            raise Refusal("club_host_only")

    def profile(self, id_: str) -> Profile:
        if id_ not in self.profiles:
            raise Refusal("no_such_profile")
        return self.profiles[id_]

    def own_profile(self, actor: Actor, id_: str) -> Profile:
        """One that this device holds. The host may act for any."""
        if self.profile(id_).key != actor.key:
            self.require_host(actor)
        return self.profile(id_)


@dataclass(frozen=True, slots=True)
class Entered:
    """A game that belongs to a club. `meeting` is its rung of the ladder, if it is one.

    `credits` maps a seat's name to a profile, or to `None` once the host has said that it is
    nobody's. `host` is the device that entered the game, if that is a host of the club.
    """

    code: str
    club: str
    season: int
    played: float
    host: str | None
    meeting: int | None
    credits: dict[str, str | None]
