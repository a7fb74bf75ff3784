"""Opening a meeting of the ladder, and the stars that its games' results earn."""

from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import get_args

from galoppo.rules.names import appearance
from galoppo.table.game.opening import NewSeat, new_table
from galoppo.table.game.state import FACES, Setup
from galoppo.table.game.transaction import Transaction

from .decisions import Decision
from .figures import Game
from .meetings import MEETINGS, Goal, Meeting
from .members import Profile, Stall
from .results import GameResult, SeatResult


@dataclass(frozen=True, slots=True)
class Attempt:
    """One game of a meeting. It `counts` while it keeps to the meeting's terms.

    `met` answers to the meeting's goals, and is all false until the game has ended. For a goal
    that counts decisions, `done` says how many the races paid so far have had.
    """

    counts: bool
    ended: bool
    met: tuple[bool, ...]
    stars: int
    done: tuple[int | None, ...]


@dataclass(frozen=True, slots=True)
class Rung:
    """`stars` are those of the best attempt. `table` is the latest one, if it is under way."""

    number: int
    meeting: Meeting
    open: bool
    stars: int
    table: str | None


def first_step(
    meeting: Meeting, player: Profile, stable: tuple[Stall, ...], host: str, chance: Random
) -> Transaction:
    """Open a meeting. The player has the first seat, and a rival avoids their name and face."""
    spare = min(set(range(FACES)) - {player.face, *(rival.face for rival in meeting.rivals)})
    rivals = (
        NewSeat(
            f"{rival.name} II" if appearance(rival.name) == appearance(player.name) else rival.name,
            rival.bot,
            spare if rival.face == player.face else rival.face,
        )
        for rival in meeting.rivals
    )
    setup = Setup(
        meeting.course,
        meeting.house,
        schedina=meeting.schedina,
        tournament_fee=meeting.tournament_fee,
        horses=tuple(horse.name for horse in stable[: meeting.horses]),
        silks=tuple(horse.silks for horse in stable),
    )
    return new_table(setup, (NewSeat(player.name, face=player.face), *rivals), host, chance)


def judge(meeting: Meeting, result: GameResult) -> Attempt:
    # A rematch opens with whoever ended the game before it, so the seats are checked as well.
    cast = [seat.bot for seat in result.seats] == [None, *(rival.bot for rival in meeting.rivals)]
    counts = cast and not result.altered
    met = tuple(counts and result.ended and _meets(result.seats[0], it) for it in meeting.goals)
    done = tuple(_decisions(result.seats[0], it) for it in meeting.goals)
    return Attempt(counts, result.ended, met, sum(met) if met[0] else 0, done)


def _decisions(seat: SeatResult, goal: Goal) -> int | None:
    """Count the seat's decisions of the goal's kind, or return None for another kind of goal."""
    return next((seat.decisions.get(it, 0) for it in get_args(Decision) if it == goal.kind), None)


def _meets(seat: SeatResult, goal: Goal) -> bool:
    if goal.kind == "place":
        return seat.place <= goal.n
    if goal.kind == "chips":
        return seat.worth >= goal.n
    if goal.kind == "no_blunder":
        return "blunder" not in seat.decisions
    made = _decisions(seat, goal)
    return goal.kind in seat.feats if made is None else made >= goal.n


def meeting_of(number: int | None) -> Meeting | None:
    return MEETINGS[number - 1] if number and 0 < number <= len(MEETINGS) else None


def climber(game: Game) -> str | None:
    """Return the profile that is credited with a meeting's first seat."""
    return game.entered.credits.get(game.result.seats[0].name)


def rungs(games: Iterable[Game], profile: str) -> list[Rung]:
    """`games` are oldest first. Each series is open up to one past its furthest star."""
    stars = [0] * len(MEETINGS)
    tables: list[str | None] = [None] * len(MEETINGS)
    for game in games:
        number = game.entered.meeting
        if number and (meeting := meeting_of(number)) and climber(game) == profile:
            attempt = judge(meeting, game.result)
            stars[number - 1] = max(stars[number - 1], attempt.stars)
            under_way = attempt.counts and not game.result.ended
            tables[number - 1] = game.entered.code if under_way else None

    def is_open(at: int) -> bool:
        series = [n for n, it in enumerate(MEETINGS) if it.series == MEETINGS[at].series]
        return at == series[0] or any(stars[n] for n in series if n >= at - 1)

    return [
        Rung(at + 1, meeting, is_open(at), stars[at], tables[at])
        for at, meeting in enumerate(MEETINGS)
    ]
