"""Rates puzzles by how often a panel of model players solves them."""

from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from game.rules.fourdrop.puzzle import Puzzle
from tools.bots.puzzle_players import solves

PANEL = (0.4, 0.7, 1.0, 1.5, 2.2, 3.2, 4.5, 6.0, 8.0, 11.0)  # The players' strengths.
TRIES = 20
_PANEL_MEAN = 1300  # The Elo scale has no zero of its own.
_POINTS = 400 / np.log(10)  # For odds of e to one.
_STEPS = 200


def panel_solves(puzzle: Puzzle, seed: int) -> list[int]:
    """How many of its tries each player of the panel gets right."""
    rng = Random(f"{seed} {puzzle.id}")
    return [sum(solves(puzzle, strength, rng) for _ in range(TRIES)) for strength in PANEL]


def fit(solved: Sequence[Sequence[int]]) -> tuple[list[int], list[int]]:
    """The ratings of the puzzles and of the players that make these results most likely."""
    # A tenth of a solve and of a miss keeps a puzzle that all or none solve on the scale.
    shares = (np.array(solved) + 0.1) / (TRIES + 0.2)
    puzzles, players = np.zeros((len(shares), 1)), np.zeros((1, shares.shape[1]))
    for _ in range(_STEPS):
        puzzles -= _newton_step(shares, players - puzzles, axis=1)
        players += _newton_step(shares, players - puzzles, axis=0)
    zero = _PANEL_MEAN - _POINTS * players.mean()
    return (
        [round(zero + _POINTS * each) for each in puzzles.flat],
        [round(zero + _POINTS * each) for each in players.flat],
    )


def _newton_step(
    shares: NDArray[np.float64], leads: NDArray[np.float64], axis: int
) -> NDArray[np.float64]:
    chances = 1 / (1 + np.exp(-leads))
    surplus = (shares - chances).sum(axis, keepdims=True)
    step: NDArray[np.float64] = surplus / (chances * (1 - chances)).sum(axis, keepdims=True)
    return step.clip(-1, 1)
