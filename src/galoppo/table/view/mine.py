"""The part of the view that differs from one device to the next."""

from dataclasses import dataclass

from galoppo.rules.schedina import Schedina
from galoppo.table.game import permissions
from galoppo.table.game.programme import ListedGuest
from galoppo.table.game.roles import Situation
from galoppo.table.game.state import Actor, Knocking, TableState


@dataclass(frozen=True, slots=True)
class AtTheDoor:
    """A device asks for the seat, or the `guest`'s place, of `name`. `number` identifies it.

    With `for_host`, it asks for the host's role instead.
    """

    number: int
    name: str
    guest: bool
    removed: bool
    refused: bool
    for_host: bool


@dataclass(frozen=True, slots=True)
class Mine:
    """`knock` is this device's own, and `knocks` are those that it may answer."""

    seats: tuple[int, ...]
    host: bool
    owner: bool
    schedine: tuple[Schedina, ...]
    playing: tuple[int, ...]
    may: tuple[permissions.Action, ...]
    seat_actions: tuple[tuple[permissions.SeatAction, ...], ...]
    rolls_for_others: bool
    removed: tuple[int, ...]
    knock: AtTheDoor | None
    knocks: tuple[AtTheDoor, ...]
    guest_list: tuple[ListedGuest, ...]


def mine_of(state: TableState, now: Situation, actor: Actor) -> Mine:
    seats, hosting, night = state.seats_of(actor.key), actor.key == state.host, state.setup.night
    readable = [seat for seat in seats if state.seats[seat].sealed_by in (None, actor.key)]
    may = permissions.offered(now, actor)
    unanswered = (it for it in state.knocks if "answer_knock" in may and not it.refused)
    return Mine(
        seats=seats,
        host=hosting,
        owner=actor.owner,
        schedine=tuple(
            it for it in state.evening.seen_by(readable).book.schedine if it.player in seats
        ),
        playing=now.playing(actor),
        may=may,
        seat_actions=permissions.offered_by_seat(now, actor),
        rolls_for_others=permissions.rolls_for_others(now, actor),
        removed=tuple(seat for seat, at in enumerate(state.seats) if at.removed == actor.key),
        knock=next((_shown(it) for it in state.knocks if it.key == actor.key), None),
        knocks=tuple(map(_shown, unanswered)),
        guest_list=night.guests if night and hosting else (),
    )


def _shown(knock: Knocking) -> AtTheDoor:
    return AtTheDoor(
        knock.number, knock.name, knock.guest, knock.removed, knock.refused, knock.for_host
    )
