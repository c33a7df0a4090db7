"""How well a bot plays."""

from enum import Enum

from game.rules.fourdrop.variant import Variant


class Level(Enum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    PERFECT = "perfect"


RACE_LEVELS = (Level.PERFECT, Level.NORMAL, Level.EASY)
LEVELS_BY_BOT = {level.value: level for level in Level} | {"master": Level.PERFECT}


def level_of(bot: str | None, variant: Variant) -> Level | None:
    """The level that it plays at, and whose medal a win earns. Only solved rules have levels."""
    return LEVELS_BY_BOT.get(bot or "") if variant.is_solved else None


def lowest(*levels: Level | None) -> Level | None:
    return next((level for level in Level if level in levels), None)
