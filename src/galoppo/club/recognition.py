"""Matching a table's seats to a club's profiles, by the names that people sat down with."""

from dataclasses import dataclass

from galoppo.rules.names import appearance
from galoppo.table.game.state import TableState

from .members import Club, Entered, Profile


@dataclass(frozen=True, slots=True)
class Recognised:
    """`claim` is the profile with this seat's name, if another phone holds that profile.

    `phone` is the seat's device. It is None for a host's device, on which anybody may play.
    """

    name: str
    person: bool
    phone: str | None
    profile: Profile | None = None
    claim: Profile | None = None


def recognise(club: Club, entered: Entered, state: TableState) -> list[Recognised]:
    """Match each seat to a profile. A seat that gets none belongs to somebody who is no member."""
    credited = set(entered.credits.values())
    free = {appearance(p.name): p for p in club.profiles.values() if p.id not in credited}
    # A member's present name comes before anybody's former one.
    seated = {appearance(player.name) for player in state.evening.players}
    credited |= {profile.id for name, profile in free.items() if name in seated}
    present = {appearance(profile.name) for profile in club.profiles.values()}
    seats = []
    for player, occupant in zip(state.evening.players, state.seats, strict=True):
        name, key = player.name, occupant.key
        phone = None if key in club.hosts or key == entered.host else key
        profile = claim = None
        if name in entered.credits:
            profile = club.profiles.get(entered.credits[name] or "")
        elif key:
            named, former = free.pop(appearance(name), None), None
            if appearance(name) not in present:
                former = club.former_names.get(appearance(name))
            if former and former.profile not in credited:
                named = club.profiles.get(former.profile)
                credited.add(former.profile)
            if named:
                phones = (None, named.key, former and former.key)
                trusted = named.key is None or phone in phones
                profile, claim = (named, None) if trusted else (None, named)
        seats.append(Recognised(name, key is not None or not occupant.bot, phone, profile, claim))
    return seats
