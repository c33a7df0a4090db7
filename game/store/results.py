"""Writes a match's results into the history of each profile that plays in it."""

import sqlite3
from typing import Any

from game.match.match import Match
from game.match.setup import Ends, Player, Setup
from game.modes.after_hours.mode import AFTER_HOURS
from game.modes.network import own_side
from game.rules.fourdrop.notation import write_line, write_set_up
from game.rules.fourdrop.round import Round
from game.rules.outcome import Result
from game.rules.race.round import Race
from game.rules.side import Side

Row = dict[str, object]
UNFINISHED = "unfinished"  # A `match_end`. Any other is the side that walked out.


def round_id(match: Match[Any], side: Side) -> str:
    if match.setup.ends is Ends.AFTER_ONE_ROUND and side is Side.RED:
        return match.id
    return f"{match.id} {len(match.rounds)} {side.value}"


def note_results(connection: sqlite3.Connection, match: Match[Any]) -> None:
    """A round is scored once, whatever Undo makes of it later. An endless match is not scored."""
    state, level, is_match = match.state, match.credited_level, match.setup.ends is Ends.BY_WINS
    if not state.outcome or not (is_match or match.setup.ends is Ends.AFTER_ONE_ROUND):
        return
    for side, player in match.players.items():
        if not player.profile:
            continue
        rival = str(match.players[side.other]) if is_match else None
        common: Row = {"profile": player.profile, "finished": match.log[-1].time, "rival": rival}
        row = common | {
            "id": round_id(match, side),
            "level": level and level.value,
            "result": state.outcome.result.value,
            "ending": state.outcome.reason.value,
            "side": side.value,
        }
        if match.setup.mode == AFTER_HOURS:  # The house plays at no level.
            house = Player(bot=match.setup.yellow.bot)
            row |= {"level": None, "rival": str(house), "run_table": int(match.setup.stage)}
        _insert(connection, _table(match), row | _columns(state, match.setup))
        if match.walked_out:
            _note_end(connection, match, side, match.walked_out.value)
        if is_match and match.winner and not match.setup.start:
            _insert(connection, "matches", common | {"id": match.id, "won": match.winner is side})


def note_unfinished(connection: sqlite3.Connection, match: Match[Any], when: float) -> None:
    """Of a network match. Its last round is kept with no ending, unless it has a result already."""
    side = own_side(match)
    row: Row = {
        "id": round_id(match, side),
        "profile": match.players[side].profile,
        "finished": when,
        "rival": str(match.players[side.other]),
        "result": Result.DRAW.value,
        "side": side.value,
    }
    _insert(connection, _table(match), row | _columns(match.state, match.setup))
    decided = "SELECT 1 FROM matches WHERE profile = ? AND id = ?"
    if not connection.execute(decided, (row["profile"], match.id)).fetchone():
        _note_end(connection, match, side, UNFINISHED)


def _note_end(connection: sqlite3.Connection, match: Match[Any], side: Side, end: str) -> None:
    update = f"UPDATE {_table(match)} SET match_end = ? WHERE id = ?"
    connection.execute(update, (end, round_id(match, side)))


def _table(match: Match[Any]) -> str:
    return "races" if match.setup.is_race else "rounds"


def _insert(connection: sqlite3.Connection, table: str, row: Row) -> None:
    names, marks = ", ".join(row), ", ".join(f":{name}" for name in row)
    connection.execute(f"INSERT OR IGNORE INTO {table} ({names}) VALUES ({marks})", row)


def _columns(state: Round | Race, setup: Setup) -> Row:
    if isinstance(state, Race):
        return {"steps": "".join(map(str, state.steps)), "first": state.first.value}
    return {
        "moves": (write_set_up if setup.start else write_line)(state.line),
        "classic": not state.position.rules.powers,
        "used_powers": state.used_powers,
        "used_hints": state.used_hints,
        "used_undo": state.used_undo,
        "clock": setup.clock and str(setup.clock),
        "handicap": setup.handicap and str(setup.handicap),
    }
