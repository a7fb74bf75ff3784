"""SQLite: the log of every game, and saved boards."""
