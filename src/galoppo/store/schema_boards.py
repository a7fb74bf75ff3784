"""What database 4 changes for boards and photos.

`photo_uses` says which game, board or unsaved upload needs which photo. Triggers keep it true
whoever writes a game or a board, and they delete a photo together with its last use.
"""


def _named_in(column: str, opening: str) -> str:
    """Return SQL for the photo's name that follows `opening` in the column, or else NULL."""
    return f"substr({column}, nullif(instr({column}, '{opening}'), 0) + {len(opening)}, 64)"


# A name that people typed cannot imitate either opening, since its quotes are stored escaped.
def _of_game(events: str) -> str:
    return _named_in(events, '"photo":"')


def _of_board(file: str) -> str:
    return _named_in(file, '\nphoto = "')


# Once its maker has saved a photo in a board, it stays only as long as boards and games use it.
_BOARD_SAVED = f"""
    INSERT INTO photo_uses SELECT 'board', NEW.id, {_of_board("NEW.file")}, NULL
        WHERE {_of_board("NEW.file")} NOT IN
            (SELECT photo FROM photo_uses WHERE kind = 'board' AND user = NEW.id)
        AND {_of_board("NEW.file")} IS NOT NULL;
    DELETE FROM photo_uses
        WHERE kind = 'board' AND user = NEW.id AND photo IS NOT {_of_board("NEW.file")};
    DELETE FROM photo_uses
        WHERE kind = 'upload' AND user IN (NEW.creator, '') AND photo = {_of_board("NEW.file")};
"""

VERSION_4: tuple[str, ...] = (
    # `user` is a game's code, a board's id or the key that uploaded. Only an upload has `added`.
    """CREATE TABLE photo_uses (
        kind TEXT NOT NULL, user TEXT NOT NULL, photo TEXT NOT NULL, added REAL,
        PRIMARY KEY (kind, user, photo)
    )""",
    "CREATE INDEX photo_uses_by_photo ON photo_uses (photo, kind)",
    f"""INSERT INTO photo_uses SELECT 'game', code, {_of_game("events")} AS photo, NULL
        FROM games CROSS JOIN steps ON game = code AND number = 1 WHERE photo IS NOT NULL""",
    f"""INSERT INTO photo_uses SELECT 'board', id, {_of_board("file")} AS photo, NULL
        FROM boards WHERE photo IS NOT NULL""",
    # Older databases do not say who uploaded a photo, and somebody may still be tracing it.
    """INSERT INTO photo_uses SELECT 'upload', '', name, added
        FROM photos WHERE name NOT IN (SELECT photo FROM photo_uses)""",
    # A game gets its board in its first step, and may get another in the lobby.
    f"""CREATE TRIGGER game_uses_photo AFTER INSERT ON steps
        WHEN instr(NEW.events, '"course":{{')
        BEGIN
            DELETE FROM photo_uses
                WHERE kind = 'game' AND user = NEW.game AND photo IS NOT {_of_game("NEW.events")};
            INSERT OR IGNORE INTO photo_uses SELECT 'game', NEW.game, {_of_game("NEW.events")}, NULL
                WHERE {_of_game("NEW.events")} IS NOT NULL;
        END""",
    f"CREATE TRIGGER new_board_uses_photo AFTER INSERT ON boards BEGIN {_BOARD_SAVED} END",
    f"CREATE TRIGGER board_uses_photo AFTER UPDATE OF file ON boards BEGIN {_BOARD_SAVED} END",
    """CREATE TRIGGER game_frees_photo AFTER DELETE ON games
        BEGIN DELETE FROM photo_uses WHERE kind = 'game' AND user = OLD.code; END""",
    """CREATE TRIGGER board_frees_photo AFTER DELETE ON boards
        BEGIN DELETE FROM photo_uses WHERE kind = 'board' AND user = OLD.id; END""",
    """CREATE TRIGGER photo_unused AFTER DELETE ON photo_uses
        WHEN NOT EXISTS (SELECT 1 FROM photo_uses WHERE photo = OLD.photo)
        BEGIN DELETE FROM photos WHERE name = OLD.photo; END""",
)
