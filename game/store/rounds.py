"""Rounds in progress and finished rounds, of both games."""

import json
import sqlite3
import time
from collections.abc import Sequence

from game.play.events import TokenChange
from game.play.race_round import RaceRound
from game.play.record import RoundRecord, new_id
from game.rules.moves import Kind
from game.rules.notation import write_line
from game.store import rows
from game.store.database import Database
from game.store.profiles import apply_change


def _encode(record: RoundRecord) -> str:
    return json.dumps(
        {
            "level": record.level and record.level.value,
            "lowest_level": record.lowest_level and record.lowest_level.value,
            "armed": {power.value: receipt for power, receipt in record.armed.items()},
            "frozen": {side.value: seconds for side, seconds in record.frozen.items()},
            "hint_wanted": record.hint_wanted,
            "used_hints": record.used_hints,
            "held": {side.value: receipt for side, receipt in record.held.items()},
            "classic": record.classic,
            "used_undo": record.used_undo,
            "undone": [str(move) for move in record.undone],
            "hinted_columns": sorted(record.hinted_columns),
        }
    )


def _write_round(
    connection: sqlite3.Connection, profile: str, record: RoundRecord, now: float
) -> None:
    moves, result, level = write_line(record.line), record.line.end.result, record.credited_level
    connection.execute("DELETE FROM open_rounds WHERE id = ?", (record.id,))
    if result:  # A round is scored once, whatever a second window or Undo makes of it later.
        powers = any(move.kind is not Kind.DROP or move.freezes for move in record.line.moves)
        connection.execute(
            "INSERT OR IGNORE INTO rounds VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL)",
            (
                record.id,
                profile,
                now,
                moves,
                level and level.value,
                result.value,
                powers,
                record.used_hints,
                record.classic,
                record.used_undo,
            ),
        )
    elif (
        record.used_undo
        or not connection.execute("SELECT 1 FROM rounds WHERE id = ?", (record.id,)).fetchone()
    ):
        row = (record.id, profile, moves, _encode(record))
        connection.execute("INSERT INTO open_rounds VALUES (?, ?, ?, ?)", row)


class Rounds:
    def __init__(self, database: Database) -> None:
        self._database = database

    def save(
        self,
        profile: str,
        record: RoundRecord,
        changes: Sequence[TokenChange] = (),
        abandoned: str | None = None,
    ) -> bool:
        """Commit a round and its tokens together. False: the balance could not cover them."""
        now = time.time()

        def save(connection: sqlite3.Connection) -> None:
            for change in changes:
                apply_change(connection, profile, change)
            connection.execute("DELETE FROM open_rounds WHERE id = ?", (abandoned,))
            _write_round(connection, profile, record, now)

        return self._database.write(save)

    def in_progress(self, profile: str) -> RoundRecord | None:
        query = (
            "SELECT id, moves, state FROM open_rounds WHERE profile = ? ORDER BY rowid DESC LIMIT 1"
        )
        for row in self._database.read(query, profile):
            try:
                return rows.decode_open(*row)
            except rows.UNREADABLE:
                self._database.set_round_aside("open_rounds", row[0])
        return None

    def save_race(self, profile: str, round_: RaceRound) -> None:
        assert round_.race.winner
        steps, first = "".join(map(str, round_.steps)), round_.history[0].turn.value
        row = (
            new_id(),
            profile,
            time.time(),
            steps,
            round_.level.value,
            first,
            round_.race.winner.value,
        )
        insert = "INSERT INTO races VALUES (?, ?, ?, ?, ?, ?, ?)"
        self._database.write(lambda connection: connection.execute(insert, row))
