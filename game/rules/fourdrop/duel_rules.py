"""A round of Duel. A power is armed first, and paid for by the move that uses it."""

from dataclasses import dataclass, replace

from game.rules.commands import Buy, Command
from game.rules.events import Bought
from game.rules.fourdrop.bitboard import COLUMNS
from game.rules.fourdrop.duel import DUEL_POWERS, DuelPosition, check_purchase
from game.rules.fourdrop.moves import objection
from game.rules.fourdrop.position import Side
from game.rules.fourdrop.powers import Power, move_with
from game.rules.fourdrop.round import Applied, Round, RuleSet
from game.rules.refusal import Illegal, RefusedError


@dataclass(frozen=True)
class DuelRules(RuleSet):
    refunds_idle_powers = False  # A purse ends with its round.

    def apply(self, state: Round, side: Side, command: Command) -> Applied:
        if isinstance(command, Buy):
            _check_arming(state, side, command.power)
            return replace(state, armed=((side, command.power),)), [Bought(command.power)]
        after, events = super().apply(state, side, command)
        return replace(after, frozen=frozenset()), events  # Here a Freeze makes ice, not a wait.


DUEL_RULES = DuelRules("duel", wares=DUEL_POWERS, rewinds=False)
DUEL_STUDY_RULES = DuelRules("duel study", wares=DUEL_POWERS, rewinds=True)


def _check_arming(state: Round, side: Side, power: Power) -> None:
    position = state.position
    assert isinstance(position, DuelPosition)
    if state.outcome:
        raise RefusedError(Illegal.SHOP_SHUT_FOR_GOOD)
    if side is not state.turn:
        raise RefusedError(Illegal.NOT_YOUR_TURN)
    check_purchase(position, power)
    reasons = {objection(position, move_with([power], column)) for column in range(COLUMNS)}
    if None in reasons:
        return
    if Illegal.POWER_MAKES_FOUR in reasons:
        raise RefusedError(Illegal.ONLY_STEALS_MAKE_FOUR)
    raise RefusedError(Illegal.NOTHING_TO_POP if power is Power.POP else Illegal.NOTHING_TO_STEAL)
