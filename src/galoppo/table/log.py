"""The log is the game: numbered steps of events, and the state that they fold into."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import get_args

from galoppo import rules
from galoppo.rules import events as e
from galoppo.rules.copying import changed
from galoppo.rules.facts import apply
from galoppo.rules.ledger import put

from . import events as te
from .hands import after_roll
from .state import NO_SHOUTS, Occupant, Shouts, TableState, Undo

LoggedEvent = rules.Event | te.TableEvent
_TABLE_EVENTS = frozenset(get_args(te.TableEvent))


@dataclass(slots=True)
class Step:
    """All that one command caused. `command` is its id, or empty for the table's own moves."""

    number: int
    events: tuple[LoggedEvent, ...]
    command: str = ""


@dataclass(frozen=True, slots=True)
class Saved:
    """A table as read back: its state, the current race's steps, and recent commands' steps."""

    state: TableState
    recent: Sequence[Step]
    commands: Mapping[str, int] = field(default_factory=dict)


def opened(event: te.Opened) -> TableState:
    setup = event.setup
    night = setup.night is not None
    evening = rules.Evening(setup.course.board, setup.house, setup.schedina, night=night)
    return TableState(setup, evening, event.host)


def fold(state: TableState | None, steps: Iterable[Step]) -> TableState:
    """Replay steps from a snapshot, or from the beginning when `state` is `None`."""
    for step in steps:
        if state and step.number != state.step + 1:
            raise ValueError(f"step {state.step + 1} is missing")
        state = changed(state, step=step.number) if state else None
        for event in step.events:
            if isinstance(event, te.Opened):
                state = opened(event)
            elif state is None:
                raise ValueError("the log does not begin with the table's opening")
            elif isinstance(event, te.TableEvent):
                state = after_table_event(state, event)
            else:
                state = after_rules_events(state, apply(state.evening, event), (event,))
    if state is None:
        raise ValueError("the log is empty")
    return state


def after_rules_events(
    state: TableState, evening: rules.Evening, events: Iterable[rules.Event]
) -> TableState:
    """The table once its evening has moved on by these events."""
    luck = state.luck
    for event in events:
        if type(event) in (e.Rolled, e.HandedOver, e.DealStruck):
            if type(event) is e.Rolled:
                luck = after_roll(luck, event)
            if (state.shouts.callers or state.shouts.refused) and _ends_shouts(state, event):
                state = changed(state, shouts=NO_SHOUTS)
        elif type(event) is e.Joined and len(state.seats) < len(evening.players):
            state = changed(state, seats=(*state.seats, Occupant()))
        elif type(event) is e.Unseated:
            seats, seat = state.seats, event.player
            state = changed(state, seats=seats[:seat] + seats[seat + 1 :])
        elif type(event) is e.SchedinaFilled:
            state = _unsealed(state, (event.schedina.player,))
        elif type(event) is e.BettingOpened:
            state = changed(_unsealed(state, range(len(state.seats))), race_step=state.step)
        elif type(event) in (e.Started, e.Ended):
            state = changed(state, undo=(), gate_ready=())
    return changed(state, evening=evening, luck=luck)


def _unsealed(state: TableState, players: Iterable[int]) -> TableState:
    for player in players:
        if state.seats[player].sealed_by is not None:
            occupant = replace(state.seats[player], sealed_by=None)
            state = replace(state, seats=put(state.seats, player, occupant))
    return state


def _given(state: TableState, event: te.SeatGiven) -> Occupant:
    old = state.seats[event.player]
    removed, sealed_by = None if event.key else old.key or old.removed, old.sealed_by
    if event.how == "taken" and sealed_by is None:
        sealed_by = old.key or ""  # a bot's schedina is nobody's to read
    return Occupant(event.key, event.bot, face=old.face, removed=removed, sealed_by=sealed_by)


def _ends_shouts(state: TableState, event: rules.Event) -> bool:
    """Whether the throw that was shouted for is made, or has a new holder."""
    race = state.evening.race
    if isinstance(event, e.DealStruck) and race:
        return any(clause.horse in race.to_move[:1] for clause in event.clauses)
    return True


def after_table_event(state: TableState, event: te.TableEvent) -> TableState:
    match event:
        case te.SeatGiven(player):
            return replace(state, seats=put(state.seats, player, _given(state, event)))
        case te.FaceSet(player, face):
            occupant = replace(state.seats[player], face=face)
            return replace(state, seats=put(state.seats, player, occupant))
        case te.GateReadySet(player, ready):
            others = tuple(seat for seat in state.gate_ready if seat != player)
            return replace(state, gate_ready=(*others, player) if ready else others)
        case te.DiceCalled(player):
            shouts = state.shouts
            return replace(state, shouts=Shouts((*shouts.callers, player), shouts.refused))
        case te.DiceKept():
            return replace(state, shouts=Shouts((), state.shouts.refused + state.shouts.callers))
        case te.PassIssued(player, seat_pass, with_host):
            occupant = replace(state.seats[player], seat_pass=seat_pass, pass_with_host=with_host)
            return replace(state, seats=put(state.seats, player, occupant))
        case te.HostGiven(key):
            return replace(state, host=key, host_pass=None)
        case te.HostPassIssued(host_pass):
            return replace(state, host_pass=host_pass)
        case te.ProgrammeSet(programme, horses):
            setup = replace(state.setup, night=programme, horses=horses or state.setup.horses)
            return replace(state, setup=setup)
        case te.GuestHadGo() | te.CountdownExtended():
            return state
        case te.SettingsChanged(settings):
            return replace(state, settings=settings)
        case te.SecretDrawn(secret):
            return replace(state, secret=secret)
        case te.Typed():
            return replace(state, undo=(*state.undo, Undo(state.step, state.evening, state.luck)))
        case te.Corrected():
            last, undo = state.undo[-1], state.undo[:-1]
            return replace(
                state,
                evening=last.evening,
                undo=undo,
                luck=last.luck,
                shouts=NO_SHOUTS,
                gate_ready=(),
            )
        case te.Rematched(code):
            return replace(state, rematch=code)
        case te.Opened() | te.SecretRevealed() | te.Hurried() | te.CorrectionsCounted():
            return state


def without_voided(steps: Iterable[Step]) -> list[LoggedEvent]:
    """The whole log without the rules' events that a correction has voided."""
    kept: list[tuple[int, LoggedEvent]] = []
    for step in steps:
        for event in step.events:
            if isinstance(event, te.Corrected):
                kept = [
                    (at, old) for at, old in kept if at < event.since or type(old) in _TABLE_EVENTS
                ]
            kept.append((step.number, event))
    return [event for _, event in kept]
