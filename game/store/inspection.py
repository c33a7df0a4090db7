"""Checks a whole save: its structure, schema, rows, references and the ledger's sums."""

import sqlite3
from collections.abc import Callable, Iterable
from datetime import date
from enum import Enum

from game.ai.bots.levels import Level
from game.match.handicap import HANDICAPS
from game.rules.fourdrop.grid import MOST_COLUMNS
from game.rules.outcome import Ending, Result
from game.rules.side import Side
from game.store import schema
from game.store.names import folded

_UNBALANCED = """
    SELECT 1 FROM profiles LEFT JOIN (
        SELECT profile, sum(amount) AS balance, sum(max(amount, 0)) AS income
        FROM token_changes GROUP BY profile) ON profile = id
    WHERE tokens IS NOT balance OR earned > income"""
# Other changes may lack a profile: two windows can each make one name while the save is locked.
_LOST_PROFILE = """SELECT 1 FROM token_changes
    WHERE key GLOB 'welcome *' AND profile NOT IN (SELECT id FROM profiles)"""
_CHILDREN = f"""SELECT child.name, link.name, iif(link.name = 'match', 'open_matches', 'profiles')
    FROM ({schema.TABLES}) AS child, pragma_table_info(child.name) AS link
    WHERE link.name IN ('profile', 'match')"""
# Python reports text that it cannot decode with no code at all.
_GARBLED = (0, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def _among(choices: Iterable[Enum]) -> str:
    return f"IN {tuple(choice.value for choice in choices)}"


# A round or a match that could not be decoded stays in its table, under 'damaged <profile>'.
_OWNED = "replace(profile, 'damaged ', '') IN (SELECT id FROM profiles)"
_DATED = "finished BETWEEN 0 AND 3e10"  # What every system can turn into a date.

_RESULT = f"""{_OWNED} AND {_DATED} AND result {_among(Result)} AND side {_among(Side)}
    AND ifnull(match_end, 'R') IN ('R', 'Y', 'unfinished')
    AND (ending IS NULL OR ending {_among(Ending)}) AND (level IS NULL OR level {_among(Level)})"""
# What a table's rows must meet, besides having the types that its columns declare.
RULES = {
    "settings": """json_valid(value) AND (name != 'signed_in' OR value = 'null'
        OR value IN (SELECT json_quote(id) FROM profiles))""",
    "profiles": "name != '' AND folded_name = folded(name) AND tokens >= 0 AND earned >= 0",
    "rounds": f"""{_RESULT} AND ifnull(accuracy, 0) BETWEEN 0 AND 100
        AND (clock IS NULL OR clock GLOB '[1-9] days'
            OR clock GLOB '[1-9]*+[0-9]*' AND clock NOT GLOB '*[^0-9+]*')
        AND (run_table IS NULL OR run_table >= 1 AND rival GLOB 'bot *')
        AND (handicap IS NULL OR handicap IN {tuple(map(str, HANDICAPS))})""",
    "races": f"""{_RESULT} AND first {_among(Side)}
        AND (result != 'draw' OR ending IS NULL AND match_end IS 'unfinished')""",
    "open_matches": _OWNED,
    "runs": _OWNED,
    "commands": "match IN (SELECT id FROM open_matches)",
    "seats": f"{_OWNED} AND number >= 0",
    "matches": f"{_OWNED} AND {_DATED} AND won IN (0, 1)",
    "awards": _OWNED,
    "choices": _OWNED,
    "claims": f"{_OWNED} AND played BETWEEN 0 AND {MOST_COLUMNS - 1}",
    "puzzles": f"{_OWNED} AND solved IN (0, 1)",
    "puzzle_tries": f"""{_OWNED} AND {_DATED} AND number BETWEEN 1 AND 1e9
        AND solved IN (0, 1) AND rated IN (0, 1) AND puzzle_rating BETWEEN -1e4 AND 1e4
        AND rating BETWEEN -1e4 AND 1e4 AND deviation BETWEEN 1 AND 1e3""",
    "mistakes": f"""{_OWNED} AND ply >= 0 AND aim IN ('win', 'hold') AND moves BETWEEN 1 AND 4
        AND solves BETWEEN 0 AND 1e9 AND run BETWEEN 0 AND 2 AND wait BETWEEN 0 AND 365
        AND tried BETWEEN 0 AND {date.max.toordinal()} - wait""",
    "searched_rounds": _OWNED,
    "daily_puzzles": f"{_OWNED} AND day BETWEEN 1 AND {date.max.toordinal()}",
}
# A bad row here condemns the file. In any other table, it is set aside alone.
VITAL = {"profiles", "token_changes"}


def unsound(connection: sqlite3.Connection, table: str) -> str:
    """An SQL condition that picks out the table's bad rows."""
    connection.create_function("folded", 1, folded)
    connection.create_function(
        "is_utf8", 1, lambda raw: raw.decode("utf-8", "ignore").encode() == raw
    )
    types = []
    for _, name, kind, required, _, in_key in connection.execute(f"PRAGMA table_info({table})"):
        test = f"typeof({name}) = '{kind.lower()}'"
        if kind == "TEXT":
            test += f" AND ({name} NOT GLOB '*[^ -~]*' OR is_utf8(CAST({name} AS BLOB)))"
        types.append(test if required or in_key else f"({name} IS NULL OR {test})")
    return f"CASE WHEN {' AND '.join(types)} THEN {RULES.get(table, 1)} END IS NOT 1"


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
        table: f"FROM {table} WHERE {unsound(connection, table)}"
        for (table,) in connection.execute(schema.TABLES).fetchall()
    }
    bad = {table for table, found in rows.items() if _finds(connection, f"SELECT 1 {found}")}
    if bad & VITAL or _finds(connection, _UNBALANCED) or _finds(connection, _LOST_PROFILE):
        raise DamagedError
    if bad:
        before_mending()
        for found in rows.values():  # In the order of their making, so commands follow their match.
            connection.execute(f"DELETE {found}")
    return not bad


def turn_away_orphans(connection: sqlite3.Connection) -> None:
    """From now on, this connection adds no row for a profile that another window has deleted."""
    connection.execute("PRAGMA temp_store = MEMORY")
    for table, column, parents in connection.execute(_CHILDREN).fetchall():
        connection.execute(f"""CREATE TEMP TRIGGER owned_{table} BEFORE INSERT ON {table}
            WHEN NOT EXISTS (SELECT 1 FROM {parents} WHERE id = new.{column})
            BEGIN SELECT RAISE(IGNORE); END""")


def _finds(connection: sqlite3.Connection, query: str) -> bool:
    return bool(connection.execute(f"{query} LIMIT 1").fetchall())
