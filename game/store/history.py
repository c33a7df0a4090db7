"""A profile's finished rounds, and the records that follow from them."""

import sqlite3
from collections import Counter
from dataclasses import dataclass
from itertools import groupby

from game.ai.levels import Level
from game.match.saved import UNREADABLE
from game.match.series import Player
from game.rules.board import Result, Side
from game.rules.moves import Line
from game.rules.outcome import Ending
from game.rules.race import Race
from game.store import rows
from game.store.awards import choose
from game.store.database import Database

# A choice that names the formula behind the profile's stored accuracies.
_FORMULA = ("accuracy formula", "2")
_CONCEDED = (Ending.RESIGNED.value, Ending.LEFT.value)


@dataclass(frozen=True)
class PastRound:
    id: str
    finished: float
    line: Line
    level: Level | None
    assisted: bool
    accuracy: int | None
    winner: Side | None
    side: Side  # The profile's.
    rival: Player | None  # In a round of a match.


@dataclass(frozen=True)
class PastRace:
    race: Race
    side: Side  # The profile's.
    rival: str


@dataclass(frozen=True)
class Records:
    results: Counter[tuple[str | None, str]]  # By level and result.
    unassisted_wins: Counter[str | None]
    best_streak: int
    races: Counter[str]  # By winner.

    def count(self, result: Result, level: Level | None = None) -> int:
        """The rounds with this result: against one bot, or in all."""
        asked = {(by, how) for by, how in self.results if not level or by == level.value}
        return sum(self.results[by, how] for by, how in asked if how == result.value)


class History:
    def __init__(self, database: Database, profile: str) -> None:
        self._database, self._profile = database, profile

    def count(self) -> int:
        query = "SELECT count(*) FROM rounds WHERE profile = ?"
        return int(self._database.read(query, self._profile)[0][0])

    def newest(self, count: int, skip: int = 0) -> list[PastRound]:
        query = """SELECT id, finished, moves, level, used_powers OR used_hints OR used_undo,
            accuracy, result, side, rival, ending
            FROM rounds WHERE profile = ? ORDER BY rowid DESC LIMIT ? OFFSET ?"""
        rounds = []
        for row in self._database.read(query, self._profile, count, skip):
            key, finished, moves, level, assisted, accuracy, result, side, rival, ending = row
            try:
                past = PastRound(
                    id=key,
                    finished=finished,
                    line=rows.decode_finished(moves, conceded=ending in _CONCEDED),
                    level=level and Level(level),
                    assisted=bool(assisted),
                    accuracy=accuracy,
                    winner=Result(result).winner,
                    side=Side(side),
                    rival=rival and rows.decode_player(rival),
                )
            except UNREADABLE:
                self._database.set_round_aside("rounds", key)
            else:
                rounds.append(past)
        return rounds

    def races_with_friends(self, count: int = 1000) -> list[PastRace]:
        """The newest first."""
        query = """SELECT id, level, steps, first, winner FROM races
            WHERE profile = ? AND level GLOB 'friend *' ORDER BY rowid DESC LIMIT ?"""
        races = []
        for key, rival, *row in self._database.read(query, self._profile, count):
            try:
                races.append(PastRace(*rows.decode_race(*row), rival.partition(" ")[2]))
            except UNREADABLE:
                self._database.set_round_aside("races", key)
        return races

    def medal_wins(self, level: Level) -> int:
        """The unassisted wins against a bot, counted as far as two."""
        query = """SELECT 1 FROM rounds WHERE profile = ? AND level = ? AND result = side
            AND NOT (used_powers OR used_hints OR used_undo) LIMIT 2"""
        return len(self._database.read(query, self._profile, level.value))

    def best_medal(self) -> Level | None:
        return next((level for level in reversed(Level) if self.medal_wins(level)), None)

    def streak(self) -> int:
        """The wins against bots since the last round that was not one."""
        query = """SELECT count(*) FROM rounds WHERE profile = ?1 AND level NOT NULL
            AND rowid > ifnull((SELECT rowid FROM rounds WHERE profile = ?1 AND level NOT NULL
                AND result != side ORDER BY rowid DESC LIMIT 1), 0)"""
        return int(self._database.read(query, self._profile)[0][0])

    def rewards_in(self, round_id: str) -> Counter[int]:
        """By their size. A purchase or a refund has one more word in its key."""
        query = """SELECT amount FROM token_changes
            WHERE key BETWEEN ?1 || ' ' AND ?1 || '!' AND key NOT GLOB '* * *'"""
        return Counter(amount for (amount,) in self._database.read(query, round_id))

    def forget_old_accuracies(self) -> None:
        """Clear the figures of an earlier formula, so that they are worked out again."""
        row = (self._profile, *_FORMULA)

        def forget(connection: sqlite3.Connection) -> None:
            connection.execute("UPDATE rounds SET accuracy = NULL WHERE profile = ?", row[:1])
            choose(connection, *row)

        query = "SELECT 1 FROM choices WHERE profile = ? AND name = ? AND value = ?"
        if self.count() and not self._database.read(query, *row):
            self._database.write(forget)

    def note_accuracy(self, round_id: str, accuracy: int) -> None:
        update = "UPDATE rounds SET accuracy = ? WHERE id = ?"
        self._database.write(lambda connection: connection.execute(update, (accuracy, round_id)))

    def records(self) -> Records:
        """The results are given as if the profile had always been Red."""
        query = """SELECT level,
            CASE result WHEN side THEN 'R' WHEN 'draw' THEN result ELSE 'Y' END,
            used_powers OR used_hints OR used_undo
            FROM rounds WHERE profile = ? ORDER BY rowid"""
        rounds = self._database.read(query, self._profile)
        won = Result.RED.value
        against_bots = (result for level, result, _ in rounds if level)
        streaks = (len(list(run)) for result, run in groupby(against_bots) if result == won)
        query = "SELECT winner FROM races WHERE profile = ? AND level NOT GLOB 'friend *'"
        races = self._database.read(query, self._profile)
        return Records(
            Counter((level, result) for level, result, _ in rounds),
            Counter(level for level, result, assisted in rounds if result == won and not assisted),
            max(streaks, default=0),
            Counter(winner for (winner,) in races),
        )
