"""What opening a backup does to clubs.

A club that is not here is added whole. One that is here keeps its members, horses and seasons, and
gains only the evenings that are added. The person may instead put it back as the backup has it.
Two states of a club are never mixed row by row, since a missing row may have been deleted.
"""

import sqlite3
from collections import ChainMap, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from galoppo.club.members import MOST_PROFILES, keys_of
from galoppo.rules.names import appearance
from galoppo.table.game.state import Actor

from . import club_cards, club_rows, clubs, untrusted_backups
from .club_rows import ClubRows, inserting, inserting_contents
from .families import is_confined
from .restoring import GameCodes
from .writer import Statement


@dataclass(frozen=True, slots=True)
class ClubOutcome:
    """One thing that is done to a club. `name` is empty if it only holds a lone player's ladders.

    `evenings` and `members` are what it gains, and the last three fields what it loses.
    """

    club: str
    name: str
    change: Literal["added", "extended", "put_back", "chosen"]
    evenings: int = 0
    members: list[str] = field(default_factory=list)
    evenings_lost: int = 0
    members_lost: list[str] = field(default_factory=list)
    attempts_lost: int = 0


@dataclass(slots=True)
class ClubPlan:
    """`choices` has, for each club that can be chosen, what choosing it would do.

    `own` is the name of the device's club if that stays in use while none is chosen.
    """

    outcomes: list[ClubOutcome] = field(default_factory=list)
    choices: list[ClubOutcome] = field(default_factory=list)
    own: str | None = None
    statements: list[Statement] = field(default_factory=list)

    def add(self, outcome: ClubOutcome, statements: Iterable[Statement]) -> None:
        self.outcomes.append(outcome)
        self.statements += statements


def plan_clubs(
    backup: sqlite3.Connection,
    here: sqlite3.Connection,
    actor: Actor,
    codes: GameCodes,
    chosen: str | None = None,
) -> ClubPlan:
    """Plan the changes to clubs. The `chosen` one is put back as in the backup, and used."""
    plan, every_code, added = ClubPlan(), codes.present | codes.added, {*codes.added.values()}
    in_use = None
    if own := next((it for it in clubs.of_member(here, actor) if it.founded), None):
        in_use, plan.own = own.id, own.name
    for id_in_backup in clubs.every_id(backup):
        if (saved := club_rows.read(backup, id_in_backup)) is None:
            continue
        if is_confined(actor):
            saved = untrusted_backups.adopted(saved, here, actor.key)
        club, saved = saved.club["id"], _placed(saved, here, every_code)
        current = club_rows.read(here, club)
        if current is None and (saved.name or saved.evenings):
            cards = _adding_cards(backup, id_in_backup, club, actor)
            plan.add(_gaining("added", saved), [*_adding(saved, actor), *cards])
            in_use = in_use or (club if saved.name else None)
        gained = _extension(saved, current, added) if current else None
        choice = _choice(saved, current, gained, club == in_use)
        if current and choice and club == chosen and choice.change == "put_back":
            plan.add(choice, _putting_back(saved, current))
        elif gained and gained.evenings:
            plan.add(_gaining("extended", gained), _extending(gained))
        if choice and club != chosen:
            plan.choices.append(choice)
        elif choice and saved.name and club != in_use:
            plan.add(ClubOutcome(club, saved.name, "chosen"), [clubs.adding_host(club, actor.key)])
            in_use = club
    if plan.outcomes and in_use:
        plan.statements += clubs.choosing(in_use, actor)
    return plan


def _gaining(change: Literal["added", "extended"], rows: ClubRows) -> ClubOutcome:
    return ClubOutcome(
        rows.club["id"], rows.name, change, len(_evenings(rows)), [*rows.members.values()]
    )


def _evenings(rows: ClubRows, ladder: bool = False) -> set[float]:
    """Return when each evening, or else each attempt at the ladder, was played.

    A game's copies share that moment, and so does the result that is kept when it is deleted.
    """
    return {it["played"] for it in rows.evenings.values() if (it["meeting"] is not None) == ladder}


def _placed(saved: ClubRows, here: sqlite3.Connection, codes: dict[str, str]) -> ClubRows:
    """Give the evenings their codes here, and leave out those that now belong to another club."""
    saved = saved.under(ChainMap(codes, saved.kept_codes()))
    query = "SELECT 1 FROM evenings WHERE game = ? AND club != ?"
    free = (
        it for it in saved.evenings if not here.execute(query, (it, saved.club["id"])).fetchall()
    )
    return saved.under({code: code for code in free})


def _adding(saved: ClubRows, actor: Actor) -> Iterator[Statement]:
    yield inserting("clubs", saved.club)
    yield from inserting_contents(saved)
    yield from (clubs.adding_host(saved.club["id"], host) for host in keys_of(actor))


