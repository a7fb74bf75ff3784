"""A sheet's guests and teams, played through the grandstand's rules beside its players."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from galoppo.rules import Evening, Refusal
from galoppo.rules.grandstand import MOST_GUESTS, Grandstand, GuestCommand, Position, Presence
from galoppo.rules.names import clean_name, name_key

from .errors import at
from .roster import Roster

GuestMove = Position | Presence | GuestCommand


@dataclass(frozen=True, slots=True)
class SheetGuests:
    """`moves` lead to `stand` from a grandstand that all have joined before the evening began."""

    stand: Grandstand
    teams: dict[str, list[int]]
    moves: list[GuestMove]

    @classmethod
    def admitted(
        cls, table: Evening, names: Sequence[str], teams: Mapping[str, Sequence[str]]
    ) -> "SheetGuests":
        stand, taken = Grandstand(table), set(map(name_key, table.balances))
        with at("guests"):
            if len(names) > MOST_GUESTS:
                raise Refusal("file_too_many_guests", most=MOST_GUESTS)
            for index, written in enumerate(names):
                with at(index):
                    stand.join(_new_name(written, taken))
        return cls(stand, _teams(Roster("guest", stand.names), teams), [])

    def do(self, move: GuestMove) -> None:
        if isinstance(move, Position):
            if move == self.stand.position:
                return
            self.stand.move_to(move)
        elif isinstance(move, Presence):
            self.stand.set_present(move.guest, move.present)
        else:
            self.stand.play(move)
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
