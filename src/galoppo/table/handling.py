"""Who may do what. Every request from a device passes through `handle`."""

from dataclasses import replace
from typing import assert_never

from galoppo import rules
from galoppo.rules import Refusal
from galoppo.rules.events import RacesAdded
from galoppo.rules.refusal import require_whole
from galoppo.rules.running import is_decided

from . import events as te
from . import requests as r
from .state import Actor, Dice, Occupant, TableState, hashed
from .transaction import Transaction

LONGEST_COUNTDOWN = 600


def handle(tx: Transaction, actor: Actor, request: r.Request, host_gone: bool = False) -> None:
    """Work the request out on `tx`, or raise `Refusal`."""
    state = tx.state
    match request:
        case r.Throw() | r.TypeRoll() | rules.GiveResult() | r.RunRest() | rules.Start():
            if state.settings.paused:
                raise Refusal("paused")
            _race(tx, actor, request)
        case r.Sit() | r.SetBot() | r.Remove() | r.IssuePass() | r.UsePass() | r.TakeSeat():
            _seating(tx, actor, request)
        case rules.ComeBack():
            if actor.key != state.host:
                _require_seat(state, actor, request.player)
            tx.play(request)
        case rules.NextRace():
            _require_seated(state, actor)
            tx.play(request)
        case r.TakeHost():
            _take_host(tx, actor, host_gone)
        case r.PassHost() | r.Adjust() | r.CloseBets() | r.Correct():
            _require_host(state, actor)
            _hosting(tx, request)
        case rules.Begin() | rules.OpenTournament() | rules.AddRaces() | rules.End():
            _require_host(state, actor)
            tx.play(request)
        case _:
            _require_seat(state, actor, request.player)
            tx.play(request)
    tx.close_if_ready()


def _occupant(state: TableState, player: int) -> Occupant:
    if not 0 <= player < len(state.seats):
        raise Refusal("no_such_player")
    return state.seats[player]


def _require_host(state: TableState, actor: Actor) -> None:
    if actor.key != state.host:
        raise Refusal("host_only")


def _require_seated(state: TableState, actor: Actor) -> None:
    if not state.knows(actor.key):
        raise Refusal("seated_only")


def _require_seat(state: TableState, actor: Actor, player: int) -> None:
    occupant = _occupant(state, player)
    if occupant.key != actor.key:
        raise Refusal("not_your_seat", player=state.evening.players[player].name)
    if occupant.bot:
        raise Refusal("bot_in_seat", player=state.evening.players[player].name)


def _require_dice(state: TableState, dice: Dice) -> None:
    if state.setup.dice != dice:
        raise Refusal(f"dice_{state.setup.dice}")


def _require_roller(state: TableState, actor: Actor, player: int | None) -> None:
    if player is None:
        _require_host(state, actor)
    else:
        _require_seat(state, actor, player)


def _race(
    tx: Transaction,
    actor: Actor,
    request: r.Throw | r.TypeRoll | rules.GiveResult | r.RunRest | rules.Start,
) -> None:
    state = tx.state
    match request:
        case r.Throw(turn, salt, player):
            _require_dice(state, "digital")
            _require_roller(state, actor, player)
            tx.throw(player, turn, salt, by_host=player is None)
        case r.TypeRoll(turn, faces, player):
            _require_dice(state, "real")
            _require_roller(state, actor, player)
            tx.record(te.Typed())
            tx.play(rules.Roll(faces, player, turn))
        case rules.GiveResult():
            _require_dice(state, "results")
            _require_host(state, actor)
            if state.evening.phase == "gate":
                raise Refusal("phase_gate")  # starting is what makes the last race's result final
            tx.record(te.Typed())
            tx.play(request)
        case r.RunRest():
            _require_dice(state, "digital")
            _require_seated(state, actor)
            if state.evening.phase == "racing" and not is_decided(state.evening):
                _require_host(state, actor)
            tx.record(te.Hurried())
            tx.throw(by_host=True)
            while tx.state.evening.phase == "racing" and not tx.dry:
                tx.throw(by_host=True)
        case rules.Start():
            _require_seated(state, actor)
            tx.play(request)


