"""A table's log, which is its numbered steps of events, and the state that replaying it gives."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from galoppo import rules
from galoppo.rules import events as e
from galoppo.rules.applying import apply
from galoppo.rules.ledger import put

from . import events as te
from .luck import after_roll
from .state import NO_SHOUTS, Occupant, Setup, Shouts, TableState, Undo

LoggedEvent = rules.Event | te.TableEvent

# A resend older than this many commands is stopped by its turn, its race or the phase instead.
REMEMBERED_COMMANDS = 500


@dataclass(frozen=True, slots=True)
class Step:
    """The events of one command. `command` is its id, or is empty for the table's own moves."""

    number: int
    events: tuple[LoggedEvent, ...]
    command: str = ""


@dataclass(frozen=True, slots=True)
class Saved:
    """A stored table: its state, the current race's steps, and the step of each recent command."""

    state: TableState
    recent: Sequence[Step]
    commands: Mapping[str, int] = field(default_factory=dict)


def _empty_evening(setup: Setup) -> rules.Evening:
    return rules.Evening(
        setup.course.board,
        setup.house,
        setup.schedina,
        night=setup.night is not None,
        results_only=setup.dice == "results",
    )


def opened(event: te.Opened) -> TableState:
    return TableState(event.setup, _empty_evening(event.setup), event.host, opened_by=event.host)


def _chosen(state: TableState, event: te.EveningChosen) -> TableState:
    """The players stay seated. They get their chips only when the evening begins."""
    setup = replace(
        state.setup,
        course=event.course or state.setup.course,
        house=event.house,
        dice=event.dice,
        schedina=event.schedina,
        tournament_fee=event.tournament_fee,
        horses=event.horses,
    )
    players, ledger = state.evening.players, state.evening.ledger
    evening = replace(_empty_evening(setup), players=players, ledger=ledger)
    return replace(state, setup=setup, evening=evening)


def _with_host_pass(state: TableState, host_pass: str | None, knocks: bool = False) -> TableState:
    """Whoever knocked with the earlier pass is no longer at the door."""
    waiting = tuple(it for it in state.knocks if not it.for_host)
    return replace(state, host_pass=host_pass, host_pass_knocks=knocks, knocks=waiting)


def fold(state: TableState | None, steps: Iterable[Step]) -> TableState:
    """Replay steps from a snapshot, or from the beginning when `state` is `None`."""
    for step in steps:
        if state and step.number != state.step + 1:
            raise ValueError(f"step {state.step + 1} is missing")
        state = replace(state, step=step.number) if state else None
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
    """Return the table's state after these events, which have led to `evening`."""
    for event in events:
        if isinstance(event, e.Rolled):
            state = replace(state, luck=after_roll(state.luck, event), shouts=NO_SHOUTS)
        elif isinstance(event, e.HandedOver) or is_deal_for_this_throw(state, event):
            state = replace(state, shouts=NO_SHOUTS)
        elif isinstance(event, e.Joined) and len(state.seats) < len(evening.players):
            late = state.evening.phase != "gathering"
            state = replace(state, seats=(*state.seats, Occupant(late=late)))
        elif isinstance(event, e.Unseated):
            seats, seat = state.seats, event.player
            state = replace(state, seats=seats[:seat] + seats[seat + 1 :])
        elif isinstance(event, e.SchedinaFilled):
            state = _unsealed(state, (event.schedina.player,))
        elif isinstance(event, e.BettingOpened):
            state = _unsealed(state, range(len(state.seats)))
            state = replace(state, race_step=state.step, added_seconds=0)
        elif isinstance(event, e.Started | e.Ended):
            state = replace(state, undo=(), gate_ready=())
    return replace(state, evening=evening)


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
        sealed_by = old.key or ""  # Nobody may read a bot's schedina.
    return Occupant(
        event.key, event.bot, face=old.face, removed=removed, sealed_by=sealed_by, late=old.late
    )


def is_deal_for_this_throw(state: TableState, event: LoggedEvent) -> bool:
    up = state.evening.race.to_move[:1] if state.evening.race else ()
    return isinstance(event, e.DealStruck) and any(it.horse in up for it in event.clauses)


def after_table_event(state: TableState, event: te.TableEvent) -> TableState:
    match event:
        case te.EveningChosen():
            return _chosen(state, event)
        case te.SeatGiven(player):
            seats = put(state.seats, player, _given(state, event))
            knocks = tuple(it for it in state.knocks if it.key != event.key)
            return replace(state, seats=seats, knocks=knocks)
        case te.Knocked(knock):
            kept = (it for it in state.knocks if it.key != knock.key)
            return replace(state, knocks=(*kept, knock))
        case te.KnockAnswered(number, yes):
            refused = (replace(it, refused=True) for it in state.knocks if it.number == number)
            kept = (it for it in state.knocks if it.number != number)
            return replace(state, knocks=(*kept, *(() if yes else refused)))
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
        case te.HostGiven(key, as_opener=as_opener):
            opened_by = key if as_opener else state.opened_by
            return replace(_with_host_pass(state, None), host=key, opened_by=opened_by)
        case te.HostPassIssued(host_pass):
            return _with_host_pass(state, host_pass, event.knocks)
        case te.ProgrammeSet(programme, horses, races):
            house = replace(state.setup.house, races=races or state.setup.house.races)
            horses = horses or state.setup.horses
            setup = replace(state.setup, night=programme, horses=horses, house=house)
            return replace(state, setup=setup, evening=replace(state.evening, house=house))
        case te.CountdownExtended(seconds):
            return replace(state, added_seconds=state.added_seconds + seconds)
        case te.SettingsChanged(settings):
            added = state.added_seconds if settings.countdown == state.settings.countdown else 0
            return replace(state, settings=settings, added_seconds=added)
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
        case (
            te.Opened()
            | te.SecretRevealed()
            | te.Hurried()
            | te.CorrectionsCounted()
            | te.GuestHadGo()
        ):
            return state


def without_voided(steps: Iterable[Step]) -> list[LoggedEvent]:
    """Return all the log's events, except the rules' events that a correction has cancelled."""
    kept: list[tuple[int, LoggedEvent]] = []
    for step in steps:
        for event in step.events:
            if isinstance(event, te.Corrected):
                since = event.since
                kept = [
                    (at, old) for at, old in kept if at < since or isinstance(old, te.TableEvent)
                ]
            kept.append((step.number, event))
    return [event for _, event in kept]
