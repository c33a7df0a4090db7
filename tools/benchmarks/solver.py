"""Our solver beside bitbully: one thread, no book, and an empty table for each position.

Needs `uv sync --group rival`, and PONS_SETS naming a folder with Pascal Pons's test sets.
"""

import os
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from bitbully import bitbully_core

from game.ai.exact import solver
from game.ai.exact.solver import Bounds, Solver
from game.cli.analyze import verdicts
from game.rules.fourdrop.notation import parse_line
from game.rules.fourdrop.position import Position

T = TypeVar("T")

# Every so-manieth position of each set, since bitbully takes hours over them all.
STRIDES = {"Test_L2_R2": 1, "Test_L1_R2": 20, "Test_L1_R3": 100}
ALL_COLUMNS_SAMPLE = 20


def timed(work: Callable[[], T]) -> tuple[T, float]:
    started = time.process_time()
    return work(), time.process_time() - started


def main() -> None:
    folder = Path(os.environ.get("PONS_SETS") or sys.exit(__doc__))
    sets = {
        name: [line.split() for line in (folder / name).read_text().splitlines()]
        for name in STRIDES
    }
    ours, rival = Solver(use_book=False), bitbully_core.BitBullyCore()

    def score(position: Position) -> int:
        ours.begin().prove([value := Bounds(position)], solver.exact)
        return value.low

    def compare(title: str, games: list[str], all_columns: bool) -> None:
        our_time = rival_time = 0.0
        for moves in games:
            position, board = parse_line(moves).end, bitbully_core.BoardCore()
            board.setBoard([int(move) - 1 for move in moves])
            rival.resetTranspositionTable()
            if all_columns:
                our_time += timed(partial(verdicts, ours, position))[1]
                rival_time += timed(partial(rival.scoreMoves, board))[1]
            else:
                (found, seconds), (theirs, their_seconds) = (
                    timed(partial(score, position)),
                    timed(partial(rival.mtdf, board, 0)),
                )
                assert found == theirs, moves
                our_time, rival_time = our_time + seconds, rival_time + their_seconds
        print(
            f"{title}, {len(games)} positions: {our_time:.1f} s against {rival_time:.1f} s, "
            f"{rival_time / our_time:.1f} times as fast",
            flush=True,
        )

    for name, stride in STRIDES.items():
        compare(name, [moves for moves, _ in sets[name][::stride]], all_columns=False)
    openings = [moves for moves, _ in sets["Test_L1_R2"] if 9 <= len(moves) <= 13]
    compare("All columns at 9 to 13 discs", openings[:ALL_COLUMNS_SAMPLE], all_columns=True)
