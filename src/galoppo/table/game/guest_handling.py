"""What the requests that concern only guests do, once `permissions` has let them through."""

from galoppo.rules import Refusal
from galoppo.rules.names import plain_letters

from . import people
from . import requests as r
from .guest_log import GuestEdited, GuestJoined, GuestPassIssued, GuestRemoved
from .programme import ListedGuest
from .rude_names import looks_rude
from .state import Actor, TableState, hashed
from .transaction import Transaction


def join(tx: Transaction, actor: Actor, request: r.JoinStand) -> None:
    """Add a guest. Somebody on the organiser's list gets the team that the list gives them."""
    own = tx.guests.held_by(actor.key)
    if own is not None and not request.no_phone:
        raise Refusal("guest_already", name=tx.guests.grandstand.name(own))
    tx.guests.require_room()
    name, key = people.free_name(tx, request.name), None if request.no_phone else actor.key
    listed = _listed(tx.state, name)
    team = _team(tx.state, request.team if listed is None or listed.team is None else listed.team)
    held = listed is None and actor.key != tx.state.host and looks_rude(name)
    tx.record_for_guest(GuestJoined(name, request.face, team, key, held=held))


def edit(tx: Transaction, request: r.EditGuest) -> None:
    """Change a guest. A name that the host has typed is shown even if it looks rude."""
    number, old_name = request.guest, tx.guests.grandstand.name(request.guest)
    guest, name = tx.guests.by_number[number], people.free_name(tx, request.name, number)
    team, steward = _team(tx.state, request.team), request.steward and bool(guest.key)
    held = guest.held and name == old_name and not request.allow_name
    tx.record_for_guest(GuestEdited(number, name, team, steward, guest.key, held))


def remove(tx: Transaction, guest: int) -> None:
    tx.guests.grandstand.name(guest)  # This refuses a number that is no guest's.
    if not tx.guests.by_number[guest].removed:
        tx.record_for_guest(GuestRemoved(guest))


def issue_pass(tx: Transaction, request: r.IssueGuestPass) -> None:
    require_here(tx, request.guest)
    tx.record_for_guest(GuestPassIssued(request.guest, hashed(request.guest_pass)))


def require_here(tx: Transaction, guest: int) -> None:
    name = tx.guests.grandstand.name(guest)
    if tx.guests.by_number[guest].removed:
        raise Refusal("player_away", player=name)


def _listed(state: TableState, name: str) -> ListedGuest | None:
    listed, wanted = state.setup.night.guests if state.setup.night else (), plain_letters(name)
    alike = [guest for guest in listed if plain_letters(guest.name) == wanted]
    return min(alike, key=lambda guest: guest.name != name, default=None)


def _team(state: TableState, team: int | None) -> int | None:
    teams = state.setup.night.teams if state.setup.night else ()
    if team is not None and not 0 <= team < len(teams):
        raise Refusal("no_such_team")
    return team
