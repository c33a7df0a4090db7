"""The card that shows one charm, or one rule of the table."""

from collections.abc import Sequence
from functools import partial

from game.language.i18n import _, pgettext
from game.modes.after_hours.examples import beats
from game.modes.after_hours.unlocks import Unlocks, deeds
from game.render.charm_signs import tube_of
from game.rules.fourdrop.charms import Bend, Charm, Kind, charms
from game.rules.side import Side
from game.scenes.charms.example import Example
from game.scenes.charms.sign import Badge, CharmSign, draw_meter
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Stage
from game.text import speech
from game.text.charms_in_play import names, whose
from game.text.spoken_board import winning_shape
from game.ui.content import Icon, Picture, Text
from game.ui.controls import icon_button
from game.ui.layout import Box, Column, Row
from game.ui.metrics import BOLD, GAP, LOOSE, SMALL_BOLD, STRONG, TIGHT, WIDE, Viewport
from game.ui.node import Node


def kind_name(bend: Bend) -> str:
    if not isinstance(bend, Charm):
        return _("A rule of the table, for both sides")
    return {
        Kind.INCOME: pgettext("kind of charm", "Income"),
        Kind.PRICE: pgettext("kind of charm", "Price"),
        Kind.TWIST: pgettext("kind of charm", "Twist"),
        Kind.POWER: pgettext("kind of charm", "New power"),
        Kind.SHAPE: pgettext("kind of charm", "Winning shape"),
    }[bend.kind]


def progress_text(done: int, count: int) -> str:
    # Translators: how far the player has come towards opening a charm, such as “3 of 10”.
    return _("{done} of {count}").format(done=done, count=count)


class InspectCard(Card):
    name = "charm"

    def __init__(
        self,
        stage: Stage,
        bend: Bend,
        owner: str = "",
        hand: Sequence[Bend] = (),
        side: Side = Side.RED,
        unlocks: Unlocks | None = None,
    ) -> None:
        """`owner` is the name of whoever holds it, `hand` all that they hold, and `side` theirs.

        With `unlocks`, a charm that is locked says how it is opened.
        """
        super().__init__(stage)
        self._owner, self._hand, self._side = owner, hand, side
        self._deed = deeds().get(bend.id) if unlocks and not unlocks.is_open(bend.id) else None
        self._done = unlocks.progress(self._deed) if unlocks and self._deed else 0
        self.place = self._beneath.place
        self.default_focus = "close"
        self._show(bend)

    def title(self) -> str:
        return _(self._bend.name)

    def width(self, view: Viewport) -> float:
        return 400 if self._is_upright(view) else 620 if view.small else 800

    def corner(self, view: Viewport) -> list[Node]:
        if self._bend not in self._hand or len(self._hand) < 2:
            return super().corner(view)
        return [
            icon_button(_("Previous charm"), partial(self._turn, -1), id="previous", icon="left"),
            icon_button(_("Next charm"), partial(self._turn, 1), id="next", icon="right"),
            self.close_button(),
        ]

    def pointed_out(self) -> list[str]:
        """A shape is hard to picture from its sentence alone."""
        if not (self._bend.shapes or self._bend.wraps):
            return []
        # Translators: spoken of a charm's winning shape, before a list of its holes.
        return [_("For example:"), winning_shape(beats(self._bend)[-1].after.winning_cells)]

    def content(self, view: Viewport) -> Node:
        bend, gap = self._bend, GAP if view.small else WIDE
        holder = _("Held by {name}").format(name=self._owner)
        if self._side is Side.YELLOW:
            holder = whose(bend, self._owner)
        is_held = self._owner and isinstance(bend, Charm)
        words = [
            Text(kind_name(bend), SMALL_BOLD, "muted", wrap=True),
            Text(_(bend.text), BOLD if view.small else STRONG, wrap=True),
            Text(holder, view.body, "muted", wrap=True) if is_held else None,
        ]
        sign = CharmSign(bend, 72 if view.small else 112 if self._is_upright(view) else 132)
        about = Row([Box(sign, (TIGHT, TIGHT)), Column(words, TIGHT, grow=1)], gap + TIGHT)
        notes = [self._partners(view), self._way_to_open(view)]
        # The card is as tall for one charm as for the next, so that its arrows stay in place.
        if self._is_upright(view):
            parts = Column([about, self._example.node((200, 160), grow=1), *notes], gap + TIGHT)
            return Box(parts, min_height=min(view.height - 170, 430 if view.small else 520))
        example = self._example.node((230, 190) if view.small else (330, 280))
        told = Column([about, *notes], gap if view.small else LOOSE, grow=1)
        parts_beside = Row([told, example], WIDE if view.small else LOOSE, align=None)
        return Box(parts_beside, min_height=230 if view.small else 300)

    @staticmethod
    def _is_upright(view: Viewport) -> bool:
        return view.narrow or (view.width < 820 and not view.short)

    def _show(self, bend: Bend) -> None:
        self._bend, self.tube = bend, tube_of(bend)
        self.views.clear()
        self._example = Example(self, bend, self._side)

    def _turn(self, step: int) -> None:
        self._show(self._hand[(self._hand.index(self._bend) + step) % len(self._hand)])

    def _partners(self, view: Viewport) -> Node | None:
        """Those in the hand, or with none there, all that it goes with."""
        bend = self._bend
        suited = [c for c in charms().values() if isinstance(bend, Charm) and bend.suits(c)]
        if not suited:
            return None
        held = [each for each in suited if each in self._hand]
        words = _("In this hand, it goes with: {charms}") if held else _("Goes with: {charms}")
        words = words.format(charms=names(held or suited))
        badges = Row([Badge(c, 32 if view.small else 40) for c in held or suited], TIGHT, justify=0)
        text = Text(words, view.body, "good" if held else "muted", wrap=True, grow=1)
        if len(held or suited) <= 2:
            return Row([badges, text])
        text.grow = 0
        return Column([None if view.short else badges, text])

    def _way_to_open(self, view: Viewport) -> Node | None:
        if not (deed := self._deed):
            return None
        words = Text(_(deed.text), view.bold, "yellow", wrap=True, grow=1)
        words.spoken = f"{speech.locked()}. {words.text}"
        meter = Picture(partial(draw_meter, share=self._done / deed.count), (60, 10), grow=1)
        progress = Row([meter, Text(progress_text(self._done, deed.count), SMALL_BOLD)])
        return Column([Row([Icon("lock", 18), words]), progress], TIGHT)
