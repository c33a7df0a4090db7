"""What data/puzzle_themes.json says of each theme."""

from functools import cache

from game.rules.fourdrop.puzzle import Theme
from game.system.data import Record, entries


class ThemeEntry(Record, frozen=True):
    """Its words are English, and are translated where they are shown."""

    id: Theme
    name: str
    about: str
    lesson: str


@cache
def themes() -> dict[Theme, ThemeEntry]:
    """In the order in which they are listed, the plainest first."""
    return {theme.id: theme for theme in entries("puzzle_themes.json", ThemeEntry, "id").values()}
