"""The shop's buttons: what a press of one asks of the match."""

from collections.abc import Callable
from dataclasses import replace

from game.match.match import Match, Refused
from game.rules.commands import Buy, Cancel
from game.rules.fourdrop.powers import PRICES, Power
from game.rules.fourdrop.round import Round
from game.rules.refusal import Illegal, RefusedError


class Shop:
    def __init__(self, match: Match[Round], balance: Callable[[], int]) -> None:
        self._match, self._balance = match, balance

    @property
    def armed(self) -> list[Power]:
        return self._match.state.powers(self._match.player)

    @property
    def cancellable(self) -> list[Power]:
        """The armed powers but Hint, which is on its way as soon as it is bought."""
        return [power for power in self.armed if power is not Power.HINT]

    def is_open(self, power: Power) -> bool:
        """Whether its button is lit. Two people's shop stays lit as a disc falls, or it blinks."""
        match = self._match
        passes_over = match.playing_out and all(s.takes_input for s in match.seats.values())
        refusal = self._refusal(power, waits=not passes_over)
        return power in self.cancellable or not refusal

    def press(self, power: Power) -> None:
        """Buy the power, or cancel it if it is armed."""
        match = self._match
        if power in self.cancellable:
            match.submit(match.player, Cancel(power))
        elif refusal := self._refusal(power, waits=True):
            match.announce(Refused(refusal))
        else:
            match.submit(match.player, Buy(power))

    def cancel_last(self) -> bool:
        """Says whether anything was armed."""
        if armed := self.cancellable:
            self.press(armed[-1])
        return bool(armed)

    def cancel_all(self) -> bool:
        """Both sides' powers. Says whether all were refunded."""
        armed = self._match.state.armed
        return all(self._match.submit(side, Cancel(power)) for side, power in armed)

    def _refusal(self, power: Power, waits: bool) -> RefusedError | None:
        match = self._match
        # A Freeze or a win shuts the shop only once the move that brings it has been shown.
        state = match.state if waits else replace(match.state, frozen=frozenset(), outcome=None)
        try:
            match.rules.apply(state, match.player, Buy(power))
        except RefusedError as refusal:
            return refusal
        # The rules allow this waste of tokens, because saves of versions 1 and 2 may hold it.
        if power is Power.FREEZE and match.player.other in state.frozen:
            return RefusedError(Illegal.FREEZE_WAITING)
        if waits and match.playing_out:
            return RefusedError(Illegal.SHOP_SHUT)
        if (short := PRICES[power] - self._balance()) > 0:
            return RefusedError(Illegal.TOO_FEW_TOKENS, power=power, count=short)
        return None
