"""Writes a match's results into the history of each profile that plays in it."""

import sqlite3
from typing import Any

from game.match.match import Match
from game.match.setup import Ends
from game.rules.fourdrop.notation import write_line
from game.rules.fourdrop.round import Round
from game.rules.race.round import Race
from game.rules.side import Side
from game.store.database import insert


def round_id(match: Match[Any], side: Side) -> str:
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
        common = {"profile": player.profile, "finished": match.log[-1].time, "rival": rival}
        table, columns = (
            ("races", _race_columns(state))
            if match.setup.is_race
            else ("rounds", _round_columns(state))
        )
        insert(
            connection,
            f"INSERT OR IGNORE INTO {table}",
            **common,
            **columns,
            id=round_id(match, side),
            level=level and level.value,
            result=state.outcome.result.value,
            ending=state.outcome.reason.value,
            side=side.value,
        )
        if is_match and match.winner:
            insert(
                connection,
                "INSERT OR IGNORE INTO matches",
                **common,
                id=match.id,
                won=match.winner is side,
            )


def withdraw_results(connection: sqlite3.Connection, match: Match[Any]) -> None:
    """Those of the last round, which a server has voided."""
    table = "races" if match.setup.is_race else "rounds"
    ids = [(round_id(match, side),) for side in Side]
    connection.executemany(f"DELETE FROM {table} WHERE id = ?", ids)
    own = [(player.profile, match.id) for player in match.players.values()]
    connection.executemany("DELETE FROM matches WHERE profile = ? AND id = ?", own)


def _round_columns(state: Round) -> dict[str, object]:
    return {
        "moves": write_line(state.line),
        "classic": not state.position.rules.powers,
        "used_powers": state.used_powers,
        "used_hints": state.used_hints,
        "used_undo": state.used_undo,
    }


def _race_columns(race: Race) -> dict[str, object]:
    return {"steps": "".join(map(str, race.steps)), "first": race.first.value}
