"""A profile's finished rounds, and the records that follow from them."""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from game.ai.levels import Level
from game.rules.board import Result
from game.rules.moves import Line
from game.store import rows
from game.store.database import Database


@dataclass(frozen=True)
class PastRound:
    id: str
    finished: float
    line: Line
    level: Level | None
    assisted: bool
    accuracy: int | None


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
            accuracy FROM rounds WHERE profile = ? ORDER BY rowid DESC LIMIT ? OFFSET ?"""
        rounds, found = [], self._database.read(query, self._profile, count, skip)
        for key, finished, moves, level, assisted, accuracy in found:
            try:
                line = rows.decode_finished(moves)
            except rows.UNREADABLE:
                self._database.set_round_aside("rounds", key)
            else:
                past = partial(PastRound, id=key, finished=finished, line=line, accuracy=accuracy)
                rounds.append(past(level=level and Level(level), assisted=bool(assisted)))
        return rounds

    def note_accuracy(self, round_id: str, accuracy: int) -> None:
        update = "UPDATE rounds SET accuracy = ? WHERE id = ?"
        self._database.write(lambda connection: connection.execute(update, (accuracy, round_id)))

    def records(self) -> Records:
        query = """SELECT level, result, used_powers OR used_hints OR used_undo
            FROM rounds WHERE profile = ? ORDER BY rowid"""
        rounds = self._database.read(query, self._profile)
        won = Result.RED.value
        against_bots = (result for level, result, _ in rounds if level)
        streaks = (len(list(run)) for result, run in groupby(against_bots) if result == won)
        races = self._database.read("SELECT winner FROM races WHERE profile = ?", self._profile)
        return Records(
            Counter((level, result) for level, result, _ in rounds),
            Counter(level for level, result, assisted in rounds if result == won and not assisted),
            max(streaks, default=0),
            Counter(winner for (winner,) in races),
        )
