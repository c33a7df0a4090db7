"""A profile's open matches, each a setup and its numbered commands."""

import sqlite3
from typing import Any

from game.match.match import Match, Step
from game.match.mode import MatchStore
from game.match.rewards import Rewards
from game.match.setup import Player
from game.modes.after_hours.mode import AFTER_HOURS
from game.rules.commands import Rewind
from game.rules.refusal import Illegal, RefusedError
from game.store.awards import choose, grant
from game.store.database import Database
from game.store.match_rows import (
    clock_note,
    command_rows,
    delete_match,
    forget_clock_note,
    read_match,
    set_match_aside,
    write_match,
)
from game.store.profiles import apply_change
from game.store.results import note_results
from game.store.run_rows import follow_table
from game.system.notice import Trouble

# Menus ask for the open matches at every layout, so each is kept with the rows that it came from.
_replayed: dict[str, tuple[list[Any], Match[Any]]] = {}


def _check_held(connection: sqlite3.Connection, match: Match[Any], count: int) -> None:
    """The last command's time tells this log from another window's that is just as long."""
    query = """SELECT number, side, command, time FROM commands
        WHERE match = ? ORDER BY number DESC LIMIT 1"""
    last = command_rows(match, count - 1) if count else []
    if connection.execute(query, (match.id,)).fetchall() != last:
        raise sqlite3.IntegrityError


class StoredMatches(MatchStore):
    """An open match belongs to the profile that was signed in when it began."""

    def __init__(self, database: Database, profile: str) -> None:
        self._database, self._profile = database, profile

    def in_progress(self, *modes: str) -> list[Match[Any]]:
        """In these modes, or in all. The one that was played last comes first."""
        query = """SELECT id, mode FROM open_matches WHERE profile = ?
            ORDER BY (SELECT max(rowid) FROM commands WHERE match = id) DESC"""
        rows = self._database.read(query, self._profile)
        for closed in _replayed.keys() - {match_id for match_id, _ in rows}:
            del _replayed[closed]
        ids = (match_id for match_id, mode in rows if not modes or mode in modes)
        return [match for match in map(self.load, ids) if match]

    def load(self, match_id: str) -> Match[Any] | None:
        query = """SELECT mode, setup, number, side, command, time FROM open_matches
            LEFT JOIN commands ON match = id WHERE id = ? AND profile = ? ORDER BY number"""
        if not (rows := self._database.read(query, match_id, self._profile)):
            return None
        if (known := _replayed.get(match_id)) and known[0] == rows:
            return known[1]
        mode, setup = rows[0][:2]
        try:
            match = read_match(match_id, mode, setup, tuple(row[2:] for row in rows if row[3]))
        except ValueError:
            self.set_aside(match_id)
            return None
        _replayed[match_id] = (rows, match)
        return match

    def set_aside(self, match_id: str) -> None:
        self._database.write(lambda connection: set_match_aside(connection, match_id))
        self._database.tell_once(Trouble.OPEN_ROUND_DAMAGED)

    def append(self, step: Step[Any], rewards: Rewards) -> None:
        match, reason, profile = step.after, Illegal.OUT_OF_DATE, self._profile
        held = len(step.before.log) if step.before.is_kept else 0

        def save(connection: sqlite3.Connection) -> None:
            nonlocal reason
            _check_held(connection, step.before, held)
            if match.is_kept:
                write_match(connection, profile, match, held)
            elif held:
                delete_match(connection, match.id)
            if match.clocks:
                forget_clock_note(connection, match.id)
            note_results(connection, match)
            if match.setup.mode == AFTER_HOURS:
                follow_table(connection, profile, step, rewards)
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

    def note_spent(self, match: Match[Any], milliseconds: int) -> None:
        def note(connection: sqlite3.Connection) -> None:
            _check_held(connection, match, len(match.log))
            choose(connection, self._profile, clock_note(match.id), str(milliseconds))

        self._database.write(note)

    def spent_in(self, match: Match[Any]) -> int:
        query = "SELECT max(CAST(value AS INTEGER), 0) FROM choices WHERE profile = ? AND name = ?"
        return sum(self._database.column(query, self._profile, clock_note(match.id)))

    def discard(self, match: Match[Any]) -> bool:
        def discard(connection: sqlite3.Connection) -> None:
            _check_held(connection, match, len(match.log))
            delete_match(connection, match.id)

        if (was_kept := bool(self.load(match.id))) and not self._database.write(discard):
            raise RefusedError(Illegal.OUT_OF_DATE)
        return was_kept

    def has_beaten(self, rival: Player) -> bool:
        query = "SELECT 1 FROM matches WHERE profile = ? AND rival = ? AND won LIMIT 1"
        return bool(self._database.read(query, self._profile, str(rival)))

    def head_to_head(self, red: Player, yellow: Player) -> tuple[int, int]:
        """The matches that each has won against the other. A guest keeps no record."""
        if Player() in (red, yellow):
            return (0, 0)
        if not red.profile:
            return self.head_to_head(yellow, red)[::-1]
        query = "SELECT total(won), count(*) FROM matches WHERE profile = ? AND rival = ?"
        won, played = map(int, self._database.read(query, red.profile, str(yellow))[0])
        return (won, played - won)
