"""Who may send what, and when. One table both refuses requests and tells devices what to offer.

Which horse, how many chips and whose roll it is are for the rules, and are in the view.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, get_args

from galoppo.rules import Refusal
from galoppo.rules.entries import taking_entries
from galoppo.rules.evening import Phase, Player
from galoppo.rules.running import is_decided
from galoppo.rules.seating import can_join, has_free_chair

from . import requests as r
from .guest_log import Guest, Guests
from .state import Actor, Dice, Knocking, Occupant, TableState

Action = Literal[
    "sit", "add_bot", "use_pass", "take_host", "adjust", "begin", "rematch",
    "vote", "bet", "withdraw_bet", "fill_schedina", "withdraw_schedina", "ready", "close_bets",
    "open_tournament", "enter", "answer_team", "withdraw_entry",
    "start", "throw", "type_roll", "give_result", "run_rest", "correct",
    "hand_over", "offer_deal", "answer_offer", "withdraw_offer",
    "next_race", "add_races", "end",
    "set_face", "gate_ready", "call_dice", "keep_dice",
    "extend_countdown", "set_programme", "issue_host_pass", "answer_knock",
]  # fmt: skip
"""A request's type. `add_bot` is `sit` with a bot, and `rematch` is a route."""

SeatAction = Literal[
    "bot_in", "bot_out", "take_seat", "pass_host", "leave", "come_back", "remove", "issue_pass"
]
"""The type of a request about a seat. `bot_in` and `bot_out` are the two uses of `set_bot`."""


HostStatus = Literal["online", "away", "gone"]
"""A host who is `gone` has been away for long enough to be replaced."""


@dataclass(frozen=True, slots=True)
class Situation:
    """All that permissions depend on. While it stays equal, every device is offered the same.

    The offers say nothing of what a guest may do, so they are made without the `guests`.
    """

    host: str
    host_status: HostStatus
    opened_by: str
    invited: tuple[str, ...]
    knocks: tuple[Knocking, ...]
    seats: tuple[Occupant, ...]
    players: tuple[Player, ...]
    phase: Phase
    dice: Dice
    paused: bool
    locked: bool
    decided: bool
    correctable: bool
    has_races_left: bool
    sells_schedine: bool
    has_tournament: bool
    takes_entries: bool
    night: bool
    counts_down: bool
    guests: Guests | None

    @classmethod
    def of(
        cls, state: TableState, host: HostStatus = "online", guests: Guests | None = None
    ) -> "Situation":
        evening, settings = state.evening, state.settings
        return cls(
            host=state.host,
            host_status=host,
            opened_by=state.opened_by,
            invited=state.setup.invited,
            knocks=state.knocks,
            seats=state.seats,
            players=evening.players,
            phase=evening.phase,
            dice=state.setup.dice,
            paused=settings.paused,
            locked=settings.locked,
            decided=is_decided(evening),
            correctable=bool(state.undo),
            has_races_left=evening.has_races_left,
            sells_schedine=evening.sells_schedine,
            has_tournament=evening.tournament is not None,
            takes_entries=taking_entries(evening) is not None,
            night=evening.night,
            counts_down=settings.countdown > 0,
            guests=guests,
        )

    def concerns(self, actor: Actor) -> bool:
        """Whether this device is offered anything else than a stranger is."""
        key = actor.key
        return (
            actor.owner
            or key in (self.host, self.opened_by, *self.invited)
            or any(key in (at.key, at.removed) for at in self.seats)
            or any(knock.key == key for knock in self.knocks)
        )

    def guest(self, actor: Actor) -> Guest | None:
        """Return the guest of this device, even one who has been removed."""
        if self.guests is None or actor.key not in self.guests.by_key:
            return None
        return self.guests.by_number[self.guests.by_key[actor.key]]

    def playing(self, actor: Actor) -> tuple[int, ...]:
        """The device's seats that a person plays now."""
        own = [seat for seat, at in enumerate(self.seats) if at.key == actor.key and not at.bot]
        return tuple(seat for seat in own if self.players[seat].present)


