"""A free match, against a bot or for two, and what beating each bot pays."""

from game.ai.bots.plans import RANKS
from game.match.match import Step
from game.match.mode import Mode
from game.match.rewards import Earned, Reward, Rewards
from game.match.setup import Setup
from game.modes.tour.cast import cast
from game.rules.fourdrop.round import Round
from game.rules.side import Side

DUEL = "duel"
SEEN_DUEL = "seen duel"  # An award, for going through a first Duel's three steps.
_PAY_FOR_EACH_WIN = dict(zip(RANKS, (2, 4, 8, 15), strict=True))


def available_bots(awards: frozenset[str]) -> list[str]:
    """The ranked bots, and then those of the Tour that have been beaten."""
    return [*RANKS, *(each.id for each in cast().values() if each.is_beaten(awards))]


def pay_for(setup: Setup) -> int:
    """For beating Yellow, other than in a first bout."""
    bot = setup.yellow.bot or ""
    each = cast()[bot].later_pay if bot in cast() else _PAY_FOR_EACH_WIN.get(bot, 0)
    return each * setup.wins_needed


class DuelMode(Mode):
    def rewards(self, step: Step[Round]) -> Rewards:
        match = step.after
        if match.winner is not Side.RED or not (pay := pay_for(match.setup)):
            return Rewards()
        return Rewards((Earned(f"{match.id} won", pay, Reward.MATCH),))
