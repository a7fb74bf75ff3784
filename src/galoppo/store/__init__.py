"""Everything that is kept in SQLite: games, boards, photos and clubs, and their backups."""
