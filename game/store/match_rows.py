"""An open match as rows: its setup, and its numbered commands."""

import sqlite3
from collections.abc import Callable
from typing import Any

from msgspec import json

from game.ai.bots.house import house_styles
from game.ai.bots.levels import Level
from game.ai.bots.plans import known_bots
from game.match.log import parse_entry, write_entry
from game.match.match import Match
from game.match.rewards import new_id
from game.match.setup import Ends, Setup
from game.modes.after_hours.mode import AFTER_HOURS
from game.modes.duel import DUEL
from game.modes.editor import EDITOR
from game.modes.gauntlet.mode import GAUNTLET, parse_stage
from game.modes.network import NETWORK
from game.modes.quick.mode import QUICK
from game.modes.race.mode import RACE_FOR_TWO
from game.modes.tour.mode import BOUT, opponent_in
from game.rules.side import Side

CommandRow = tuple[int, str, str, float]
_ID_COLUMNS = {"open_matches": "id", "commands": "match"}
# What each mode's screens take for granted. A mode that is not here takes nothing.
_FITS: dict[str, Callable[[Setup], object]] = {
    QUICK: lambda setup: not setup.is_race and setup.ends is Ends.AFTER_ONE_ROUND,
    DUEL: lambda setup: not setup.is_race,
    EDITOR: lambda setup: not setup.is_race and setup.start,
    BOUT: lambda setup: not setup.is_race and opponent_in(setup),
    AFTER_HOURS: lambda setup: (
        not setup.is_race
        and setup.ends is Ends.AFTER_ONE_ROUND
        and opponent_in(setup)
        and setup.yellow.skill in house_styles()
        and int(setup.stage) > 0
    ),
    RACE_FOR_TWO: lambda setup: setup.is_race and setup.ends is Ends.NEVER,
    GAUNTLET: lambda setup: setup.is_race and parse_stage(setup.stage),
}


def _makes_sense(match: Match[Any], mode: str) -> bool:
    setup, players = match.setup, match.players.values()
    by_level = setup.is_race or mode == QUICK
    bots = {level.value for level in Level} if by_level else known_bots()
    if setup.mode != mode or any(each.bot and each.bot not in bots for each in players):
        return False
    if mode == NETWORK:  # It outlasts its result if the player has asked for a rematch.
        return sum(bool(each.friend) for each in players) == 1
    return match.is_kept and bool(_FITS.get(mode, bool)(setup))


def read_match(match_id: str, mode: str, setup: str, rows: tuple[CommandRow, ...]) -> Match[Any]:
    """Damage is a ValueError."""
    match = Match[Any](json.decode(setup, type=Setup), match_id)
    match = match.replayed(parse_entry(Side(side), text, at) for _, side, text, at in rows)
    if not match.rounds or rows[-1][0] != len(rows) - 1 or not _makes_sense(match, mode):
        raise ValueError(setup)
    return match


def command_rows(match: Match[Any], start: int = 0) -> list[CommandRow]:
    entries = enumerate(match.log[start:], start)
    return [(n, each.side.value, write_entry(each), each.time) for n, each in entries]


def write_match(connection: sqlite3.Connection, profile: str, match: Match[Any], held: int) -> None:
    """Store the match, of whose commands the first `held` are stored already."""
    row = (match.id, profile, match.setup.mode, json.encode(match.setup).decode())
    connection.execute("INSERT OR IGNORE INTO open_matches VALUES (?, ?, ?, ?)", row)
    rows = [(match.id, *command) for command in command_rows(match, held)]
    connection.executemany("INSERT INTO commands VALUES (?, ?, ?, ?, ?)", rows)


def clock_note(match_id: str) -> str:
    """The name of the choice that says how long a clock has run since the match's last command."""
    return f"clock {match_id}"


def forget_clock_note(connection: sqlite3.Connection, match_id: str) -> None:
    connection.execute("DELETE FROM choices WHERE name = ?", (clock_note(match_id),))


def delete_match(connection: sqlite3.Connection, match_id: str) -> None:
    forget_clock_note(connection, match_id)
    for table, column in _ID_COLUMNS.items():
        connection.execute(f"DELETE FROM {table} WHERE {column} = ?", (match_id,))


def set_match_aside(connection: sqlite3.Connection, match_id: str) -> None:
    """It is kept under no profile. It gives up its id, which a stage or a seat would use again."""
    update = "UPDATE open_matches SET profile = 'damaged ' || profile WHERE id = ?"
    connection.execute(update, (match_id,))
    ids = (f"{new_id()} {match_id}", match_id)
    for table, column in _ID_COLUMNS.items():
        connection.execute(f"UPDATE {table} SET {column} = ? WHERE {column} = ?", ids)
