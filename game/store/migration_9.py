"""Moves the network matches of formats 6 to 8 into History, since no server has their rooms."""

import sqlite3
from contextlib import suppress

from game.modes.network import NETWORK
from game.store.match_rows import delete_match, read_match
from game.store.results import note_unfinished


def close_rooms(connection: sqlite3.Connection) -> None:
    """One that cannot be read stays, and is set aside like any damaged match."""
    matches = """SELECT rowid FROM open_matches
        WHERE mode = ? AND profile IN (SELECT id FROM profiles) ORDER BY rowid"""
    match_row = """SELECT id, CAST(setup AS TEXT), iif(seen BETWEEN 0 AND 3e10, seen, 0)
        FROM open_matches LEFT JOIN rooms ON match = id WHERE open_matches.rowid = ?"""
    commands = """SELECT number, CAST(side AS TEXT), CAST(command AS TEXT), time FROM commands
        WHERE match = ? ORDER BY number"""
    for found in connection.execute(matches, (NETWORK,)).fetchall():
        with suppress(ValueError, sqlite3.OperationalError):  # The second is text that is no UTF-8.
            key, setup, seen = connection.execute(match_row, found).fetchone()
            match = read_match(key, NETWORK, setup, tuple(connection.execute(commands, (key,))))
            note_unfinished(connection, match, seen)
            delete_match(connection, key)
