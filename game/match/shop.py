"""The buttons of the powers, for tokens or for a purse: what a press of one asks of the table."""

from collections.abc import Callable
from dataclasses import replace

from game.match.table import Refused, Table
from game.rules.commands import Buy, Cancel
from game.rules.fourdrop.round import Round
from game.rules.fourdrop.variant import PowerSpec
from game.rules.power import Power
from game.rules.refusal import Illegal, RefusedError


class Shop:
    def __init__(self, table: Table[Round], tokens: Callable[[], int] | None = None) -> None:
        """The rules watch over a purse, but know nothing of `tokens`."""
        self._table, self._tokens = table, tokens

    @property
    def for_sale(self) -> list[PowerSpec]:
        return self._table.state.for_sale(self._table.player)

    @property
    def armed(self) -> list[Power]:
        return self._table.state.powers(self._table.player)

    @property
    def cancellable(self) -> list[Power]:
        """The armed powers but Hint, which is on its way as soon as it is bought."""
        return [power for power in self.armed if power is not Power.HINT]

    def is_open(self, spec: PowerSpec) -> bool:
        """Whether its button is lit. Two people's shop stays lit as a disc falls, or it blinks."""
        table = self._table
        passes_over = table.playing_out and all(s.takes_input for s in table.seats.values())
        return spec.power in self.cancellable or not self._refusal(spec, waits=not passes_over)

    def press(self, spec: PowerSpec) -> None:
        """Buy the power, or cancel it if it is armed."""
        table = self._table
        if spec.power in self.cancellable:
            table.submit(table.player, Cancel(spec.power))
        elif refusal := self._refusal(spec, waits=True):
            table.announce(Refused(refusal))
        else:
            table.submit(table.player, Buy(spec.power))

    def cancel_last(self) -> bool:
        """Says whether anything was armed."""
        if armed := self.cancellable:
            self._table.submit(self._table.player, Cancel(armed[-1]))
        return bool(armed)

    def _refusal(self, spec: PowerSpec, waits: bool) -> RefusedError | None:
        table = self._table
        # A Freeze or a win shuts the shop only once the move that brings it has been shown.
        state = table.state if waits else replace(table.state, frozen=frozenset(), outcome=None)
        try:
            state.apply(table.player, Buy(spec.power))
        except RefusedError as refusal:
            return refusal
        # The rules allow this waste of tokens, because saves of versions 1 and 2 may hold it.
        if spec.wait and table.player.other in state.frozen:
            return RefusedError(Illegal.FREEZE_WAITING)
        if waits and table.playing_out:
            return RefusedError(Illegal.SHOP_SHUT)
        if self._tokens and (short := spec.price - self._tokens()) > 0:
            return RefusedError(Illegal.TOO_FEW_TOKENS, power=spec.power, count=short)
        return None