def _seating(
    tx: Transaction,
    actor: Actor,
    request: r.Sit | r.SetBot | r.Remove | r.IssuePass | r.UsePass | r.TakeSeat,
) -> None:
    state = tx.state
    match request:
        case r.Sit(name, bot):
            if bot:
                _require_host(state, actor)
            elif state.settings.locked and actor.key != state.host:
                raise Refusal("table_locked")
            tx.play(rules.Join(name))
            tx.record(te.SeatGiven(len(state.seats), None if bot else actor.key, bot))
        case r.SetBot(player, bot):
            key, seat_pass = _occupant(state, player).key, state.seats[player].seat_pass
            if key != actor.key:
                _require_host(state, actor)
            tx.record(te.SeatGiven(player, key if bot else key or actor.key, bot))
            if seat_pass:  # a bot may stand in while its player looks for another phone
                tx.record(te.PassIssued(player, seat_pass))
        case r.Remove(player):
            _require_host(state, actor)
            bot = _occupant(state, player).bot
            if state.evening.players[player].staying:
                tx.play(rules.Leave(player))
            if state.evening.phase != "gathering":
                # A bot plays out their dice, so that the race does not wait for them.
                tx.record(te.SeatGiven(player, None, bot or "careful"))
        case r.IssuePass(player, seat_pass):
            if _occupant(state, player).key != actor.key:
                _require_host(state, actor)
            tx.record(te.PassIssued(player, hashed(seat_pass)))
        case r.UsePass(seat_pass):
            passes = [occupant.seat_pass for occupant in state.seats]
            if hashed(seat_pass) not in passes:
                raise Refusal("pass_spent")
            tx.record(te.SeatGiven(passes.index(hashed(seat_pass)), actor.key, None))
        case r.TakeSeat(player):
            _require_host(state, actor)
            _occupant(state, player)
            tx.record(te.SeatGiven(player, actor.key, None))


def _take_host(tx: Transaction, actor: Actor, host_gone: bool) -> None:
    state = tx.state
    if actor.owner:
        # A game on one screen is being reopened in another browser, so its seats come along.
        # Where there are phones, the last host's seat is that person's own.
        for seat in () if state.setup.phones else state.seats_of(state.host):
            tx.record(te.SeatGiven(seat, actor.key, state.seats[seat].bot))
    else:
        _require_seated(state, actor)
        if not host_gone:
            raise Refusal("host_present")
    tx.record(te.HostGiven(actor.key))


def _hosting(tx: Transaction, request: r.PassHost | r.Adjust | r.CloseBets | r.Correct) -> None:
    state = tx.state
    match request:
        case r.PassHost(player):
            occupant = _occupant(state, player)
            if occupant.key is None or occupant.bot:
                raise Refusal("bot_in_seat", player=state.evening.players[player].name)
            tx.record(te.HostGiven(occupant.key))
        case r.Adjust():
            if request.countdown is not None:
                require_whole(request.countdown, 0, LONGEST_COUNTDOWN, "countdown_range")
            asked = {key: getattr(request, key) for key in state.settings.__dataclass_fields__}
            changes = {key: value for key, value in asked.items() if value is not None}
            tx.record(te.SettingsChanged(replace(state.settings, **changes)))
        case r.CloseBets():
            tx.close_betting()
        case r.Correct(step):
            _correct(tx, step)
        case _:
            assert_never(request)


def _correct(tx: Transaction, step: int) -> None:
    state, before = tx.state, tx.state.evening
    if state.setup.dice == "digital":
        raise Refusal("digital_rolls_stand")
    if not state.undo or state.undo[-1].step != step:
        raise Refusal("nothing_to_correct")
    tx.record(te.Corrected(step))
    # Who has come or gone since then has nothing to do with the mistake, so it still holds.
    for seat, player in enumerate(before.players):
        if seat == len(tx.state.evening.players):
            tx.play(rules.Join(player.name))
        if player.staying != tx.state.evening.players[seat].staying:
            tx.play(rules.ComeBack(seat) if player.staying else rules.Leave(seat))
    if before.races != tx.state.evening.races:
        tx.restate((RacesAdded(before.races),))
