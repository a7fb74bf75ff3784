"""Players joining and leaving, and the evening's length (rules 1.3 to 1.6)."""

from collections.abc import Sequence

from . import betting, entries
from . import commands as c
from . import events as e
from .draft import Draft
from .evening import MOST_NAMES, MOST_PLAYERS, Evening, Phase, Player, require_field
from .house import MOST_RACES
from .names import distinct_names, require_recognisable
from .refusal import Refusal, require_whole

_MID_RACE: tuple[Phase, ...] = ("gate", "racing")
_NOT_ENDED: tuple[Phase, ...] = ("gathering", "betting", "gate", "racing", "paid")


def has_free_chair(players: Sequence[Player]) -> bool:
    return sum(player.staying for player in players) < MOST_PLAYERS


def can_join(players: Sequence[Player]) -> bool:
    return has_free_chair(players) and len(players) < MOST_NAMES


def require_chairs(evening: Evening) -> None:
    """For a written record, once it has said who is there."""
    if len(evening.present) > MOST_PLAYERS:
        raise Refusal("table_full", most=MOST_PLAYERS)


def _require_free_chair(draft: Draft) -> None:
    """A written record lists everybody first, and only then says who was there when."""
    if not (draft.written or has_free_chair(draft.evening.players)):
        raise Refusal("table_full", most=MOST_PLAYERS)


def join(draft: Draft, command: c.Join) -> None:
    draft.require_phase(*_NOT_ENDED)
    evening = draft.evening
    seat = len(evening.players)
    if evening.night:
        raise Refusal("night_has_no_seats")
    _require_free_chair(draft)
    if seat >= MOST_NAMES:
        raise Refusal("too_many_names", most=MOST_NAMES)
    *taken, name = distinct_names([*(player.name for player in evening.players), command.name])
    if not draft.written:
        require_recognisable(name, taken)
    draft.emit(e.Joined(name, present=evening.phase not in _MID_RACE))
    if evening.phase != "gathering":
        draft.pay(seat, evening.house.starting_money, "start")
    if evening.phase == "betting":
        betting.lend(draft, seat)


def leave(draft: Draft, command: c.Leave) -> None:
    draft.require_phase(*_NOT_ENDED)
    name = draft.name(command.player)
    if not draft.evening.players[command.player].staying:
        raise Refusal("player_away", player=name)
    if draft.evening.phase == "gathering":
        draft.emit(e.Unseated(command.player))
        return
    if draft.evening.phase == "betting":
        betting.take_back(draft, command.player)
    _set_staying(draft, command.player, False)


def come_back(draft: Draft, command: c.ComeBack) -> None:
    draft.require_phase(*_NOT_ENDED)
    name = draft.name(command.player)
    if draft.evening.players[command.player].staying:
        raise Refusal("player_here", player=name)
    _require_free_chair(draft)
    _set_staying(draft, command.player, True)
    if draft.evening.phase == "betting":
        betting.lend(draft, command.player)


def _set_staying(draft: Draft, seat: int, staying: bool) -> None:
    mid_race = draft.evening.phase in _MID_RACE
    present = draft.evening.players[seat].present if mid_race else staying
    draft.emit(e.PresenceChanged(seat, present, staying))


def change_over(draft: Draft) -> None:
    """Seat and unseat those who asked during the race."""
    for seat, player in enumerate(draft.evening.players):
        if player.present != player.staying:
            _set_staying(draft, seat, player.staying)


def clean_field(horses: tuple[str, ...]) -> tuple[str, ...]:
    require_field(len(horses))
    return distinct_names(horses)


def require_new_field(horses: tuple[str, ...]) -> None:
    """For names as they are first typed. `Begin` asks less, as its names may be a stored game's."""
    names = clean_field(horses)
    for at, name in enumerate(names):
        require_recognisable(name, names[:at])


def begin(draft: Draft, command: c.Begin) -> None:
    draft.require_phase("gathering")
    if not (draft.evening.players or draft.evening.night):
        raise Refusal("no_players")
    draft.emit(e.Begun(clean_field(command.horses), draft.evening.house.races))
    for seat in draft.evening.present:
        draft.pay(seat, draft.evening.house.starting_money, "start")
    _open_betting(draft)


def next_race(draft: Draft, _: c.NextRace) -> None:
    draft.require_phase("paid")
    if not draft.evening.has_races_left:
        raise Refusal("no_races_left")
    _open_betting(draft)


def _open_betting(draft: Draft) -> None:
    marked = draft.written.finale if draft.written else None
    if marked and draft.evening.house.finale is None:
        raise Refusal("finale_off")
    finale = draft.evening.finale_next if marked is None else marked
    draft.emit(e.BettingOpened(draft.evening.number + 1, finale=finale))
    for seat in draft.evening.present:
        betting.lend(draft, seat)


def add_races(draft: Draft, command: c.AddRaces) -> None:
    draft.require_phase("betting", "paid")
    require_whole(command.races, 1, MOST_RACES, "races_range")
    draft.emit(e.RacesAdded(max(draft.evening.races, draft.evening.number) + command.races))


def end(draft: Draft, _: c.End) -> None:
    draft.require_phase("betting", "paid")
    if draft.evening.phase == "betting":
        for seat in draft.evening.present:
            betting.take_back(draft, seat)
    entries.call_off(draft)
    draft.emit(e.Ended())
