"""Timing a player's chances to decide, in one race at a live table with simulated time."""

from dataclasses import dataclass
from itertools import pairwise
from random import Random

from galoppo import rules
from galoppo.bots import Seat
from galoppo.bots.bot import spur_of
from galoppo.bots.shrewd import Shrewd
from galoppo.rules.tracks import STABLE
from galoppo.table.game import requests as r
from tests.table.shows import FAMILY, Show

THROWING, BUYING, STEP = 1.5, 2.5, 0.1


@dataclass
class Player:
    """`choices` are the throws with a spur in hand, and the rounds with a ticket to be had.

    `longest_wait` is the most seconds without a choice, from the gate until the podium is full.
    For `longest_idle` a plain throw ends a wait too.
    """

    throws: int
    choices: int
    longest_wait: float
    longest_idle: float


@dataclass
class Race:
    seconds: float
    players: list[Player]


def _longest_gap(moments, began, ended):
    return max(later - earlier for earlier, later in pairwise(sorted([began, *moments, ended])))


def decisions_in_a_race(house, seed):
    """One lap with six horses and five people, who back one or two and play as `Shrewd`."""
    table, rng = Show(FAMILY, seed=seed, horses=STABLE[:6], house=house), Random(seed)
    for name in FAMILY:
        horses = rng.sample(range(6), rng.randint(1, 2))
        table.back(**{name: dict.fromkeys(horses, house.max_stake // len(horses))})
    table.do("screen", r.CloseBets(), rules.Start())
    bot, clock, began = Shrewd(rng), table.live.timetable, table.loop.time()
    throws, choices = ([[] for _ in FAMILY] for _ in range(2))
    open_to_buy, shopped, ended = [[] for _ in FAMILY], 1, began
    while (evening := table.evening).phase == "racing" and len(evening.race.finished) < 3:
        table.rate()
        now = table.loop.time()
        for seat, moments in enumerate(open_to_buy):
            if now >= clock.roll_shown and rules.ticket_choices(evening, seat):
                moments.append((now, evening.race.round))
        if evening.race.round > shopped and now >= clock.roll_shown + BUYING:
            shopped = evening.race.round
            for seat in rng.sample(range(len(FAMILY)), len(FAMILY)):
                if (view := Seat(table.evening, seat)).tickets and (ticket := bot.ticket(view)):
                    table.do(FAMILY[seat], rules.BuyTicket(seat, ticket.horse, ticket.number))
        elif evening.rollers and now >= clock.shown + THROWING:
            seat = evening.rollers[0]
            for moments in (throws, choices) if evening.spurs_left(seat) else (throws,):
                moments[seat].append(now)
            spur = spur_of(bot, evening, seat)
            table.do(FAMILY[seat], r.Throw(table.turn, "s", seat, spur=spur))
        else:
            table.wait(STEP)
        ended = max(now, clock.roll_shown)
    table.live.close()
    table.wait(STEP)

    def player(seat):
        decided = choices[seat] + [moment for moment, _ in open_to_buy[seat]]
        return Player(
            throws=len(throws[seat]),
            choices=len(choices[seat]) + len({round_ for _, round_ in open_to_buy[seat]}),
            longest_wait=_longest_gap(decided, began, ended),
            longest_idle=_longest_gap(decided + throws[seat], began, ended),
        )

    return Race(ended - began, [player(seat) for seat in range(len(FAMILY))])
