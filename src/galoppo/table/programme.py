"""What the organiser of a race night has named."""

from dataclasses import dataclass, replace

from galoppo.rules import Refusal
from galoppo.rules.evening import MOST_HORSES
from galoppo.rules.names import clean_name, require_recognisable

LONGEST_TITLE = 60
MOST_TITLED_RACES = 50
MOST_TEAMS = 150
NIGHT_COUNTDOWN = 90


@dataclass(frozen=True, slots=True)
class RaceTitle:
    name: str = ""
    sponsor: str = ""


@dataclass(frozen=True, slots=True)
class Programme:
    """`races` and the horses' `sponsors` are in order, and any may be blank or missing.

    A guest's team is an index into `teams`. Only a `rehearsal` takes simulated guests.
    """

    name: str = ""
    races: tuple[RaceTitle, ...] = ()
    sponsors: tuple[str, ...] = ()
    teams: tuple[str, ...] = ()
    rehearsal: bool = False


def _title(text: str) -> str:
    return clean_name(text, LONGEST_TITLE) if text.strip() else ""


def cleaned(programme: Programme) -> Programme:
    """As it is stored, or a refusal."""
    for rows, most in (
        (programme.races, MOST_TITLED_RACES),
        (programme.sponsors, MOST_HORSES),
        (programme.teams, MOST_TEAMS),
    ):
        if len(rows) > most:
            raise Refusal("programme_too_long", most=most)
    teams = tuple(map(clean_name, programme.teams))
    for at, team in enumerate(teams):
        require_recognisable(team, teams[:at])
    return replace(
        programme,
        name=_title(programme.name),
        races=tuple(RaceTitle(_title(race.name), _title(race.sponsor)) for race in programme.races),
        sponsors=tuple(map(_title, programme.sponsors)),
        teams=teams,
    )
