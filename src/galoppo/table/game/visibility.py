"""What a device may see. Everything that leaves a table comes through here.

The secrets are keys and passes, the dice secret of an unfinished race, and sealed schedine.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from galoppo import rules
from galoppo.bots import Character
from galoppo.rules import events as e
from galoppo.rules.schedina import Schedina

from . import dice
from . import events as te
from .log import LoggedEvent
from .state import TableState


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


def public(events: Iterable[LoggedEvent]) -> tuple[PublicEvent, ...]:
    """Return the events as anyone may see them. A kind that is not named here stays private."""
    shown: list[PublicEvent] = []
    for event in events:
        if isinstance(event, e.SchedinaFilled):
            shown.append(e.SchedinaFilled(Schedina(event.schedina.player)))
        elif isinstance(event, PublicEvent):
            shown.append(event)
        elif isinstance(event, te.SecretDrawn):
            shown.append(Committed(dice.commitment(event.secret)))
        elif isinstance(event, te.SeatGiven):
            shown.append(SeatChanged(event.player, event.bot, event.how))
        elif isinstance(event, te.HostGiven):
            shown.append(HostChanged(event.player))
    return tuple(shown)


def visible(state: TableState) -> TableState:
    """Return the state without the schedine's picks, which are secret until betting closes."""
    evening = state.evening.seen_by(())
    return state if evening is state.evening else replace(state, evening=evening)
