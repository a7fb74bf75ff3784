"""What a viewer may see. Everything that leaves a table comes through here.

The secrets are keys and passes, the dice secret of an unfinished race, and sealed schedine.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, cast, get_args

from galoppo import rules
from galoppo.bots import Character
from galoppo.rules import events as e
from galoppo.rules.copying import changed
from galoppo.rules.schedina import Schedina

from . import dice, permissions
from . import events as te
from .log import LoggedEvent
from .state import Actor, TableState


@dataclass(frozen=True, slots=True)
class Committed:
    """The hash of the secret that this race's dice and lots will come from."""

    hash: str
    type: Literal["committed"] = "committed"


@dataclass(frozen=True, slots=True)
class SeatChanged:
    player: int
    bot: Character | None
    how: te.Handing | None = None
    type: Literal["seat_changed"] = "seat_changed"


@dataclass(frozen=True, slots=True)
class HostChanged:
    player: int | None = None
    type: Literal["host_changed"] = "host_changed"


_Open = te.SettingsChanged | te.SecretRevealed | te.Corrected | te.Hurried | te.Rematched
_Show = te.FaceSet | te.GateReadySet | te.DiceCalled | te.DiceKept
PublicEvent = rules.Event | _Open | _Show | Committed | SeatChanged | HostChanged
_PUBLIC = frozenset(get_args(PublicEvent))


@dataclass(slots=True)
class Mine:
    """The part of the view that differs from one device to the next."""

    seats: tuple[int, ...]
    host: bool
    owner: bool
    schedine: tuple[Schedina, ...]
    playing: tuple[int, ...]
    may: tuple[permissions.Action, ...]
    seat_actions: tuple[tuple[permissions.SeatAction, ...], ...]
    rolls_for_others: bool
    removed: tuple[int, ...]


def public(events: Iterable[LoggedEvent]) -> tuple[PublicEvent, ...]:
    """The events as anyone may see them. A kind of event that is not named here stays private."""
    shown: list[PublicEvent] = []
    for event in events:
        if type(event) is e.SchedinaFilled:
            shown.append(e.SchedinaFilled(Schedina(event.schedina.player)))
        elif type(event) in _PUBLIC:
            shown.append(cast(PublicEvent, event))
        elif isinstance(event, te.SecretDrawn):
            shown.append(Committed(dice.commitment(event.secret)))
        elif isinstance(event, te.SeatGiven):
            shown.append(SeatChanged(event.player, event.bot, event.how))
        elif isinstance(event, te.HostGiven):
            shown.append(HostChanged(event.player))
    return tuple(shown)


def visible(state: TableState) -> TableState:
    """The state that the public view is built from: no schedina's picks until betting closes."""
    evening = state.evening.seen_by(())
    return state if evening is state.evening else changed(state, evening=evening)


def mine(state: TableState, now: permissions.Situation, actor: Actor) -> Mine:
    seats = state.seats_of(actor.key)
    readable = [seat for seat in seats if state.seats[seat].sealed_by in (None, actor.key)]
    slips = tuple([s for s in state.evening.seen_by(readable).book.schedine if s.player in seats])
    removed = tuple([seat for seat, at in enumerate(state.seats) if at.removed == actor.key])
    hosting, offered = actor.key == state.host, permissions.offered(now, actor)
    return Mine(seats, hosting, actor.owner, slips, now.playing(actor), *offered, removed)
