"""What a sound row is."""

import sqlite3
from collections.abc import Iterable
from datetime import date
from enum import Enum

from game.ai.bots.levels import Level
from game.rules.fourdrop.grid import MOST_COLUMNS
from game.rules.outcome import Ending, Result
from game.rules.side import Side
from game.store.names import folded


def _among(choices: Iterable[Enum]) -> str:
    return f"IN {tuple(choice.value for choice in choices)}"


# A round or a match that could not be decoded stays in its table, under 'damaged <profile>'.
_OWNED = "replace(profile, 'damaged ', '') IN (SELECT id FROM profiles)"
_DATED = "finished BETWEEN 0 AND 3e10"  # What every system can turn into a date.

_RESULT = f"""{_OWNED} AND {_DATED} AND result {_among(Result)} AND side {_among(Side)}
    AND (ending IS NULL OR ending {_among(Ending)}) AND (level IS NULL OR level {_among(Level)})"""
# What a table's rows must meet, besides having the types that its columns declare.
RULES = {
    "settings": """json_valid(value) AND (name != 'signed_in' OR value = 'null'
        OR value IN (SELECT json_quote(id) FROM profiles))""",
    "profiles": "name != '' AND folded_name = folded(name) AND tokens >= 0 AND earned >= 0",
    "rounds": f"{_RESULT} AND ifnull(accuracy, 0) BETWEEN 0 AND 100",
    "races": f"{_RESULT} AND first {_among(Side)} AND result != 'draw'",
    "open_matches": _OWNED,
    "commands": "match IN (SELECT id FROM open_matches)",
    "rooms": "match IN (SELECT id FROM open_matches)",
    "matches": f"{_OWNED} AND {_DATED} AND won IN (0, 1)",
    "awards": _OWNED,
    "choices": _OWNED,
    "claims": f"{_OWNED} AND played BETWEEN 0 AND {MOST_COLUMNS - 1}",
    "puzzles": f"{_OWNED} AND solved IN (0, 1)",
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
