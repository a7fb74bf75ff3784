"""Other ways to the truth, through the engine alone, and the seeded set of positions."""

from fractions import Fraction
from random import Random

from galoppo import rules
from galoppo.rules import Board, play
from galoppo.rules.tracks import STABLE

KINDS = ("tiny", "dense", "usual", "long")


def at_gate(board, horses, laps, gate=None):
    evening = rules.new_evening(["Anna"], STABLE[:horses], board)
    close = rules.CloseBetting(tuple(gate or range(horses)))
    return play(evening, rules.Vote(0, laps), close, rules.Start())


def thrown(evening, rng):
    return play(evening, rules.Roll(tuple(rng.randint(1, 6) for _ in range(evening.race.dice))))


def positions_of(evening, rng):
    """Every position of one random race, the last included."""
    yield evening
    while evening.phase == "racing":
        yield (evening := thrown(evening, rng))


def random_board(rng, squares, density):
    taken = rng.sample(range(1, squares), round(density * (squares - 1)))
    # Few poles on a long board, or no horse would get home and there would be nothing to rank.
    poles = rng.randint(0, min(3, len(taken) // 3))
    hedges = rng.randint(poles, len(taken))
    return Board(squares, tuple(taken[poles:hedges]), tuple(taken[hedges:]), tuple(taken[:poles]))


def seeded_position(kind, number):
    """At the gate for every fourth number, otherwise after a random share of the rolls."""
    rng = Random(f"{kind}/{number}")
    squares, density = {
        "tiny": (rng.randint(8, 12), rng.random()),
        "dense": (rng.randint(13, 60), rng.uniform(0.7, 1)),
        "usual": (rng.randint(25, 80), rng.uniform(0, 0.3)),
        "long": (rng.randint(200, 500), rng.random()),
    }[kind]
    horses = rng.randint(3, 16)
    board, gate = random_board(rng, squares, density), rng.sample(range(horses), horses)
    evening = at_gate(board, horses, rng.randint(1, 3), gate)
    if number % 4 == 0:
        return evening
    return rng.choice([e for e in positions_of(evening, rng) if len(e.race.finished) < 3])


def tiny_position(number, running=3):
    """Three to five horses on 8 to 11 squares, with few enough left to enumerate."""
    rng = Random(f"enumerable/{number}")
    board, horses = random_board(rng, rng.randint(8, 11), rng.random()), rng.randint(3, 5)
    start = at_gate(board, horses, 1, rng.sample(range(horses), horses))
    return next(e for e in positions_of(start, rng) if len(e.race.order) <= running)


def duel(number):
    """Two horses with a whole lap of 20 to 40 squares to run: the third has fallen at once."""
    rng = Random(f"duel/{number}")
    board = random_board(rng, rng.randint(20, 40), rng.random())
    hedges, water = (tuple(set(squares) - {2}) for squares in (board.hedges, board.water))
    board = Board(board.squares, hedges, water, tuple({2, *board.poles}))
    return play(at_gate(board, 3, 1), rules.Roll((1, 1)))


def enumerated(evening, one=Fraction(1)):
    """Exact chances by horse, from every throw that the engine could be given.

    `one=1.0` trades fractions for speed.
    """
    known = {}

    def ahead_of(evening):
        """For each running horse: behind 0, 1 or 2 of the running horses, and lamed."""
        race = evening.race
        key = (race.order, race.to_move, tuple(race.runners[horse] for horse in race.order))
        if key not in known:
            rows = known[key] = {horse: [0, 0, 0, 0] for horse in race.order}
            for faces, chance in _throws(race.dice) if race.order else ():
                after, chance = play(evening, rules.Roll(faces)), one * chance
                home = race.horse in after.race.finished
                rows[race.horse][0] += chance * home
                rows[race.horse][3] += chance * (race.horse in after.race.lamed)
                for horse, row in ahead_of(after).items():
                    for column, p in enumerate([0, *row[:2], row[3]] if home else row):
                        rows[horse][column] += chance * p if p else 0
        return known[key]

    race, rows = evening.race, _certain(evening.race)
    if race.order:
        for horse, row in ahead_of(evening).items():
            rows[horse] = [*([0] * len(race.finished) + row[:3])[:3], row[3]]
    return rows


def _throws(dice):
    if dice == 1:
        return [((face,), Fraction(1, 6)) for face in range(1, 7)]
    pairs = [(one, other) for one in range(1, 7) for other in range(1, 7)]
    by_total = [[pair for pair in pairs if sum(pair) == total] for total in range(2, 13)]
    return [(same[0], Fraction(len(same), 36)) for same in by_total]


def _certain(race):
    return [
        [*(int(race.finished[k : k + 1] == (horse,)) for k in range(3)), int(horse in race.lamed)]
        for horse in range(len(race.runners))
    ]


def sampled(evening, races, rng):
    """Frequencies by horse, from playing the race out this many times."""
    ends = [_certain(list(positions_of(evening, rng))[-1].race) for _ in range(races)]
    return [[sum(c) / races for c in zip(*rows, strict=True)] for rows in zip(*ends, strict=True)]


def worst_gap(found, truth):
    return max(
        abs(mine - float(true))
        for row, true_row in zip(found, truth, strict=True)
        for mine, true in zip((row.first, row.second, row.third, row.lamed), true_row, strict=True)
    )
