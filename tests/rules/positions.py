"""A small table to test rules at: a 20-square board with a hedge on 5, water on 7, a pole on 13."""

import pytest

from galoppo import rules as r
from galoppo.locales import explain

BOARD = r.Board(20, hedges=(5,), water=(7,), poles=(13,))
PLAYERS = ("Anna", "Bruno", "Carla")
HORSES = ("Furia", "Lampo", "Saetta", "Tuono")
ANNA, BRUNO, CARLA = range(3)
FURIA, LAMPO, SAETTA, TUONO = GATE = (0, 1, 2, 3)


def betting(*commands, board=BOARD, horses=HORSES, **house):
    return r.play(r.new_evening(PLAYERS, horses, board, r.HouseRules(**house)), *commands)


def close(evening):
    return r.play(evening, r.CloseBetting(tuple(range(len(evening.horses)))))


def start(evening):
    return r.play(close(evening), r.Start())


def racing(*commands, **options):
    return start(betting(*commands, **options))


def result(evening, finished=(FURIA, LAMPO, SAETTA), lamed=()):
    return r.play(close(evening), r.GiveResult(finished, lamed))


def throw(evening, *totals):
    """Roll these totals in turn, each with as many dice as its horse has."""
    for total in totals:
        faces = (total,) if evening.race.dice == 1 else (total // 2, total - total // 2)
        evening = r.play(evening, r.Roll(faces))
    return evening


def movers(evening, *totals):
    """Which horse each total goes to."""
    horses = []
    for total in totals:
        horses.append(evening.race.horse)
        evening = throw(evening, total)
    return horses


def chips(evening):
    return list(evening.ledger.chips)


def refused(evening, *commands):
    """The code with which the commands are refused."""
    return refusal_of(r.play, evening, *commands)


def refusal_of(function, *arguments, **options):
    with pytest.raises(r.Refusal) as caught:
        function(*arguments, **options)
    assert explain(caught.value, "en") != explain(caught.value, "it")
    return caught.value.code
