"""A stage of the Gauntlet is one match, which lasts until it is won. Quitting wins back no try."""

from collections.abc import Callable
from datetime import date

from game.ai.bots.levels import Level
from game.match.match import Match, Step
from game.match.mode import Mode
from game.match.rewards import Earned, Reward, Rewards
from game.match.setup import Ends, Player, Setup
from game.modes.gauntlet.stages import GauntletStage, Progress, stars_for
from game.rules.race.course import AI
from game.rules.race.round import Race

GAUNTLET = "gauntlet"


def stage_match(player: Player, stage: GauntletStage) -> Match[Race]:
    """Its id is the same in every window, so that all of them count the same tries."""
    bot, which = Player(bot=Level.PERFECT.value), str(stage.which)
    setup = Setup(GAUNTLET, stage.course, player, bot, ends=Ends.WHEN_RED_WINS, stage=which)
    return Match(setup, f"{player.profile} {stage.key}")


def parse_stage(text: str) -> date | int:
    return int(text) if text.isdigit() else date.fromisoformat(text)


class GauntletMode(Mode):
    def __init__(self, stage: GauntletStage, awards: Callable[[], frozenset[str]]) -> None:
        super().__init__()
        self.stage, self._awards = stage, awards

    @property
    def stars_won(self) -> int | None:
        return Progress(self._awards()).stars(self.stage.which)

    def new_match(self, setup: Setup) -> Match[Race]:
        return stage_match(setup.red, self.stage)

    def opening(self, match: Match[Race]) -> None:
        return None

    def rewards(self, step: Step[Race]) -> Rewards:
        match, stage = step.after, self.stage
        if not match.winner or self.stars_won is not None:
            return Rewards()
        pay = Earned(match.id, stage.pay, Reward.STAGE)
        return Rewards((pay,), (stage.award(stars_for(match.wins(AI))),))
