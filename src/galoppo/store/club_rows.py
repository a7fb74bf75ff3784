"""A club as the rows that store it, for moving it from one database to another."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from .writer import Statement

Row = dict[str, Any]

# These tables say what a club is. Those that say which devices may run it are not among them.
TABLES = (
    "profiles", "horses", "horse_names", "former_names", "former_horse_names", "closed_seasons",
)  # fmt: skip
_UNCACHED = {"format": None, "step": None, "result": None}


@dataclass(frozen=True, slots=True)
class ClubRows:
    """`evenings` and `credits` are by a game's code. `credits` then maps a seat to a profile."""

    club: Row
    tables: dict[str, list[Row]]
    evenings: dict[str, Row]
    credits: dict[str, dict[str, str | None]]

    @property
    def name(self) -> str:
        """The club's name, which is empty if it only holds a lone player's ladders."""
        return str(self.club["name"]) if self.club["founded"] else ""

    @property
    def members(self) -> dict[str, str]:
        """Each member's name, by the id of their profile."""
        return {row["id"]: row["name"] for row in self.tables["profiles"]}

    def under(self, codes: Mapping[str, str]) -> "ClubRows":
        """Give the evenings these new codes, and leave out those that have none."""
        moved = {codes[code]: code for code in self.evenings if code in codes}
        return replace(
            self,
            evenings={new: self.evenings[old] | {"game": new} for new, old in moved.items()},
            credits={new: self.credits[old] for new, old in moved.items()},
        )

    def without_keys(self) -> "ClubRows":
        tables = {
            table: [row | {"key": None} if "key" in row else row for row in rows]
            for table, rows in self.tables.items()
        }
        evenings = {
            code: row | {"host": None, "followed": 0} for code, row in self.evenings.items()
        }
        return replace(self, tables=tables, evenings=evenings)

    def kept_codes(self) -> dict[str, str]:
        """Return the codes of the results that outlive deleted games, each mapped to itself."""
        return {code: code for code, row in self.evenings.items() if row["kept"]}


def rows_of(connection: sqlite3.Connection, query: str, *values: object) -> list[Row]:
    cursor = connection.execute(query, values)
    columns = [name for name, *_ in cursor.description]
    return [dict(zip(columns, row, strict=True)) for row in cursor]


def read(connection: sqlite3.Connection, club: str) -> ClubRows | None:
    def rows(table: str) -> list[Row]:
        return rows_of(connection, f"SELECT * FROM {table} WHERE club = ? ORDER BY rowid", club)

    for head in rows_of(connection, "SELECT * FROM clubs WHERE id = ?", club):
        evenings = {
            row["game"]: row if row["kept"] else row | _UNCACHED for row in rows("evenings")
        }
        credits = defaultdict[str, dict[str, str | None]](dict)
        query = "SELECT game, seat, profile FROM credits JOIN evenings USING (game) WHERE club = ?"
        for code, seat, profile in connection.execute(query, (club,)):
            credits[code][seat] = profile
        tables = {table: rows(table) for table in TABLES}
        return ClubRows(head, tables, evenings, {code: credits[code] for code in evenings})
    return None


def inserting(table: str, row: Row) -> Statement:
    return f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", tuple(row.values())


def inserting_contents(rows: ClubRows) -> Iterator[Statement]:
    """Insert everything but the club's own row. Its games must be stored first."""
    for table, some in rows.tables.items():
        yield from (inserting(table, row) for row in some)
    # Opening a backup moves every seat to one device, and the profiles must not follow them.
    followed = """
        UPDATE evenings SET followed =
            (SELECT coalesce(max(number), 0) FROM steps WHERE steps.game = evenings.game)
        WHERE game = ?
    """
    for code, row in rows.evenings.items():
        yield inserting("evenings", row)
        yield followed, (code,)
        for seat, profile in rows.credits[code].items():
            yield "REPLACE INTO credits VALUES (?, ?, ?)", (code, seat, profile)
