"""How the Tour's opponents play, from data/tour_styles.json."""

from functools import cache

from game.ai.engine.style import Style
from game.system.data import entries


@cache
def styles() -> dict[str, Style]:
    """By each opponent's id, in the Tour's order."""
    return entries("tour_styles.json", Style)
