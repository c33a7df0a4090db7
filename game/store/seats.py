"""A profile's seats in network rooms: what it needs, beside a match's commands, to come back."""

import sqlite3
from collections.abc import Sequence
from typing import Any, NamedTuple

from game.match.match import Match
from game.modes.network import NETWORK, is_slow, is_your_move, own_side
from game.store.database import Database
from game.store.match_rows import delete_match, write_match
from game.store.matches import StoredMatches
from game.store.results import note_results, note_unfinished

# A seat's route: this game's own server, another game's, or one that stays up.
HOSTED, DIRECT, SERVER = "hosted", "direct", "server"


class SavedSeat(NamedTuple):
    id: str  # Of its match, which a slow room does not have until a guest comes.
    address: str
    route: str
    code: str
    secret: str
    options: str  # The room's, as JSON.
    number: int = 0  # How many matches the room had before this one.
    face: str = ""  # The opponent's.


class StoredSeats:
    def __init__(self, database: Database, profile: str) -> None:
        self._database, self._profile = database, profile
        self._matches = StoredMatches(database, profile)

    def all(self) -> list[SavedSeat]:
        query = f"SELECT {', '.join(SavedSeat._fields)} FROM seats WHERE profile = ? ORDER BY rowid"
        return [SavedSeat(*row) for row in self._database.read(query, self._profile)]

    def load(self, seat_id: str) -> SavedSeat | None:
        return next((seat for seat in self.all() if seat.id == seat_id), None)

    def is_kept_elsewhere(self, seat_id: str) -> bool:
        """Whether its room is on another server than this game's own."""
        seat = self.load(seat_id)
        return bool(seat and seat.route != HOSTED)

    def unmatched(self) -> list[SavedSeat]:
        """Those in rooms that wait for a guest."""
        matches = self._database.column("SELECT id FROM open_matches")
        return [seat for seat in self.all() if seat.id not in matches]

    def most_urgent(self) -> str | None:
        """The id of a match that waits for the player, or of the latest, or of an empty room."""
        matches = self._matches.in_progress(NETWORK)
        ids = [match.id for match in (*filter(is_your_move, matches), *matches)]
        return next(iter(ids or [seat.id for seat in self.unmatched()]), None)

    def slow(self) -> list[str]:
        """The ids of those in slow rooms."""
        matches = filter(is_slow, self._matches.in_progress(NETWORK))
        return [match.id for match in matches] + [seat.id for seat in self.unmatched()]

    def hosted_codes(self) -> list[str]:
        """Of every profile."""
        return self._database.column("SELECT code FROM seats WHERE route = ?", HOSTED)

    def save(
        self, seat: SavedSeat, match: Match[Any] | None, ended: Sequence[Match[Any]] = ()
    ) -> None:
        """`ended` is the match as it stood at each new result. Saving twice changes nothing."""

        def save(connection: sqlite3.Connection) -> None:
            for each in ended:
                note_results(connection, each)
            if match and match.is_over and not match.is_ready(own_side(match)):
                _forget(connection, seat.id)
                return
            row = (self._profile, *seat)
            connection.execute("REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
            if match:
                count = "SELECT count(*) FROM commands WHERE match = ?"
                (held,) = connection.execute(count, (match.id,)).fetchone()
                write_match(connection, self._profile, match, held)

        self._database.write(save)

    def give_up(self, seat_id: str) -> None:
        """A match that has no result stays in History as unfinished."""
        match = self._matches.load(seat_id)

        def give_up(connection: sqlite3.Connection) -> None:
            if match:
                note_unfinished(connection, match, match.log[-1].time)
            _forget(connection, seat_id)

        self._database.write(give_up)


def _forget(connection: sqlite3.Connection, seat_id: str) -> None:
    delete_match(connection, seat_id)
    connection.execute("DELETE FROM seats WHERE id = ?", (seat_id,))
