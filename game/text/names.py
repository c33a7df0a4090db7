"""What things are called."""

from game.ai.bots.levels import Level
from game.language.i18n import _
from game.language.writing import isolated
from game.match.rewards import Reward
from game.rules.power import Power
from game.rules.side import Side
from game.store.names import GUEST

_LONGEST_IN_A_HEADLINE = 12


def side_name(side: Side) -> str:
    return _("Red") if side is Side.RED else _("Yellow")


def headline_name(name: str, side: Side) -> str:
    """A long name would make a headline tiny, so its colour stands in."""
    return name if len(name) <= _LONGEST_IN_A_HEADLINE else side_name(side)


def shown_player(name: str) -> str:
    """Fit to stand in a sentence. The guest's profile has one stored name in every language."""
    return _("Guest") if name == GUEST else isolated(name)


def column_name(column: int) -> str:
    return _("Column {number}").format(number=column + 1)


def level_name(level: Level) -> str:
    return {
        Level.EASY: _("Easy"),
        Level.NORMAL: _("Normal"),
        Level.HARD: _("Hard"),
        Level.PERFECT: _("Perfect"),
    }[level]


def power_name(power: Power) -> str:
    return {
        Power.HINT: _("Hint"),
        Power.FREEZE: _("Freeze"),
        Power.EXTRA_TURN: _("Extra Turn"),
        Power.POP: _("Pop"),
        Power.STEAL: _("Steal"),
        Power.ANVIL: _("Anvil"),
        Power.TRAPDOOR: _("Trapdoor"),
        Power.STONE: _("Stone"),
    }[power]


def reward_name(reward: Reward) -> str:
    return {
        Reward.WIN: _("Win"),
        Reward.BLOCK: _("Block"),
        Reward.BEST: _("Best move"),
        Reward.CENTRE: _("Center"),
        Reward.PUZZLE: _("Solved"),
        Reward.MATCH: _("Match won"),
        Reward.BOUT: _("First win"),
        Reward.STAGE: _("First win"),
        Reward.TABLE: _("Table won"),
        Reward.RUN: _("Run cleared"),
    }[reward]
