"""A charm as a card: its picture, its name, its sentence and its example."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import partial

from pygame import Rect

from game.language.i18n import _
from game.render.charm_signs import Glow, colour_of
from game.render.colour import fade, hex_colour, light, mix
from game.render.easing import ease_out
from game.rules.fourdrop.charms import Bend, Charm
from game.scenes.charms.example import Example
from game.scenes.charms.sign import CharmSign
from game.ui.content import Picture, Text
from game.ui.controls import Callback, Control
from game.ui.layout import Box, Column, Row, Spacer
from game.ui.metrics import BODY, GAP, HEADING, SMALL_BOLD, STRONG, TOUCH, Viewport
from game.ui.neon import draw_glass
from game.ui.node import Brush, Node, Placed, Size

_COLD_TUBE = hex_colour("#343a66")
_CORNER = 18
_EXAMPLE = (130, 104)
_STRIKES = ((0.25, False), (0.4, True), (0.7, False))  # Until when a warming sign is lit or not.


class Cut(Enum):
    """The shape of a card."""

    TALL = auto()
    CROWDED = auto()  # Tall, with smaller pictures that leave room for long words.
    SQUAT = auto()  # The picture stands beside the name.
    LONG = auto()  # One of a column.
    FLAT = auto()  # Likewise, with the name beside the sentence.


@dataclass(kw_only=True)
class CharmCard(Control):
    """It paints its body itself, so that the whole card can rise and light up."""

    bend: Bend
    body: Node
    says: tuple[str, ...]
    warmth: Callable[[], float] = field(compare=False, default=lambda: 1.0)
    is_chosen: bool = False  # Its tube stays lit.
    rise: float = 0  # When it is pointed at, in units.
    _parts: list[Placed] = field(default_factory=list, init=False, compare=False, repr=False)

    def measure(self, view: Viewport, room: Size) -> Size:
        width, height = self.body.measure(view, room)
        return (width, max(height, view.px(TOUCH)))

    def place(self, view: Viewport, rect: Rect) -> Iterator[Placed]:
        self._parts = list(self.body.place(view, rect))
        yield Placed(self, rect)

    def texts(self) -> list[str]:
        return list(self.says)

    def paint(self, brush: Brush, rect: Rect) -> None:
        canvas, lit, warmth = brush.canvas, brush.highlight, self.warmth()
        sunk = 2 * lit.press + self.rise * (2 * (1 - ease_out(warmth)) - max(lit.hover, lit.focus))
        with canvas.shifted(sunk * brush.view.scale):
            brush.remembered(warmth, partial(self._paint_face, warmth), rect)
            for node, place in self._parts:
                if isinstance(node, Picture):
                    node.paint(brush, place)
            if warmth < 1:
                canvas.end_layer()
                veil = fade(brush.skin["panel_low"], 0.8 * (1 - warmth))
                canvas.box(rect, brush.view.px(_CORNER), veil)

    def _paint_face(self, warmth: float, brush: Brush, rect: Rect) -> None:
        colour, lit = colour_of(self.bend), brush.highlight
        is_lit = next((on for until, on in _STRIKES if warmth < until), True)
        attention, px = max(lit.hover, lit.focus, self.is_chosen) * is_lit, brush.view.px
        tube = mix(_COLD_TUBE, colour, 0.5 * is_lit + 0.5 * attention)
        if attention:
            draw_glass(brush, rect, px(_CORNER), tube)
        else:
            top, bottom = mix(brush.skin["panel"], tube, 0.1), brush.skin["panel_low"]
            brush.canvas.shadow(rect, px(_CORNER), brush.skin["shadow"], px(14))
            brush.canvas.box(rect, px(_CORNER), top, bottom, border=tube, border_width=px(2))
        for node, place in self._parts:
            if isinstance(node, CharmSign):
                pool = place.scale_by(1.7).clip(rect)
                brush.canvas.pool(pool, light(colour, (0.14 + 0.14 * attention) * is_lit))
                replace(node, glow=Glow.LIT if is_lit else Glow.UNLIT).paint(brush, place)
            elif isinstance(node, Text):
                node.paint(brush, place)
        self.paint_focus(brush, rect.inflate(brush.view.px(3), brush.view.px(3)), _CORNER + 1)


def partner_note(charm: Charm, hand: Sequence[Charm]) -> str:
    partner = next(filter(charm.suits, hand), None)
    return _("Goes with your {charm}").format(charm=_(partner.name)) if partner else ""


def charm_card(
    view: Viewport,
    bend: Bend,
    cut: Cut,
    on_press: Callback,
    id_: str,
    note: str = "",
    example: Example | None = None,
) -> CharmCard:
    name, words = _(bend.name), _(bend.text)
    is_tall = cut in (Cut.TALL, Cut.CROWDED)
    align = 0.5 if is_tall else 0.0
    sentence = Text(words, BODY if is_tall else view.body, "muted", align, wrap=True)
    remark = Text(note, SMALL_BOLD, "good", align, wrap=True) if note else None
    style = HEADING if is_tall else view.bold if view.small and not example else STRONG
    title = Text(name, style, align=align, wrap=True)
    head = Row([CharmSign(bend, 36), replace(title, grow=1)], 6)
    if is_tall:
        is_crowded = cut is Cut.CROWDED
        shown = example.node((180, 116 if is_crowded else 136)) if example else None
        rows = [
            CharmSign(bend, 72 if is_crowded else 108),
            title,
            sentence,
            Spacer(),
            remark,
            shown,
        ]
        body = Box(Column(rows, 6), (14, 14))
    elif cut is Cut.SQUAT:
        told = Column([head, sentence, remark], 2)
        shown = example.node(_EXAMPLE) if example else None
        body = Box(Column([told, Spacer(), shown], 2), (10, GAP))
    elif cut is Cut.FLAT:
        body = Box(Row([Box(head, width=156), Column([sentence, remark], 0, grow=1)]), (10, 3))
    elif example:
        told = Column([head, sentence, remark], 2, grow=1)
        body = Box(Row([told, Box(example.node(_EXAMPLE), width=_EXAMPLE[0])], 6, None), (10, GAP))
    else:
        told = Column([title, sentence, remark], 0, grow=1)
        sign = CharmSign(bend, 38 if view.small else 54)
        body = Box(Row([sign, told], GAP if view.small else 14), (10, 6))
    says, rise = tuple(filter(None, (words, note))), 8 if is_tall else 0
    return CharmCard(name, on_press, id=id_, bend=bend, body=body, says=says, rise=rise, grow=1)
