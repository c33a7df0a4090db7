"""One table of a run, as a match of one round, and what its result pays and opens."""

from collections.abc import Callable

from game.ai.bots.house import house_skill
from game.match.log import Begin, Entry
from game.match.match import Match, Step
from game.match.mode import Mode
from game.match.rewards import Earned, Reward, Rewards
from game.match.setup import Ends, Player, Setup
from game.modes.after_hours.feats import feats_in
from game.modes.after_hours.run import Run
from game.modes.after_hours.unlocks import Unlocks, day_award
from game.rules.fourdrop.round import Round
from game.rules.side import Side

AFTER_HOURS = "after hours"
_PAY_FOR_EACH_STAKE = 10  # For a cleared run. A table pays the number of its floor.


def table_match(player: Player, run: Run) -> Match[Round]:
    house = Player(bot=run.ahead.opponent, skill=house_skill(run.stake, run.table))
    ends, stage = Ends.AFTER_ONE_ROUND, str(run.table)
    setup = Setup(AFTER_HOURS, run.variant, player, house, ends=ends, stage=stage)
    begin = Begin(tuple(run.variant.grid.names(run.opening.chips)))
    return Match[Round](setup, run.match_id).replayed([Entry(Side.RED, begin)])


def run_id_of(match: Match[Round]) -> str:
    return match.id.rpartition(" ")[0]


def after_table(run: Run, played: Round) -> Run:
    assert played.outcome
    return run.after(played.outcome.result, feats_in(run, played))


class AfterHoursMode(Mode):
    """The store moves the run on, in the commit that ends its table."""

    def __init__(self, unlocks: Callable[[], Unlocks]) -> None:
        super().__init__()
        self._unlocks = unlocks

    def rewards(self, step: Step[Round]) -> Rewards:
        if not (match := step.after).is_over:
            return Rewards()
        held, runs = self._unlocks()
        before = next((run for run in runs if run.awaits(match.id)), None)
        if not before:  # Another window has played on, so the store will refuse the step.
            return Rewards()
        after = after_table(before, match.state)
        awards = Unlocks(held, [after if run is before else run for run in runs]).earned()
        if match.winner is not Side.RED:
            return Rewards(awards=tuple(awards))
        tokens = [Earned(f"{match.id} won", before.floor, Reward.TABLE)]
        if after.is_cleared:
            pay = _PAY_FOR_EACH_STAKE * after.stake
            tokens.append(Earned(f"{after.id} cleared", pay, Reward.RUN))
        if after.day:
            awards.append(day_award(after.day))
        return Rewards(tuple(tokens), tuple(awards))
