"""Matches of several rounds: the open ones, and each profile's results."""

import json
import sqlite3
import time

from game.ai.bots.levels import Level
from game.match.log import write_log
from game.match.payouts import Spoils
from game.match.saved import UNREADABLE
from game.match.series import Player, Series
from game.rules.fourdrop.notation import write_line
from game.rules.fourdrop.position import Side
from game.rules.refusal import Illegal, RefusedError
from game.store import rows
from game.store.awards import Awards, grant_spoils
from game.store.database import Database, insert


def _rounds_text(series: Series) -> str:
    return json.dumps([(write_line(each.opening), write_log(each.log)) for each in series.rounds])


def _terms_text(series: Series) -> str:
    terms = series.terms
    plain = {"red": str(terms.red), "yellow": str(terms.yellow), "first": terms.first.value}
    return json.dumps(vars(terms) | plain)


class StoredSeries:
    """An open match belongs to the profile that was signed in when it began."""

    def __init__(self, database: Database, profile: str) -> None:
        self._database, self._profile = database, profile

    def in_progress(self) -> list[Series]:
        query = "SELECT id, terms, rounds FROM open_matches WHERE profile = ? ORDER BY rowid DESC"
        found = []
        for row in self._database.read(query, self._profile):
            try:
                found.append(rows.decode_series(*row))
            except UNREADABLE:
                self._database.set_round_aside("open_matches", row[0])
        return found

    def newest_open(self, bout: bool) -> Series | None:
        """The open bout, or the open free match."""
        return next((series for series in self.in_progress() if series.terms.bout == bout), None)

    def awards(self) -> frozenset[str]:
        return Awards(self._database, self._profile).held()

    def save(
        self, series: Series, replaces: Series | None, spoils: Spoils, level: Level | None = None
    ) -> None:
        """Commit a match with its results and its pay. A writer that is behind is refused.

        `level` is that of a bot whose record and medal the round counts for.
        """
        now, is_bout = time.time(), series.terms.bout
        others = [] if replaces else self.in_progress()
        outdated = [(other.id,) for other in others if other.terms.bout == is_bout]

        def save(connection: sqlite3.Connection) -> None:
            if replaces:
                delete = "DELETE FROM open_matches WHERE id = ? AND rounds = ?"
                if not connection.execute(delete, (replaces.id, _rounds_text(replaces))).rowcount:
                    raise sqlite3.IntegrityError
            else:
                connection.executemany("DELETE FROM open_matches WHERE id = ?", outdated)
            if not series.winner:
                row = {"id": series.id, "profile": self._profile, "terms": _terms_text(series)}
                insert(connection, "INSERT INTO open_matches", **row, rounds=_rounds_text(series))
            for side, player in series.terms.players.items():
                if player.profile and series.state.outcome:
                    _note_result(connection, series, side, level, now)
            grant_spoils(connection, self._profile, spoils)

        if not self._database.write(save):
            raise RefusedError(Illegal.OUT_OF_DATE)

    def head_to_head(self, player: Player, rival: Player) -> tuple[int, int]:
        """The matches that each has won against the other. A guest keeps no record."""
        if Player() in (player, rival):
            return (0, 0)
        query = "SELECT total(won), count(*) FROM matches WHERE profile = ? AND rival = ?"
        won, played = map(int, self._database.read(query, player.profile, str(rival))[0])
        return (won, played - won)


def _note_result(
    connection: sqlite3.Connection, series: Series, side: Side, level: Level | None, now: float
) -> None:
    terms, outcome = series.terms, series.state.outcome
    assert outcome
    rival = terms.players[side.other]
    common = {"profile": terms.players[side].profile, "finished": now, "rival": str(rival)}
    insert(
        connection,
        "INSERT INTO rounds",
        **common,
        id=f"{series.id} {len(series.rounds)} {side.value}",
        moves=write_line(series.state.line),
        level=level and level.value,
        result=outcome.result.value,
        used_powers=False,  # In a Duel they are no help that the other side lacks.
        used_hints=False,
        classic=not terms.duel,
        side=side.value,
        ending=outcome.reason.value,
    )
    if series.winner:
        insert(connection, "INSERT INTO matches", **common, id=series.id, won=series.winner is side)
