"""A profile's totals. Those of a long history are carried forward, so that it is read only once."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import json

from game.ai.bots.levels import Level
from game.rules.outcome import Result
from game.store.awards import choose
from game.store.database import Database

CARRIED = "records"  # A choice: a round's id, and the totals up to that round.
# Only the code of a round that was set up has a slash. An unfinished round has no ending.
COUNTS = "(NOT instr(moves, '/') AND (ending IS NOT NULL OR match_end IS NULL))"
NEWEST_ROUNDS = 200  # The totals are carried forward once in so many rounds.

# Its level, its result, and whether it was assisted or had a handicap.
RoundKind = tuple[str | None, str, int]
Played = tuple[str | None, str, int, str | None]  # Its kind, and the rival if it was in a match.


class _Carried(NamedTuple):
    last: str
    streak: int
    best_streak: int
    kinds: list[tuple[RoundKind, int]]
    uncounted: int = 0  # With these, the index alone can say whether a round has gone.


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
    query = f"""SELECT rowid, id, level,
        CASE result WHEN side THEN 'R' WHEN 'draw' THEN result ELSE 'Y' END,
        used_powers OR used_hints OR used_undo OR handicap IS NOT NULL, rival
        FROM rounds WHERE profile = ? AND rowid > ? AND {COUNTS} ORDER BY rowid"""
    rows = database.read(query, profile, carried_to)
    if len(rows) > 2 * NEWEST_ROUNDS:
        older, rows = rows[:-NEWEST_ROUNDS], rows[-NEWEST_ROUNDS:]
        records.add(row[2:] for row in older)
        last, kinds = older[-1][1], [*records.rounds.items()]
        uncounted = _reach(database, profile, last)[1] - records.rounds.total()
        totals = _Carried(last, records.streak, records.best_streak, kinds, uncounted)
        text = json.encode(totals).decode()
        database.write(lambda connection: choose(connection, profile, CARRIED, text))
    records.add(row[2:] for row in rows)
    return records


def _reach(database: Database, profile: str, last: str) -> tuple[int, int]:
    """A round's rowid, and how many rounds the profile has up to it."""
    query = """SELECT rowid, (SELECT count(*) FROM rounds WHERE profile = ? AND rowid <= r.rowid)
        FROM rounds AS r WHERE id = ?"""
    return next(iter(database.read(query, profile, last)), (0, -1))


def _carried(database: Database, profile: str) -> tuple[Records, int]:
    """With the rowid that they reach. They are dropped if any of their rounds has gone since."""
    stored = "SELECT value FROM choices WHERE profile = ? AND name = ?"
    with suppress(ValueError):
        (text,) = database.column(stored, profile, CARRIED)
        last, streak, best_streak, kinds, uncounted = json.decode(text, type=_Carried)
        rowid, count = _reach(database, profile, last)
        if (rounds := Counter(dict(kinds))).total() + uncounted == count:
            return Records(rounds, streak, best_streak), rowid
    return Records(), 0
