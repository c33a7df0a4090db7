"""The powers that are paid for and not yet used."""

from game.i18n import _
from game.play.events import Bought, Event, Refunded, Refused
from game.play.powers import POWERS, Power
from game.play.record import new_id
from game.rules.board import Position, Side
from game.rules.moves import Kind, Move, legal_columns

TARGETED = {power: kind for kind, power in POWERS.items() if not kind.drops}


class Shop:
    def __init__(self, armed: dict[Power, str], held: dict[Side, str]) -> None:
        self.armed = dict(armed)  # Each with its receipt, in the order of purchase.
        self.held = dict(held)

    @property
    def kind(self) -> Kind:
        """What picking a column would do."""
        targeted = next((kind for power, kind in TARGETED.items() if power in self.armed), None)
        return targeted or (Kind.EXTRA if Power.EXTRA_TURN in self.armed else Kind.DROP)

    def move_in(self, column: int) -> Move:
        return Move(column, self.kind, freezes=Power.FREEZE in self.armed)

    def objection(self, power: Power, position: Position, balance: int) -> str | None:
        rival = next((other for other in TARGETED if other in self.armed), None)
        if power in TARGETED and rival:
            return _("Cancel {power} first").format(power=rival.title)
        if power in TARGETED and not legal_columns(position, TARGETED[power]):
            nothing_to_pop = _("There is no disc to pop")
            return nothing_to_pop if power is Power.POP else _("No top disc is your opponent’s")
        if (short := power.price - balance) > 0:
            words = _("Not enough tokens: {power} needs {count} more")
            return words.format(power=power.title, count=short)
        return None

    def buy(self, power: Power, position: Position, balance: int) -> Event:
        if reason := self.objection(power, position, balance):
            return Refused(reason)
        self.armed[power] = new_id()
        return Bought(f"buy {self.armed[power]}", -power.price, power)

    def refund(self, *powers: Power) -> list[Event]:
        return [
            Refunded(f"refund {self.armed.pop(power)}", power.price, power)
            for power in powers
            if power in self.armed
        ]

    def refund_all(self) -> list[Event]:
        refunds = self.refund(*Power)
        while self.held:
            self.armed[Power.EXTRA_TURN] = self.held.popitem()[1]
            refunds += self.refund(Power.EXTRA_TURN)
        return refunds

    def change_hands(self, to: Side) -> None:
        """With two players, an Extra Turn that outlasts its buyer's turn waits for the buyer."""
        if Power.EXTRA_TURN in self.armed:
            self.held[to.other] = self.armed.pop(Power.EXTRA_TURN)
        if to in self.held:
            self.armed[Power.EXTRA_TURN] = self.held.pop(to)

    def use_up(self, move: Move) -> None:
        for power in (POWERS.get(move.kind), Power.FREEZE):
            if power:
                self.armed.pop(power, None)
