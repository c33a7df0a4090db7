"""The bots that play matches, and what beating one pays."""

from functools import partial
from random import Random

from game.ai import duel
from game.ai.levels import Level
from game.ai.perfect import playable
from game.match.payouts import Earned, Reward
from game.match.seats import Bot, Person, Seat, classic_bot
from game.match.series import RANKS, Player, Series, Terms
from game.system.worker import Worker

_PAY_FOR_EACH_WIN = dict(zip(RANKS, (2, 4, 8, 15), strict=True))
_CLASSIC_LEVELS = dict(zip(RANKS, Level, strict=True))


def credited_level(player: Player) -> Level | None:
    """The level at which this player, if it is a bot, plays by Classic rules."""
    level = _CLASSIC_LEVELS.get(player.bot or "")
    return level and playable(level)


def seat_for(player: Player, is_duel: bool, worker: Worker, rng: Random) -> Seat:
    if not player.bot:
        return Person()
    if not is_duel and (level := credited_level(player)):
        return classic_bot(level, worker, rng)
    return Bot(partial(duel.plan, style=duel.LEVELS[player.bot]), worker, rng)


def ranks(is_duel: bool) -> tuple[str, ...]:
    has_top = is_duel or playable(Level.PERFECT) is Level.PERFECT
    return RANKS if has_top else RANKS[:-1]


def pay(bot: str, terms: Terms) -> int:
    rank = bot if bot in ranks(terms.duel) else RANKS[-2]
    return _PAY_FOR_EACH_WIN[rank] * terms.wins_needed


def winnings(series: Series) -> list[Earned]:
    """What the series pays as it stands: nothing, until a person has beaten a bot."""
    terms = series.terms
    if not series.winner or not (bot := terms.players[series.winner.other].bot):
        return []
    return [Earned(f"{series.id} won", pay(bot, terms), Reward.MATCH)]
