"""A club's tables, from its games' results and who is credited with each seat."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from heapq import nlargest
from itertools import permutations
from typing import get_args

from . import shapes as s
from .feats import Badge
from .members import Club, Entered
from .results import FELL, UNPLACED, Best, GameResult, RecordName, SeatResult

POINTS = (10, 7, 5, 3, 2, 1)
FORM_RACES = 6
RECORDS_KEPT = 3
REGULAR_EVENINGS = 5
HAT_TRICK = 3


@dataclass(frozen=True)
class Game:
    entered: Entered
    result: GameResult

    @property
    def table(self) -> str:
        """The code that opens the game, which is empty if the game is gone."""
        return "" if self.entered.kept else self.entered.code

    @cached_property
    def credited(self) -> list[tuple[str, SeatResult]]:
        """The profiles that played, each with its seat. A seat that saw no race is left out."""
        credits = self.entered.credits
        return [
            (profile, seat)
            for seat in self.result.seats
            if seat.races and (profile := credits.get(seat.name))
        ]


def figures(club: Club, games: Sequence[Game], listed: slice = slice(None)) -> s.ClubFigures:
    """`games` are oldest first. `listed` picks the evenings to list, from the latest."""
    evenings = [game for game in games if game.entered.meeting is None]
    counted = without_repeats(evenings)
    codes = {game.entered.code for game in counted}
    seasons = list(_seasons(club, counted))
    return s.ClubFigures(
        _members(club, counted, seasons),
        _careers(club, counted),
        seasons[::-1],
        _records(counted),
        [_evening(club, game, game.entered.code not in codes) for game in evenings[::-1][listed]],
        POINTS,
    )


def without_repeats(games: Sequence[Game]) -> list[Game]:
    """Keep only the most advanced of a game, its copies from backups and its sheet's imports."""
    # A backup's copy keeps the moment at which the game was entered.
    furthest: dict[tuple[str, float], Game] = {}
    for game in games:
        origin = game.result.likeness, game.entered.played
        furthest[origin] = max(furthest.get(origin, game), game, key=_progress)
    alike: defaultdict[str, list[Game]] = defaultdict(list)
    for game in furthest.values():
        alike[game.result.likeness].append(game)
    repeats = {game.entered.code for game in games} - {it.entered.code for it in furthest.values()}
    for same in alike.values():
        imports = [game for game in same if game.result.imported]
        if imports:
            # Two games that were both played here are two evenings, however alike they began.
            played = [game for game in same if not game.result.imported]
            copies = [max(played, key=_progress), *imports] if played else imports
            kept = max(copies, key=_progress)
            repeats |= {game.entered.code for game in copies if game is not kept}
    return [game for game in games if game.entered.code not in repeats]


def _progress(game: Game) -> tuple[int, bool, bool]:
    return game.result.races, game.result.ended, not game.entered.kept


def _seasons(club: Club, games: Sequence[Game]) -> Iterator[s.Season]:
    """Yield each season's table. An evening of one person and bots earns no points."""
    by_season: defaultdict[int, list[Game]] = defaultdict(list)
    for game in games:
        credits, seats = game.entered.credits, game.result.seats
        people = sum(bool(seat.races and (seat.person or credits.get(seat.name))) for seat in seats)
        if game.result.ended and people > 1:
            by_season[game.entered.season].append(game)
    for number in range(1, club.season + 1):
        rows: dict[str, s.SeasonRow] = {}
        for profile, seat in (pair for game in by_season[number] for pair in game.credited):
            row = rows.get(profile) or rows.setdefault(profile, s.SeasonRow(profile))
            row.points += POINTS[min(seat.place, len(POINTS)) - 1]
            row.evenings += 1
            row.wins += seat.place == 1
        scores = [(row.points, row.wins) for row in rows.values()]
        for row, own in zip(rows.values(), scores, strict=True):
            row.place = 1 + sum(other > own for other in scores)
        table = sorted(rows.values(), key=lambda row: row.place)
        yield s.Season(number, number < club.season, len(by_season[number]), table)


