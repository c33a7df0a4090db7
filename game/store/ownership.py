"""Takes one profile's rows out of a save, and puts them into another.

Each table but `settings` and `profiles` has a `profile` column, or the `match` of an open match.
"""

import sqlite3
from collections.abc import Iterator

from msgspec import json

from game.match.setup import Player
from game.store import schema
from game.store.awards import LAST_PLAYED
from game.store.names import GUEST, folded
from game.store.records import CARRIED

# The columns that begin with the id of a match, a round or a profile.
_ID_COLUMNS = ("id", "key", "match")
# Such a value in an arriving profile. One that is made from the profile's id follows that id. Any
# other gets a prefix, in place of an earlier arrival's, and so it still begins as its match's does.
_RENEWED = """CASE WHEN substr({0}, 1, length(:old) + 1) = :old || ' '
        THEN :new || substr({0}, length(:old) + 1)
    WHEN {0} = 'welcome ' || :old THEN 'welcome ' || :new
    WHEN substr({0}, 9, 1) = '~' THEN substr(:new, 1, 8) || substr({0}, 9)
    ELSE substr(:new, 1, 8) || '~' || {0} END"""
_ARRIVING = {
    **{column: _RENEWED.format(column) for column in _ID_COLUMNS},
    "profile": ":new",
    "setup": """replace(setup,
        '"profile":' || json_quote(:old), '"profile":' || json_quote(:new))""",
    "value": f"""iif(name = '{LAST_PLAYED}' AND value IN (SELECT id FROM open_matches),
        {_RENEWED.format("value")}, value)""",
}


def _tables(save: sqlite3.Connection, having: str) -> Iterator[tuple[str, list[str]]]:
    """Those with this column, each with all of its columns."""
    for (table,) in save.execute(schema.TABLES).fetchall():
        columns = [row[1] for row in save.execute(f"PRAGMA table_info({table})")]
        if having in columns:
            yield table, columns


def _drop_stray_commands(save: sqlite3.Connection) -> None:
    """Those of matches that have gone."""
    for table, _ in _tables(save, "match"):
        save.execute(f"DELETE FROM {table} WHERE match NOT IN (SELECT id FROM open_matches)")


def _part_from(save: sqlite3.Connection, whom: str, profile: str) -> None:
    """Removes each profile whose id is `whom`: `=` or `!=` that of this one.

    In the others' histories it stays as a name, and a guest takes its seat in their open matches.
    """
    for table, _ in _tables(save, "profile"):
        save.execute(f"DELETE FROM {table} WHERE profile {whom} ?", (profile,))
        save.execute(f"DELETE FROM {table} WHERE profile = 'damaged ' || ?", (profile,))
    _drop_stray_commands(save)
    rename = f"""SET rival = ifnull((SELECT 'friend ' || name FROM profiles
            WHERE profiles.id = substr(rival, 9) AND name != '{GUEST}'), 'guest')
        WHERE rival GLOB 'profile *' AND substr(rival, 9) {whom} ?"""
    for table, _ in _tables(save, "rival"):
        save.execute(f"UPDATE {table} {rename}", (profile,))
    for side in ("red", "yellow"):
        unseat = f"""UPDATE open_matches SET setup = json_set(setup, '$.{side}', json(?))
            WHERE iif(json_valid(setup), json_extract(setup, '$.{side}.profile'), NULL) {whom} ?"""
        save.execute(unseat, (json.encode(Player()).decode(), profile))
    save.execute(f"DELETE FROM profiles WHERE id {whom} ?", (profile,))


def remove(save: sqlite3.Connection, profile: str) -> None:
    _part_from(save, "=", profile)
    sign_out = (
        "UPDATE settings SET value = 'null' WHERE name = 'signed_in' AND value = json_quote(?)"
    )
    save.execute(sign_out, (profile,))


def keep_only(save: sqlite3.Connection, profile: str) -> None:
    _part_from(save, "!=", profile)
    save.execute("DELETE FROM settings")
    save.execute("DELETE FROM choices WHERE name = ?", (CARRIED,))  # It names a round by its id.


def adopt(save: sqlite3.Connection, source: sqlite3.Connection, new: str, name: str) -> None:
    """Adds the only profile of `source` under new ids, so that it shares nothing with a twin."""
    old, *figures = source.execute("SELECT id, tokens, earned, last_seen FROM profiles").fetchone()
    save.execute(
        "INSERT INTO profiles VALUES (?, ?, ?, ?, ?, ?)", (new, name, folded(name), *figures)
    )
    # A seat in a network room has one holder, so it stays with whoever has it here.
    for table in ("open_matches", "seats"):
        taken = f"DELETE FROM {table} WHERE id IN (SELECT id FROM seats WHERE secret = ?)"
        source.executemany(taken, save.execute("SELECT secret FROM seats"))
    _drop_stray_commands(source)
    # A command is turned away unless its match is there already.
    for table, columns in (*_tables(source, "profile"), *_tables(source, "match")):
        values = ", ".join(_ARRIVING.get(column, column) for column in columns)
        order = "key" if table == "token_changes" else "rowid"  # History is in the rows' order.
        query = f"SELECT {values} FROM {table} ORDER BY {order}"
        insert = f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})"
        save.executemany(insert, source.execute(query, {"old": old, "new": new}))
