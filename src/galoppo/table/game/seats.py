"""Giving seats and the host's role to devices and bots, and taking them away."""

from galoppo import rules
from galoppo.bots import Character
from galoppo.rules import Refusal

from . import events as te
from .requests import IssuePass
from .state import Actor, Occupant, hashed
from .transaction import Transaction


def _occupant(tx: Transaction, player: int) -> Occupant:
    if not 0 <= player < len(tx.state.seats):
        raise Refusal("no_such_player")
    return tx.state.seats[player]


def sit(tx: Transaction, actor: Actor, name: str, bot: Character | None, face: int | None) -> None:
    player = len(tx.state.seats)
    tx.play(rules.Join(name))
    tx.record(te.SeatGiven(player, None if bot else actor.key, bot))
    tx.choose_face(player, face)


def give(tx: Transaction, player: int, key: str) -> None:
    """Let the person at this device play the seat."""
    how: te.Handing | None = None
    if _occupant(tx, player).key != key:
        how = "taken" if key == tx.state.host else "moved"
    tx.record(te.SeatGiven(player, key, None, how))


def set_bot(tx: Transaction, actor: Actor, player: int, bot: Character | None) -> None:
    occupant = _occupant(tx, player)
    if bot:
        tx.record(te.SeatGiven(player, occupant.key, bot))
    else:
        give(tx, player, occupant.key or actor.key)
    if occupant.seat_pass:  # The pass stays valid, since the player may be finding another phone.
        tx.record(te.PassIssued(player, occupant.seat_pass, occupant.pass_with_host))


def remove(tx: Transaction, player: int) -> None:
    bot = _occupant(tx, player).bot
    if tx.state.evening.players[player].staying:
        tx.play(rules.Leave(player))
    if tx.state.evening.phase != "gathering":
        # A bot plays out their dice, so that the race does not wait for them.
        tx.record(te.SeatGiven(player, None, bot or "careful"))


def come_back(tx: Transaction, player: int) -> None:
    """Bring a player back, and take out any bot that was left in their seat."""
    tx.play(rules.ComeBack(player))
    occupant = tx.state.seats[player]
    if occupant.bot and (key := occupant.key or occupant.removed):
        tx.record(te.SeatGiven(player, key, None))


def issue_pass(tx: Transaction, actor: Actor, request: IssuePass) -> None:
    with_host = request.with_host and _occupant(tx, request.player).key == actor.key
    tx.record(te.PassIssued(request.player, hashed(request.seat_pass), with_host))


def take_host(tx: Transaction, actor: Actor) -> None:
    state = tx.state
    # The owner is reopening a game for one screen in another browser, so its seats come along.
    # Where there are phones, the last host's seat is that person's own.
    if actor.owner and not state.setup.phones:
        for seat in state.seats_of(state.host):
            tx.record(te.SeatGiven(seat, actor.key, state.seats[seat].bot))
    tx.record(te.HostGiven(actor.key, next(iter(state.seats_of(actor.key)), None)))


def pass_host(tx: Transaction, player: int) -> None:
    occupant = _occupant(tx, player)
    if occupant.key is None or occupant.bot:
        raise Refusal("bot_in_seat", player=tx.state.evening.players[player].name)
    tx.record(te.HostGiven(occupant.key, player))
