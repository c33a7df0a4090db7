"""A made-up record in the puzzles, for pictures and tests."""

from random import Random

from game.modes.puzzles.rating import Try, chance
from game.rules.fourdrop.puzzle import Theme
from game.store.account import Account

WEAK_THEME = Theme.SEVEN


def save_tries(account: Account, count: int) -> None:
    """Of a player who improves, is weak in one theme, and has left the last two alone."""
    rng, tries, themes = Random(1), account.tries, list(Theme)[:-2]
    for number in range(count):
        theme, rating = themes[number % len(themes)], tries.rating().points - 100
        skill = 1100 + 350 * number / count - 600 * (theme is WEAK_THEME)
        tried = Try(f"made up {number}", theme.value, rating, rng.random() < chance(skill, rating))
        tries.note(tried, served_after=number)
