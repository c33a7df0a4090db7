"""What a sound row is, and how stored text becomes checked values."""

import json
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from enum import Enum
from functools import reduce
from typing import Any

from game.ai.levels import Level
from game.play.powers import Power
from game.play.record import RoundRecord
from game.play.round import FREEZE_SECONDS
from game.rules.bitboard import COLUMNS
from game.rules.board import Result, Side
from game.rules.moves import Line
from game.rules.notation import parse_line, parse_move
from game.rules.race import Racer
from game.store.names import folded

# What a decoder raises for a value that it cannot read.
UNREADABLE = (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError)


def _among(choices: Iterable[Enum]) -> str:
    return f"IN ({', '.join(repr(choice.value) for choice in choices)})"


# A round that could not be decoded stays in its table, under 'damaged <profile>'.
_OWNED = "replace(profile, 'damaged ', '') IN (SELECT id FROM profiles)"
_DATED = "finished BETWEEN 0 AND 3e10"  # What every system can turn into a date.

# What a table's rows must meet, besides having the types that its columns declare.
RULES = {
    "settings": """is_json(value) AND (name != 'signed_in' OR value = 'null'
        OR value IN (SELECT json_quote(id) FROM profiles))""",
    "profiles": "name != '' AND folded_name = folded(name) AND tokens >= 0 AND earned >= 0",
    "open_rounds": _OWNED,
    "rounds": f"""{_OWNED} AND {_DATED} AND result {_among(Result)}
        AND (level IS NULL OR level {_among(Level)}) AND ifnull(accuracy, 0) BETWEEN 0 AND 100""",
    "races": f"{_OWNED} AND {_DATED} AND level {_among(Level)} AND winner {_among(Racer)}",
    "puzzles": f"{_OWNED} AND solved IN (0, 1)",
    "daily_puzzles": f"{_OWNED} AND day BETWEEN 1 AND {date.max.toordinal()}",
}
# A bad row here condemns the file. In any other table, it is set aside alone.
VITAL = ("profiles", "token_changes")


def unsound(connection: sqlite3.Connection, table: str) -> str:
    """An SQL condition that picks out the table's bad rows."""
    connection.create_function("folded", 1, folded)
    connection.create_function("is_json", 1, lambda text: bool(decode_settings([("", text)])))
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


def decode_settings(rows: Iterable[tuple[str, str]]) -> dict[str, Any]:
    stored = {}
    for name, text in rows:
        with suppress(*UNREADABLE):
            value = json.loads(text)
            json.dumps(value, ensure_ascii=False).encode()  # Refuses half a surrogate pair.
            stored[name] = value
    return stored


def decode_finished(moves: str) -> Line:
    if not (line := parse_line(moves)).end.result:
        raise ValueError(moves)
    return line


def decode_open(round_id: str, moves: str, text: str) -> RoundRecord:
    state, line = json.loads(text), parse_line(moves)
    level, lowest = (Level(state[key]) if state[key] else None for key in ("level", "lowest_level"))
    record = RoundRecord(
        line=line,
        level=level,
        id=round_id,
        lowest_level=lowest,
        armed={Power(power): receipt for power, receipt in state["armed"].items()},
        frozen={Side(side): float(seconds) for side, seconds in state["frozen"].items()},
        hint_wanted=bool(state["hint_wanted"]),
        used_hints=bool(state["used_hints"]),
        held={Side(side): receipt for side, receipt in state["held"].items()},
        # Version 1 has none of these.
        classic=bool(state.get("classic")),
        used_undo=bool(state.get("used_undo")),
        undone=tuple(map(parse_move, state.get("undone", ()))),
        hinted_columns=frozenset(map(range(COLUMNS).index, state.get("hinted_columns", ()))),
    )
    reduce(Line.then, record.undone, line)  # Raises if Redo would play an illegal move.
    if (
        line.end.result
        or not all(0 <= seconds <= FREEZE_SECONDS for seconds in record.frozen.values())
        or not all(map(str.isprintable, [*record.armed.values(), *record.held.values()]))
    ):
        raise ValueError(text)
    return record
