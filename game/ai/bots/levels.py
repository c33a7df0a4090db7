"""How well a bot plays."""

from enum import Enum


class Level(Enum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    PERFECT = "perfect"


RACE_LEVELS = (Level.PERFECT, Level.NORMAL, Level.EASY)


def lowest(*levels: Level | None) -> Level | None:
    return next((level for level in Level if level in levels), None)
