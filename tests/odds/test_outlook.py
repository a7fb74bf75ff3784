"""The bots' chances, against the exact ones."""

from random import Random

import pytest

from galoppo import rules
from galoppo.odds.chances import chances
from galoppo.odds.outlook import throw_worths, win_chances
from galoppo.rules import BOARDS, Board, Evening
from galoppo.rules.tracks import STABLE

PRIZES = [(40, 30, 20), (0, 0, 0), (-20, -15, -10), (30, 0, 0), (0, 0, 0)]


def positions(board, seed):
    """Every third position of a race between five horses."""
    rng, gate = Random(seed), rules.CloseBetting(tuple(range(5)), ())
    evening = rules.play(
        Evening(board), rules.Join("A"), rules.Begin(STABLE[:5]), gate, rules.Start()
    )
    while evening.phase == "racing":
        if evening.race.rolls % 3 == seed % 3:
            yield evening.race
        faces = tuple(rng.randint(1, 6) for _ in range(evening.race.dice))
        evening = rules.play(evening, rules.Roll(faces))


def exact_worth(board, race):
    rows = zip(chances(board, race), PRIZES, strict=True)
    return sum(c.first * a + c.second * b + c.third * d for c, (a, b, d) in rows)


@pytest.mark.parametrize(
    ("board", "seed"),
    [(BOARDS["ippodromo"], 0), (BOARDS["piazza"], 1), (Board(14, (3, 12), (9, 13), (10,)), 2)],
)
def test_they_are_close_to_the_exact_chances(board, seed):
    for race in positions(board, seed):
        exact = [row.first for row in chances(board, race)]
        assert win_chances(board, race) == pytest.approx(exact, abs=0.05)
        worths, fallen = throw_worths(board, race, PRIZES), race.moved(race.horse, 0, "lamed")
        for to in race.reach(board)[::3]:
            after = race.moved(race.horse, to.distance, to.status)
            gain = exact_worth(board, after) - exact_worth(board, fallen)
            assert worths[to.total] == pytest.approx(gain, abs=2.5)
