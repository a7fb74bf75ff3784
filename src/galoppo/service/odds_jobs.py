"""The jobs that need NumPy. It is imported only when one runs, and in the process that runs it."""

from galoppo.odds.results import Chances, LabReport
from galoppo.rules import Board, HouseRules
from galoppo.rules.race import Race
from galoppo.table.show import throw_level
from galoppo.table.show.pacing import Level


def chances(board: Board, race: Race) -> tuple[Chances, ...]:
    from galoppo.odds.chances import chances

    return tuple(
        Chances(*(round(p, 4) for p in (c.first, c.second, c.third, c.lamed)))
        for c in chances(board, race)
    )


def lab(board: Board, horses: int, house: HouseRules) -> LabReport:
    from galoppo.odds.lab import report

    return report(board, horses, house)


def drama_level(board: Board, race: Race, stakes: list[int], payouts: tuple[int, ...]) -> Level:
    from galoppo.odds.swing import swing

    return throw_level.level(board, race, lambda: swing(board, race, stakes, payouts))
