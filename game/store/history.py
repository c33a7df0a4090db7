"""A profile's finished rounds, and the records that follow from them."""

import sqlite3
from collections import Counter
from dataclasses import dataclass, replace
from typing import Any

from game.ai.bots.levels import Level
from game.match.setup import Player
from game.rules.commands import Add
from game.rules.fourdrop.moves import Line
from game.rules.fourdrop.notation import parse_line
from game.rules.outcome import Ending, Outcome, Result
from game.rules.race.round import Race
from game.rules.side import Side
from game.store.awards import choose
from game.store.database import Database
from game.store.records import Records, count_rounds, read_records

# A choice that names the formula behind the profile's stored accuracies.
_FORMULA = ("accuracy formula", "3")
_NEAR = 1000  # So few rounds are stepped over sooner than all are counted.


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


def _finished_line(moves: str, ending: str | None) -> Line:
    if not (line := parse_line(moves)).end.result and not (ending and Ending(ending).is_conceded):
        raise ValueError(moves)
    return line


class History:
    def __init__(self, database: Database, profile: str) -> None:
        self._database, self._profile = database, profile

    def count(self) -> int:
        return count_rounds(self._database, self._profile)

    def is_empty(self) -> bool:
        query = "SELECT 1 FROM rounds WHERE profile = ? LIMIT 1"
        return not self._database.read(query, self._profile)

    def newest(self, count: int, skip: int = 0) -> list[PastRound]:
        rounds = []
        for row in self._page(count, skip):
            key, finished, moves, level, assisted, accuracy, result, side, rival, ending = row
            try:
                past = PastRound(
                    id=key,
                    finished=finished,
                    line=_finished_line(moves, ending),
                    level=level and Level(level),
                    assisted=bool(assisted),
                    accuracy=accuracy,
                    winner=Result(result).winner,
                    side=Side(side),
                    rival=rival and Player.parse(rival),
                )
            except ValueError:
                self._database.set_round_aside("rounds", key)
            else:
                rounds.append(past)
        return rounds

    def races_with_friends(self, count: int = 1000) -> list[PastRace]:
        """The newest first."""
        query = """SELECT id, steps, first, result, ending, side, rival FROM races
            WHERE profile = ? AND rival GLOB 'friend *' ORDER BY rowid DESC LIMIT ?"""
        races, rows = [], self._database.read(query, self._profile, count)
        for key, steps, first, result, ending, side, rival in rows:
            try:
                race = Race(Side(first))
                for digit in steps:
                    race, _events = race.apply(race.turn, Add(int(digit)))
                race = replace(race, outcome=Outcome(Side(result), Ending(ending)))
                races.append(PastRace(race, Side(side), rival.partition(" ")[2]))
            except ValueError:
                self._database.set_round_aside("races", key)
        return races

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
        if not self._database.read(query, *row) and self.count():
            self._database.write(forget)

    def note_accuracy(self, round_id: str, accuracy: int) -> None:
        update = "UPDATE rounds SET accuracy = ? WHERE id = ?"
        self._database.write(lambda connection: connection.execute(update, (accuracy, round_id)))

    def records(self) -> Records:
        return read_records(self._database, self._profile)

    def races_won_and_lost(self) -> tuple[int, int]:
        """Against the AI."""
        query = (
            "SELECT total(result = side), count(*) FROM races WHERE profile = ? AND rival IS NULL"
        )
        won, played = map(int, self._database.read(query, self._profile)[0])
        return (won, played - won)

    def _page(self, count: int, skip: int) -> list[Any]:
        """It is reached from the nearer end, since an offset steps over every row."""
        query = """SELECT id, finished, moves, level, used_powers OR used_hints OR used_undo,
            accuracy, result, side, rival, ending
            FROM rounds WHERE profile = ? ORDER BY rowid {} LIMIT ? OFFSET ?"""
        if skip < _NEAR or (left := self.count() - skip) > skip:
            return self._database.read(query.format("DESC"), self._profile, count, skip)
        count = max(min(count, left), 0)
        return self._database.read(query.format("ASC"), self._profile, count, left - count)[::-1]
