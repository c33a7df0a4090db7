"""Checks a whole save: its structure, schema, rows, references and the ledger's sums."""

import sqlite3
from collections.abc import Callable

from game.store import schema, soundness

_UNBALANCED = """
    SELECT 1 FROM profiles LEFT JOIN (
        SELECT profile, sum(amount) AS balance, sum(max(amount, 0)) AS income
        FROM token_changes GROUP BY profile) ON profile = id
    WHERE tokens IS NOT balance OR earned > income"""
# Other changes may lack a profile: two windows can each make one name while the save is locked.
_LOST_PROFILE = """SELECT 1 FROM token_changes
    WHERE key GLOB 'welcome *' AND profile NOT IN (SELECT id FROM profiles)"""
# Python reports text that it cannot decode with no code at all.
_GARBLED = (0, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class DamagedError(Exception):
    pass


class NewerVersionError(Exception):
    pass


FAILURES = (sqlite3.DatabaseError, OSError, UnicodeError, DamagedError, NewerVersionError)


def error_code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: Exception) -> bool:
    """Locked, unreadable or newer is not damaged."""
    if isinstance(error, sqlite3.DatabaseError):
        return error_code(error) in (*_GARBLED, sqlite3.SQLITE_TOOBIG, sqlite3.SQLITE_CONSTRAINT)
    return isinstance(error, DamagedError | UnicodeError)


def check_schema(connection: sqlite3.Connection, may_be_new: bool = False) -> None:
    with connection:
        connection.execute("BEGIN")
        version, layout = schema.version_of(connection), schema.layout_of(connection)
    if version > schema.VERSION:
        # A number far ahead, on tables that have not changed, is a damaged number.
        garbled = version > schema.VERSION + 1 and layout in schema.layouts()
        raise DamagedError if garbled else NewerVersionError
    if version < (0 if may_be_new else 1) or layout != schema.layouts()[version]:
        raise DamagedError


def judge(
    connection: sqlite3.Connection,
    before_mending: Callable[[], object] = lambda: None,
    may_be_new: bool = False,
) -> bool:
    """Bring a save up to date and drop its bad rows, or raise. Says whether all were good."""
    check_schema(connection, may_be_new)
    if connection.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        raise DamagedError
    schema.migrate(connection)
    rows = {
        table: f"FROM {table} WHERE {soundness.unsound(connection, table)}"
        for (table,) in connection.execute(schema.TABLES).fetchall()
    }
    bad = {table for table, found in rows.items() if _finds(connection, f"SELECT 1 {found}")}
    if (
        bad & soundness.VITAL
        or _finds(connection, _UNBALANCED)
        or _finds(connection, _LOST_PROFILE)
    ):
        raise DamagedError
    if bad:
        before_mending()
        for found in rows.values():  # In the order of their making, so commands follow their match.
            connection.execute(f"DELETE {found}")
    return not bad


def _finds(connection: sqlite3.Connection, query: str) -> bool:
    return bool(connection.execute(f"{query} LIMIT 1").fetchall())