# A role gives the code with which the device is refused, or None. It is handed the number
# of the seat or the guest that the request is for.
Role = Callable[[Situation, Actor, int | None], str | None]


def _anyone(now: Situation, actor: Actor, seat: int | None) -> str | None:
    return None


def _host(now: Situation, actor: Actor, seat: int | None) -> str | None:
    return None if actor.key == now.host else "host_only"


def _seated(now: Situation, actor: Actor, seat: int | None) -> str | None:
    known = actor.key == now.host or any(occupant.key == actor.key for occupant in now.seats)
    return None if known else "seated_only"


def _player(now: Situation, actor: Actor, seat: int | None) -> str | None:
    if seat is None or not 0 <= seat < len(now.seats):
        return "no_such_player"
    if now.seats[seat].key != actor.key:
        return "not_your_seat"
    return "bot_in_seat" if now.seats[seat].bot else None


def _roller(now: Situation, actor: Actor, seat: int | None) -> str | None:
    if seat is not None:
        return _player(now, actor, seat)
    guest = now.guest(actor)
    if now.night and guest:
        return "not_your_go" if guest.removed and actor.key != now.host else None
    return _host(now, actor, seat)


def _holder_or_host(now: Situation, actor: Actor, seat: int | None) -> str | None:
    """The seat's device counts even while a bot stands in."""
    code = _player(now, actor, seat)
    if code == "not_your_seat":
        return _host(now, actor, seat)
    return None if code == "bot_in_seat" else code


def _returner(now: Situation, actor: Actor, seat: int | None) -> str | None:
    code = _holder_or_host(now, actor, seat)
    return "not_your_seat" if code == "host_only" else code


def _newcomer(now: Situation, actor: Actor, seat: int | None) -> str | None:
    """Somebody who was removed cannot come in again under a new name, with fresh chips."""
    if actor.key == now.host:
        return None
    if any(occupant.removed == actor.key for occupant in now.seats):
        return "player_removed"
    if (guest := now.guest(actor)) and guest.removed:
        return "guest_removed"
    return "table_locked" if now.locked and actor.key not in now.invited else None


def _doorkeeper(now: Situation, actor: Actor, seat: int | None) -> str | None:
    """The owner counts too, because the host's own phone may be the one at the door."""
    return None if actor.owner else _host(now, actor, seat)


def _staff(now: Situation, actor: Actor, seat: int | None) -> str | None:
    guest = now.guest(actor)
    return None if actor.key == now.host or (guest and guest.steward) else "steward_only"


def _guest(now: Situation, actor: Actor, number: int | None) -> str | None:
    """Nobody bets for a guest who has a phone, not even the host."""
    guests = now.guests.by_number if now.guests else []
    if number is None or not 0 <= number < len(guests):
        return "no_such_player"
    if guests[number].key is None:
        return _staff(now, actor, number)
    return None if guests[number].key == actor.key else "not_your_seat"


def _hurrier(now: Situation, actor: Actor, seat: int | None) -> str | None:
    still_open = now.phase == "racing" and not now.decided
    return _seated(now, actor, seat) or (_host(now, actor, seat) if still_open else None)


def _next_host(now: Situation, actor: Actor, seat: int | None) -> str | None:
    if actor.owner:
        return None
    if now.night:  # It waits for days without its host, and its guests are strangers.
        if actor.key != now.opened_by:
            return "owner_only"
        return "host_present" if now.host_status == "online" else None
    return _seated(now, actor, seat) or (None if now.host_status == "gone" else "host_present")


@dataclass(frozen=True, slots=True)
class Permission:
    """A pause, the wrong `dice` and the wrong `role` are refused here, in that order.

    `phases` and `when` only withhold the offer: the request's own handling says why it fails.
    """

    role: Role
    phases: tuple[Phase, ...] = get_args(Phase)
    when: Callable[[Situation], object] | None = None
    dice: Dice | None = None
    pauses: bool = False

    def refusal(self, now: Situation, actor: Actor, seat: int | None) -> str | None:
        if self.pauses and now.paused:
            return "paused"
        if self.dice and self.dice != now.dice:
            return f"dice_{now.dice}"
        return self.role(now, actor, seat)

    def is_timely(self, now: Situation) -> bool:
        return now.phase in self.phases and (self.when is None or bool(self.when(now)))


