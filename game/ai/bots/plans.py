"""How each bot plays each variant. A bot is a level, `master`, or one of the Tour's opponents."""

from collections.abc import Sequence
from functools import cache

from msgspec.structs import replace

from game.ai.bots import classic
from game.ai.bots.levels import Level
from game.ai.engine import jobs
from game.ai.engine.style import Style
from game.ai.exact.solver import UNLIMITED
from game.rules.commands import Command
from game.rules.fourdrop.round import Round
from game.rules.fourdrop.variant import Variant
from game.system.data import entries

RANKS = ("easy", "normal", "hard", "master")
_LEVELS = dict(zip(RANKS, Level, strict=True)) | {Level.PERFECT.value: Level.PERFECT}


@cache
def tour_styles() -> dict[str, Style]:
    """How the Tour's opponents play, by each one's id and in the Tour's order."""
    return entries("tour_styles.json", Style)


def level_of(bot: str | None, variant: Variant) -> Level | None:
    """The level that it plays at, and whose medal a win earns. Only solved rules have levels."""
    return _LEVELS.get(bot or "") if variant.is_solved else None


def style_of(bot: str) -> Style:
    """How it plays where it has no level."""
    return tour_styles().get(bot) or jobs.LEVELS["master" if bot == Level.PERFECT.value else bot]


def plan(state: Round, bot: str, seed: int, nodes: int = UNLIMITED) -> Sequence[Command]:
    """The commands of one turn, found within so many nodes. It is a job for the worker."""
    if level := level_of(bot, state.line.variant):
        return classic.plan(state, level, seed, nodes)
    style = style_of(bot)
    return jobs.plan(state, replace(style, nodes=min(style.nodes, nodes)), seed)


def known_bots() -> set[str]:
    return {*_LEVELS, *tour_styles()}
