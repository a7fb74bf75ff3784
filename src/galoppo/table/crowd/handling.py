"""Who may ask what of a grandstand, and the events that each request comes to."""

from collections.abc import Iterator
from random import Random

from galoppo.rules import Refusal
from galoppo.rules.grandstand import MOST_GUESTS
from galoppo.rules.names import appearance, clean_name, require_recognisable

from ..state import Actor, TableState, hashed
from . import messages as m
from . import simulated
from .log import Crowd, CrowdEvent, GuestEdited, GuestJoined, GuestRemoved


def require_staff(crowd: Crowd, state: TableState, actor: Actor) -> None:
    """The host, or a guest whom the host has made a steward."""
    own = crowd.by_key.get(actor.key)
    if actor.key != state.host and not (own is not None and crowd.guests[own].steward):
        raise Refusal("steward_only")


class CrowdHandler:
    """It remembers the unused passes, by hash, so a restart voids them."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._passes: dict[str, int] = {}

    def events(
        self, crowd: Crowd, state: TableState, actor: Actor, request: m.StandRequest
    ) -> Iterator[CrowdEvent]:
        """The caller applies each before taking the next. Only the first can be refused."""
        hosts_only = m.EditGuest | m.RemoveGuest | m.IssueGuestPass | m.SimulateGuests
        if isinstance(request, hosts_only) and actor.key != state.host:
            raise Refusal("host_only")
        match request:
            case m.JoinStand():
                yield from _join(crowd, state, actor, request)
            case m.EditGuest(guest, name, team, steward):
                _require_here(crowd, guest)
                name, key = _free_name(crowd, state, name, guest), crowd.guests[guest].key
                yield GuestEdited(guest, name, _team(state, team), steward and bool(key), key)
            case m.RemoveGuest(guest):
                crowd.stand.name(guest)
                if not crowd.guests[guest].removed:
                    yield GuestRemoved(guest)
            case m.IssueGuestPass(guest, guest_pass):
                _require_here(crowd, guest)
                self._passes = {old: who for old, who in self._passes.items() if who != guest}
                self._passes[hashed(guest_pass)] = guest
            case m.UseGuestPass(guest_pass):
                yield self._use_pass(crowd, actor, hashed(guest_pass))
            case m.SimulateGuests(guests):
                if not (state.setup.night and state.setup.night.rehearsal):
                    raise Refusal("rehearsal_only")
                yield from simulated.arrivals(crowd, state.setup.night, guests, self._rng)
            case _:
                _require_bettor(crowd, state, actor, request.player)
                yield request

    def _use_pass(self, crowd: Crowd, actor: Actor, guest_pass: str) -> GuestEdited:
        if guest_pass not in self._passes:
            raise Refusal("pass_spent")
        guest = self._passes[guest_pass]
        _require_here(crowd, guest)
        if (own := crowd.by_key.get(actor.key, guest)) != guest and not crowd.guests[own].removed:
            raise Refusal("guest_already", name=crowd.stand.name(own))
        del self._passes[guest_pass]
        at = crowd.guests[guest]
        return GuestEdited(guest, crowd.stand.name(guest), at.team, at.steward, actor.key)


def _join(
    crowd: Crowd, state: TableState, actor: Actor, request: m.JoinStand
) -> Iterator[GuestJoined]:
    if request.no_phone:
        require_staff(crowd, state, actor)
    elif (own := crowd.by_key.get(actor.key)) is not None:
        if crowd.guests[own].removed:
            raise Refusal("guest_removed")
        raise Refusal("guest_already", name=crowd.stand.name(own))
    elif state.settings.locked and actor.key != state.host:
        raise Refusal("table_locked")
    if len(crowd.by_look) >= MOST_GUESTS:
        raise Refusal("grandstand_full", most=MOST_GUESTS)
    name, key = _free_name(crowd, state, request.name), None if request.no_phone else actor.key
    yield GuestJoined(name, request.face, _team(state, request.team), key)


def _free_name(crowd: Crowd, state: TableState, name: str, own: int | None = None) -> str:
    name = clean_name(name)
    require_recognisable(name, (player.name for player in state.evening.players))
    if crowd.by_look.get(appearance(name), own) != own:
        raise Refusal("name_taken", name=name)
    return name


def _team(state: TableState, team: int | None) -> int | None:
    teams = state.setup.night.teams if state.setup.night else ()
    if team is not None and not 0 <= team < len(teams):
        raise Refusal("no_such_team")
    return team


def _require_here(crowd: Crowd, guest: int) -> None:
    name = crowd.stand.name(guest)
    if crowd.guests[guest].removed:
        raise Refusal("player_away", player=name)


def _require_bettor(crowd: Crowd, state: TableState, actor: Actor, guest: int) -> None:
    """Nobody bets for a guest who has a phone, not even the host."""
    _require_here(crowd, guest)
    key = crowd.guests[guest].key
    if key is None:
        require_staff(crowd, state, actor)
    elif key != actor.key:
        raise Refusal("not_your_seat", player=crowd.stand.name(guest))
