"""The lines by which a first run teaches itself. A profile is given each of them once."""

from enum import Enum

from game.language.i18n import _
from game.modes.duel import SEEN_DUEL
from game.rules.events import Event
from game.rules.fourdrop.moves import Moved
from game.rules.fourdrop.threats import unusual_threats
from game.rules.side import Side
from game.scenes.play.panel import Parts, PlayPanel
from game.scenes.play.parlor_layout import Arrangement, arrangement
from game.scenes.play.table_scene import TableScene
from game.store.awards import Awards
from game.ui.content import Text
from game.ui.layout import Panel
from game.ui.metrics import GAP, TIGHT, WIDE, Viewport
from game.ui.node import Node, Telling

_LEAST_READING = 3.0


class Tip(Enum):
    """Each value is the award for having seen it."""

    DRAFT = "seen draft"
    FULL_HAND = "seen full hand"
    BOSS = "seen boss"
    SLOW_START = "seen slow start"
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
            Tip.SLOW_START: _("Once a hand holds two charms, powers wait for the sixth turn."),
            Tip.CHIPS: _("Four in a line wins. A disc that lands on a chip fills your purse."),
            Tip.POWERS: _("Your purse buys powers. Press one, and then a column."),
            Tip.PRICE: _("A power costs 1 more each time you buy it, until the round ends."),
            Tip.SHAPE: _("A marked hole completes a charm’s shape, and wins for its owner."),
            Tip.HEART: _("Skip a draft to get a heart back."),
        }[self]

    def is_new(self, awards: Awards) -> bool:
        return self.value not in awards.held()

    def node(self, view: Viewport) -> Node:
        words = Text(self.words, view.bold, "good", 0.5, wrap=True)
        pad = (GAP, TIGHT) if view.small else (WIDE, GAP)
        return Panel(words, pad, fill="panel", bottom="panel_low", border="good")


class TableTips(PlayPanel):
    """A tip comes while it is true, and goes with the player's next move."""

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        held = scene.account.awards.held()
        basics = () if SEEN_DUEL in held else (Tip.CHIPS, Tip.POWERS)
        self._unseen = [tip for tip in (Tip.SHAPE, Tip.PRICE, *basics) if tip.value not in held]
        self._shown: Tip | None = None
        self._shown_at = 0.0

    def enter(self) -> None:
        self._choose()

    def on_event(self, event: Event) -> None:
        if not isinstance(event, Moved):
            return
        if event.before.turn is Side.RED and self.scene.time > self._shown_at + _LEAST_READING:
            self._shown = None
        self._choose()

    def fill(self, parts: Parts, view: Viewport) -> None:
        """What the game has to say now matters more, where there is room for only one."""
        is_urgent = parts.telling is Telling.ALWAYS or parts.colour == "bad"
        is_needed = self.scene.message or (parts.message and is_urgent)
        gives_way = is_needed and arrangement(view) is not Arrangement.WIDE
        if self._shown and not self.scene.is_over and not gives_way:
            parts.beside[Side.RED] = self._shown.node(view)

    def _choose(self) -> None:
        state = self.table.state
        position, prices = state.position, state.line.variant.red.powers
        can_pay = any(position.price(s, Side.RED) <= position.purse(Side.RED) for s in prices)
        is_due = {
            Tip.SHAPE: bool(unusual_threats(position)),
            Tip.PRICE: any(position.price(spec, Side.RED) > spec.price for spec in prices),
            Tip.CHIPS: bool(position.chips),
            Tip.POWERS: can_pay and not position.turns_until_shop,
        }
        tip = next((each for each in self._unseen if is_due[each]), None)
        if tip and not state.outcome and (not self._shown or tip is Tip.SHAPE):
            self._unseen.remove(tip)
            self._shown, self._shown_at = tip, self.scene.time
            self.scene.account.awards.note_seen(tip.value)
