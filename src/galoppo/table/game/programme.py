"""A race night's programme: the titles, sponsors, teams and guests that its organiser lists."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from galoppo.rules import Refusal
from galoppo.rules.evening import MOST_HORSES
from galoppo.rules.grandstand import MOST_GUESTS
from galoppo.rules.names import appearance, clean_name, require_recognisable

LONGEST_TITLE = 60
MOST_TITLED_RACES = 50
MOST_TEAMS = 150
NIGHT_COUNTDOWN = 90


@dataclass(frozen=True, slots=True)
class RaceTitle:
    name: str = ""
    sponsor: str = ""


@dataclass(frozen=True, slots=True)
class ListedGuest:
    """Somebody who is expected, and who joins `team` on giving this name at the door."""

    name: str
    team: int | None = None


@dataclass(frozen=True, slots=True)
class Programme:
    """`races`, and the horses' `sponsors` and `owners`, are in order; any may be blank or missing.

    A guest's team is an index into `teams`. Only a `rehearsal` takes simulated guests.
    """

    name: str = ""
    races: tuple[RaceTitle, ...] = ()
    sponsors: tuple[str, ...] = ()
    teams: tuple[str, ...] = ()
    rehearsal: bool = False
    owners: tuple[str, ...] = ()
    guests: tuple[ListedGuest, ...] = ()


def _title(text: str) -> str:
    return clean_name(text, LONGEST_TITLE) if text.strip() else ""


def _distinct_names(names: Iterable[str]) -> tuple[str, ...]:
    """Clean every name, and refuse one that is invisible or looks like an earlier one."""
    seen: dict[str, str] = {}
    for name in map(clean_name, names):
        drawn = appearance(name)
        require_recognisable(name, [seen[drawn]] if drawn in seen else [])
        seen[drawn] = name
    return tuple(seen.values())


def cleaned(programme: Programme) -> Programme:
    """Return the programme as it will be stored, or raise `Refusal`."""
    for rows, most in (
        (programme.races, MOST_TITLED_RACES),
        (programme.sponsors, MOST_HORSES),
        (programme.owners, MOST_HORSES),
        (programme.teams, MOST_TEAMS),
        (programme.guests, MOST_GUESTS),
    ):
        if len(rows) > most:
            raise Refusal("programme_too_long", most=most)
    teams = [guest.team for guest in programme.guests]
    if any(team is not None and not 0 <= team < len(programme.teams) for team in teams):
        raise Refusal("no_such_team")
    names = _distinct_names(guest.name for guest in programme.guests)
    return replace(
        programme,
        name=_title(programme.name),
        races=tuple(RaceTitle(_title(race.name), _title(race.sponsor)) for race in programme.races),
        sponsors=tuple(map(_title, programme.sponsors)),
        owners=tuple(map(_title, programme.owners)),
        teams=_distinct_names(programme.teams),
        guests=tuple(map(ListedGuest, names, teams)),
    )
