"""Drops whose best-move token has not been decided yet."""

import sqlite3

from game.match.payouts import Claim, Rewarded
from game.store import rows
from game.store.database import Database
from game.store.profiles import apply_change


class StoredClaims:
    def __init__(self, database: Database) -> None:
        self._database = database

    def open_claims(self) -> list[Claim]:
        query = "SELECT key, position, played, extra_turn FROM claims"
        return [claim for row in self._database.read(query) if (claim := rows.decode_claim(*row))]

    def settle_claim(self, claim: Claim, reward: Rewarded | None) -> bool:
        query = "SELECT profile FROM claims WHERE key = ?"
        owners = self._database.read(query, claim.key)

        def settle(connection: sqlite3.Connection) -> None:
            connection.execute("DELETE FROM claims WHERE key = ?", (claim.key,))
            if owners and reward:
                apply_change(connection, owners[0][0], reward)

        return self._database.write(settle) and bool(owners and reward)
