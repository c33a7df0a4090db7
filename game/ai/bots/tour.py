"""How the Tour's opponents play, from data/tour_styles.json."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from game.ai.engine import jobs
from game.ai.engine.style import Style
from game.rules.commands import Command
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.round import Round
from game.system.data import read_json, reading


def _style(opponent: str, fields: dict[str, Any]) -> Style:
    with reading("tour_styles.json", opponent):
        return Style(**fields)


@cache
def styles() -> dict[str, Style]:
    """By each opponent's id, in the Tour's order."""
    return {name: _style(name, fields) for name, fields in read_json("tour_styles.json").items()}


def plan(state: Round, opponent: str, seed: int) -> Sequence[Command]:
    return jobs.plan(state, styles()[opponent], seed)


def plain_column(position: Position, opponent: str, seed: int) -> int:
    """Its drop by plain rules, from the discs alone."""
    return jobs.choose_turn(position, styles()[opponent], seed)[0].column
