"""A save with years of play: quick rounds, Duels, bouts, network matches, races and puzzles."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from random import Random

from game.ai.bots.levels import Level
from game.ai.bots.plans import RANKS
from game.match.setup import Player
from game.modes.puzzles import library
from game.modes.tour.cast import cast
from game.rules.fourdrop.moves import Line, Move
from game.rules.fourdrop.notation import write_line
from game.rules.fourdrop.position import Position, random_chips
from game.rules.fourdrop.variant import variants
from game.rules.side import Side
from game.store.store import Store

CHANGES_A_ROUND = 6
ROUNDS_A_RACE = 10
ROUNDS_A_TRY = 5
_LINES_OF_A_KIND = 50

_Row = tuple[str, str, str, str | None, str | None, bool]


def _played_out(start: Position, rng: Random) -> tuple[str, str]:
    """A round's code and its result."""
    line = Line(start)
    while not line.end.result:
        line = line.then(Move(rng.choice(line.end.open_columns)))
    return write_line(line), line.end.result.value


def _rounds(count: int, rng: Random) -> Iterator[_Row]:
    """Each one's id, moves, result, level and rival, and whether it was assisted.

    Nobody has beaten Hard or Perfect unassisted, which is the longest search for a medal.
    """
    quick = [_played_out(Position(), rng) for _ in range(_LINES_OF_A_KIND)]
    duel = variants()["duel"]
    duels = [
        _played_out(Position.opening(duel, Side.RED, random_chips(duel, rng)), rng) for _ in quick
    ]
    rivals = [*(Player(bot=bot) for bot in (*RANKS, *cast())), Player(friend="Bo")]
    for number in range(count):
        key = rng.randbytes(8).hex()
        if number % 2:
            yield key, *rng.choice(duels), None, str(rng.choice(rivals)), False
        else:
            level = rng.choice(list(Level))
            assisted = level in (Level.HARD, Level.PERFECT) or rng.random() < 0.5
            yield key, *rng.choice(quick), level.value, None, assisted


def _write_tries(connection: sqlite3.Connection, profile: str | None, count: int) -> None:
    """Of any puzzles, seven in ten of them solved, while the rating climbs and wanders."""
    rng, entries = Random(2), list(library.index().values())
    for number in range(1, count + 1):
        entry, solved = rng.choice(entries), rng.random() < 0.7
        rating = 1000 + 600 * number / count + rng.gauss(0, 30)
        connection.execute(
            "INSERT INTO puzzle_tries VALUES (?, ?, 1.8e9, ?, ?, ?, ?, 1, ?, 70.0)",
            (profile, number, entry.id, entry.theme.value, entry.rating, solved, rating),
        )
        connection.execute("REPLACE INTO puzzles VALUES (?, ?, 1)", (profile, entry.id))
        if not solved:
            connection.execute("REPLACE INTO awards VALUES (?, ?)", (profile, f"missed {entry.id}"))


def write_history(folder: Path, count: int) -> None:
    """Half the rounds are of matches, two to each."""
    with Store(folder) as store:
        store.profiles.sign_in("Ada")
        profile = store.profiles.signed_in
    rounds = list(_rounds(count, Random(1)))
    with closing(sqlite3.connect(folder / "saves.db")) as connection, connection:
        connection.execute("PRAGMA cache_size = -100000")
        connection.executemany(
            "INSERT INTO rounds (profile, id, moves, result, level, rival, used_hints, used_powers,"
            " finished, accuracy) VALUES (?, ?, ?, ?, ?, ?, ?, 0, 1.8e9, 80)",
            ((profile, *row) for row in rounds),
        )
        connection.execute(
            "INSERT INTO matches SELECT profile, rival, id, finished, result = side FROM rounds"
            " WHERE rival NOT NULL AND rowid % 4 = 0"
        )
        connection.executemany(
            "INSERT INTO races (id, profile, finished, steps, first, level, result, side)"
            " VALUES (?, ?, 1.8e9, '13131313131', 'R', 'perfect', 'Y', 'R')",
            ((key, profile) for key, *_ in rounds[::ROUNDS_A_RACE]),
        )
        connection.executemany(
            "INSERT INTO token_changes VALUES (?, ?, 1)",
            ((f"{key} {n:08x}", profile) for key, *_ in rounds for n in range(CHANGES_A_ROUND)),
        )
        _write_tries(connection, profile, count // ROUNDS_A_TRY)
        connection.execute("INSERT INTO choices VALUES (?, 'accuracy formula', '3')", (profile,))
        earned = count * CHANGES_A_ROUND
        connection.execute("UPDATE profiles SET tokens = tokens + ?1, earned = ?1", (earned,))
