"""The order in which a newcomer is pointed to Four Drop's modes, one at a time."""

from game.modes.lessons.book import lessons
from game.modes.tour.cast import cast

SEEN_DUEL = "seen duel"  # An award, for going through a first Duel's three steps.


def next_mode(has_played: bool, awards: frozenset[str]) -> str | None:
    """The id of the first one that the player has yet to try."""
    tried = {
        "versus": has_played,
        "tour": any(opponent.is_beaten(awards) for opponent in cast().values()),
        "lessons": any(lesson.is_done(awards) for lesson in lessons().values()),
        "duel": SEEN_DUEL in awards,
    }
    return next((mode for mode, done in tried.items() if not done), None)
