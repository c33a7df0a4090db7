"""Drops whose best-move token has not been decided yet."""

import sqlite3
from contextlib import suppress

from msgspec.structs import replace

from game.match.rewards import Claim, Rewarded
from game.rules.fourdrop.typed_rounds import read_position
from game.rules.fourdrop.variant import variants
from game.store.database import Database
from game.store.profiles import apply_change


class StoredClaims:
    def __init__(self, database: Database) -> None:
        self._database = database

    def open_claims(self) -> list[Claim]:
        claims, query = [], "SELECT key, position, played, extra_turn FROM claims"
        for key, cells, column, extra_turn in self._database.read(query):
            with suppress(ValueError):
                position = replace(read_position(cells), variant=variants()["powers"])
                claims.append(Claim(key, position, column, bool(extra_turn)))
        return [claim for claim in claims if claim.column in claim.position.open_columns]

    def settle_claim(self, claim: Claim, reward: Rewarded | None) -> bool:
        def settle(connection: sqlite3.Connection) -> None:
            query = "SELECT profile FROM claims WHERE key = ?"
            if not (owner := connection.execute(query, (claim.key,)).fetchone()):
                raise sqlite3.IntegrityError
            connection.execute("DELETE FROM claims WHERE key = ?", (claim.key,))
            if reward:
                apply_change(connection, owner[0], reward)

        return self._database.write(settle) and bool(reward)
