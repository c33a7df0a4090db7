"""The lines by which a first run teaches itself. A profile is given each of them once."""

from enum import Enum

from game.language.i18n import _
from game.store.awards import Awards
from game.ui.content import Text
from game.ui.layout import Panel
from game.ui.metrics import GAP, TIGHT, WIDE, Viewport
from game.ui.node import Node


class Tip(Enum):
    """Each value is the award for having seen it."""

    DRAFT = "seen draft"
    FULL_HAND = "seen full hand"
    BOSS = "seen boss"
    CHIPS = "seen chips"
    POWERS = "seen powers"
    PRICE = "seen rising price"
    SHAPE = "seen marked shape"
    HEART = "seen lost heart"

    @property
    def words(self) -> str:
        return {
            Tip.DRAFT: _("A charm bends the rules for you, all run long. Win nine tables."),
            Tip.FULL_HAND: _("Your slots are full, so a new charm replaces one."),
            Tip.BOSS: _("A boss brings a rule of the table, which binds you both."),
            Tip.CHIPS: _("Four in a line wins. A disc that lands on a chip fills your purse."),
            Tip.POWERS: _("Your purse buys powers. Press one, and then a column."),
            Tip.PRICE: _("A power costs 1 more each time you buy it, until the round ends."),
            Tip.SHAPE: _("A marked hole completes a charm’s shape, and wins for its owner."),
            Tip.HEART: _("Skip a charm to get one back."),
        }[self]

    def is_new(self, awards: Awards) -> bool:
        return self.value not in awards.held()

    def node(self, view: Viewport) -> Node:
        words = Text(self.words, view.bold, "good", 0.5, wrap=True)
        pad = (GAP, TIGHT) if view.small else (WIDE, GAP)
        return Panel(words, pad, fill="panel", bottom="panel_low", border="good")
