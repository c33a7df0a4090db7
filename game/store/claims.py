"""Drops whose best-move token has not been decided yet."""

import sqlite3
from contextlib import suppress

from game.match.rewards import Claim, Rewarded
from game.rules.fourdrop.typed_rounds import read_position
from game.store.database import Database
from game.store.profiles import apply_change


def _decode(key: str, position: str, column: int, extra_turn: int) -> Claim | None:
    with suppress(ValueError):
        return Claim(key, read_position(position), column, bool(extra_turn))
    return None


class StoredClaims:
    def __init__(self, database: Database) -> None:
        self._database = database

    def open_claims(self) -> list[Claim]:
        query = "SELECT key, position, played, extra_turn FROM claims"
        return [claim for row in self._database.read(query) if (claim := _decode(*row))]

    def settle_claim(self, claim: Claim, reward: Rewarded | None) -> bool:
        query = "SELECT profile FROM claims WHERE key = ?"
        owners = self._database.read(query, claim.key)

        def settle(connection: sqlite3.Connection) -> None:
            connection.execute("DELETE FROM claims WHERE key = ?", (claim.key,))
            if owners and reward:
                apply_change(connection, owners[0][0], reward)

        return self._database.write(settle) and bool(owners and reward)
