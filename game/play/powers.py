"""What the shop sells."""

from enum import Enum

from game.i18n import _
from game.rules.moves import Kind


class Power(Enum):
    HINT = "hint"
    FREEZE = "freeze"
    EXTRA_TURN = "extra_turn"
    POP = "pop"
    STEAL = "steal"

    @property
    def price(self) -> int:
        return (5, 3, 5, 4, 6)[list(Power).index(self)]

    @property
    def title(self) -> str:
        titles = (_("Hint"), _("Freeze"), _("Extra Turn"), _("Pop"), _("Steal"))
        return titles[list(Power).index(self)]


# The power that makes each kind of move.
POWERS = {Kind.EXTRA: Power.EXTRA_TURN, Kind.POP: Power.POP, Kind.STEAL: Power.STEAL}
