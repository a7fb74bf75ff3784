"""Whose seat each one is. People sit down by name, as at any table, and the name finds them."""

from dataclasses import dataclass

from galoppo.rules.names import appearance
from galoppo.table.state import TableState

from .members import Club, Entered, Profile


@dataclass(frozen=True, slots=True)
class Recognised:
    """`claim` is the profile of this name, where another phone holds it.

    `phone` is the seat's device, unless that is a host's, which plays for anybody.
    """

    name: str
    person: bool
    phone: str | None
    profile: Profile | None = None
    claim: Profile | None = None


def recognise(club: Club, entered: Entered, state: TableState) -> list[Recognised]:
    """A seat that is neither credited nor recognised is a passing guest's."""
    credited = set(entered.credits.values())
    free = {appearance(p.name): p for p in club.profiles.values() if p.id not in credited}
    seats = []
    for player, occupant in zip(state.evening.players, state.seats, strict=True):
        name, key = player.name, occupant.key
        phone = None if key in club.hosts or key == entered.host else key
        profile = claim = None
        if name in entered.credits:
            profile = club.profiles.get(entered.credits[name] or "")
        elif key and (named := free.pop(appearance(name), None)):
            trusted = phone is None or named.key in (None, phone)
            profile, claim = (named, None) if trusted else (None, named)
        seats.append(Recognised(name, key is not None or not occupant.bot, phone, profile, claim))
    return seats
