"""What database 4 changes for clubs. Every `key`, `host` and `former` is a hash."""

VERSION_4: tuple[str, ...] = (
    # A club that is not founded only holds the ladders of somebody who plays alone.
    "ALTER TABLE clubs ADD COLUMN founded INTEGER NOT NULL DEFAULT 1",
    # Version 1.1.0 founded a club, under its first name, for anybody who opened the ladder.
    """UPDATE clubs SET founded = 0 WHERE name IN ('Our racing club', 'Il nostro club ippico')
        AND (SELECT min(meeting IS NOT NULL) FROM evenings WHERE club = clubs.id)
        AND (SELECT count(*) FROM profiles WHERE club = clubs.id) = 1
        AND (SELECT count(*) FROM horse_names WHERE club = clubs.id) = 16""",
    "ALTER TABLE club_hosts ADD COLUMN by_card INTEGER NOT NULL DEFAULT 0",
    "CREATE TABLE club_choices (key TEXT PRIMARY KEY, club TEXT NOT NULL)",
    """INSERT OR IGNORE INTO club_choices
        SELECT key, club FROM club_hosts JOIN clubs ON id = club WHERE founded ORDER BY club""",
    # A row with a `profile` is a pass, which moves that profile to another phone, once.
    """CREATE TABLE club_cards (
        key TEXT PRIMARY KEY, club TEXT NOT NULL, host TEXT NOT NULL, profile TEXT
    )""",
    # This records which host moved a profile from its `former` phone, so that revoking can undo it.
    """CREATE TABLE profile_moves (
        club TEXT NOT NULL, profile TEXT NOT NULL, host TEXT NOT NULL, former TEXT,
        PRIMARY KEY (profile, host)
    )""",
    """CREATE TABLE former_names (
        club TEXT NOT NULL, name TEXT NOT NULL, profile TEXT NOT NULL, key TEXT,
        PRIMARY KEY (club, name)
    )""",
    # Evenings that were played before `until` count for this stall, whoever has the name now.
    """CREATE TABLE former_horse_names (
        club TEXT NOT NULL, name TEXT NOT NULL, stall INTEGER NOT NULL, until REAL NOT NULL,
        PRIMARY KEY (club, name, until)
    )""",
    """CREATE TABLE closed_seasons (
        club TEXT NOT NULL, season INTEGER NOT NULL, closed REAL NOT NULL,
        PRIMARY KEY (club, season)
    )""",
    # Earlier versions did not record the moment, so a season's last evening stands for it.
    """INSERT INTO closed_seasons
        SELECT club, evenings.season, max(played) FROM evenings JOIN clubs ON id = club
        WHERE evenings.season < clubs.season GROUP BY club, evenings.season""",
    # `kept` is the result, without names, of a game that was deleted. It cannot be derived again.
    "ALTER TABLE evenings ADD COLUMN kept TEXT",
    # Profiles have followed their seats to other phones up to this step.
    "ALTER TABLE evenings ADD COLUMN followed INTEGER NOT NULL DEFAULT 0",
    """UPDATE evenings SET followed =
        (SELECT coalesce(max(number), 0) FROM steps WHERE steps.game = evenings.game)""",
    "CREATE INDEX club_hosts_by_club ON club_hosts (club)",
    "CREATE INDEX club_cards_by_club ON club_cards (club)",
    "CREATE INDEX profiles_by_club ON profiles (club)",
    "CREATE INDEX profiles_by_key ON profiles (key)",
    "CREATE INDEX credits_by_profile ON credits (profile)",
)
