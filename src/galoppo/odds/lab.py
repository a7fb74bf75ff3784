"""What a board, a field size and house rules make of the game. Exact, and needs no NumPy.

Bets are made before the gate is drawn, so every horse is as good as any other, and nearly
everything follows from one horse's chance to finish. It is assumed that no spurs are spent.
"""

from collections.abc import Iterator, Sequence
from math import comb

from galoppo.rules import Board, HouseRules
from galoppo.rules.board import LAPS
from galoppo.rules.evening import require_field
from galoppo.rules.tickets import CLOSING_SQUARES

from .duration import race_minutes
from .results import LabReport, LabWarning, LapReport
from .solo import LONGEST_THROW, solo_run

__all__ = ["report"]

NEARLY_ALWAYS = 0.9
MANY_FALLS = 0.45
NEARLY_ALL_FALL = 0.95
OFTEN_UNFILLED = 0.5
LONG_MINUTES = 20
FEW_ROLLS = 3
POOR_RETURN = 0.95
BARGAIN = 1.1


def finishers(board: Board, horses: int, laps: int) -> tuple[float, ...]:
    """The chance that exactly 0, 1, … `horses` horses finish."""
    home = solo_run(board, laps).finishes
    return tuple(
        comb(horses, count) * home**count * (1 - home) ** (horses - count)
        for count in range(horses + 1)
    )


def chip_return(board: Board, horses: int, laps: int, payouts: Sequence[int]) -> float:
    """What one chip on any horse gives back on average, stake included."""
    counts = enumerate(finishers(board, horses, laps))
    return sum(chance * sum(payouts[:count]) for count, chance in counts) / horses


def report(board: Board, horses: int, house: HouseRules) -> LabReport:
    """The figures for 1, 2 and 3 laps, and what a host should be warned of."""
    require_field(horses)
    laps = tuple(_lap_report(board, horses, length, house) for length in LAPS)
    warnings = (*_race_warnings(board, horses, laps), *_money_warnings(board, horses, house, laps))
    return LabReport(laps, (*warnings, *_ticket_warnings(board, horses, house)))


def _lap_report(board: Board, horses: int, laps: int, house: HouseRules) -> LapReport:
    run = solo_run(board, laps)
    landed = (0.0, *run.reached[1:])  # standing at the gate is not a landing
    return LapReport(
        laps=laps,
        lamed=1 - run.finishes,
        podium_unfilled=min(1.0, sum(finishers(board, horses, laps)[:3])),
        rolls=horses * run.rolls,
        minutes=race_minutes(board, horses, laps),
        chip_return=chip_return(board, horses, laps, house.payouts),
        landings=tuple(sum(landed[square :: board.squares]) for square in range(board.squares)),
        finale_return=house.finale and chip_return(board, horses, laps, house.finale_payouts),
    )


def _warning(name: str, **params: str | int) -> LabWarning:
    return LabWarning(f"lab.warning.{name}", params)


def _race_warnings(board: Board, horses: int, laps: tuple[LapReport, ...]) -> Iterator[LabWarning]:
    """What gets worse with distance is said once, of the shortest race that it spoils."""
    if not solo_run(board, 1).finishes:
        yield _warning("impassable")
        return
    if lap := next((lap for lap in laps if lap.lamed >= MANY_FALLS), None):
        if lap.lamed >= NEARLY_ALL_FALL:
            yield _warning("all_fall", n=lap.laps)
        else:
            yield _warning("falls", n=lap.laps, tenths=round(lap.lamed * 10))
    if lap := next((lap for lap in laps if lap.podium_unfilled >= OFTEN_UNFILLED), None):
        yield _warning("podium_unfilled", n=lap.laps, percent=round(lap.podium_unfilled * 100))
    if lap := next((lap for lap in laps if lap.minutes >= LONG_MINUTES), None):
        yield _warning("long_race", n=lap.laps, minutes=round(lap.minutes))
    if laps[0].rolls < FEW_ROLLS * horses:
        yield _warning("short_race", n=round(laps[0].rolls / horses))
    if not board.laming_squares():
        yield _warning("no_poles")


def _money_warnings(
    board: Board, horses: int, house: HouseRules, laps: tuple[LapReport, ...]
) -> Iterator[LabWarning]:
    """One lap fills the podium most often, so it is the best case for every bet."""
    may_back_all = horses <= min(house.max_horses_backed or horses, house.max_stake or horses)
    if may_back_all and _all_profit(board, horses, house.payouts):
        yield _warning("back_them_all", horses=horses)
    elif may_back_all and _all_profit(board, horses, house.finale_payouts):
        yield _warning("back_them_all_finale", horses=horses)
    if laps[0].chip_return < POOR_RETURN:
        saved = (laps[0].finale_return or 0) >= POOR_RETURN
        name = "bets_lose_until_finale" if saved else "bets_lose"
        yield _warning(name, back=round(laps[0].chip_return * 100))


def _ticket_warnings(board: Board, horses: int, house: HouseRules) -> Iterator[LabWarning]:
    if not house.tickets:
        return
    if board.squares - LONGEST_THROW <= CLOSING_SQUARES:
        yield _warning("short_sale")
    if (back := chip_return(board, horses, 1, house.payouts[:1])) >= BARGAIN:
        yield _warning("tickets_snatched", back=round(back * 100))


def _all_profit(board: Board, horses: int, payouts: Sequence[int]) -> bool:
    """Whether a chip on every horse nearly always brings back more than it cost."""
    counts = enumerate(finishers(board, horses, 1))
    return sum(chance for n, chance in counts if sum(payouts[:n]) > horses) >= NEARLY_ALWAYS
