"""How the Tour's opponents play, from data/tour_styles.json."""

from functools import cache
from typing import Any

from game.ai.engine.style import Style
from game.system.data import read_json, reading


def _style(opponent: str, fields: dict[str, Any]) -> Style:
    with reading("tour_styles.json", opponent):
        return Style(**fields)


@cache
def styles() -> dict[str, Style]:
    """By each opponent's id, in the Tour's order."""
    return {name: _style(name, fields) for name, fields in read_json("tour_styles.json").items()}