def _adding_cards(
    backup: sqlite3.Connection, id_in_backup: str, club: str, actor: Actor
) -> Iterator[Statement]:
    """A card that was printed for the club works here too, unless another club has that card."""
    query = "SELECT key FROM club_cards WHERE club = ? AND profile IS NULL"
    for (key,) in backup.execute(query, (id_in_backup,)):
        yield from club_cards.adding(club_cards.Card(key, club, actor.key, None))


def _choice(
    saved: ClubRows, current: ClubRows | None, gained: ClubRows | None, in_use: bool
) -> ClubOutcome | None:
    """Say what choosing this club would do, if that is any more than not choosing it."""
    club = saved.club["id"]
    if current and gained and _contents(saved) != _contents(current, gained):
        return ClubOutcome(
            club,
            saved.name,
            "put_back",
            len(_evenings(saved) - _evenings(current)),
            [name for id_, name in saved.members.items() if id_ not in current.members],
            len(_evenings(current) - _evenings(saved)),
            [name for id_, name in current.members.items() if id_ not in saved.members],
            len(_evenings(current, ladder=True) - _evenings(saved, ladder=True)),
        )
    return ClubOutcome(club, saved.name, "chosen") if saved.name and not in_use else None


def _contents(*parts: ClubRows) -> object:
    """Return what people would see of a club made of these parts, for comparing it."""
    parts = tuple(part.without_keys() for part in parts)
    return (
        parts[-1].club,
        {(table, *row.values()) for it in parts for table in it.tables for row in it.tables[table]},
        {code: (row, it.credits[code]) for it in parts for code, row in it.evenings.items()},
    )


def _putting_back(saved: ClubRows, current: ClubRows) -> Iterator[Statement]:
    """Replace a club's contents. Hosts, cards and phones are kept, so nothing revoked returns."""
    club = saved.club["id"]
    for table in ("evenings", *club_rows.TABLES):
        yield f"DELETE FROM {table} WHERE club = ?", (club,)
    sql = "UPDATE clubs SET name = ?, season = ?, founded = ? WHERE id = ?"
    yield sql, (saved.club["name"], saved.club["season"], saved.club["founded"], club)
    yield from inserting_contents(replace(saved, tables=saved.without_keys().tables))
    for row in current.tables["profiles"]:
        yield "UPDATE profiles SET key = ? WHERE id = ?", (row["key"], row["id"])
    for table in ("club_cards", "profile_moves"):
        gone = "profile NOT IN (SELECT id FROM profiles)"
        yield f"DELETE FROM {table} WHERE club = ? AND profile IS NOT NULL AND {gone}", (club,)


def _extending(gained: ClubRows) -> Iterator[Statement]:
    yield "UPDATE clubs SET season = ? WHERE id = ?", (gained.club["season"], gained.club["id"])
    yield from inserting_contents(gained)


def _extension(saved: ClubRows, current: ClubRows, added: set[str]) -> ClubRows:
    """Return the rows that a club gains from the games that are being added."""
    new = saved.under({code: code for code in (saved.evenings.keys() - current.evenings) & added})
    profiles, joining = _profiles_here(saved, current, new)
    credits: dict[str, dict[str, str | None]] = {code: {} for code in new.credits}
    for code, seats in new.credits.items():
        for seat, profile in seats.items():
            found = profiles.get(profile or "")
            credits[code][seat] = None if found in credits[code].values() else found
    # An evening of a later season shows that the seasons before it have been closed.
    was = current.club["season"]
    season = max([was, *(row["season"] for row in new.evenings.values())])
    tables = {
        "profiles": [
            row for row in saved.without_keys().tables["profiles"] if row["id"] in joining
        ],
        "closed_seasons": [
            row for row in saved.tables["closed_seasons"] if was <= row["season"] < season
        ],
    }
    return ClubRows(current.club | {"season": season}, tables, new.evenings, credits)


def _profiles_here(
    saved: ClubRows, current: ClubRows, new: ClubRows
) -> tuple[dict[str, str], set[str]]:
    """Map the backup's profiles to those here, and say which of them must join the club.

    Somebody joins only if every evening of theirs is new to the club. Anybody else who is missing
    was deleted or merged after the backup, and stays so.
    """
    names = {row["name"]: row["profile"] for row in current.tables["former_names"]}
    names |= {appearance(name): id_ for id_, name in current.members.items()}
    known = {row["played"] for row in current.evenings.values()}
    unseen = {code for code, row in new.evenings.items() if row["played"] not in known}
    played = defaultdict[str | None, set[str]](set)
    for code, seats in saved.credits.items():
        for profile in seats.values():
            played[profile].add(code)
    profiles, joining = {}, set[str]()
    for id_, name in saved.members.items():
        room = len(current.members) + len(joining) < MOST_PROFILES
        if id_ in current.members:
            profiles[id_] = id_
        elif appearance(name) in names:
            profiles[id_] = names[appearance(name)]
        elif room and played[id_] and played[id_] <= unseen:
            profiles[id_] = id_
            joining.add(id_)
    return profiles, joining
