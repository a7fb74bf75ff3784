"""Who may send what, and when. The same lists refuse requests and tell devices what to offer.

Which horse, how many chips and whose roll it is are for the rules, and are in the view.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, get_args

from galoppo.rules import Refusal
from galoppo.rules.evening import Phase, Player
from galoppo.rules.seating import can_join, has_free_chair

from . import requests as r
from . import roles
from .guest_log import Guests
from .roles import Role, Situation
from .state import Actor, Dice, Occupant, TableState

Action = Literal[
    "sit", "add_bot", "use_pass", "take_host", "adjust", "begin", "rematch",
    "vote", "bet", "withdraw_bet", "fill_schedina", "withdraw_schedina", "ready", "close_bets",
    "open_tournament", "enter", "answer_team", "withdraw_entry",
    "start", "throw", "type_roll", "give_result", "run_rest", "correct",
    "hand_over", "offer_deal", "answer_offer", "withdraw_offer", "buy_ticket", "close_sale",
    "next_race", "add_races", "end",
    "set_face", "gate_ready", "call_dice", "keep_dice",
    "extend_countdown", "set_programme", "issue_host_pass", "answer_knock",
]  # fmt: skip
"""These are the requests' types, except that `add_bot` is a `sit` and `rematch` is a route."""

SeatAction = Literal[
    "bot_in", "bot_out", "take_seat", "pass_host", "leave", "come_back", "remove", "issue_pass"
]
"""These requests are about one seat. `bot_in` and `bot_out` are the two uses of `set_bot`."""


