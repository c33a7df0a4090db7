"""The bots that play matches, and what beating one wins."""

from functools import partial
from random import Random

from game.ai.bots import tour as tour_bots
from game.ai.bots.levels import Level
from game.ai.bots.perfect import playable
from game.ai.engine import jobs
from game.match.payouts import Earned, Reward, Spoils
from game.match.seats import Bot, Person, Seat, classic_bot
from game.match.series import RANKS, Player, Series, Terms
from game.modes.collection import all_sets
from game.modes.tour import cast, stars
from game.system.worker import Worker

_PAY_FOR_EACH_WIN = dict(zip(RANKS, (2, 4, 8, 15), strict=True))
_CLASSIC_LEVELS = dict(zip(RANKS, Level, strict=True))
_LATER_WINS_SHARE = 5  # Each round won pays a fifth of what an opponent's first bout did.


def credited_level(player: Player) -> Level | None:
    """The level at which this player, if it is a ranked bot, plays by Classic rules."""
    level = _CLASSIC_LEVELS.get(player.bot or "")
    return level and playable(level)


def seat_for(player: Player, is_duel: bool, worker: Worker, rng: Random) -> Seat:
    if not player.bot:
        return Person()
    if player.bot in cast.cast():
        return Bot(partial(tour_bots.plan, opponent=player.bot), worker, rng)
    if not is_duel and (level := credited_level(player)):
        return classic_bot(level, worker, rng)
    return Bot(partial(jobs.plan, style=jobs.LEVELS[player.bot]), worker, rng)


def available(is_duel: bool, awards: frozenset[str]) -> list[str]:
    """The ranked bots, and then those of the Tour that have been beaten."""
    has_top = is_duel or playable(Level.PERFECT) is Level.PERFECT
    beaten = (each.id for each in cast.cast().values() if each.is_beaten(awards))
    return [*(RANKS if has_top else RANKS[:-1]), *beaten]


def pay(terms: Terms) -> int:
    """For beating Yellow, other than in a first bout."""
    if terms.opponent:
        return terms.opponent.pay // _LATER_WINS_SHARE * terms.wins_needed
    ranks = available(terms.duel, frozenset())
    rank = terms.yellow.bot if terms.yellow.bot in ranks else ranks[-1]  # Hard, if uncompiled.
    return _PAY_FOR_EACH_WIN[str(rank)] * terms.wins_needed


def spoils(series: Series, held: frozenset[str]) -> Spoils:
    """What the series wins as it stands, for a profile that holds these awards."""
    terms, opponent = series.terms, series.terms.opponent
    if series.winner is not stars.PLAYER or not terms.yellow.bot:
        return Spoils()
    earned = Earned(f"{series.id} won", pay(terms), Reward.MATCH)
    if not terms.bout or not opponent:
        return Spoils(earned)
    met = (True, *(stars.is_met(goal, series) for goal in opponent.goals))
    won = [star for star, is_met in zip(opponent.stars, met, strict=True) if is_met]
    if cast.floor_of(opponent).is_cleared(held.union(won)):
        won += [each.award for each in all_sets() if each.floor == opponent.floor]
    if not opponent.is_beaten(held):
        earned = Earned(f"{terms.red.profile} {won[0]}", opponent.pay, Reward.BOUT)
    return Spoils(earned, tuple(award for award in won if award not in held))
