"""A game's guests on a score sheet, and a sheet's guests in a game."""

from collections.abc import Iterator, Sequence
from itertools import count

from galoppo.formats.export import GuestPages
from galoppo.formats.sheet_guests import SheetGuests
from galoppo.rules.evening import Book
from galoppo.rules.grandstand import Position, Presence
from galoppo.rules.names import LONGEST_NAME, name_key
from galoppo.table.crowd.log import (
    Crowd,
    CrowdEvent,
    CrowdRow,
    GuestEdited,
    GuestJoined,
    GuestRemoved,
    Moved,
    replaying,
)
from galoppo.table.state import FACES

from .races import History


def guest_pages(history: History) -> tuple[GuestPages, Crowd]:
    """Also the crowd as it stands. Guests go by their latest names."""
    books: dict[int, list[Book | None]] = {}
    was = Position()
    for crowd in replaying(history.steps, history.crowd):
        now = crowd.stand.position
        if was.phase == "betting" and now.number == was.number and now.phase != "betting":
            books[now.number] = _books(crowd)
        was = now
    if was.phase == "betting":
        books[was.number] = _books(crowd)
    listed = list(crowd.listed())
    names = dict(zip(listed, _apart(crowd, listed, history), strict=True))
    night = history.state.setup.night
    teams = {
        team: [names[guest] for guest in listed if crowd.guests[guest].team == index]
        for index, team in enumerate(night.teams if night else ())
    }
    by_race = {
        race: [own[guest] if guest < len(own) else None for guest in listed]
        for race, own in books.items()
    }
    return GuestPages(list(names.values()), teams, by_race), crowd


def _books(crowd: Crowd) -> list[Book | None]:
    return [purse.book if purse.present else None for purse in crowd.stand.purses]


def _apart(crowd: Crowd, listed: Sequence[int], history: History) -> Iterator[str]:
    """A player may sit down under a guest's name, since no guest may stand in a player's way."""
    seated = set(map(name_key, history.evening.balances))
    taken = seated | set(map(name_key, crowd.stand.names))
    for name in map(crowd.stand.name, listed):
        if name_key(name) in seated:
            numbered = (f"{name[: LONGEST_NAME - 5].rstrip()} ({n})" for n in count(2))
            name = next(other for other in numbered if name_key(other) not in taken)
            taken.add(name_key(name))
        yield name


def crowd_rows(guests: SheetGuests, faces: dict[str, int]) -> list[CrowdRow]:
    """The log of an imported sheet's guests. They have no phone until they are given a pass."""
    return [CrowdRow(number, 0, it) for number, it in enumerate(_events(guests, faces), 1)]


def _events(guests: SheetGuests, faces: dict[str, int]) -> Iterator[CrowdEvent]:
    stand, seen, absent = guests.stand, set[int](), set[int]()
    teams = {guest: index for index, team in enumerate(guests.teams.values()) for guest in team}
    for guest, name in enumerate(stand.names):
        yield GuestJoined(name, faces.get(name, guest % FACES), teams.get(guest))
    for move in guests.moves:
        yield Moved(move) if isinstance(move, Position) else move
        if isinstance(move, Presence):
            (absent.discard if move.present else absent.add)(move.guest)
        elif isinstance(move, Position) and move.phase in ("racing", "paid"):
            seen.update(set(range(len(stand.purses))) - absent)
    # Somebody who is away and has seen no race came in after the last one, and stays.
    for guest in sorted(absent):
        if guest in seen or stand.position.phase == "betting":
            yield GuestRemoved(guest)
            # Unlike somebody whom the host removes, they still count for their team.
            yield GuestEdited(guest, stand.name(guest), teams.get(guest), False, None)
        else:
            yield Presence(guest, True)
