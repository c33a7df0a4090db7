"""The quick round: one round against a bot or for two, in which moves earn tokens for the shop."""

from collections.abc import Callable

from game.ai.coach.adviser import Hint
from game.match.match import Match, Step
from game.match.mode import Mode
from game.match.rewards import Claim, Reward, Rewards, TokenChange, rewarded
from game.match.setup import Ends, Player, Setup
from game.match.table import Table
from game.rules.commands import ShowThreats
from game.rules.events import Bought, Refunded
from game.rules.fourdrop.moves import Move, Moved
from game.rules.fourdrop.round import Aids, Round
from game.rules.fourdrop.variant import Then, variants
from game.rules.side import Side

QUICK = "quick"


def quick_setup(
    player: Player, bot: str | None, classic: bool = False, first: Side = Side.RED
) -> Setup:
    """With no `bot`, both sides are played here, and share the profile's tokens."""
    rules, aids = variants()["classic" if classic else "powers"], Aids(hints=True, rewinds=classic)
    return Setup(QUICK, rules, player, Player(bot=bot), first, Ends.AFTER_ONE_ROUND, aids=aids)


def reward_for(moved: Moved, best: tuple[int, ...]) -> Reward | None:
    """Only the highest reward counts."""
    column, middle = moved.move.column, moved.before.grid.centre_first[:3]
    if moved.after.winning_cells:
        return Reward.WIN
    if moved.blocks:
        return Reward.BLOCK
    return Reward.BEST if column in best else Reward.CENTRE if column in middle else None


class QuickMode(Mode):
    known_hint: Callable[[], Hint | None] = staticmethod(lambda: None)  # For the turn being played.

    def rewards(self, step: Step[Round]) -> Rewards:
        key, before = f"{step.after.id} {len(step.after.log)}", step.before
        tokens: list[TokenChange] = []
        claim = None
        for index, event in enumerate(step.events):
            if isinstance(event, Bought | Refunded):
                sign = -1 if isinstance(event, Bought) else 1
                tokens.append(TokenChange(f"{key} {index}", sign * event.price))
            elif isinstance(event, Moved) and _may_earn(before, event.move):
                hint = self.known_hint()
                if reward := reward_for(event, hint.best if hint else ()):
                    tokens.append(rewarded(key, reward, event.cell))
                elif not hint:
                    extra_turn = event.move.then is Then.TURN
                    claim = Claim(key, event.before, event.move.column, extra_turn)
        return Rewards(tuple(tokens), claim=claim)


def _may_earn(match: Match[Round], move: Move) -> bool:
    state = match.state
    was_helped = state.used_undo or move.column in (state.hinted or ())
    return move.drops and not match.players[state.turn].bot and not was_helped


def undo_and_redo(table: Table[Round]) -> tuple[int | None, int | None]:
    """How many moves each would leave. They stop at each turn of a person, and at the last."""
    *turns, _last = table.state.whole_line.positions
    stops = [n for n, each in enumerate(turns) if table.seats[each.turn].takes_input] + [len(turns)]
    now = len(table.state.line.moves)
    return max((n for n in stops if n < now), default=None), min(
        (n for n in stops if n > now), default=None
    )


def may_show_threats(table: Table[Round]) -> bool:
    """Whether they can be ringed now. The round is saved as assisted before they are."""
    state = table.state
    if not state.aids.rewinds or state.outcome or not state.line.moves:
        return False
    return state.used_hints or table.submit(table.player, ShowThreats())
