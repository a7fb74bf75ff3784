"""Seats and guests together: one list of names, and the ways to move a person to another device.

A pass moves a person without anybody being asked. A knock at the door asks the host.
"""

from typing import Literal, NamedTuple

from galoppo.rules import Refusal
from galoppo.rules.names import appearance, clean_name, plain_letters, require_recognisable

from . import events as te
from . import seats
from .guest_log import GuestMoved, GuestRestored
from .state import Actor, Knocking, hashed
from .transaction import Transaction

MOST_KNOCKS = 20


class Person(NamedTuple):
    kind: Literal["seat", "guest"]
    number: int


def _names(tx: Transaction) -> dict[Person, str]:
    seated = {Person("seat", at): it.name for at, it in enumerate(tx.state.evening.players)}
    return seated | {Person("guest", at): it for at, it in enumerate(tx.guests.grandstand.names)}


def free_name(tx: Transaction, name: str, guest: int | None = None) -> str:
    """Clean a name, and refuse it if anybody but this `guest` has it, even somebody removed."""
    name = clean_name(name)
    require_recognisable(name, (player.name for player in tx.state.evening.players))
    if tx.guests.by_look.get(appearance(name), guest) != guest:
        raise Refusal("name_taken", name=name)
    return name


def use_pass(tx: Transaction, actor: Actor, given: str) -> None:
    """Give this device the seat, guest or host's role that the pass is for, and spend the pass."""
    wanted = hashed(given)
    if wanted == tx.state.host_pass:
        if tx.state.host_pass_knocks:
            _wait_at_door(tx, Knocking(tx.state.step, actor.key, "", False, False, for_host=True))
        else:
            tx.record(te.HostGiven(actor.key))
        return
    for seat, occupant in enumerate(tx.state.seats):
        if occupant.seat_pass == wanted:
            seats.give(tx, seat, actor.key)
            if occupant.pass_with_host and occupant.key == tx.state.host != actor.key:
                tx.record(te.HostGiven(actor.key, seat))
            return
    for number, guest in enumerate(tx.guests.by_number):
        if guest.guest_pass == wanted:
            _move_guest(tx, number, actor.key)
            return
    raise Refusal("pass_spent")


def bring_back_guest(tx: Transaction, guest: int) -> None:
    """Undo a removal. The guest has the same chips and the same team (rule 9.5)."""
    name = tx.guests.grandstand.name(guest)
    if tx.guests.grandstand.purses[guest].present:
        raise Refusal("player_here", player=name)
    free_name(tx, name, guest)
    if not tx.guests.by_number[guest].listed:
        tx.guests.require_room()
    tx.record_for_guest(GuestRestored(guest))


def knock(tx: Transaction, actor: Actor, name: str) -> None:
    """Ask the host for the place of `name`. A removed device may leave its own name out."""
    person = _named(tx, name) if name else _removed_from(tx, actor.key)
    name, is_guest = _names(tx)[person], person.kind == "guest"
    _wait_at_door(tx, Knocking(tx.state.step, actor.key, name, is_guest, _is_removed(tx, person)))


def _wait_at_door(tx: Transaction, knocking: Knocking) -> None:
    if any(it.key == knocking.key and not it.refused for it in tx.state.knocks):
        raise Refusal("knocked_already")
    if sum(not it.refused for it in tx.state.knocks) >= MOST_KNOCKS:
        raise Refusal("door_crowded")
    tx.record(te.Knocked(knocking))


def answer_knock(tx: Transaction, number: int, yes: bool) -> None:
    knocking = next((it for it in tx.state.knocks if it.number == number), None)
    if knocking is None:
        raise Refusal("knock_gone")
    if yes and knocking.for_host:
        tx.record(te.HostGiven(knocking.key))
    elif yes:
        person = _named(tx, knocking.name)
        if person.kind == "guest":
            if not tx.guests.grandstand.purses[person.number].present:
                bring_back_guest(tx, person.number)
            _move_guest(tx, person.number, knocking.key)
        else:
            if not tx.state.evening.players[person.number].staying:
                seats.come_back(tx, person.number)
            seats.give(tx, person.number, knocking.key)
    tx.record(te.KnockAnswered(number, yes))


def _move_guest(tx: Transaction, guest: int, key: str) -> None:
    own = tx.guests.held_by(key)
    if own not in (None, guest):
        raise Refusal("guest_already", name=tx.guests.grandstand.name(own))
    tx.record_for_guest(GuestMoved(guest, key))


def _named(tx: Transaction, name: str) -> Person:
    """Find the person with this name. If there is none, try again ignoring accents and spacing."""
    names = _names(tx)
    for spelling in (appearance, plain_letters):
        wanted = spelling(name)
        for person in reversed(names):
            if spelling(names[person]) == wanted and _is_human(tx, person):
                return person
    raise Refusal("no_such_player")


def _removed_from(tx: Transaction, key: str) -> Person:
    for seat, occupant in enumerate(tx.state.seats):
        if occupant.removed == key:
            return Person("seat", seat)
    if key in tx.guests.by_key and tx.guests.held_by(key) is None:
        return Person("guest", tx.guests.by_key[key])
    raise Refusal("no_such_player")


def _is_human(tx: Transaction, person: Person) -> bool:
    if person.kind == "guest":
        return not tx.guests.by_number[person.number].simulated
    occupant = tx.state.seats[person.number]
    return bool(occupant.key or occupant.removed)


def _is_removed(tx: Transaction, person: Person) -> bool:
    if person.kind == "guest":
        return tx.guests.by_number[person.number].removed
    return tx.state.seats[person.number].removed is not None
