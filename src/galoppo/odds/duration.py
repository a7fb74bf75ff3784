"""How long a race takes. Needs no NumPy."""

from galoppo.rules import Board

from .solo import solo_run

SECONDS_PER_ROLL = 3.5


def expected_rolls(board: Board, laps: int) -> float:
    """How many throws one horse makes, on average, before it finishes or falls."""
    return solo_run(board, laps).rolls


def race_minutes(
    board: Board, horses: int, laps: int, seconds_per_roll: float = SECONDS_PER_ROLL
) -> float:
    """The average time from the gate to the last horse's last throw."""
    return horses * expected_rolls(board, laps) * seconds_per_roll / 60
