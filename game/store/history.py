"""A profile's finished rounds, and the records that follow from them."""

import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, TypeVar

from game.ai.bots.levels import Level
from game.match.handicap import Handicap
from game.match.setup import Player
from game.rules.commands import Add
from game.rules.fourdrop.moves import Line
from game.rules.fourdrop.notation import parse_line
from game.rules.outcome import Ending, Outcome, Result
from game.rules.race.round import Race
from game.rules.side import Side
from game.store.awards import choose
from game.store.database import Database
from game.store.records import COUNTS, Records, read_records
from game.system.data import Record
from game.system.notice import Trouble

# A choice that names the formula behind the profile's stored accuracies.
_FORMULA = ("accuracy formula", "3")
_ROUNDS = """SELECT id, finished, moves, level, used_powers OR used_hints OR used_undo,
    accuracy, result, side, rival, ending, clock, handicap, run_table, match_end FROM rounds"""
T = TypeVar("T")


class PastRound(Record, frozen=True):
    id: str
    finished: float
    line: Line
    level: Level | None
    assisted: bool
    accuracy: int | None
    winner: Side | None
    side: Side  # The profile's.
    rival: Player | None  # In a round of a match.
    ending: Ending | None  # The oldest saves did not keep it.
    clock: str | None  # Such as `3+2`.
    handicap: Handicap | None
    run_table: int | None  # In After Hours.
    match_end: str | None  # If its match ended here: the side that walked out, or `unfinished`.

    @property
    def is_unfinished(self) -> bool:
        return bool(self.match_end and not self.ending)


class PastRace(Record, frozen=True):
    race: Race
    side: Side  # The profile's.
    rival: str
    match_end: str | None


def _past_round(
    key: str, finished: float, moves: str, level: str | None, assisted: int, *rest: Any
) -> PastRound:
    accuracy, result, side, rival, ending, clock, handicap, run_table, match_end = rest
    ending, handicap = ending and Ending(ending), handicap and Handicap.parse(handicap)
    is_cut_short = ending is Ending.AGREED or ending.is_conceded if ending else match_end
    if not (line := parse_line(moves)).end.result and not is_cut_short:
        raise ValueError(moves)
    winner, rival = Result(result).winner, rival and Player.parse(rival)
    played = (key, finished, line, Level(level) if level else None, bool(assisted), accuracy)
    terms = (clock, handicap, run_table, match_end)
    return PastRound(*played, winner, Side(side), rival, ending, *terms)


def _past_race(
    _key: str, steps: str, first: str, result: str, ending: str, side: str, rival: str, end: str
) -> PastRace:
    race = Race(Side(first))
    for digit in steps:
        race, _events = race.apply(race.turn, Add(int(digit)))
    race = replace(race, outcome=Outcome(Side(result), Ending(ending)) if ending else None)
    return PastRace(race, Side(side), rival.partition(" ")[2], end)


class History:
    def __init__(self, database: Database, profile: str) -> None:
        self._database, self._profile = database, profile

    def count(self) -> int:
        query = "SELECT count(*) FROM rounds WHERE profile = ?"
        return int(self._database.column(query, self._profile)[0])

    def is_empty(self) -> bool:
        query = "SELECT 1 FROM rounds WHERE profile = ? LIMIT 1"
        return not self._database.read(query, self._profile)

    def newest(self, count: int, skip: int = 0, set_ups: bool = True) -> list[PastRound]:
        query = f"""{_ROUNDS} WHERE profile = ? AND (? OR {COUNTS})
            ORDER BY rowid DESC LIMIT ? OFFSET ?"""
        rows = self._database.read(query, self._profile, set_ups, count, skip)
        return list(self._decoded("rounds", _past_round, rows))

    def round(self, round_id: str) -> PastRound | None:
        query = f"{_ROUNDS} WHERE profile = ? AND id = ?"
        rows = self._database.read(query, self._profile, round_id)
        return next(self._decoded("rounds", _past_round, rows), None)

    def races_with_friends(self, count: int = 1000) -> list[PastRace]:
        """The newest first."""
        query = """SELECT id, steps, first, result, ending, side, rival, match_end FROM races
            WHERE profile = ? AND rival GLOB 'friend *' ORDER BY rowid DESC LIMIT ?"""
        rows = self._database.read(query, self._profile, count)
        return list(self._decoded("races", _past_race, rows))

    def rewards_in(self, round_id: str) -> Counter[int]:
        """By their size. A purchase or a refund has one more word in its key."""
        query = """SELECT amount FROM token_changes
            WHERE key BETWEEN ?1 || ' ' AND ?1 || '!' AND key NOT GLOB '* * *'"""
        return Counter(self._database.column(query, round_id))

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
        self._database.run("UPDATE rounds SET accuracy = ? WHERE id = ?", accuracy, round_id)

    def records(self) -> Records:
        return read_records(self._database, self._profile)

    def races_won_and_lost(self) -> tuple[int, int]:
        """Against the AI."""
        query = """SELECT total(result = side), count(*) FROM races
            WHERE profile = ? AND rival IS NULL"""
        won, played = map(int, self._database.read(query, self._profile)[0])
        return (won, played - won)

    def _decoded(self, table: str, decode: Callable[..., T], rows: list[Any]) -> Iterator[T]:
        """A row that cannot be decoded is kept, under no profile. Its id comes first."""
        for row in rows:
            try:
                yield decode(*row)
            except ValueError:
                update = f"UPDATE {table} SET profile = 'damaged ' || profile WHERE id = ?"
                self._database.run(update, row[0])
                self._database.tell_once(Trouble.FINISHED_ROUND_DAMAGED)
