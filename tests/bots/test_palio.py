"""How bots spend spurs, buy late tickets and value deals."""

from dataclasses import replace
from random import Random

import pytest

from galoppo import rules
from galoppo.bots import CHARACTERS, Seat
from galoppo.rules import BOARDS, FAMILY, Clause, Evening
from galoppo.rules.race import Runner
from galoppo.rules.rights import Offer
from galoppo.rules.tracks import STABLE
from galoppo.table.view.suggestions import suggest

HOUSE = replace(FAMILY, spurs=2, tickets=2)


def position(distances, bets, up=0):
    """A race on Ippodromo, whose pole is on 21. `bets` gives each player's stakes by horse."""
    stakes = (rules.Bet(p, *bet) for p, own in enumerate(bets) for bet in own.items())
    evening = rules.play(
        Evening(BOARDS["ippodromo"], HOUSE),
        *map(rules.Join, "ABC"[: len(bets)]),
        rules.Begin(STABLE[: len(distances)]),
        *stakes,
        rules.CloseBetting(tuple(range(len(distances))), ()),
        rules.Start(),
    )
    order = tuple(sorted(evening.race.order, key=lambda horse: -distances[horse]))
    race = replace(evening.race, runners=tuple(map(Runner, distances)), order=order)
    race = replace(race, to_move=order[order.index(up) :], round=4, rolls=15)
    return Seat(replace(evening, race=race), 0)


def bot(character):
    return CHARACTERS[character](Random(0))


@pytest.mark.parametrize(
    ("character", "distances", "bets", "spur"),
    [
        ("shrewd", (32, 30, 29, 28), [{0: 20}, {1: 20}], "spur"),
        ("shrewd", (32, 30, 29, 28), [{0: 1, 1: 19}, {0: 20}], "rein"),
        ("shrewd", (0, 0, 0, 0), [{0: 20}, {1: 20}], None),
        ("reckless", (0, 0, 0, 0), [{0: 20}, {1: 20}], "spur"),
        ("careful", (12, 10, 9, 8), [{0: 20}, {1: 20}], "rein"),
        ("careful", (16, 10, 9, 8), [{0: 20}, {1: 20}], "spur"),
        ("careful", (32, 30, 29, 28), [{1: 20}, {0: 20}], None),
        ("superstitious", (32, 30, 29, 28), [{1: 20}, {0: 20}], "rein"),
    ],
)
def test_spurs_are_spent_in_character(character, distances, bets, spur):
    assert bot(character).spur(position(distances, bets)) == spur


def test_only_the_reckless_buys_a_leader_that_is_barely_ahead():
    bunched, clear = (8, 7, 7, 7, 5, 5), (27, 15, 14, 13, 12, 12)
    bought = {
        name: [
            getattr(bot(name).ticket(position(distances, [{}, {}])), "horse", None)
            for distances in (bunched, clear)
        ]
        for name in ("shrewd", "careful", "reckless")
    }
    assert bought == {"shrewd": [None, 0], "careful": [None, 0], "reckless": [0, 0]}


def test_the_shrewd_keeps_its_horse_from_an_owl_and_lends_it_to_a_friend():
    seat = position((14, 13, 12, 10), [{0: 20}, {0: 1, 1: 19}, {2: 20}])
    assert not bot("shrewd").accepts(seat, Offer(1, 1, (Clause(0, 1),), (1,)))
    assert bot("shrewd").accepts(seat, Offer(1, 1, (Clause(0, 0),), (1,)))


def test_the_deal_suggested_first_is_for_the_dice_that_matter():
    seat = position((34, 2, 35, 10), [{0: 20}, {3: 20}])
    deals = suggest(seat.evening, [0])
    assert deals[0].clauses == (Clause(2, 0),)
    assert deals[-1].clauses[0] in (Clause(0, 1), Clause(0, 1, 2))
