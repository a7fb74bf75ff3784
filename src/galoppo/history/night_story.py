"""A race night's story: how its teams and its best guests stood after each race."""

from dataclasses import dataclass
from heapq import nlargest

from galoppo.rules.grandstand import team_standings
from galoppo.table.game.guest_log import Guests, replaying
from galoppo.table.guests.messages import GuestLine
from galoppo.table.guests.standings import TOP_GUESTS, TOP_TEAMS, Standings

from .races import History


@dataclass(frozen=True, slots=True)
class TeamStory:
    team: int
    scores: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class GuestStory:
    line: GuestLine
    worth: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class NightStory:
    """Teams and leaders are best first. Their figures are by race, and index 0 is the start."""

    teams: tuple[TeamStory, ...]
    leaders: tuple[GuestStory, ...]


def night_story(history: History) -> NightStory | None:
    """Tell the story of the guests who are present now, in the teams that they are in now."""
    state = history.state
    if state.setup.night is None:
        return None
    start = history.evening.house.starting_money
    guests, races = _worth_by_race(history)
    standings = Standings(guests, len(state.setup.night.teams))
    lines = [standings.line(guests, guest, state.settings.guest_names) for guest in standings.worth]
    best_teams = list(standings.teams)[:TOP_TEAMS]
    members = {team: [it.guest for it in lines if it.team == team] for team in best_teams}
    scores = [_team_scores(members, worth) for worth in races]
    return NightStory(
        tuple(
            TeamStory(team, (start, *(race.get(team, start) for race in scores)))
            for team in members
        ),
        tuple(
            GuestStory(line, (start, *(race.get(line.guest, start) for race in races)))
            for line in nlargest(TOP_GUESTS, lines, key=lambda line: line.worth)
        ),
    )


def _team_scores(members: dict[int, list[int]], worth: dict[int, int]) -> dict[int, int]:
    """A guest counts for a team only from when they joined."""
    joined = {team: [guest for guest in own if guest in worth] for team, own in members.items()}
    return {team: score for team, score, _ in team_standings(joined, worth.__getitem__)}


def _worth_by_race(history: History) -> tuple[Guests, list[dict[int, int]]]:
    """Return the guests as they are now, and each one's chips minus debt after every race."""
    after: dict[int, dict[int, int]] = {}
    was = None
    for guests in replaying(history.steps, history.guest_rows):
        now = guests.grandstand.position
        if now != was and now.phase == "paid":
            after[now.number] = _worth(guests)
        was = now
    paid = [race.number for race in history.races if race.paid]
    if paid:  # The story ends with the present standings, which include later arrivals.
        after[paid[-1]] = _worth(guests)
    return guests, [after.get(number, {}) for number in paid]


def _worth(guests: Guests) -> dict[int, int]:
    return {guest: guests.grandstand.worth(guest) for guest in range(len(guests.by_number))}
