"""One table of a run, as a match of one round."""

from game.ai.bots.house import house_skill
from game.match.log import Begin, Entry
from game.match.match import Match
from game.match.setup import Ends, Player, Setup
from game.modes.after_hours.run import Run
from game.rules.fourdrop.round import Round
from game.rules.side import Side

AFTER_HOURS = "after hours"


def table_match(player: Player, run: Run) -> Match[Round]:
    """Its id is the same in every window, so that no try at a table is played twice."""
    house = Player(bot=run.ahead.opponent, skill=house_skill(run.stake, run.table))
    setup = Setup(AFTER_HOURS, run.variant, player, house, ends=Ends.AFTER_ONE_ROUND, stage=run.id)
    begin = Begin(tuple(run.variant.grid.names(run.opening.chips)))
    return Match[Round](setup, f"{run.id} {len(run.attempts)}").replayed([Entry(Side.RED, begin)])
