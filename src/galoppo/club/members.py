"""The stored part of a club: its people, its horses, and who sat where."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from galoppo.rules import Refusal
from galoppo.rules.names import appearance, name_key
from galoppo.rules.tracks import STABLE
from galoppo.table.game.state import SILKS, Actor

MOST_PROFILES = 100
OWNER = "owner"
"""Among a club's hosts, this stands for any device that shows the owner's key."""

Silks = Annotated[int, Field(ge=0, lt=SILKS)]


def keys_of(actor: Actor) -> tuple[str, ...]:
    """Return the keys under which a device hosts. The owner's is the same at every address."""
    return (OWNER, actor.key) if actor.owner else (actor.key,)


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


def stable_led_by(horses: Sequence[str]) -> tuple[Stall, ...]:
    """Return a stable that starts with these horses, and is filled up with the usual ones."""
    taken = set(map(appearance, horses))
    names = [*horses, *(name for name in STABLE if appearance(name) not in taken)]
    return tuple(Stall(name, silks) for silks, name in enumerate(names[: len(STABLE)]))


@dataclass(frozen=True, slots=True)
class FormerName:
    """A name that a member was renamed or merged from. `key` is the phone that it was held on."""

    profile: str
    key: str | None = None


@dataclass(frozen=True, slots=True)
class FormerStall:
    """A name that was this stall's `until` another horse took it."""

    name: str
    stall: int
    until: float


@dataclass(frozen=True, slots=True)
class Club:
    """`stalls` maps each name that a horse has had, as a `name_key`, to its place in `stable`.

    A club that is not `founded` only holds the ladders of a device that plays alone.
    `card_hosts` are the hosts that came in with a card. `former_names` are by `appearance`,
    `former_stalls` are oldest first, and `closed` gives the moment at which each season ended.
    """

    id: str
    name: str
    season: int
    hosts: frozenset[str]
    profiles: dict[str, Profile]
    stable: tuple[Stall, ...]
    stalls: dict[str, int]
    founded: bool = True
    card_hosts: frozenset[str] = frozenset()
    former_names: dict[str, FormerName] = field(default_factory=dict)
    former_stalls: tuple[FormerStall, ...] = ()
    closed: dict[int, float] = field(default_factory=dict)

    def is_host(self, actor: Actor) -> bool:
        return actor.householder or not self.hosts.isdisjoint(keys_of(actor))

    def stall_of(self, horse: str, played: float) -> int | None:
        """Return the stall whose horse ran under this name at that moment."""
        name = name_key(horse)
        then = (it.stall for it in self.former_stalls if it.name == name and played < it.until)
        return next(then, self.stalls.get(name))

    def season_at(self, played: float) -> int:
        open_then = (season for season, closed in self.closed.items() if played <= closed)
        return min(open_then, default=self.season)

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
        """Return a profile that this device holds, or any profile if the device is a host."""
        if self.profile(id_).key != actor.key:
            self.require_host(actor)
        return self.profile(id_)


@dataclass(frozen=True, slots=True)
class Entered:
    """A game that belongs to a club. `meeting` is its rung of the ladder, if it is one.

    `credits` maps a seat's name to a profile, or to `None` once the host has said that it is
    nobody's. `host` is the device that entered the game, if that is a host of the club.
    Profiles have `followed` their seats to other phones up to that step. A `kept` entry stands for
    a game that is not here: its seats are numbered, and its code is no table's.
    """

    code: str
    club: str
    season: int
    played: float
    host: str | None
    meeting: int | None
    credits: dict[str, str | None]
    followed: int = 0
    kept: bool = False