def _members(club: Club, games: Sequence[Game], seasons: Sequence[s.Season]) -> list[s.Member]:
    members = {
        p.id: s.Member(p.id, p.name, p.face, p.silks, p.key is not None)
        for p in club.profiles.values()
    }
    badges: dict[str, dict[Badge, s.EarnedBadge]] = {profile: {} for profile in members}
    streaks: Counter[str] = Counter()
    for game in games:
        for profile, seat in game.credited:
            member, feats = members[profile], dict(seat.feats)
            if game.result.ended:
                member.evenings += 1
                member.wins += "winner" in feats
                streaks[profile] = streaks[profile] + 1 if "winner" in feats else 0
                if member.evenings == REGULAR_EVENINGS:
                    feats["regular"] = 0
                if streaks[profile] == HAT_TRICK:
                    feats["hat_trick"] = 0
            for badge in feats.keys() - badges[profile].keys():
                badges[profile][badge] = s.EarnedBadge(badge, game.table, feats[badge])
    for row in (row for season in seasons if season.closed for row in season.table):
        if row.place == 1:
            badges[row.profile]["champion"] = s.EarnedBadge("champion", "", 0)
    for profile, rivals in _rivalries(games).items():
        met = sorted(rivals.values(), key=lambda r: r.ahead + r.behind + r.level, reverse=True)
        members[profile].rivals = met
    for profile, earned in badges.items():
        members[profile].badges = [earned[badge] for badge in get_args(Badge) if badge in earned]
    return list(members.values())


def _rivalries(games: Sequence[Game]) -> dict[str, dict[str, s.Rivalry]]:
    meetings = Counter(
        (one, other, (own.place < theirs.place) - (own.place > theirs.place))
        for game in games
        if game.result.ended
        for (one, own), (other, theirs) in permutations(game.credited, 2)
    )
    rivalries: defaultdict[str, dict[str, s.Rivalry]] = defaultdict(dict)
    for one, other, _ in meetings:
        ahead, behind, level = (meetings[one, other, sign] for sign in (1, -1, 0))
        rivalries[one][other] = s.Rivalry(other, ahead, behind, level)
    return rivalries


def _careers(club: Club, games: Sequence[Game]) -> list[s.Career]:
    runs: list[list[str]] = [[] for _ in club.stable]
    for game in games:
        for name, form in game.result.form.items():
            if (stall := club.stall_of(name, game.entered.played)) is not None:
                runs[stall].append(form)
    careers = []
    for horse, form in zip(club.stable, map("".join, runs), strict=True):
        starts, wins, falls = len(form), form.count("1"), form.count(FELL)
        podiums, recent = starts - falls - form.count(UNPLACED), form[-FORM_RACES:]
        careers.append(s.Career(horse.name, horse.silks, starts, wins, podiums, falls, recent))
    return careers


def _records(games: Sequence[Game]) -> list[s.ClubRecord]:
    """Return the best few figures of each kind. The earlier of two equal figures ranks higher."""
    bests: defaultdict[RecordName, list[tuple[Best, str, Game]]] = defaultdict(list)
    for game in games:
        for profile, seat in game.credited:
            for best in seat.bests:
                bests[best.name].append((best, profile, game))
    return [
        s.ClubRecord(
            name, best.figure, profile, at.table, best.race, best.replay, at.entered.played
        )
        for name in get_args(RecordName)
        for best, profile, at in nlargest(RECORDS_KEPT, bests[name], key=lambda it: it[0].figure)
    ]


def _evening(club: Club, game: Game, repeat: bool) -> s.ClubEvening:
    at, result = game.entered, game.result
    seats = []
    for seat in sorted(result.seats, key=lambda seat: seat.place):
        profile, name = at.credits.get(seat.name), seat.name
        if at.kept:
            name = club.profiles[profile].name if profile else ""
        seats.append(s.ClubSeat(name, seat.person, seat.place, seat.worth, profile))
    return s.ClubEvening(
        at.code, at.played, at.season, result.ended, result.races, repeat, seats, at.kept
    )