def _has_a_seat(now: Situation) -> bool:
    return not now.night and can_join(now.players)


_BETTING: tuple[Phase, ...] = ("betting",)
_RACING: tuple[Phase, ...] = ("racing",)
_BETWEEN_RACES: tuple[Phase, ...] = ("betting", "paid")
_NOT_ENDED: tuple[Phase, ...] = ("gathering", "betting", "gate", "racing", "paid")

_BETTOR = Permission(_player, _BETTING)
_SCHEDINA = Permission(_player, _BETTING, lambda now: now.sells_schedine)
_ENTRANT = Permission(_player, _BETTING, lambda now: now.takes_entries)
_SHOUTER = Permission(_player, _RACING, lambda now: now.dice != "results")
_DEALER = Permission(_player, ("gate", "racing"))

ACTIONS: dict[Action, Permission] = {
    "sit": Permission(_newcomer, _NOT_ENDED, _has_a_seat),
    "add_bot": Permission(_host, _NOT_ENDED, _has_a_seat),
    "use_pass": Permission(_anyone),
    "take_host": Permission(_next_host, when=lambda now: now.host_status != "online"),
    "adjust": Permission(_host),
    "extend_countdown": Permission(_host, _BETTING, lambda now: now.counts_down),
    "set_programme": Permission(_host, when=lambda now: now.night),
    "issue_host_pass": Permission(_host),
    "answer_knock": Permission(_doorkeeper, when=lambda now: now.knocks),
    "begin": Permission(_host, ("gathering",), lambda now: now.seats or now.night),
    "rematch": Permission(_host, ("ended",)),
    "vote": _BETTOR,
    "bet": _BETTOR,
    "withdraw_bet": _BETTOR,
    "fill_schedina": _SCHEDINA,
    "withdraw_schedina": _SCHEDINA,
    "ready": _BETTOR,
    "close_bets": Permission(_host, _BETTING),
    "open_tournament": Permission(
        _host, _BETTING, lambda now: not (now.has_tournament or now.night)
    ),
    "enter": _ENTRANT,
    "answer_team": _ENTRANT,
    "withdraw_entry": _ENTRANT,
    "start": Permission(_seated, ("gate",), pauses=True),
    "throw": Permission(_roller, _RACING, dice="digital", pauses=True),
    "type_roll": Permission(_roller, _RACING, dice="real", pauses=True),
    "give_result": Permission(_host, _RACING, dice="results", pauses=True),
    "run_rest": Permission(_hurrier, _RACING, dice="digital", pauses=True),
    "correct": Permission(_host, when=lambda now: now.correctable),
    "hand_over": Permission(_player, _RACING),
    "offer_deal": _DEALER,
    "answer_offer": _DEALER,
    "withdraw_offer": _DEALER,
    "next_race": Permission(_seated, ("paid",), lambda now: now.has_races_left),
    "add_races": Permission(_host, _BETWEEN_RACES),
    "end": Permission(_host, _BETWEEN_RACES),
    "set_face": Permission(_player),
    "gate_ready": Permission(_player, ("gate",)),
    "call_dice": _SHOUTER,
    "keep_dice": _SHOUTER,
}

# With each, whether it would change anything for that seat.
_Useful = Callable[[Player, Occupant, Actor], object]
SEAT_ACTIONS: dict[SeatAction, tuple[Permission, _Useful]] = {
    "bot_in": (Permission(_holder_or_host), lambda player, at, _: player.staying and not at.bot),
    "bot_out": (Permission(_holder_or_host), lambda _, at, actor: at.bot and at.key),
    "take_seat": (Permission(_host), lambda _, at, actor: at.key != actor.key),
    "pass_host": (Permission(_host), lambda _, at, actor: at.key != actor.key and not at.bot),
    # Not offered during a race, where "bot_in" keeps the race from waiting for the leaver's dice.
    "leave": (Permission(_player, ("gathering", *_BETWEEN_RACES)), lambda p, _, a: p.staying),
    "come_back": (
        Permission(_returner, _NOT_ENDED, lambda now: has_free_chair(now.players)),
        lambda player, _, actor: not player.staying,
    ),
    "remove": (Permission(_host, _NOT_ENDED), lambda player, _, actor: player.staying),
    "issue_pass": (Permission(_holder_or_host), lambda *_: True),
}

