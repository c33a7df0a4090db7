"""How each bot plays each variant. A bot is a level, `master`, or one of the Tour's opponents."""

from collections.abc import Sequence
from functools import cache

from msgspec.structs import replace

from game.ai.bots import classic
from game.ai.bots.house import house_styles
from game.ai.bots.levels import LEVELS_BY_BOT, Level, level_of
from game.ai.engine import jobs
from game.ai.engine.style import Style
from game.ai.exact.solver import UNLIMITED
from game.rules.commands import Command
from game.rules.fourdrop.house_rules import rule_set_of
from game.rules.fourdrop.round import Round
from game.rules.fourdrop.variant import Variant
from game.system.data import entries

RANKS = ("easy", "normal", "hard", "master")
_HARDS_OPENING_DISCS = 12  # In a match, Hard plays perfectly up to here when it starts.


@cache
def tour_styles() -> dict[str, Style]:
    """How the Tour's opponents play, by each one's id and in the Tour's order."""
    return entries("tour_styles.json", Style)


def style_of(bot: str, variant: Variant) -> Style:
    """How it plays by the engine."""
    if style := tour_styles().get(bot) or house_styles().get(bot):
        return style
    levels = jobs.LEVELS_BY_RULE_SET.get(rule_set_of(variant) or "", jobs.LEVELS)
    return levels["master" if bot == Level.PERFECT.value else bot]


def _level_in_match(level: Level | None, state: Round) -> Level | None:
    """Matches have more even steps between levels. No bot is weaker for it, so medals hold."""
    is_opening = state.position.taken.bit_count() < _HARDS_OPENING_DISCS
    if level is Level.HARD and is_opening and state.turn is state.line.start.turn:
        return Level.PERFECT
    return level if level in (Level.HARD, Level.PERFECT) else None


def plan(
    state: Round, bot: str, seed: int, nodes: int = UNLIMITED, in_match: bool = False
) -> Sequence[Command]:
    """The commands of one turn, found within so many nodes. It is a job for the worker."""
    level = level_of(bot, state.line.variant)
    if level := _level_in_match(level, state) if in_match else level:
        return classic.plan(state, level, seed, nodes)
    style = style_of(bot, state.line.variant)
    return jobs.plan(state, replace(style, nodes=min(style.nodes, nodes)), seed)


def known_bots() -> set[str]:
    return {*LEVELS_BY_BOT, *tour_styles()}
