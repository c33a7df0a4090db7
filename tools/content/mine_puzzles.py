"""Writes data/puzzles.txt from a seed: `uv run -m tools.content.mine_puzzles`.

The puzzles of the packs are read from that file and kept, since players' stars and the daily
puzzles rest on them. They are themed and rated afresh with the rest.
"""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from game.modes.puzzles.library import PUZZLES_FILE, packs
from game.rules.fourdrop.puzzle import Puzzle
from tools.content.duel_puzzles import DUELS, mine_duel_puzzles
from tools.content.plain_puzzles import GAMES, mine_plain_puzzles, theme_of
from tools.content.puzzle_ratings import PANEL, fit, panel_solves
from tools.content.twins import Boards

SEED = 21


def mine(kept: Sequence[Puzzle], seed: int, games: int, duels: int) -> list[Puzzle]:
    boards = Boards()
    for puzzle in kept:
        boards.add(puzzle.position)
    return [
        *(replace(puzzle, theme=theme_of(puzzle)) for puzzle in kept),
        *mine_plain_puzzles(seed, games, boards),
        *(each for each in mine_duel_puzzles(seed * duels, duels) if boards.admit(each.position)),
    ]


def rated(puzzles: Sequence[Puzzle], seed: int) -> list[Puzzle]:
    ratings, players = fit([panel_solves(puzzle, seed) for puzzle in puzzles])
    print("The panel's strengths and ratings:", dict(zip(PANEL, players, strict=True)))
    return [replace(each, rating=rating) for each, rating in zip(puzzles, ratings, strict=True)]


def generate(kept: Sequence[Puzzle], seed: int, games: int = GAMES, duels: int = DUELS) -> str:
    return "".join(f"{puzzle}\n" for puzzle in rated(mine(kept, seed, games, duels), seed))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=SEED, help="the shipped file's is %(default)s")
    parser.add_argument("--out", type=Path, default=PUZZLES_FILE, help="where to write it instead")
    options = parser.parse_args()
    text = generate([puzzle for pack in packs() for puzzle in pack], options.seed)
    options.out.write_text(text, encoding="utf-8", newline="\n")
