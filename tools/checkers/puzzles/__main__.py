"""Proves every puzzle again, and the referee's verdicts: `uv run -m tools.checkers.puzzles`.

It uses none of the game's searches. Each turn that is as good as the solution must be accepted, and
every other must get a legal refutation. Name some themes, such as `ice rows`, to check only those.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence

from game.modes.puzzles.library import all_puzzles
from game.rules.fourdrop.puzzle import Puzzle, Theme
from tools.checkers.puzzles.claims import check_answer, check_position, twins
from tools.checkers.puzzles.proofs import Task
from tools.checkers.puzzles.refereeing import check_referee
from tools.checkers.puzzles.themes import check_theme
from tools.checkers.reason_checker import UntrueError


def check(puzzles: Sequence[Puzzle]) -> tuple[Counter[str], list[str]]:
    """How much was checked, and a line for each puzzle of which something is untrue."""
    counts = Counter[str]()
    faults = [f"{twin}: it is like {one.id}" for one, *others in twins(puzzles) for twin in others]
    for puzzle in puzzles:
        try:
            check_position(Task.of(puzzle).board)
            check_answer(puzzle)
            check_theme(puzzle)
            counts += check_referee(puzzle)
        except UntrueError as error:
            faults.append(f"{puzzle}: it is untrue that {error}")
    return counts, faults


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("themes", nargs="*", type=Theme, help=f"of {', '.join(Theme)} (all)")
    themes = parser.parse_args().themes or list(Theme)
    puzzles = [puzzle for puzzle in all_puzzles() if puzzle.theme in themes]
    counts, faults = check(puzzles)
    for name, number in sorted(counts.items()):
        print(f"{number:>10,} {name}")
    if faults:
        sys.exit("\n".join(faults))
    print(f"All {len(puzzles):,} puzzles are proven, and the referee agrees.")
