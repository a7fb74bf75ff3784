"""What database 4 adds so that families can share a public server.

`game_families` says whose each game is, and about how many bytes it takes. A family is the hashed
key that opened the game, or that opened a backup of it. Triggers keep the table true whoever
writes a game.
"""

# A game's size is brought up to date once in this many rows, so that most moves write no more.
_EVERY = 16
_ROW_BYTES = 64


def bytes_in(table: str, game: str, after: str = "0") -> str:
    """SQL for the size of a game's rows in `steps` or `crowd`, after the row with this number."""
    text = "events" if table == "steps" else "event"
    return f"""(
        SELECT coalesce(sum(length(CAST({text} || command AS BLOB)) + {_ROW_BYTES}), 0)
        FROM {table} WHERE game = {game} AND number > {after}
    )"""


SIZE_OF_GAME = f"""
    length(summary) + coalesce(length(snapshot), 0)
    + {bytes_in("steps", "code")} + {bytes_in("crowd", "code")}
"""
"""SQL for the size of the game in a row of `games`."""

# The index `games_lobbies` serves only this very expression. A race night's lobby is left out,
# since its programme may have been prepared months ahead.
IS_LOBBY = """instr(summary, '"phase":"gathering"') AND NOT instr(summary, '"night":"')"""

# A name that people typed cannot imitate this, since its quotes are stored escaped.
_HOST = """substr(events, instr(events, '"host":"') + 8, 64)"""


def _growing(table: str) -> str:
    return f"""
        CREATE TRIGGER {table}_counted AFTER INSERT ON {table} WHEN NEW.number % {_EVERY} = 0
        BEGIN
            UPDATE game_families
            SET bytes = bytes + {bytes_in(table, "NEW.game", f"max(1, NEW.number - {_EVERY})")}
            WHERE code = NEW.game;
        END
    """


VERSION_4: tuple[str, ...] = (
    """CREATE TABLE game_families (
        code TEXT PRIMARY KEY, family TEXT NOT NULL, bytes INTEGER NOT NULL
    ) WITHOUT ROWID""",
    "CREATE INDEX game_families_by_family ON game_families (family)",
    f"""INSERT INTO game_families SELECT code, {_HOST}, {SIZE_OF_GAME}
        FROM games CROSS JOIN steps ON game = code AND number = 1""",
    f"""CREATE TRIGGER game_joins_family AFTER INSERT ON games
        BEGIN
            INSERT INTO game_families SELECT code, {_HOST}, {SIZE_OF_GAME}
            FROM games CROSS JOIN steps ON game = code AND number = 1 WHERE code = NEW.code;
        END""",
    """CREATE TRIGGER game_leaves_family AFTER DELETE ON games
        BEGIN DELETE FROM game_families WHERE code = OLD.code; END""",
    _growing("steps"),
    _growing("crowd"),
    "CREATE INDEX boards_by_creator ON boards (creator)",
    "CREATE INDEX club_choices_by_club ON club_choices (club)",
    "CREATE INDEX profile_moves_by_club ON profile_moves (club)",
    "CREATE INDEX former_names_by_profile ON former_names (profile)",
    "CREATE INDEX club_cards_by_profile ON club_cards (profile)",
    f"CREATE INDEX games_lobbies ON games (updated) WHERE {IS_LOBBY}",
    # This holds one row while the operator has set a period, with the moment at which it was set.
    "CREATE TABLE keeping (days INTEGER NOT NULL, since REAL NOT NULL)",
)
