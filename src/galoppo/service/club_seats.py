"""Keeping a club in step with a table: profiles follow their seats, and ladders their players."""

import sqlite3
from collections.abc import Iterator
from dataclasses import replace

from galoppo.club.members import Club, Entered
from galoppo.club.recognition import recognise
from galoppo.rules.names import appearance
from galoppo.store import club_cards, clubs, games
from galoppo.store.writer import Statement
from galoppo.table.game.events import SeatGiven
from galoppo.table.game.log import fold
from galoppo.table.game.state import TableState

from .club_changes import crediting_recognised


def catching_up(
    db: sqlite3.Connection, entered: Entered, state: TableState, public: bool
) -> list[Statement]:
    club = clubs.load(db, entered.club)
    statements: list[Statement] = []
    if clubs.seats_have_moved(db, entered):
        club, statements = _following_seats(db, club, entered, public)
    return [
        *statements,
        *crediting_recognised(club, entered, state, public),
        *_bringing_ladders(db, club, entered, state, public),
    ]


def _following_seats(
    db: sqlite3.Connection, club: Club, entered: Entered, public: bool
) -> tuple[Club, list[Statement]]:
    """A member's profile moves with their seat, at a table that one of the club's hosts runs.

    It does not move to a phone that is a host's or another member's, which has only been borrowed.
    """
    first, *steps = games.whole_log(db, entered.code)
    before, statements = fold(None, [first]), []
    hosts = club.hosts | {entered.host}
    for step in steps:
        for event in step.events if step.number > entered.followed else ():
            if not (isinstance(event, SeatGiven) and event.how == "moved" and event.key):
                continue
            profile = recognise(club, entered, before)[event.player].profile
            borrowed = event.key in hosts | {it.key for it in club.profiles.values()}
            if profile and before.host in hosts and not borrowed:
                statements += club_cards.moving_profile(
                    club, profile, event.key, before.host, public
                )
                moved = {profile.id: replace(profile, key=event.key)}
                club = replace(club, profiles=club.profiles | moved)
        before = fold(before, [step])
    return club, [*statements, clubs.following(entered.code, before.step)]


def _bringing_ladders(
    db: sqlite3.Connection, club: Club, entered: Entered, state: TableState, public: bool
) -> Iterator[Statement]:
    """Move into the club any ladder that a member began alone, on that device and name.

    On a `public` server only the club's hosts do, since another phone may be another family's.
    """
    for seat, occupant in zip(recognise(club, entered, state), state.seats, strict=True):
        own = not public or occupant.key in club.hosts
        if club.founded and seat.profile and occupant.key and own:
            lone = clubs.lone_players(db, occupant.key).get(appearance(seat.name))
            if lone:
                yield from clubs.moving_ladder(lone, club.id, seat.profile.id)
