"""A sheet's guests and teams, played through the grandstand's rules beside its players."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from galoppo.rules import Evening, Refusal
from galoppo.rules.grandstand import (
    MOST_GUESTS,
    Grandstand,
    GuestCommand,
    Position,
    Presence,
    team_standings,
)
from galoppo.rules.ledger import Places
from galoppo.rules.names import clean_name, name_key

from .errors import at
from .roster import Roster

GuestMove = Position | Presence | GuestCommand


@dataclass(frozen=True, slots=True)
class SheetGuests:
    """Replaying `moves` gives `grandstand`, if every guest has joined before the first move.

    Those whom the host has `removed` keep their chips, but have no place (rule 9.5).
    """

    grandstand: Grandstand
    teams: dict[str, list[int]]
    removed: set[int]
    moves: list[GuestMove]

    @classmethod
    def admitted(
        cls,
        table: Evening,
        names: Sequence[str],
        teams: Mapping[str, Sequence[str]],
        removed: Sequence[str],
    ) -> "SheetGuests":
        grandstand, taken = Grandstand(table), set(map(name_key, table.balances))
        with at("guests"):
            if len(names) > MOST_GUESTS:
                raise Refusal("file_too_many_guests", most=MOST_GUESTS)
            for index, written in enumerate(names):
                with at(index):
                    grandstand.join(_new_name(written, taken))
        roster = Roster("guest", grandstand.names)
        with at("removed"):
            gone = set(map(roster.one, removed))
        return cls(grandstand, _teams(roster, teams), gone, [])

    def places(self, worth: Sequence[int]) -> dict[int, int]:
        """Return each guest's place, by number."""
        placed = {guest: own for guest, own in enumerate(worth) if guest not in self.removed}
        places = Places(placed.values())
        return {guest: places.of(own) for guest, own in placed.items()}

    def team_standings(self, worth: Sequence[int]) -> list[tuple[str, int, int]]:
        teams = {team: list(set(own) - self.removed) for team, own in self.teams.items()}
        return team_standings(teams, worth.__getitem__)

    def do(self, move: GuestMove) -> None:
        if isinstance(move, Position):
            if move == self.grandstand.position:
                return
            self.grandstand.move_to(move)
        elif isinstance(move, Presence):
            self.grandstand.set_present(move.guest, move.present)
        else:
            self.grandstand.play(move)
        self.moves.append(move)


def _new_name(written: str, taken: set[str]) -> str:
    name = clean_name(written)
    if name_key(name) in taken:
        raise Refusal("name_taken", name=name)
    taken.add(name_key(name))
    return name


def _teams(guests: Roster, written: Mapping[str, Sequence[str]]) -> dict[str, list[int]]:
    teams, taken, in_a_team = dict[str, list[int]](), set[str](), set[int]()
    for team, names in written.items():
        with at("teams", team):
            members = teams[_new_name(team, taken)] = [guests.one(name) for name in names]
            for name, guest in zip(names, members, strict=True):
                if guest in in_a_team:
                    raise Refusal("file_two_teams", name=name.strip())
                in_a_team.add(guest)
    return teams
