"""The made-up guests of a rehearsal."""

from itertools import count, islice
from random import Random

from galoppo import rules
from galoppo.rules import Refusal
from galoppo.rules.betting import stake_room
from galoppo.rules.names import appearance

from .guest_log import GuestJoined, Guests
from .state import FACES, TableState
from .transaction import Transaction

_NAMES = (
    "Ada", "Bice", "Ciro", "Dino", "Elsa", "Febo", "Gina", "Ivo", "Lia", "Mino", "Nina", "Olmo",
    "Pia", "Remo", "Sara", "Teo", "Ugo", "Vera", "Zeno",
)  # fmt: skip
# Every `BETS_EVERY` seconds, this share of the guests who have not yet bet do so.
BETS_EVERY, _EAGERNESS = 0.33, 0.04
_VOTES = (1, 1, 1, 2)


def fill_up(tx: Transaction, total: int) -> None:
    night, rng = tx.state.setup.night, tx.chance
    if not (night and night.rehearsal):
        raise Refusal("rehearsal_only")
    names = (f"{name} {n}" for n in count(1) for name in _NAMES)
    free = (name for name in names if appearance(name) not in tx.guests.by_look)
    for name in islice(free, max(0, total - len(tx.guests.listed()))):
        team = rng.randrange(len(night.teams)) if night.teams else None
        tx.record_for_guest(GuestJoined(name, rng.randrange(FACES), team, simulated=True))


def have_yet_to_bet(state: TableState, guests: Guests) -> bool:
    night = state.setup.night
    return bool(night and night.rehearsal and state.evening.phase == "betting" and _waiting(guests))


def place_some_bets(tx: Transaction, rng: Random) -> None:
    waiting = _waiting(tx.guests)
    for guest in rng.sample(waiting, min(len(waiting), 1 + int(len(waiting) * _EAGERNESS))):
        tx.record_for_guest(rules.Vote(guest, rng.choice(_VOTES)))
        room = stake_room(tx.guests.grandstand.purses[guest], 0)
        horse = int(len(room) * rng.random() ** 1.4)  # A real hall has its favourites.
        if stake := min(room[horse], rng.choice((5, 10, 10, 25, 50))):
            tx.record_for_guest(rules.Bet(guest, horse, stake))


def _waiting(guests: Guests) -> list[int]:
    """A simulated guest votes when it bets, so one without a vote has not had its turn."""
    purses = guests.grandstand.purses
    return [
        number
        for number, guest in enumerate(guests.by_number)
        if guest.simulated and not guest.removed and not purses[number].book.votes
    ]
