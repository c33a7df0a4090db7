"""Profiles, who is signed in, and their tokens."""

import sqlite3
import time
from contextlib import suppress
from itertools import chain, count
from typing import NamedTuple

from msgspec.structs import replace

from game.match.rewards import Claim, Earned, Rewarded, TokenChange, new_id
from game.rules.fourdrop.variant import variants
from game.rules.refusal import RefusedError
from game.store.database import Database
from game.store.names import GUEST, LONGEST_NAME, BadName, folded

STARTING_TOKENS = 10


class Profile(NamedTuple):
    id: str
    name: str = GUEST
    tokens: int = 0
    earned: int = 0


def apply_change(connection: sqlite3.Connection, profile: str, change: TokenChange) -> None:
    """Balances move only by deltas, each once, so that two windows cannot undo each other."""
    insert = "INSERT OR IGNORE INTO token_changes VALUES (?, ?, ?)"
    if connection.execute(insert, (change.key, profile, change.amount)).rowcount:
        earned = change.amount if isinstance(change, Earned) else 0
        update = "UPDATE profiles SET tokens = tokens + ?, earned = earned + ? WHERE id = ?"
        connection.execute(update, (change.amount, earned, profile))


class Profiles:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._names: dict[str, str] = {}  # As last read, since another window may delete them.
        remembered = """SELECT id FROM profiles
            JOIN settings ON value = json_quote(id) AND settings.name = 'signed_in'"""
        # Kept here and not read again, since another window may sign in as someone else.
        self.signed_in: str | None = next(iter(database.column(remembered)), None)

    def get(self, profile: str) -> Profile:
        query = "SELECT name, tokens, earned FROM profiles WHERE id = ?"
        if not (rows := self._database.read(query, profile)):
            return Profile(profile, self._names.get(profile, GUEST))
        self._names[profile] = rows[0][0]
        return Profile(profile, *rows[0])

    def name_of(self, profile: str) -> str:
        return self.get(profile).name

    def known_names(self) -> list[str]:
        query = "SELECT name FROM profiles WHERE folded_name != ? ORDER BY last_seen DESC"
        return self._database.column(query, folded(GUEST))

    def all_names(self) -> list[str]:
        return self._database.column("SELECT name FROM profiles ORDER BY folded_name")

    def free_name(self, name: str) -> str:
        """This name, with a number after it if it is taken."""
        numbered = (f"{name[: LONGEST_NAME - len(f' {n}')].rstrip()} {n}" for n in count(2))
        return next(each for each in chain([name], numbered) if not self.find(each))

    def named(self, name: str) -> str:
        """The id of the profile with this name, which is made if there is none."""
        fresh, now = new_id(), time.time()

        def create(connection: sqlite3.Connection) -> None:
            insert = """INSERT INTO profiles (id, name, folded_name, last_seen) VALUES (?, ?, ?, ?)
                ON CONFLICT (folded_name) DO UPDATE SET last_seen = excluded.last_seen"""
            shown = GUEST if folded(name) == folded(GUEST) else name
            connection.execute(insert, (fresh, shown, folded(name), now))
            if connection.execute("SELECT 1 FROM profiles WHERE id = ?", (fresh,)).fetchone():
                apply_change(connection, fresh, TokenChange(f"welcome {fresh}", STARTING_TOKENS))

        self._database.write(create)
        return self.find(name)

    def find(self, name: str) -> str:
        """The id of the profile with this name, or nothing."""
        query = "SELECT id FROM profiles WHERE folded_name = ?"
        return next(iter(self._database.column(query, folded(name))), "")

    def sign_in(self, name: str) -> None:
        self._remember(self.named(name))

    def sign_out(self) -> None:
        self._remember(None)

    def rename(self, profile: str, name: str) -> None:
        """A guest who takes a name is signed in under it, and the next guest starts afresh."""
        if name == (was := self.name_of(profile)):
            return
        update = "UPDATE profiles SET name = ?, folded_name = ? WHERE id = ?"
        key = folded(name)
        if key == folded(GUEST) or not self._database.run(update, name, key, profile):
            raise RefusedError(BadName.TAKEN)
        if was == GUEST:
            self._remember(profile)

    def reset_tokens(self, profile: str) -> None:
        key = f"reset {new_id()}"

        def reset(connection: sqlite3.Connection) -> None:
            query = "SELECT tokens FROM profiles WHERE id = ?"
            for (tokens,) in connection.execute(query, (profile,)).fetchall():
                apply_change(connection, profile, TokenChange(key, -tokens))

        self._database.write(reset)

    def _remember(self, profile: str | None) -> None:
        self.signed_in = profile
        self._database.run("REPLACE INTO settings VALUES ('signed_in', json_quote(?))", profile)


class StoredClaims:
    """Drops whose best-move token has not been decided yet."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def open_claims(self) -> list[Claim]:
        claims, query = [], "SELECT key, position, played, extra_turn FROM claims"
        for key, cells, column, extra_turn in self._database.read(query):
            from game.rules.fourdrop.typed_rounds import read_position  # Few starts need it.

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
