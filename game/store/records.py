"""A profile's totals. Those of a long history are carried forward, so that it is read only once."""

import json
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from game.ai.bots.levels import Level
from game.rules.outcome import Result
from game.store.awards import choose
from game.store.database import Database

# A choice: the formula, a round's id, the other profiles' rounds before it, and the totals.
_CARRIED = "records"
_FORMULA = 2  # Totals that were counted in another way are counted again.
NEWEST_ROUNDS = 200  # These are always read afresh, since a server may yet change a result.

RoundKind = tuple[str | None, str, int]  # Its level, its result, and whether it was assisted.
Played = tuple[str | None, str, int, str | None]  # Its kind, and the rival if it was in a match.


@dataclass
class Records:
    """The results are given as if the profile had always been Red."""

    rounds: Counter[RoundKind] = field(default_factory=Counter)
    streak: int = 0  # The wins since the last round that was not one.
    best_streak: int = 0

    def count(self, result: Result, level: Level | None = None) -> int:
        """The rounds with this result: against one bot, or in all."""
        return sum(
            count
            for (by, how, _), count in self.rounds.items()
            if how == result.value and (not level or by == level.value)
        )

    def unassisted_wins(self, level: Level) -> int:
        return self.rounds[level.value, Result.RED.value, False]

    @property
    def best_medal(self) -> Level | None:
        return next((level for level in reversed(Level) if self.unassisted_wins(level)), None)

    def add(self, rounds: Iterable[Played]) -> None:
        for level, result, assisted, rival in rounds:
            self.rounds[level, result, assisted] += 1
            if level or rival:  # In 2 Player Local both sides are the profile's.
                self.streak = self.streak + 1 if result == Result.RED.value else 0
                self.best_streak = max(self.best_streak, self.streak)


def read_records(database: Database, profile: str) -> Records:
    records, carried_to = _carried(database, profile)
    query = """SELECT rowid, id, level,
        CASE result WHEN side THEN 'R' WHEN 'draw' THEN result ELSE 'Y' END,
        used_powers OR used_hints OR used_undo, rival
        FROM rounds WHERE profile = ? AND rowid > ? ORDER BY rowid"""
    rows = database.read(query, profile, carried_to)
    if len(rows) > 2 * NEWEST_ROUNDS:
        older, rows = rows[:-NEWEST_ROUNDS], rows[-NEWEST_ROUNDS:]
        records.add(row[2:] for row in older)
        rowid, last = older[-1][:2]
        others = _rounds_up_to(database, profile, rowid) - records.rounds.total()
        text = json.dumps(
            [_FORMULA, last, others, records.streak, records.best_streak, *records.rounds.items()]
        )
        database.write(lambda connection: choose(connection, profile, _CARRIED, text))
    records.add(row[2:] for row in rows)
    return records


def count_rounds(database: Database, profile: str) -> int:
    records, carried_to = _carried(database, profile)
    query = "SELECT count(*) FROM rounds WHERE profile = ? AND rowid > ?"
    return records.rounds.total() + int(database.read(query, profile, carried_to)[0][0])


def _carried(database: Database, profile: str) -> tuple[Records, int]:
    """With the rowid that they reach. They are dropped if any of their rounds has gone since."""
    query = "SELECT value FROM choices WHERE profile = ? AND name = ?"
    for (text,) in database.read(query, profile, _CARRIED):
        with suppress(ValueError):
            formula, last, others, streak, best_streak, *counts = json.loads(text)
            rounds = Counter[RoundKind]({(by, how, aid): int(n) for (by, how, aid), n in counts})
            ((rowid,),) = database.read("SELECT rowid FROM rounds WHERE id = ?", str(last))
            is_whole = _rounds_up_to(database, profile, rowid) == rounds.total() + others
            if formula == _FORMULA and is_whole:
                return Records(rounds, int(streak), int(best_streak)), rowid
    return Records(), 0


def _rounds_up_to(database: Database, profile: str, rowid: int) -> int:
    """Everyone's, less any that were set aside. A whole table is the quickest to count."""
    query = """SELECT (SELECT count(*) FROM rounds) - (SELECT count(*) FROM rounds WHERE rowid > ?)
        - (SELECT count(*) FROM rounds WHERE profile = 'damaged ' || ?)"""
    return int(database.read(query, rowid, profile)[0][0])
