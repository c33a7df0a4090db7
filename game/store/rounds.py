"""A profile's rounds in progress, which move to its history as they end."""

import json
import sqlite3
import time
from collections.abc import Sequence

from game.ai.bots.levels import Level
from game.match.log import write_log
from game.match.payouts import Claim, TokenChange
from game.match.record import RoundRecord
from game.match.saved import UNREADABLE, new_id
from game.rules.fourdrop.notation import write_line
from game.rules.fourdrop.powers import powers_in
from game.rules.fourdrop.round import CLASSIC_RULES
from game.rules.race.round import RACERS, Race
from game.rules.refusal import Illegal, RefusedError
from game.store import rows
from game.store.database import Database, insert
from game.store.profiles import Profiles, apply_change


class Rounds:
    def __init__(self, database: Database, profiles: Profiles, profile: str) -> None:
        self._database, self._profiles, self._profile = database, profiles, profile

    def tokens(self) -> int:
        return self._profiles.get(self._profile).tokens

    def save(
        self,
        record: RoundRecord,
        replaces: RoundRecord | None = None,
        changes: Sequence[TokenChange] = (),
        claim: Claim | None = None,
    ) -> None:
        """Commit a round with its tokens. A writer that is behind the save is refused."""
        now, reason = time.time(), Illegal.OUT_OF_DATE

        def save(connection: sqlite3.Connection) -> None:
            nonlocal reason
            if replaces:
                # A round from before version 4 has no log until it is first played on.
                delete = "DELETE FROM open_rounds WHERE id = ? AND ifnull(log = ?, 1)"
                if not connection.execute(delete, (replaces.id, write_log(replaces.log))).rowcount:
                    raise sqlite3.IntegrityError
            self._write(connection, record, now)
            reason = Illegal.TOKENS_SPENT
            for change in changes:
                apply_change(connection, self._profile, change)
            if claim:
                row = (claim.key, self._profile, str(claim.position), claim.column)
                add = "INSERT INTO claims VALUES (?, ?, ?, ?, ?)"
                connection.execute(add, (*row, claim.extra_turn))
            if record.state.used_undo:  # An assisted round's claims are withdrawn.
                connection.execute("DELETE FROM claims WHERE key GLOB ? || ' *'", (record.id,))

        if not self._database.write(save):
            raise RefusedError(reason)

    def in_progress(self, preferred_id: str = "") -> RoundRecord | None:
        """That round if it is still open, or else the one that was played last."""
        query = """SELECT id, moves, state, log FROM open_rounds WHERE profile = ?
            ORDER BY id = ? DESC, rowid DESC LIMIT 1"""
        for row in self._database.read(query, self._profile, preferred_id):
            try:
                return rows.decode_open(*row)
            except UNREADABLE:
                self._database.set_round_aside("open_rounds", row[0])
        return None

    def save_race(self, race: Race, level: Level) -> None:
        assert race.winner
        row = {
            "id": new_id(),
            "profile": self._profile,
            "finished": time.time(),
            "steps": "".join(map(str, race.steps)),
            "level": level.value,
            "first": RACERS[race.first],
            "winner": RACERS[race.winner],
        }
        self._database.write(lambda connection: insert(connection, "INSERT INTO races", **row))

    def _write(self, connection: sqlite3.Connection, record: RoundRecord, now: float) -> None:
        state, credited = record.state, record.credited_level
        common = {"id": record.id, "profile": self._profile, "moves": write_line(state.line)}
        if not state.outcome:
            seating = {
                "rules": record.rules.name,
                "level": record.level and record.level.value,
                "lowest_level": record.lowest_level and record.lowest_level.value,
                "waited": record.waited,
            }
            row = common | {"state": json.dumps(seating), "log": write_log(record.log)}
            insert(connection, "INSERT INTO open_rounds", **row)
            return
        insert(
            connection,
            "INSERT OR IGNORE INTO rounds",  # It is scored once, whatever Undo makes of it later.
            **common,
            finished=now,
            level=credited and credited.value,
            result=state.outcome.result.value,
            used_powers=any(map(powers_in, state.line.moves)),
            used_hints=state.used_hints,
            classic=record.rules is CLASSIC_RULES,
            used_undo=state.used_undo,
        )
