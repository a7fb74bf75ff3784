"""The roles that a device can have at a table, and the facts that they depend on."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from galoppo.rules.entries import taking_entries
from galoppo.rules.evening import Phase, Player
from galoppo.rules.running import is_decided
from galoppo.rules.tickets import sale_is_open

from .guest_log import Guest, Guests
from .state import Actor, Dice, Knocking, Occupant, TableState

HostStatus = Literal["online", "away", "gone"]
"""A host who is `gone` has been away for long enough to be replaced."""


@dataclass(frozen=True, slots=True)
class Situation:
    """This holds all that permissions depend on. While it stays equal, no offer changes.

    The offers say nothing of what a guest may do, so they are made without the `guests`.
    """

    host: str
    host_status: HostStatus
    opened_by: str
    invited: tuple[str, ...]
    knocks: tuple[Knocking, ...]
    seats: tuple[Occupant, ...]
    players: tuple[Player, ...]
    phase: Phase
    dice: Dice
    paused: bool
    locked: bool
    decided: bool
    correctable: bool
    has_races_left: bool
    sells_schedine: bool
    sells_tickets: bool
    has_tournament: bool
    takes_entries: bool
    night: bool
    counts_down: bool
    guests: Guests | None

    @classmethod
    def of(
        cls, state: TableState, host: HostStatus = "online", guests: Guests | None = None
    ) -> "Situation":
        evening, settings = state.evening, state.settings
        return cls(
            host=state.host,
            host_status=host,
            opened_by=state.opened_by,
            invited=state.setup.invited,
            knocks=state.knocks,
            seats=state.seats,
            players=evening.players,
            phase=evening.phase,
            dice=state.setup.dice,
            paused=settings.paused,
            locked=settings.locked,
            decided=is_decided(evening),
            correctable=bool(state.undo),
            has_races_left=evening.has_races_left,
            sells_schedine=evening.sells_schedine,
            sells_tickets=sale_is_open(evening),
            has_tournament=evening.tournament is not None,
            takes_entries=taking_entries(evening) is not None,
            night=evening.night,
            counts_down=settings.countdown > 0,
            guests=guests,
        )

    def concerns(self, actor: Actor) -> bool:
        """Return whether this device may be offered anything that an onlooker is not."""
        key = actor.key
        return (
            actor.owner
            or key in (self.host, self.opened_by, *self.invited)
            or any(key in (at.key, at.removed) for at in self.seats)
            or any(knock.key == key for knock in self.knocks)
        )

    def guest(self, actor: Actor) -> Guest | None:
        """Return the guest of this device, even one who has been removed."""
        if self.guests is None or actor.key not in self.guests.by_key:
            return None
        return self.guests.by_number[self.guests.by_key[actor.key]]

    def playing(self, actor: Actor) -> tuple[int, ...]:
        """Return the device's seats that a person is playing now."""
        own = [seat for seat, at in enumerate(self.seats) if at.key == actor.key and not at.bot]
        return tuple(seat for seat in own if self.players[seat].present)


# A role returns the code of the refusal, or None if the device has that role. Its last argument is
# the number of the seat or the guest that the request is for.
Role = Callable[[Situation, Actor, int | None], str | None]


def anyone(now: Situation, actor: Actor, seat: int | None) -> str | None:
    return None


def the_host(now: Situation, actor: Actor, seat: int | None) -> str | None:
    return None if actor.key == now.host else "host_only"


def seated(now: Situation, actor: Actor, seat: int | None) -> str | None:
    """Allow the host and the players. While the host is away, allow only trusted players."""
    if actor.key == now.host:
        return None
    if not any(occupant.key == actor.key for occupant in now.seats):
        return "seated_only"
    return None if now.host_status == "online" or is_trusted(now, actor) else "host_only"


def is_trusted(now: Situation, actor: Actor) -> bool:
    """At home everybody is trusted. In public, only the opener and the first players are."""
    if not actor.public or actor.key == now.opened_by:
        return True
    began_with = (at.key for at in now.seats if not at.late and now.phase != "gathering")
    return actor.key in began_with


def own_seat(now: Situation, actor: Actor, seat: int | None) -> str | None:
    if seat is None or not 0 <= seat < len(now.seats):
        return "no_such_player"
    if now.seats[seat].key != actor.key:
        return "not_your_seat"
    return "bot_in_seat" if now.seats[seat].bot else None


def roller(now: Situation, actor: Actor, seat: int | None) -> str | None:
    if seat is not None:
        return own_seat(now, actor, seat)
    guest = now.guest(actor)
    if now.night and guest:
        return "not_your_go" if guest.removed and actor.key != now.host else None
    return the_host(now, actor, seat)


def holder_or_host(now: Situation, actor: Actor, seat: int | None) -> str | None:
    """Allow the host, and the seat's own device even while a bot plays for it."""
    code = own_seat(now, actor, seat)
    if code == "not_your_seat":
        return the_host(now, actor, seat)
    return None if code == "bot_in_seat" else code


def returner(now: Situation, actor: Actor, seat: int | None) -> str | None:
    code = holder_or_host(now, actor, seat)
    return "not_your_seat" if code == "host_only" else code


def newcomer(now: Situation, actor: Actor, seat: int | None) -> str | None:
    """Somebody who was removed cannot come in again under a new name, with fresh chips."""
    if actor.key == now.host:
        return None
    if any(occupant.removed == actor.key for occupant in now.seats):
        return "player_removed"
    if (guest := now.guest(actor)) and guest.removed:
        return "guest_removed"
    return "table_locked" if now.locked and actor.key not in now.invited else None


def doorkeeper(now: Situation, actor: Actor, seat: int | None) -> str | None:
    """Allow the host, and also the owner, since it may be the host's new phone that knocks."""
    return None if actor.owner else the_host(now, actor, seat)


def staff(now: Situation, actor: Actor, seat: int | None) -> str | None:
    guest = now.guest(actor)
    return None if actor.key == now.host or (guest and guest.steward) else "steward_only"


def own_guest(now: Situation, actor: Actor, number: int | None) -> str | None:
    """Allow a guest's own device. The host and stewards act only for a guest without a phone."""
    guests = now.guests.by_number if now.guests else []
    if number is None or not 0 <= number < len(guests):
        return "no_such_player"
    if guests[number].key is None:
        return staff(now, actor, number)
    return None if guests[number].key == actor.key else "not_your_seat"


def may_run_rest(now: Situation, actor: Actor, seat: int | None) -> str | None:
    """Allow the host to run the rest of a race, and any player once the race is decided."""
    still_open = now.phase == "racing" and not now.decided
    return seated(now, actor, seat) or (the_host(now, actor, seat) if still_open else None)


def next_host(now: Situation, actor: Actor, seat: int | None) -> str | None:
    if actor.owner:
        return None
    if now.night:  # A race night waits for days without its host, and its guests are strangers.
        if actor.key != now.opened_by:
            return "owner_only"
        return "host_present" if now.host_status == "online" else None
    if not is_trusted(now, actor):
        return "newcomer_cannot_host"
    opener = actor.public and actor.key == now.opened_by
    code = None if opener else seated(now, actor, seat)
    return code or (None if now.host_status == "gone" else "host_present")
