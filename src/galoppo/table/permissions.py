"""Who may send what, and when. One table both refuses requests and tells devices what to offer.

Which horse, how many chips and whose roll it is are for the rules, and are in the view.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal, NamedTuple, get_args

from galoppo.bots import Character
from galoppo.rules import Refusal
from galoppo.rules.entries import taking_entries
from galoppo.rules.evening import Phase, Player
from galoppo.rules.running import is_decided
from galoppo.rules.seating import can_join, has_free_chair

from .requests import Request, Sit
from .state import Actor, Dice, Occupant, TableState

Action = Literal[
    "sit", "add_bot", "use_pass", "take_host", "adjust", "begin", "rematch",
    "vote", "bet", "withdraw_bet", "fill_schedina", "withdraw_schedina", "ready", "close_bets",
    "open_tournament", "enter", "answer_team", "withdraw_entry",
    "start", "throw", "type_roll", "give_result", "run_rest", "correct",
    "hand_over", "offer_deal", "answer_offer", "withdraw_offer",
    "next_race", "add_races", "end",
    "set_face", "gate_ready", "call_dice", "keep_dice",
    "extend_countdown", "set_programme", "issue_host_pass",
]  # fmt: skip
"""A request's type. `add_bot` is `sit` with a bot, and `rematch` is a route."""

SeatAction = Literal[
    "bot_in", "bot_out", "take_seat", "pass_host", "leave", "come_back", "remove", "issue_pass"
]
"""The type of a request about a seat. `bot_in` and `bot_out` are the two uses of `set_bot`."""


class Situation(NamedTuple):
    """All that permissions depend on: while it stays equal, so do they."""

    host: str
    invited: tuple[str, ...]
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
    host_online: bool
    host_gone: bool

    @classmethod
    def of(
        cls, state: TableState, host_online: bool = True, host_gone: bool = False
    ) -> "Situation":
        evening, settings = state.evening, state.settings
        return cls(
            state.host, state.setup.invited, state.seats, evening.players, evening.phase,
            state.setup.dice, settings.paused, settings.locked, is_decided(evening),
            bool(state.undo), evening.has_races_left, evening.sells_schedine,
            evening.tournament is not None, taking_entries(evening) is not None, evening.night,
            settings.countdown > 0, host_online, host_gone,
        )  # fmt: skip

    def expects(self, key: str) -> bool:
        return key in self.invited and all(at.removed != key for at in self.seats)

    def playing(self, actor: Actor) -> tuple[int, ...]:
        """The device's seats that a person plays now."""
        own = [seat for seat, at in enumerate(self.seats) if at.key == actor.key and not at.bot]
        return tuple([seat for seat in own if self.players[seat].present])


# A role gives the code with which the device is refused, or None. It is handed the request's seat.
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
    return (_host if seat is None else _player)(now, actor, seat)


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
    kept_out = now.locked and actor.key != now.host and not now.expects(actor.key)
    return "table_locked" if kept_out else None


def _hurrier(now: Situation, actor: Actor, seat: int | None) -> str | None:
    still_open = now.phase == "racing" and not now.decided
    return _seated(now, actor, seat) or (_host(now, actor, seat) if still_open else None)


def _next_host(now: Situation, actor: Actor, seat: int | None) -> str | None:
    if actor.owner:
        return None
    if now.night:  # it waits for days without its host, and its guests are strangers
        return "owner_only"
    return _seated(now, actor, seat) or (None if now.host_gone else "host_present")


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
    "take_host": Permission(_next_host, when=lambda now: not now.host_online),
    "adjust": Permission(_host),
    "extend_countdown": Permission(_host, _BETTING, lambda now: now.counts_down),
    "set_programme": Permission(_host, when=lambda now: now.night),
    "issue_host_pass": Permission(_host),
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

_BY_TYPE: dict[str, Permission] = {
    **{str(name): permission for name, permission in ACTIONS.items()},
    **{name: permission for name, (permission, _) in SEAT_ACTIONS.items()},
    "set_bot": SEAT_ACTIONS["bot_in"][0],
}


def require(now: Situation, actor: Actor, request: Request) -> None:
    name = "add_bot" if type(request) is Sit and request.bot else request.type
    seat = getattr(request, "player", None)
    code = _BY_TYPE[name].refusal(now, actor, seat)
    if code in ("not_your_seat", "bot_in_seat") and seat is not None:
        raise Refusal(code, player=now.players[seat].name)
    if code:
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


class Offered(NamedTuple):
    may: tuple[Action, ...]
    seat_actions: tuple[tuple[SeatAction, ...], ...]
    rolls_for_others: bool


def offered(now: Situation, actor: Actor) -> Offered:
    """What this device can usefully send.

    Only whose key is whose matters, so without keys and names the answers repeat across tables.
    """
    key = actor.key
    seats = [
        (at.key and ("own" if at.key == key else "other"), at.bot, player.present, player.staying)
        for at, player in zip(now.seats, now.players, strict=True)
    ]
    host, invited = "own" if now.host == key else "other", ("own",) * now.expects(key)
    return _offered(now[4:], tuple(seats), host, invited, actor.owner)


@lru_cache(maxsize=1024)
def _offered(
    moment: tuple[Any, ...],
    seats: tuple[tuple[str | None, Character | None, bool, bool], ...],
    host: str,
    invited: tuple[str, ...],
    owner: bool,
) -> Offered:
    occupants = tuple(Occupant(key, bot) for key, bot, _, _ in seats)
    players = tuple(Player("", present, staying) for _, _, present, staying in seats)
    now, actor = Situation(host, invited, occupants, players, *moment), Actor("own", owner)
    rolls = ACTIONS["throw"], ACTIONS["type_roll"]
    return Offered(
        tuple(_actions(now, actor)),
        tuple(tuple(_seat_actions(now, actor, seat)) for seat in range(len(seats))),
        any(roll.is_timely(now) and not roll.refusal(now, actor, None) for roll in rolls),
    )


def _actions(now: Situation, actor: Actor) -> Iterator[Action]:
    seat, hosting = next(iter(now.playing(actor)), None), actor.key == now.host
    # A device whose seats are all away or played by bots may move the game on, but is not asked to.
    involved = hosting or seat is not None
    for name, permission in timely(now).items():
        if name == "take_host":
            wanted = not hosting
        else:
            wanted = involved or permission.role not in (_seated, _hurrier)
        if wanted and not permission.refusal(now, actor, seat):
            yield name


def _seat_actions(now: Situation, actor: Actor, seat: int) -> Iterator[SeatAction]:
    for name, (permission, useful) in SEAT_ACTIONS.items():
        allowed = permission.is_timely(now) and not permission.refusal(now, actor, seat)
        if allowed and useful(now.players[seat], now.seats[seat], actor):
            yield name