@dataclass(frozen=True, slots=True)
class Permission:
    """A request is refused during a pause if it `pauses`, then for the wrong `dice` or `role`.

    `phases` and `when` only decide whether it is offered. If it is sent at another time, the code
    that handles it gives the reason for refusing it.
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

_BETTOR = Permission(roles.own_seat, _BETTING)
_SCHEDINA = Permission(roles.own_seat, _BETTING, lambda now: now.sells_schedine)
_ENTRANT = Permission(roles.own_seat, _BETTING, lambda now: now.takes_entries)
_SHOUTER = Permission(roles.own_seat, _RACING, lambda now: now.dice != "results")
_DEALER = Permission(roles.own_seat, ("gate", "racing"))

ACTIONS: dict[Action, Permission] = {
    "sit": Permission(roles.newcomer, _NOT_ENDED, _has_a_seat),
    "add_bot": Permission(roles.the_host, _NOT_ENDED, _has_a_seat),
    "use_pass": Permission(roles.anyone),
    "take_host": Permission(roles.next_host, when=lambda now: now.host_status != "online"),
    "adjust": Permission(roles.the_host),
    "extend_countdown": Permission(roles.the_host, _BETTING, lambda now: now.counts_down),
    "set_programme": Permission(roles.the_host, when=lambda now: now.night),
    "issue_host_pass": Permission(roles.the_host),
    "answer_knock": Permission(roles.doorkeeper, when=lambda now: now.knocks),
    "begin": Permission(roles.the_host, ("gathering",), lambda now: now.seats or now.night),
    "rematch": Permission(roles.the_host, ("ended",)),
    "vote": _BETTOR,
    "bet": _BETTOR,
    "withdraw_bet": _BETTOR,
    "fill_schedina": _SCHEDINA,
    "withdraw_schedina": _SCHEDINA,
    "ready": _BETTOR,
    "close_bets": Permission(roles.the_host, _BETTING),
    "open_tournament": Permission(
        roles.the_host, _BETTING, lambda now: not (now.has_tournament or now.night)
    ),
    "enter": _ENTRANT,
    "answer_team": _ENTRANT,
    "withdraw_entry": _ENTRANT,
    "start": Permission(roles.seated, ("gate",), pauses=True),
    "throw": Permission(roles.roller, _RACING, dice="digital", pauses=True),
    "type_roll": Permission(roles.roller, _RACING, dice="real", pauses=True),
    "give_result": Permission(roles.the_host, _RACING, dice="results", pauses=True),
    "run_rest": Permission(roles.may_run_rest, _RACING, dice="digital", pauses=True),
    "correct": Permission(roles.the_host, when=lambda now: now.correctable),
    "hand_over": Permission(roles.own_seat, _RACING),
    "buy_ticket": Permission(roles.own_seat, _RACING, lambda now: now.sells_tickets),
    "close_sale": Permission(roles.the_host, _RACING, lambda now: now.sells_tickets, "results"),
    "offer_deal": _DEALER,
    "answer_offer": _DEALER,
    "withdraw_offer": _DEALER,
    "next_race": Permission(roles.seated, ("paid",), lambda now: now.has_races_left),
    "add_races": Permission(roles.the_host, _BETWEEN_RACES),
    "end": Permission(roles.the_host, _BETWEEN_RACES),
    "set_face": Permission(roles.own_seat),
    "gate_ready": Permission(roles.own_seat, ("gate",)),
    "call_dice": _SHOUTER,
    "keep_dice": _SHOUTER,
}

# Each permission comes with a test of whether the action would change anything for that seat.
_Useful = Callable[[Player, Occupant, Actor], object]
SEAT_ACTIONS: dict[SeatAction, tuple[Permission, _Useful]] = {
    "bot_in": (
        Permission(roles.holder_or_host),
        lambda player, at, _: player.staying and not at.bot,
    ),
    "bot_out": (Permission(roles.holder_or_host), lambda _, at, actor: at.bot and at.key),
    "take_seat": (Permission(roles.the_host), lambda _, at, actor: at.key != actor.key),
    "pass_host": (
        Permission(roles.the_host),
        lambda _, at, actor: at.key != actor.key and not at.bot,
    ),
    # During a race "bot_in" is offered instead, so that nobody waits for the leaver's dice.
    "leave": (
        Permission(roles.own_seat, ("gathering", *_BETWEEN_RACES)),
        lambda p, _, a: p.staying,
    ),
    "come_back": (
        Permission(roles.returner, _NOT_ENDED, lambda now: has_free_chair(now.players)),
        lambda player, _, actor: not player.staying,
    ),
    "remove": (Permission(roles.the_host, _NOT_ENDED), lambda player, _, actor: player.staying),
    "issue_pass": (Permission(roles.holder_or_host), lambda *_: True),
}

# These are checked like the others, but are never listed among a device's offers.
_NOT_OFFERED = {
    "set_bot": SEAT_ACTIONS["bot_in"][0],
    "choose_evening": Permission(roles.the_host, ("gathering",)),
    "knock": Permission(roles.anyone),
    "join_stand": Permission(roles.newcomer),
    "add_guest": Permission(roles.staff),
    "for_guest": Permission(roles.own_guest),
    "edit_guest": Permission(roles.the_host),
    "remove_guest": Permission(roles.the_host),
    "bring_back_guest": Permission(roles.the_host),
    "issue_guest_pass": Permission(roles.the_host),
    "use_guest_pass": Permission(roles.anyone),
    "simulate_guests": Permission(roles.the_host),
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
    if code := roles.staff(Situation.of(state, guests=guests), actor, None):
        raise Refusal(code)


def require_route(
    state: TableState, actor: Actor, name: Literal["rematch", "choose_evening"]
) -> None:
    """Refuse a change that comes by one of the service's routes, unless it is allowed now."""
    now, permission = Situation.of(state), _BY_NAME[name]
    if code := permission.refusal(now, actor, None):
        raise Refusal(code)
    if not permission.is_timely(now):
        raise Refusal(f"phase_{now.phase}")


def timely(now: Situation) -> dict[Action, Permission]:
    """List what some device could usefully send. The terminal game offers all of it."""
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
        if (involved or permission.role not in (roles.seated, roles.may_run_rest))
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
