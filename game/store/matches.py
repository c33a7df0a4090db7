"""A profile's open matches, each a setup and its numbered commands."""

import sqlite3
from functools import lru_cache
from typing import Any

from msgspec import json

from game.ai.bots.plans import known_bots
from game.match.log import Entry, parse_command, write_command
from game.match.match import Match, Step
from game.match.mode import MatchStore
from game.match.rewards import Rewards
from game.match.setup import Player, Setup
from game.rules.commands import Rewind
from game.rules.refusal import Illegal, RefusedError
from game.rules.side import Side
from game.store.awards import grant
from game.store.database import Database
from game.store.profiles import apply_change
from game.store.results import note_results

CommandRow = tuple[int, str, str, float]


@lru_cache(maxsize=64)
def _decode(match_id: str, setup: str, rows: tuple[CommandRow, ...]) -> Match[Any]:
    match = Match[Any](json.decode(setup, type=Setup), match_id)
    match = match.replayed(Entry(Side(side), parse_command(text), at) for _, side, text, at in rows)
    bots = {player.bot for player in match.players.values() if player.bot}
    if not rows or rows[-1][0] != len(rows) - 1 or not bots <= known_bots():
        raise ValueError(setup)
    return match


def write_match(connection: sqlite3.Connection, profile: str, match: Match[Any], held: int) -> None:
    """Store the match, of whose commands the first `held` are stored already."""
    row = (match.id, profile, json.encode(match.setup).decode())
    connection.execute("INSERT OR IGNORE INTO open_matches VALUES (?, ?, ?)", row)
    connection.executemany(
        "INSERT INTO commands VALUES (?, ?, ?, ?, ?)",
        (
            (match.id, number, entry.side.value, write_command(entry.command), entry.time)
            for number, entry in enumerate(match.log[held:], held)
        ),
    )


def delete_match(connection: sqlite3.Connection, match_id: str) -> None:
    for table, column in (("open_matches", "id"), ("commands", "match"), ("rooms", "match")):
        connection.execute(f"DELETE FROM {table} WHERE {column} = ?", (match_id,))


def _check_held(connection: sqlite3.Connection, match_id: str, count: int) -> None:
    query = "SELECT count(*) FROM commands WHERE match = ?"
    if connection.execute(query, (match_id,)).fetchone() != (count,):
        raise sqlite3.IntegrityError


class StoredMatches(MatchStore):
    """An open match belongs to the profile that was signed in when it began."""

    def __init__(self, database: Database, profile: str) -> None:
        self._database, self._profile = database, profile

    def in_progress(self, *modes: str) -> list[Match[Any]]:
        """In these modes, or in all. The one that was played last comes first."""
        query = """SELECT id FROM open_matches WHERE profile = ?
            ORDER BY (SELECT max(rowid) FROM commands WHERE match = id) DESC"""
        matches = (self.load(match_id) for (match_id,) in self._database.read(query, self._profile))
        return [match for match in matches if match and (not modes or match.setup.mode in modes)]

    def load(self, match_id: str) -> Match[Any] | None:
        query = """SELECT setup, number, side, command, time FROM open_matches
            LEFT JOIN commands ON match = id WHERE id = ? AND profile = ? ORDER BY number"""
        if not (rows := self._database.read(query, match_id, self._profile)):
            return None
        try:
            return _decode(match_id, rows[0][0], tuple(row[1:] for row in rows if row[2]))
        except ValueError:
            self._database.set_round_aside("open_matches", match_id)
            return None

    def append(self, step: Step[Any], rewards: Rewards) -> None:
        match, reason, profile = step.after, Illegal.OUT_OF_DATE, self._profile
        held = len(step.before.log) if step.before.is_kept else 0

        def save(connection: sqlite3.Connection) -> None:
            nonlocal reason
            _check_held(connection, match.id, held)
            if match.is_kept:
                write_match(connection, profile, match, held)
            elif held:
                delete_match(connection, match.id)
            note_results(connection, match)
            reason = Illegal.TOKENS_SPENT
            for change in rewards.tokens:
                apply_change(connection, profile, change)
            for award in rewards.awards:
                grant(connection, profile, award)
            if claim := rewards.claim:
                row = (claim.key, profile, str(claim.position), claim.column, claim.extra_turn)
                connection.execute("INSERT INTO claims VALUES (?, ?, ?, ?, ?)", row)
            if isinstance(match.log[-1].command, Rewind):  # An assisted round's claims lapse.
                connection.execute("DELETE FROM claims WHERE key GLOB ? || ' *'", (match.id,))

        if match.log and not self._database.write(save):
            raise RefusedError(reason)

    def discard(self, match: Match[Any]) -> None:
        def discard(connection: sqlite3.Connection) -> None:
            _check_held(connection, match.id, len(match.log))
            delete_match(connection, match.id)

        if self.load(match.id) and not self._database.write(discard):
            raise RefusedError(Illegal.OUT_OF_DATE)

    def head_to_head(self, red: Player, yellow: Player) -> tuple[int, int]:
        """The matches that each has won against the other. A guest keeps no record."""
        if Player() in (red, yellow):
            return (0, 0)
        if not red.profile:
            return self.head_to_head(yellow, red)[::-1]
        query = "SELECT total(won), count(*) FROM matches WHERE profile = ? AND rival = ?"
        won, played = map(int, self._database.read(query, red.profile, str(yellow))[0])
        return (won, played - won)
