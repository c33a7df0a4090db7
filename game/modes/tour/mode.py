"""A bout: the best of three against one of the Tour's opponents, for stars."""

from collections.abc import Callable
from random import Random

from game.match.log import Begin, Entry
from game.match.match import Match, Step
from game.match.mode import Mode
from game.match.rewards import Earned, Reward, Rewards
from game.match.setup import Player, Setup
from game.modes.collection import all_sets
from game.modes.tour import stars
from game.modes.tour.cast import Opponent, cast, floor_of
from game.rules.fourdrop.round import Round

BOUT = "bout"


def bout_setup(player: Player, opponent: Opponent) -> Setup:
    return Setup(BOUT, opponent.rules, player, Player(bot=opponent.id), best_of=3)


def opponent_in(setup: Setup) -> Opponent | None:
    """Yellow, if it is one of the Tour's."""
    return cast().get(setup.yellow.bot or "")


class BoutMode(Mode):
    def __init__(
        self, rng: Random, opponent: Opponent, awards: Callable[[], frozenset[str]]
    ) -> None:
        super().__init__(rng)
        self._opponent, self._awards = opponent, awards

    def opening(self, match: Match[Round]) -> Entry:
        chips = self._opponent.chips or self.random_chips(match)
        return Entry(match.next_starter, Begin(chips, self._opponent.placed))

    def rematch(self, match: Match[Round]) -> Setup:
        """The player begins every bout."""
        return match.setup

    def rewards(self, step: Step[Round]) -> Rewards:
        match, opponent = step.after, self._opponent
        if match.winner is not stars.PLAYER:
            return Rewards()
        held, met = self._awards(), (True, *(stars.is_met(goal, match) for goal in opponent.goals))
        won = [star for star, is_met in zip(opponent.stars, met, strict=True) if is_met]
        if floor_of(opponent).is_cleared(held.union(won)):
            won += [each.award for each in all_sets() if each.floor == opponent.floor]
        first_pay = Earned(f"{match.setup.red.profile} {won[0]}", opponent.pay, Reward.BOUT)
        later_pay = Earned(
            f"{match.id} won", opponent.later_pay * match.setup.wins_needed, Reward.MATCH
        )
        tokens = (later_pay if opponent.is_beaten(held) else first_pay,)
        return Rewards(tokens, tuple(award for award in won if award not in held))
