"""The release tests fail when something is removed or changed, and pass when it is added."""

from dataclasses import field, make_dataclass
from typing import Literal

import pytest
import typer
from typer.main import get_command

from tests.release import facts
from tests.release.conversation import difference


@pytest.mark.parametrize(
    ("today", "breaks"),
    [
        (lambda horse, stake=5: 0, False),
        (lambda horse, stake=5, laps=1, *, dry=False: 0, False),
        (lambda horse=0, stake=5: 0, False),
        (lambda horse: 0, True),
        (lambda runner, stake=5: 0, True),
        (lambda horse, stake=6: 0, True),
        (lambda horse, stake: 0, True),
        (lambda horse, laps=1, stake=5: 0, True),
        (lambda horse, *, stake=5: 0, True),
        (lambda horse, /, stake=5: 0, True),
        (lambda horse, stake=5, *, laps: 0, True),
    ],
)
def test_signatures(today, breaks):
    pinned = facts.of_signature("bet", lambda horse, stake=5: 0)
    assert bool(facts.broken(pinned, facts.of_signature("bet", today))) == breaks


def message(*fields, tag="bet", name="Bet"):
    return make_dataclass(name, [*fields, ("type", Literal[tag], field(default=tag))])


HORSE, SPEED = ("horse", int), ("speed", Literal["slow", "fast"], "slow")


@pytest.mark.parametrize(
    ("today", "breaks"),
    [
        (message(HORSE, SPEED, name="Renamed"), False),
        (message(HORSE, SPEED, ("dry", bool, False)), False),
        (message(HORSE, SPEED) | message(("laps", int), tag="vote", name="Vote"), False),
        (message(HORSE, ("speed", Literal["slow", "fast", "wild"], "slow")), False),
        (message(SPEED), True),
        (message(HORSE, SPEED, tag="wager"), True),
        (message(("horse", str), SPEED), True),
        (message(HORSE, ("laps", int), SPEED), True),
        (message(HORSE, ("speed", Literal["slow", "fast"], "fast")), True),
        (message(HORSE, ("speed", Literal["slow"], "slow")), True),
    ],
)
def test_messages(today, breaks):
    pinned = facts.of_type("to", message(HORSE, SPEED), read=True)
    assert bool(facts.broken(pinned, facts.of_type("to", today, read=True))) == breaks


def test_commands():
    def described(function):
        app = typer.Typer()
        app.command()(function)
        return list(facts.of_command("serve", get_command(app)))

    def old(port: int = 1): ...
    def with_a_flag(port: int = 1, quiet: bool = False): ...
    def with_an_argument(folder: str, port: int = 1): ...
    def with_another_default(port: int = 2): ...

    assert not facts.broken(described(old), described(with_a_flag))
    assert facts.broken(described(with_a_flag), described(old))
    assert facts.broken(described(old), described(with_an_argument))
    assert facts.broken(described(old), described(with_another_default))


def test_json_keys():
    less, more = (list(facts.of_json("score", [each])) for each in ({"a": 1}, {"a": 2, "b": 3}))
    assert not facts.broken(less, more)
    assert facts.broken(more, less) == ["gone: score[].b"]


@pytest.mark.parametrize(
    ("change", "breaks"),
    [
        ({"extra": 1, "pace": 9}, False),
        ({"events": [{"n": 1, "extra": 1}, {"n": 7}, {"n": 2}]}, False),
        ({"events": [{"n": 2}, {"n": 1}]}, True),
        ({"events": [{"n": 1}, {}]}, True),
        ({"chips": [1, 6]}, True),
        ({"chips": [True, 5]}, True),
        ({"chips": [1, 5, 5]}, True),
    ],
)
def test_recorded_messages(change, breaks):
    recorded = {"events": [{"n": 1}, {"n": 2}], "chips": [1, 5], "pace": "*"}
    assert bool(difference(recorded, recorded | change)) == breaks
