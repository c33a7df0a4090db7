"""How the Tour's opponents play, from data/tour_styles.json."""

import json
from collections.abc import Sequence
from functools import cache

from game.ai import duel
from game.ai.style import Style
from game.rules.board import Position
from game.rules.commands import Command
from game.rules.fourdrop import Round
from game.system.paths import DATA


@cache
def styles() -> dict[str, Style]:
    """By each opponent's id, in the Tour's order."""
    data = json.loads((DATA / "tour_styles.json").read_text(encoding="utf-8"))
    return {opponent: Style(**fields) for opponent, fields in data.items()}


def plan(state: Round, opponent: str, seed: int) -> Sequence[Command]:
    return duel.plan(state, styles()[opponent], seed)


def plain_column(position: Position, opponent: str, seed: int) -> int:
    """Its drop by plain rules, from the discs alone."""
    return duel.choose_turn(position, styles()[opponent], seed)[0].column
