"""Streaks of high or low rolls, which the show calls hot and jinxed hands. They affect no roll."""

from typing import Literal

from galoppo.rules.events import Rolled

Hand = Literal["hot", "jinxed"]

REMEMBERED = 3
_HIGH, _LOW, _AVERAGE, _LAMED = "+-=x"


def after_roll(luck: tuple[str, ...], roll: Rolled) -> tuple[str, ...]:
    """Add a roll to `luck`, which holds a letter for each of every seat's last few rolls."""
    seat = roll.player
    if seat is None:
        return luck
    over = 2 * sum(roll.faces) - 7 * len(roll.faces)
    mark = _LAMED if roll.status == "lamed" else _HIGH if over > 0 else _LOW if over else _AVERAGE
    marks = [*luck, *[""] * (seat + 1 - len(luck))]
    marks[seat] = (marks[seat] + mark)[-REMEMBERED:]
    return tuple(marks)


def hand(luck: tuple[str, ...], seat: int) -> Hand | None:
    marks = luck[seat] if seat < len(luck) else ""
    if _LAMED in marks or marks == _LOW * REMEMBERED:
        return "jinxed"
    return "hot" if marks == _HIGH * REMEMBERED else None
