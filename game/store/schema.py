"""The save format, as the migrations that build it. docs/save-format.md describes it.

Never edit a migration: add one, and a fixture of the new version to the tests.
"""

import re
import sqlite3
from collections.abc import Callable
from contextlib import closing
from functools import cache


def _move_to_version_6(connection: sqlite3.Connection) -> None:
    from game.store.migration_6 import move_all  # It needs the rules, which a usual start does not.

    move_all(connection)


def _move_to_version_9(connection: sqlite3.Connection) -> None:
    from game.store.migration_9 import close_rooms

    close_rooms(connection)


MIGRATIONS: tuple[tuple[str | Callable[[sqlite3.Connection], None], ...], ...] = (
    (
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
        """CREATE TABLE profiles (
            id TEXT PRIMARY KEY, name TEXT NOT NULL, folded_name TEXT NOT NULL UNIQUE,
            tokens INTEGER NOT NULL DEFAULT 0 CHECK (tokens >= 0),
            earned INTEGER NOT NULL DEFAULT 0, last_seen REAL NOT NULL)""",
        """CREATE TABLE token_changes (
            key TEXT PRIMARY KEY, profile TEXT NOT NULL, amount INTEGER NOT NULL) WITHOUT ROWID""",
        """CREATE TABLE open_rounds (
            id TEXT PRIMARY KEY, profile TEXT NOT NULL, moves TEXT NOT NULL,
            state TEXT NOT NULL)""",
        """CREATE TABLE rounds (
            id TEXT PRIMARY KEY, profile TEXT NOT NULL, finished REAL NOT NULL, moves TEXT NOT NULL,
            level TEXT, result TEXT NOT NULL, used_powers INTEGER NOT NULL,
            used_hints INTEGER NOT NULL)""",
        "CREATE INDEX rounds_by_profile ON rounds (profile)",
        """CREATE TABLE races (
            id TEXT PRIMARY KEY, profile TEXT NOT NULL, finished REAL NOT NULL, steps TEXT NOT NULL,
            level TEXT NOT NULL, first TEXT NOT NULL, winner TEXT NOT NULL)""",
    ),
    (
        "ALTER TABLE rounds ADD COLUMN classic INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE rounds ADD COLUMN used_undo INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE rounds ADD COLUMN accuracy INTEGER",
    ),
    (
        """CREATE TABLE puzzles (
            profile TEXT, puzzle TEXT, solved INTEGER NOT NULL, PRIMARY KEY (profile, puzzle))""",
        "CREATE TABLE daily_puzzles (profile TEXT, day INTEGER, PRIMARY KEY (profile, day))",
    ),
    (
        "ALTER TABLE open_rounds ADD COLUMN log TEXT",
        """CREATE TABLE claims (
            key TEXT PRIMARY KEY, profile TEXT NOT NULL, position TEXT NOT NULL,
            played INTEGER NOT NULL, extra_turn INTEGER NOT NULL)""",
    ),
    (
        "ALTER TABLE rounds ADD COLUMN side TEXT NOT NULL DEFAULT 'R'",
        "ALTER TABLE rounds ADD COLUMN rival TEXT",
        "ALTER TABLE rounds ADD COLUMN ending TEXT",
        """CREATE TABLE open_matches (
            id TEXT PRIMARY KEY, profile TEXT NOT NULL, terms TEXT NOT NULL,
            rounds TEXT NOT NULL)""",
        """CREATE TABLE matches (
            profile TEXT, rival TEXT, id TEXT, finished REAL NOT NULL, won INTEGER NOT NULL,
            PRIMARY KEY (profile, rival, id))""",
        "CREATE TABLE awards (profile TEXT, award TEXT, PRIMARY KEY (profile, award))",
        """CREATE TABLE choices (
            profile TEXT, name TEXT, value TEXT NOT NULL, PRIMARY KEY (profile, name))""",
    ),
    (
        "ALTER TABLE open_matches RENAME TO old_matches",
        "ALTER TABLE races RENAME TO old_races",
        """CREATE TABLE open_matches (
            id TEXT PRIMARY KEY, profile TEXT NOT NULL, mode TEXT NOT NULL, setup TEXT NOT NULL)""",
        """CREATE TABLE commands (
            match TEXT, number INTEGER, side TEXT NOT NULL, command TEXT NOT NULL,
            time REAL NOT NULL, PRIMARY KEY (match, number))""",
        """CREATE TABLE rooms (
            match TEXT PRIMARY KEY, address TEXT NOT NULL, route TEXT NOT NULL,
            secret TEXT NOT NULL, info TEXT NOT NULL, round INTEGER NOT NULL,
            unconfirmed INTEGER NOT NULL, seen REAL NOT NULL)""",
        """CREATE TABLE races (
            id TEXT PRIMARY KEY, profile TEXT NOT NULL, finished REAL NOT NULL, steps TEXT NOT NULL,
            first TEXT NOT NULL, level TEXT, result TEXT NOT NULL, side TEXT NOT NULL, rival TEXT,
            ending TEXT)""",
        _move_to_version_6,
        "DELETE FROM choices WHERE name = 'records'",
        "DROP TABLE open_rounds",
        "DROP TABLE old_matches",
        "DROP TABLE old_races",
    ),
    (
        "ALTER TABLE rounds ADD COLUMN clock TEXT",
        "ALTER TABLE rounds ADD COLUMN handicap TEXT",
        """UPDATE OR REPLACE settings SET name = 'match_rules', value = '"classic"'
            WHERE name = 'match_classic' AND value = 'true'""",
        "DELETE FROM settings WHERE name = 'match_classic'",
    ),
    (
        "ALTER TABLE rounds ADD COLUMN run_table INTEGER",
        "CREATE TABLE runs (id TEXT PRIMARY KEY, profile TEXT NOT NULL, state TEXT NOT NULL)",
    ),
    (
        "ALTER TABLE rounds ADD COLUMN match_end TEXT",
        "ALTER TABLE races ADD COLUMN match_end TEXT",
        """CREATE TABLE seats (
            profile TEXT NOT NULL, id TEXT PRIMARY KEY, address TEXT NOT NULL, route TEXT NOT NULL,
            code TEXT NOT NULL, secret TEXT NOT NULL, options TEXT NOT NULL,
            number INTEGER NOT NULL, face TEXT NOT NULL)""",
        _move_to_version_9,
        "DROP TABLE rooms",
    ),
    (
        """CREATE TABLE puzzle_tries (
            profile TEXT, number INTEGER, finished REAL NOT NULL, puzzle TEXT NOT NULL,
            theme TEXT NOT NULL, puzzle_rating INTEGER NOT NULL, solved INTEGER NOT NULL,
            rated INTEGER NOT NULL, rating REAL NOT NULL, deviation REAL NOT NULL,
            PRIMARY KEY (profile, number))""",
        "CREATE INDEX tries_by_theme ON puzzle_tries (profile, theme, rated, number)",
        """CREATE TABLE mistakes (
            profile TEXT, likeness TEXT, id TEXT NOT NULL, ply INTEGER NOT NULL,
            answer TEXT NOT NULL, aim TEXT NOT NULL, moves INTEGER NOT NULL, theme TEXT NOT NULL,
            shows TEXT NOT NULL, solves INTEGER NOT NULL, run INTEGER NOT NULL,
            wait INTEGER NOT NULL, tried INTEGER NOT NULL, PRIMARY KEY (profile, likeness))""",
        "CREATE TABLE searched_rounds (profile TEXT, id TEXT, PRIMARY KEY (profile, id))",
    ),
)
VERSION = len(MIGRATIONS)
TABLES = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def layout_of(connection: sqlite3.Connection) -> set[str]:
    """The statements that define a save, without the spacing and quotes that SQLite may vary."""
    query = "SELECT CAST(sql AS TEXT) FROM sqlite_master WHERE name NOT GLOB 'sqlite_*'"
    return {re.sub(r'[\s"]', "", sql or "") for (sql,) in connection.execute(query)}


@cache
def layouts() -> list[set[str]]:
    """The layout of each version, from the empty version 0."""
    found: list[set[str]] = [set()]
    with closing(sqlite3.connect(":memory:")) as connection:
        for migration in MIGRATIONS:
            for statement in migration:
                if isinstance(statement, str):
                    connection.execute(statement)
            found.append(layout_of(connection))
    return found


def migrate(connection: sqlite3.Connection) -> None:
    if version_of(connection) == VERSION:
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Read again under the lock: another window may just have migrated.
        was = version_of(connection)
        for step in (step for migration in MIGRATIONS[was:] for step in migration):
            if isinstance(step, str):
                connection.execute(step)
            elif was:  # A new save has nothing to move.
                step(connection)
        connection.execute(f"PRAGMA user_version = {VERSION}")
