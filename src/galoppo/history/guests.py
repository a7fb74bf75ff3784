"""A game's guests on a score sheet, and a sheet's guests in a game."""

from collections.abc import Iterator, Sequence
from itertools import count

from galoppo.formats.export import GuestPages
from galoppo.formats.sheet_guests import SheetGuests
from galoppo.rules.evening import Book
from galoppo.rules.grandstand import Position, Presence
from galoppo.rules.names import LONGEST_NAME, name_key
from galoppo.table.game.guest_log import (
    GuestEvent,
    GuestJoined,
    GuestRemoved,
    GuestRow,
    Guests,
    Moved,
    replaying,
)
from galoppo.table.game.state import FACES

from .races import History


def guest_pages(history: History) -> tuple[GuestPages, Guests]:
    """Return the guests' part of a sheet, under their latest names, and their present state."""
    books: dict[int, list[Book | None]] = {}
    was = Position()
    for guests in replaying(history.steps, history.guest_rows):
        now = guests.grandstand.position
        if was.phase == "betting" and now.number == was.number and now.phase != "betting":
            books[now.number] = _books(guests)
        was = now
    if was.phase == "betting":
        books[was.number] = _books(guests)
    listed = list(guests.listed())
    names = dict(zip(listed, _distinct_names(guests, listed, history), strict=True))
    night = history.state.setup.night
    teams = {
        team: [names[guest] for guest in listed if guests.by_number[guest].team == index]
        for index, team in enumerate(night.teams if night else ())
    }
    by_race = {
        race: [own[guest] if guest < len(own) else None for guest in listed]
        for race, own in books.items()
    }
    removed = [names[guest] for guest in listed if guests.by_number[guest].removed]
    return GuestPages(list(names.values()), removed, teams, by_race), guests


def _books(guests: Guests) -> list[Book | None]:
    return [purse.book if purse.present else None for purse in guests.grandstand.purses]


def _distinct_names(guests: Guests, listed: Sequence[int], history: History) -> Iterator[str]:
    """Number a guest's name where a player has it too, which games stored by 1.1.0 allow."""
    seated = set(map(name_key, history.evening.balances))
    taken = seated | set(map(name_key, guests.grandstand.names))
    for name in map(guests.grandstand.name, listed):
        if name_key(name) in seated:
            numbered = (f"{name[: LONGEST_NAME - 5].rstrip()} ({n})" for n in count(2))
            name = next(other for other in numbered if name_key(other) not in taken)
            taken.add(name_key(name))
        yield name


def guest_rows(guests: SheetGuests, faces: dict[str, int]) -> list[GuestRow]:
    """Return the log of a sheet's guests. They have no phone until they are given a pass."""
    return [GuestRow(number, 0, it) for number, it in enumerate(_events(guests, faces), 1)]


def _events(guests: SheetGuests, faces: dict[str, int]) -> Iterator[GuestEvent]:
    grandstand = guests.grandstand
    teams = {guest: index for index, team in enumerate(guests.teams.values()) for guest in team}
    for guest, name in enumerate(grandstand.names):
        yield GuestJoined(name, faces.get(name, guest % FACES), teams.get(guest))
    for move in guests.moves:
        yield Moved(move) if isinstance(move, Position) else move
    for guest, purse in enumerate(grandstand.purses):
        if guest in guests.removed:
            yield GuestRemoved(guest)
        # A sheet cannot say who has come, or come back, since its last race.
        elif not purse.present and grandstand.position.phase != "betting":
            yield Presence(guest, True)
