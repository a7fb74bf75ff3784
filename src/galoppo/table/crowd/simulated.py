"""The made-up guests of a rehearsal."""

from collections.abc import Iterator
from itertools import count, islice
from random import Random

from galoppo import rules
from galoppo.rules.betting import stake_room
from galoppo.rules.grandstand import GuestCommand
from galoppo.rules.names import appearance

from ..programme import Programme
from ..state import FACES
from .log import Crowd, GuestJoined

_NAMES = (
    "Ada", "Bice", "Ciro", "Dino", "Elsa", "Febo", "Gina", "Ivo", "Lia", "Mino", "Nina", "Olmo",
    "Pia", "Remo", "Sara", "Teo", "Ugo", "Vera", "Zeno",
)  # fmt: skip
# At each tick, this share of those who have not bet yet do so.
_EAGERNESS = 0.04
_VOTES = (1, 1, 1, 2)


def arrivals(crowd: Crowd, night: Programme, total: int, rng: Random) -> Iterator[GuestJoined]:
    names = (f"{name} {n}" for n in count(1) for name in _NAMES)
    free = (name for name in names if appearance(name) not in crowd.by_look)
    for name in islice(free, max(0, total - len(crowd.by_look))):
        team = rng.randrange(len(night.teams)) if night.teams else None
        yield GuestJoined(name, rng.randrange(FACES), team, simulated=True)


def undecided(crowd: Crowd) -> list[int]:
    """A simulated guest votes when it bets, so one without a vote has not had its turn."""
    purses = crowd.stand.purses
    return [
        number
        for number, guest in enumerate(crowd.guests)
        if guest.simulated and not guest.removed and not purses[number].book.votes
    ]


def bets(crowd: Crowd, rng: Random) -> Iterator[GuestCommand]:
    """The caller applies each before taking the next."""
    waiting = undecided(crowd)
    for guest in rng.sample(waiting, min(len(waiting), 1 + int(len(waiting) * _EAGERNESS))):
        yield rules.Vote(guest, rng.choice(_VOTES))
        room = stake_room(crowd.stand.purses[guest], 0)
        horse = int(len(room) * rng.random() ** 1.4)  # a real hall has its favourites
        if stake := min(room[horse], rng.choice((5, 10, 10, 25, 50))):
            yield rules.Bet(guest, horse, stake)
