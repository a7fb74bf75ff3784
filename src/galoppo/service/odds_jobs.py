"""The jobs that need NumPy. It is imported only when one runs, and in the process that runs it."""

from galoppo.odds.results import Chances, LabReport
from galoppo.rules import Board, HouseRules
from galoppo.rules.race import Race
from galoppo.table.show import throw_level
from galoppo.table.show.pacing import Level

# The odds' cost follows the length of the race. At this one a job takes about 10 ms.
MOST_SQUARES_IN_A_LIGHT_JOB = 300

Assessment = tuple[Level | None, tuple[Chances, ...] | None]


def is_heavy(board: Board, race: Race) -> bool:
    return board.squares * race.laps > MOST_SQUARES_IN_A_LIGHT_JOB


def assess(
    rating: tuple[Board, Race, list[int], tuple[int, ...]] | None,
    position: tuple[Board, Race] | None,
) -> Assessment:
    """Run `roll_level` and `chances` as one job, each only if it is given its arguments."""
    return roll_level(*rating) if rating else None, chances(*position) if position else None


def chances(board: Board, race: Race) -> tuple[Chances, ...]:
    from galoppo.odds.chances import chances

    return tuple(
        Chances(*(round(p, 4) for p in (c.first, c.second, c.third, c.lamed)))
        for c in chances(board, race)
    )


def lab(board: Board, horses: int, house: HouseRules) -> LabReport:
    from galoppo.odds.lab import report

    return report(board, horses, house)


def roll_level(board: Board, race: Race, stakes: list[int], payouts: tuple[int, ...]) -> Level:
    from galoppo.odds.swing import swing

    return throw_level.level(board, race, lambda: swing(board, race, stakes, payouts))
