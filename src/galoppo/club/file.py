"""A club's file: its figures for people and programs to read, and all that they come from."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import Field, FiniteFloat, TypeAdapter
from pydantic_core import from_json, to_json

from galoppo.rules import Refusal
from galoppo.rules.names import clean_name, name_key
from galoppo.rules.tracks import STABLE
from galoppo.table.game.state import FACES, SILKS

from . import shapes as s
from .figures import Game, figures
from .ladder import rungs
from .members import MOST_PROFILES, Club, Entered, FormerName, FormerStall, Profile, Stall
from .results import FELL, UNPLACED, Best, GameResult, SeatResult

FORMAT = 1
MOST_BYTES = 16 * 2**20
_MOST_SEASONS = 10_000
_MOST_STARTS = 100_000
_FAR_FUTURE = 1e11


@dataclass(frozen=True, slots=True)
class _Evening:
    table: str
    season: int
    played: float
    meeting: Annotated[int, Field(ge=1, le=1000)] | None
    credits: dict[str, str | None]
    result: GameResult


@dataclass(frozen=True, slots=True)
class _Source:
    id: Annotated[str, Field(pattern=r"^[0-9a-f]{16}$")]
    stalls: dict[str, int]
    former_stalls: tuple[FormerStall, ...]
    former_names: dict[str, str]
    closed: dict[int, FiniteFloat]
    evenings: list[_Evening]


@dataclass(frozen=True, slots=True)
class _File:
    """Version 1.1.0 wrote no `source`."""

    format: Literal[1]
    name: str
    figures: s.ClubFigures
    source: _Source | None = None


def write(club: Club, games: Sequence[Game]) -> str:
    """The file holds no key, and no hash of one."""
    evenings = [
        _Evening(at.code, at.season, at.played, at.meeting, at.credits, game.result)
        for game in games
        for at in [game.entered]
    ]
    names = {name: former.profile for name, former in club.former_names.items()}
    source = _Source(club.id, club.stalls, club.former_stalls, names, club.closed, evenings)
    return to_json(_File(1, club.name, figures(club, games), source), indent=1).decode()


def read(content: bytes, file_name: str) -> tuple[Club, list[Game]]:
    """Return the club, which has no host yet, and its games."""
    try:
        if from_json(content := content.removeprefix(b"\xef\xbb\xbf"))["format"] > FORMAT:
            raise Refusal("data_newer", path=file_name)
        file = TypeAdapter(_File).validate_json(content)
        club, games = _club(file, file.source or _source_from_figures(file))
        _check(club, games)
    except (ValueError, TypeError, LookupError, OverflowError) as error:
        raise Refusal("not_a_club_file", file=file_name) from error
    return club, games


def _club(file: _File, source: _Source) -> tuple[Club, list[Game]]:
    shown = file.figures
    club = Club(
        source.id,
        clean_name(file.name),
        shown.seasons[0].number,
        frozenset(),
        {it.id: Profile(it.id, clean_name(it.name), it.face, it.silks) for it in shown.profiles},
        tuple(Stall(clean_name(it.name), it.silks) for it in shown.stable),
        source.stalls,
        former_names={name: FormerName(profile) for name, profile in source.former_names.items()},
        former_stalls=source.former_stalls,
        closed=source.closed,
    )
    return club, [
        Game(
            Entered(it.table, club.id, it.season, it.played, None, it.meeting, it.credits),
            it.result,
        )
        for it in source.evenings
    ]


def _check(club: Club, games: Sequence[Game]) -> None:
    """Raise an error for a club whose pages could not be shown."""
    people, horses = club.profiles.values(), club.stable
    names = [club.name, *(it.name for it in people), *(it.name for it in horses)]
    stalls = [*club.stalls.values(), *(it.stall for it in club.former_stalls)]
    named = {profile for game in games for profile in game.entered.credits.values()}
    named |= {former.profile for former in club.former_names.values()}
    seasons = [club.season, *club.closed, *(game.entered.season for game in games)]
    moments = [*(it.until for it in club.former_stalls), *(game.entered.played for game in games)]
    silks = [*(it.silks for it in people), *(it.silks for it in horses)]
    sound = (
        all(names)
        and all(0 < season <= _MOST_SEASONS for season in seasons)
        and len(people) <= MOST_PROFILES
        and len(horses) == len(STABLE)
        and all(it.id.isascii() and it.id.isalnum() and 0 <= it.face < FACES for it in people)
        and all(0 <= it < SILKS for it in silks)
        and all(0 <= stall < len(horses) for stall in stalls)
        and all(0 <= moment < _FAR_FUTURE for moment in moments)
        and named <= {None, *club.profiles}
        and len({game.entered.code for game in games}) == len(games)
        and all(game.entered.code.isascii() for game in games)
        and all(len(game.result.seats) <= MOST_PROFILES for game in games)
        and all(seat.place > 0 for game in games for seat in game.result.seats)
    )
    if not sound:
        raise ValueError("The club's parts do not fit together.")
    figures(club, games)
    rungs(games, "")


def _source_from_figures(file: _File) -> _Source:
    """Work back from the figures to results that give the same ones. They hold no ladder."""
    shown = file.figures
    evenings = [
        _evening_from_figures(shown, it) for it in reversed(shown.evenings) if not it.repeat
    ]
    # The figures do not say in which evening a horse ran, so the first evening gets all its races.
    careers = {name_key(it.name): _form_of(it) for it in shown.stable}
    if evenings:
        evenings[0] = replace(evenings[0], result=replace(evenings[0].result, form=careers))
    closed = {it.season: it.played for it in evenings if it.season < shown.seasons[0].number}
    stalls = {name: stall for stall, name in enumerate(careers)}
    return _Source(hashlib.sha256(to_json(file)).hexdigest()[:16], stalls, (), {}, closed, evenings)


def _evening_from_figures(shown: s.ClubFigures, evening: s.ClubEvening) -> _Evening:
    badges = {member.id: member.badges for member in shown.profiles}
    seats = []
    for seat in evening.seats:
        earned = badges.get(seat.profile or "", [])
        feats = {it.name: it.race for it in earned if it.table == evening.table}
        if evening.ended and evening.races and seat.place == 1 and len(evening.seats) > 1:
            feats["winner"] = 0
        bests = tuple(
            Best(it.name, it.figure, it.race, False)
            for it in shown.records
            if (it.table, it.profile) == (evening.table, seat.profile)
        )
        seats.append(
            SeatResult(
                seat.name, seat.person, None, seat.place, seat.worth, evening.races, feats, bests
            )
        )
    result = GameResult(evening.ended, evening.races, False, "", tuple(seats), {}, False)
    credits: dict[str, str | None] = {it.name: it.profile for it in evening.seats if it.profile}
    return _Evening(evening.table, evening.season, evening.played, None, credits, result)


def _form_of(career: s.Career) -> str:
    """Make up a form that has the career's totals, and ends with the races that it lists."""
    places, unplaced = career.podiums - career.wins, career.starts - career.podiums - career.falls
    totals = {"1": career.wins, "2": places, FELL: career.falls, UNPLACED: unplaced}
    listed = career.form.replace("3", "2")
    earlier = (it * min(total - listed.count(it), _MOST_STARTS) for it, total in totals.items())
    return "".join(earlier) + career.form
