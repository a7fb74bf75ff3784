"""What a club keeps of a game that is deleted: a member's stars, and a closed season's places."""

from collections.abc import Sequence
from dataclasses import replace

from .figures import Game, without_repeats
from .ladder import climber, rungs
from .members import Club


def would_be_missed(club: Club, games: Sequence[Game], game: Game) -> bool:
    """Say whether the club would lose a star, or an evening of a closed season, with this game."""
    others = [it for it in games if it is not game]
    if game.entered.meeting is None:
        closed = game.result.ended and game.entered.season < club.season
        return closed and len(without_repeats(others)) < len(without_repeats(games))
    profile = climber(game)
    return profile is not None and _stars(others, profile) < _stars(games, profile)


def _stars(games: Sequence[Game], profile: str) -> int:
    return sum(rung.stars for rung in rungs(games, profile))


def kept_code(code: str, club: str, played: float | str) -> str:
    return f"{code}~{club}~{played}"


def nameless(club: Club, game: Game) -> Game:
    """Return the game with numbers for its players' names, and only the club's own horses."""
    at, result = game.entered, game.result
    seats = tuple(
        replace(seat, name=str(number), bests=tuple(replace(it, replay=False) for it in seat.bests))
        for number, seat in enumerate(result.seats)
    )
    credits = {str(number): at.credits.get(seat.name) for number, seat in enumerate(result.seats)}
    form = {horse: runs for horse, runs in result.form.items() if horse in club.stalls}
    code = kept_code(at.code.partition("~")[0], club.id, at.played)
    entered = replace(at, code=code, club=club.id, host=None, credits=credits, kept=True)
    return Game(entered, replace(result, seats=seats, form=form))
