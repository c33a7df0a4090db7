"""The plain race. It pays nothing, so it needs only its two setups."""

from game.ai.bots.levels import Level
from game.match.setup import Ends, Player, Setup
from game.rules.race.course import PLAIN
from game.rules.side import Side

RACE, RACE_FOR_TWO = "race", "race for two"


def race_setup(player: Player, level: Level, first: Side) -> Setup:
    """Against the AI. This race always opens at 0."""
    bot = Player(bot=level.value)
    return Setup(RACE, PLAIN, player, bot, first, Ends.AFTER_ONE_ROUND, resumes=False)


def two_player_setup(red: Player, yellow: Player) -> Setup:
    return Setup(RACE_FOR_TWO, PLAIN, red, yellow, ends=Ends.NEVER)
