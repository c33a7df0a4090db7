"""A profile's places in network rooms, one for each game, and the results that it gets there."""

import sqlite3
import time
from contextlib import suppress
from dataclasses import dataclass

from game.match.saved import UNREADABLE
from game.match.series import Player
from game.rules.fourdrop.duel import DuelPosition
from game.rules.fourdrop.moves import Line
from game.rules.fourdrop.notation import parse_line, write_line
from game.rules.fourdrop.position import Side
from game.rules.fourdrop.round import Round
from game.rules.race.round import AI, RACERS, YOU, Race
from game.store.database import Database, insert
from game.system.notice import Notice, Trouble

# The names of the profile's choices. The line is there so that reading it needs no network code.
_PLACES, _OPEN_LINE = {False: "room", True: "race room"}, "room line"
_FORGET = "DELETE FROM choices WHERE profile = ? AND name = ?"


@dataclass(frozen=True, kw_only=True)
class Score:
    round_id: str
    match_id: str
    side: Side
    rival: Player
    state: Round | Race
    match_winner: Side | None


class StoredRooms:
    def __init__(self, database: Database, profile: str) -> None:
        self._database, self._profile = database, profile

    def saved(self, race: bool) -> str | None:
        return self._read(_PLACES[race])

    def open_lines(self) -> list[Line]:
        with suppress(*UNREADABLE):
            return [parse_line(code)] if (code := self._read(_OPEN_LINE)) else []
        return []

    def save(self, place: str, score: Score) -> None:
        """The results are made to match the round, so it is scored once however often it is saved.

        One that the server has since refused or voided is taken out again.
        """
        state, now = score.state, time.time()
        choices = {_PLACES[isinstance(state, Race)]: place}
        if isinstance(state, Round):
            choices[_OPEN_LINE] = "" if state.outcome else write_line(state.line)

        def save(connection: sqlite3.Connection) -> None:
            values = [(self._profile, *choice) for choice in choices.items()]
            connection.executemany("REPLACE INTO choices VALUES (?, ?, ?)", values)
            common: dict[str, object] = {"profile": self._profile, "rival": str(score.rival)}
            won = common | {"won": score.match_winner is score.side}
            _settle(connection, "matches", score.match_id, now, won if score.match_winner else None)
            if isinstance(state, Round):
                result = _round_row(state, score.side)
                _settle(connection, "rounds", score.round_id, now, result and common | result)
            else:
                against: dict[str, object] = {"profile": self._profile, "level": str(score.rival)}
                result = _race_row(state, score.side)
                _settle(connection, "races", score.round_id, now, result and against | result)

        self._database.write(save)

    def forget(self, race: bool) -> None:
        names = [(self._profile, name) for name in [_PLACES[race]] + [_OPEN_LINE] * (not race)]
        self._database.write(lambda connection: connection.executemany(_FORGET, names))

    def set_aside(self, race: bool) -> None:
        self.forget(race)
        self._database.notices.append(Notice(Trouble.OPEN_ROUND_DAMAGED))

    def _read(self, name: str) -> str | None:
        query = "SELECT value FROM choices WHERE profile = ? AND name = ?"
        return next((row[0] for row in self._database.read(query, self._profile, name)), None)


def _round_row(state: Round, side: Side) -> dict[str, object] | None:
    if not state.outcome:
        return None
    return {
        "moves": write_line(state.line),
        "result": state.outcome.result.value,
        "ending": state.outcome.reason.value,
        "side": side.value,
        "classic": not isinstance(state.position, DuelPosition),
        "used_powers": False,
        "used_hints": False,
    }


def _race_row(race: Race, side: Side) -> dict[str, object] | None:
    if not race.outcome or not race.winner:
        return None
    racers, digits = {side: RACERS[YOU], side.other: RACERS[AI]}, "".join(map(str, race.steps))
    steps = f"{side.value},{race.outcome.reason.value},{digits}"
    return {"steps": steps, "first": racers[race.first], "winner": racers[race.winner]}


def _settle(
    connection: sqlite3.Connection, table: str, key: str, now: float, row: dict[str, object] | None
) -> None:
    """Afterwards the table has this row under the id, or none. An equal row keeps its date."""
    same = " AND ".join(f"{column} = ?" for column in row or ()) or "0"
    delete = f"DELETE FROM {table} WHERE id = ? AND NOT ({same})"
    connection.execute(delete, (key, *(row or {}).values()))
    if row:
        insert(connection, f"INSERT OR IGNORE INTO {table}", id=key, finished=now, **row)
