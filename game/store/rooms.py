"""What a network match needs, beside its commands, for the player to take the seat back."""

import sqlite3
from itertools import takewhile
from operator import eq
from typing import Any, NamedTuple

from game.match.log import write_entry
from game.match.match import Match
from game.store.database import Database
from game.store.match_rows import delete_match, write_match
from game.store.matches import StoredMatches
from game.store.results import note_results, withdraw_results


class RoomRow(NamedTuple):
    address: str
    route: str
    secret: str
    info: str  # As the server sent it.
    round: int
    unconfirmed: int  # How many of the last words the server has yet to confirm.
    seen: float


class StoredRooms:
    def __init__(self, database: Database, profile: str) -> None:
        self._database, self.profile = database, profile

    def load(self, match_id: str) -> RoomRow | None:
        rows = self._database.read("SELECT * FROM rooms WHERE match = ?", match_id)
        return RoomRow(*rows[0][1:]) if rows else None

    def save(self, match: Match[Any], room: RoomRow, confirmed: Match[Any]) -> None:
        """A server may take commands back, so the save is made to match. Only its results count."""
        log = [(entry.side.value, write_entry(entry)) for entry in match.log]

        def save(connection: sqlite3.Connection) -> None:
            earlier = "SELECT match FROM rooms WHERE secret = ? AND match != ?"
            for (finished,) in connection.execute(earlier, (room.secret, match.id)).fetchall():
                delete_match(connection, finished)
            query = "SELECT side, command FROM commands WHERE match = ? ORDER BY number"
            stored = connection.execute(query, (match.id,)).fetchall()
            held = sum(takewhile(bool, map(eq, log, stored)))
            taken_back = "DELETE FROM commands WHERE match = ? AND number >= ?"
            connection.execute(taken_back, (match.id, held))
            write_match(connection, self.profile, match, held)
            row = (match.id, *room)
            connection.execute("REPLACE INTO rooms VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)
            settle = note_results if confirmed.state.outcome else withdraw_results
            settle(connection, confirmed)

        self._database.write(save)

    def forget(self, match_id: str) -> None:
        self._database.write(lambda connection: delete_match(connection, match_id))

    def set_aside(self, match_id: str) -> None:
        StoredMatches(self._database, self.profile).set_aside(match_id)
