"""Writes a match's results into the history of each profile that plays in it."""

import sqlite3
from typing import Any

from game.match.match import Match
from game.match.setup import Ends, Player, Setup
from game.modes.after_hours.mode import AFTER_HOURS
from game.rules.fourdrop.notation import write_line, write_set_up
from game.rules.fourdrop.round import Round
from game.rules.race.round import Race
from game.rules.side import Side

Row = dict[str, object]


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
        if is_match and match.winner and not match.setup.start:
            _insert(connection, "matches", common | {"id": match.id, "won": match.winner is side})


def withdraw_results(connection: sqlite3.Connection, match: Match[Any]) -> None:
    """Those of the last round, which a server has voided."""
    ids = [(round_id(match, side),) for side in Side]
    connection.executemany(f"DELETE FROM {_table(match)} WHERE id = ?", ids)
    own = [(player.profile, match.id) for player in match.players.values()]
    connection.executemany("DELETE FROM matches WHERE profile = ? AND id = ?", own)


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
