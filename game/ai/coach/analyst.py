"""Chooses what judges a variant's positions, for hints, grading and Review."""

from game.ai.coach.engine_verdicts import EngineAnalyst
from game.ai.coach.solver_verdicts import SolverAnalyst
from game.ai.exact.solver import Solver
from game.rules.fourdrop.variant import Variant


def analyst_for(variant: Variant, solver: Solver | None = None) -> SolverAnalyst | EngineAnalyst:
    """The two have the same methods. Without a `solver`, the shared one is used."""
    return SolverAnalyst(solver) if variant.is_solved else EngineAnalyst()
