"""What each request from a device does, once `permissions` has let it through."""

from dataclasses import replace

from galoppo import rules
from galoppo.rules import Refusal
from galoppo.rules.draft import Draft
from galoppo.rules.events import RacesAdded
from galoppo.rules.refusal import require_whole

from . import events as te
from . import permissions, shouts
from . import requests as r
from .state import Actor, Occupant, TableState, hashed
from .transaction import Transaction

LONGEST_COUNTDOWN = 600


def handle(tx: Transaction, actor: Actor, request: r.Request, host_gone: bool = False) -> None:
    """Work the request out on `tx`, or raise `Refusal`."""
    permissions.require(tx.state, actor, request, host_gone)
    match request:
        case r.Throw(turn, salt, player):
            tx.throw(player, turn, salt, by_host=player is None)
        case r.TypeRoll(turn, faces, player):
            tx.record(te.Typed())
            tx.play(rules.Roll(faces, player, turn))
        case rules.GiveResult():
            if tx.state.evening.phase == "gate":
                raise Refusal("phase_gate")  # starting is what makes the last race's result final
            tx.record(te.Typed())
            tx.play(request)
        case r.RunRest():
            tx.run_rest()
        case r.SetFace(player, face):
            _set_face(tx, player, face)
        case r.GateReady(player, ready):
            _gate_ready(tx, player, ready)
        case r.CallDice(player, turn):
            shouts.call(tx, player, turn)
        case r.KeepDice(player, turn):
            shouts.keep(tx, player, turn)
        case rules.OpenTournament():
            tx.play(request)
            for seat in tx.state.evening.book.ready:  # they have had no chance to enter
                tx.play(rules.Ready(seat, False))
        case r.Sit() | r.SetBot() | r.Remove() | r.IssuePass() | r.UsePass() | r.TakeSeat():
            _seating(tx, actor, request)
        case r.TakeHost():
            _take_host(tx, actor)
        case r.PassHost(player):
            _pass_host(tx, player)
        case r.Adjust():
            _adjust(tx, request)
        case r.CloseBets():
            tx.close_betting()
        case r.Correct(step):
            _correct(tx, step)
        case _:
            tx.play(request)
    tx.close_if_ready()


def _occupant(state: TableState, player: int) -> Occupant:
    if not 0 <= player < len(state.seats):
        raise Refusal("no_such_player")
    return state.seats[player]


def _seating(
    tx: Transaction,
    actor: Actor,
    request: r.Sit | r.SetBot | r.Remove | r.IssuePass | r.UsePass | r.TakeSeat,
) -> None:
    state = tx.state
    match request:
        case r.Sit(name, bot, face):
            tx.play(rules.Join(name))
            tx.record(te.SeatGiven(len(state.seats), None if bot else actor.key, bot))
            tx.choose_face(len(state.seats), face)
        case r.SetBot(player, bot):
            key, seat_pass = state.seats[player].key, state.seats[player].seat_pass
            tx.record(te.SeatGiven(player, key if bot else key or actor.key, bot))
            if seat_pass:  # a bot may stand in while its player looks for another phone
                tx.record(te.PassIssued(player, seat_pass))
        case r.Remove(player):
            bot = _occupant(state, player).bot
            if state.evening.players[player].staying:
                tx.play(rules.Leave(player))
            if state.evening.phase != "gathering":
                # A bot plays out their dice, so that the race does not wait for them.
                tx.record(te.SeatGiven(player, None, bot or "careful"))
        case r.IssuePass(player, seat_pass):
            tx.record(te.PassIssued(player, hashed(seat_pass)))
        case r.UsePass(seat_pass):
            passes = [occupant.seat_pass for occupant in state.seats]
            if hashed(seat_pass) not in passes:
                raise Refusal("pass_spent")
            tx.record(te.SeatGiven(passes.index(hashed(seat_pass)), actor.key, None))
        case r.TakeSeat(player):
            _occupant(state, player)
            tx.record(te.SeatGiven(player, actor.key, None))


def _set_face(tx: Transaction, player: int, face: int) -> None:
    Draft(tx.state.evening).require_present(player)
    for seat, occupant in enumerate(tx.state.seats):
        if seat != player and occupant.face == face:
            raise Refusal("face_taken", player=tx.state.evening.players[seat].name)
    tx.record(te.FaceSet(player, face))


def _gate_ready(tx: Transaction, player: int, ready: bool) -> None:
    checks = Draft(tx.state.evening)
    checks.require_phase("gate")
    checks.require_present(player)
    tx.record(te.GateReadySet(player, ready))


def _take_host(tx: Transaction, actor: Actor) -> None:
    state = tx.state
    # The owner is reopening a game for one screen in another browser, so its seats come along.
    # Where there are phones, the last host's seat is that person's own.
    if actor.owner and not state.setup.phones:
        for seat in state.seats_of(state.host):
            tx.record(te.SeatGiven(seat, actor.key, state.seats[seat].bot))
    tx.record(te.HostGiven(actor.key))


def _pass_host(tx: Transaction, player: int) -> None:
    occupant = _occupant(tx.state, player)
    if occupant.key is None or occupant.bot:
        raise Refusal("bot_in_seat", player=tx.state.evening.players[player].name)
    tx.record(te.HostGiven(occupant.key))


def _adjust(tx: Transaction, request: r.Adjust) -> None:
    if request.countdown is not None:
        require_whole(request.countdown, 0, LONGEST_COUNTDOWN, "countdown_range")
    settings = tx.state.settings
    asked = {key: getattr(request, key) for key in settings.__dataclass_fields__}
    changes = {key: value for key, value in asked.items() if value is not None}
    tx.record(te.SettingsChanged(replace(settings, **changes)))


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