# These are checked like the others, but are never listed among a device's offers.
_NOT_OFFERED = {
    "set_bot": SEAT_ACTIONS["bot_in"][0],
    "knock": Permission(_anyone),
    "join_stand": Permission(_newcomer),
    "add_guest": Permission(_staff),
    "for_guest": Permission(_guest),
    "edit_guest": Permission(_host),
    "remove_guest": Permission(_host),
    "bring_back_guest": Permission(_host),
    "issue_guest_pass": Permission(_host),
    "use_guest_pass": Permission(_anyone),
    "simulate_guests": Permission(_host),
}

_BY_NAME: dict[str, Permission] = {
    **{str(name): permission for name, permission in ACTIONS.items()},
    **{name: permission for name, (permission, _) in SEAT_ACTIONS.items()},
    **_NOT_OFFERED,
}


def require(now: Situation, actor: Actor, request: r.Request | r.ForGuest) -> None:
    """Refuse a request that this device may not send."""
    name: str = request.type
    number = getattr(request, "player", None)
    match request:
        case r.Sit() if request.bot:
            name = "add_bot"
        case r.JoinStand() if request.no_phone:
            name = "add_guest"
        case r.ForGuest(command):
            number = command.player
    code = _BY_NAME[name].refusal(now, actor, number)
    if code in ("not_your_seat", "bot_in_seat") and number is not None:
        guests = now.guests if name == "for_guest" else None
        raise Refusal(
            code, player=guests.grandstand.name(number) if guests else now.players[number].name
        )
    if code:
        raise Refusal(code)


def require_staff(state: TableState, guests: Guests, actor: Actor) -> None:
    if code := _staff(Situation.of(state, guests=guests), actor, None):
        raise Refusal(code)


def require_rematch(state: TableState, actor: Actor) -> None:
    now, permission = Situation.of(state), ACTIONS["rematch"]
    if code := permission.refusal(now, actor, None):
        raise Refusal(code)
    if not permission.is_timely(now):
        raise Refusal(f"phase_{now.phase}")


def timely(now: Situation) -> dict[Action, Permission]:
    """What some device could usefully send. A terminal speaks for every device."""
    return {
        name: permission
        for name, permission in ACTIONS.items()
        if permission.is_timely(now) and permission.dice in (None, now.dice)
    }


def offered(now: Situation, actor: Actor) -> tuple[Action, ...]:
    """List what this device can usefully send."""
    seat, hosting = next(iter(now.playing(actor)), None), actor.key == now.host
    # A device whose seats are all away or played by bots may move the game on, but is not asked to.
    involved = hosting or seat is not None
    return tuple(
        name
        for name, permission in timely(now).items()
        if (involved or permission.role not in (_seated, _hurrier))
        and not (hosting and name == "take_host")
        and not permission.refusal(now, actor, seat)
    )


def offered_by_seat(now: Situation, actor: Actor) -> tuple[tuple[SeatAction, ...], ...]:
    actions = [(name, *rest) for name, rest in SEAT_ACTIONS.items() if rest[0].is_timely(now)]
    return tuple(
        tuple(
            name
            for name, permission, useful in actions
            if not permission.refusal(now, actor, seat) and useful(player, occupant, actor)
        )
        for seat, (player, occupant) in enumerate(zip(now.players, now.seats, strict=True))
    )


def rolls_for_others(now: Situation, actor: Actor) -> bool:
    rolls = ACTIONS["throw"], ACTIONS["type_roll"]
    return any(roll.is_timely(now) and not roll.refusal(now, actor, None) for roll in rolls)
