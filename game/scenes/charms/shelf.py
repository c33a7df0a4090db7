"""The Collection's charms: every sign on its shelf, lit if it is open."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect, Rect

from game.language.i18n import _
from game.modes.after_hours.unlocks import deeds
from game.render import fonts
from game.render.canvas import centred, square
from game.render.charm_signs import Glow, colour_of, draw_picture
from game.render.colour import BLACK, WHITE, fade, hex_colour, light
from game.render.room import Light, light_from
from game.rules.fourdrop.charms import Charm, charms
from game.scenes.charms.inspect import InspectCard, progress_text
from game.scenes.charms.sign import draw_meter, draw_padlock
from game.scenes.parlor.chrome import header
from game.scenes.parlor.room import ParlorScene
from game.scenes.stage.scene import Stage
from game.store.account import Account
from game.text import speech
from game.ui.content import Picture, Text
from game.ui.controls import Control
from game.ui.layout import Box, Column, Layers, Row, Spacer
from game.ui.metrics import BOLD, GAP, SMALL_BOLD, TIGHT, TINY, WIDE, Viewport
from game.ui.node import Brush, Node, Size, Telling
from game.ui.pager import Pager

_VIOLET = hex_colour("#a56bff")
_PLANK, _PLANK_EDGE = hex_colour("#3a2f63"), hex_colour("#171233")
_MOST_ACROSS, _MOST_SHELVES, _MOST_LIGHTS = 12, 5, 7


def _label_height(view: Viewport) -> int:
    return 2 * view.font(TINY).size + view.px(12)


@dataclass(kw_only=True)
class _Ornament(Control):
    """A sign that stands on a shelf, with its name below the edge."""

    is_steady = True

    charm: Charm
    share: float | None  # Of the deed that opens it, while it is locked.

    def measure(self, view: Viewport, room: Size) -> Size:
        return (view.px(60), view.px(48) + _label_height(view))

    def paint(self, brush: Brush, rect: Rect) -> None:
        canvas, view, px, lit = brush.canvas, brush.view, brush.view.px, brush.highlight
        edge, heed = rect.bottom - _label_height(view), max(lit.hover, lit.focus)
        side = min(rect.width * 0.74, edge - rect.top - px(16))
        lift = px(9) + round(view.scale * (4 * heed - 4 * lit.press))
        hung = square((rect.centerx, edge - lift - side / 2), side / 2)
        is_open = self.share is None
        colour = colour_of(self.charm) if is_open else fade(WHITE, 0.3)
        canvas.pool(hung.scale_by(1.55), light(colour, 0.16 + 0.3 * heed))
        canvas.pool(centred((rect.centerx, edge), 1.3 * side, px(9)), light(colour, 0.9))
        draw_picture(canvas, self.charm, hung, Glow.LIT if is_open else Glow.UNLIT)
        if self.share is not None:
            draw_meter(brush, centred((rect.centerx, edge), side, px(6)), self.share)
            draw_padlock(brush, (hung.right, hung.bottom - px(8)))
        self._paint_name(brush, rect, edge + px(9), "ink" if is_open else "muted")
        self.paint_focus(brush, FRect(rect).inflate(-px(GAP), -px(TIGHT)))

    def _paint_name(self, brush: Brush, rect: Rect, top: int, colour: str) -> None:
        font, room = brush.view.font(TINY), rect.width - brush.view.px(TIGHT)
        first, *rest = re.split(" |(?<=-)", self.label, maxsplit=1)
        lines = [self.label] if fonts.width(self.label, font) <= room else [first, *rest]
        for index, line in enumerate(lines):
            shown, fitted = fonts.fit(line, font, room, brush.view.px(12))
            y = top + (index + 0.5) * font.size
            brush.canvas.text(shown, fitted, (rect.centerx, y), brush.skin[colour])


def _draw_plank(brush: Brush, rect: Rect) -> None:
    px = brush.view.px
    plank = centred((rect.centerx, rect.bottom - _label_height(brush.view)), rect.width, px(7))
    brush.canvas.box(
        plank.inflate(0, px(22)).move(0, px(14)), px(8), fade(BLACK, 0.5), softness=px(16)
    )
    brush.canvas.box(plank, px(3), _PLANK, _PLANK_EDGE)


class CharmShelfScene(ParlorScene):
    name = "charms"

    def __init__(self, stage: Stage, account: Account) -> None:
        super().__init__(stage)
        self._account, self._unlocks, self._pager = account, account.runs.unlocks(), Pager()
        locked = (deed for charm, deed in deeds().items() if not self._unlocks.is_open(charm))
        self._progress = {deed.charm: self._unlocks.progress(deed) for deed in locked}
        self.default_focus = "charm 0"

    def lights(self) -> list[Light]:
        """The wall has room for few lights, so a few signs stand for their neighbours."""
        placed = self.screen.placed
        lit = [(n, rect) for n, rect in placed if isinstance(n, _Ornament) and n.share is None]
        few = lit[:: len(lit) // _MOST_LIGHTS + 1]
        title = light_from(self.screen.rect_of("title") or Rect(0, 0, 9, 9), _VIOLET, 0.4, 1.0)
        return [title, *(light_from(rect, colour_of(n.charm), 0.2, 1.3) for n, rect in few)]

    def counter_top(self) -> float:
        return (self.screen.rect_of("counter") or Rect(0, 0, 9, 9)).top

    def build(self, view: Viewport) -> Node:
        everything = list(charms().values())
        cell, chrome = ((86, 100), 120) if view.small else ((100, 150), 210)
        across = min(int((view.width - 2 * GAP) // cell[0]), _MOST_ACROSS)
        down = max(min(int((view.height - chrome) // cell[1]), _MOST_SHELVES), 1)
        down = min(down, -(-len(everything) // across))
        shown = self._pager.shown(len(everything), across * down)
        signs = [self._ornament(index, everything[index]) for index in shown]
        shelves = [_shelf(signs[row * across :][:across], across) for row in range(down)]
        pad = (0, 0 if view.small else WIDE)
        wall = Row(
            [Box(Column(shelves, 0 if view.small else WIDE), pad, across * cell[0] * 1.25)],
            align=None,
            grow=1,
        )
        head = header(view, _("Charms"), self.stage.pop, self._account.profile.tokens, _VIOLET)
        counter = Layers([Picture(id="counter"), self._counter(view)])
        return Box(Column([head, wall, counter], TIGHT), (GAP, 6) if view.small else (WIDE, 12))

    def _ornament(self, index: int, charm: Charm) -> Node:
        deed, done = deeds().get(charm.id), self._progress.get(charm.id)
        return _Ornament(
            _(charm.name),
            self.opens(InspectCard, charm, unlocks=self._unlocks),
            id=f"charm {index}",
            states=(speech.locked(), self._about(charm)) if done is not None else (),
            charm=charm,
            share=done / deed.count if deed and done is not None else None,
            grow=1,
        )

    def _about(self, charm: Charm) -> str:
        """How it is opened, or once it is open what it does."""
        if charm.id not in self._progress:
            return _(charm.text)
        deed = deeds()[charm.id]
        done = progress_text(self._progress[charm.id], deed.count)
        return f"{_(deed.text)} ({done})" if deed.count > 1 else _(deed.text)

    def _counter(self, view: Viewport) -> Node:
        whole = len(charms())
        words = _("{open} of {count} open").format(open=whole - len(self._progress), count=whole)
        count = Text(words, SMALL_BOLD if view.small else BOLD, "muted")
        if view.small:
            return Box(Row([count, Spacer(), self._pager.controls()]), (GAP, TIGHT), min_height=52)
        heeded = self.screen.pointed if self.stage.device.points else self.screen.focus
        control = widget.control if (widget := self.screen.widgets.get(heeded or "")) else None
        charm = control.charm if isinstance(control, _Ornament) else None
        words = f"{_(charm.name)} · {self._about(charm)}" if charm else ""
        colour = "yellow" if charm and charm.id in self._progress else "ink"
        about = Text(words, BOLD, colour, wrap=True, lines=2, grow=1)
        about.telling = Telling.NEVER
        return Box(Row([about, count, self._pager.controls()], WIDE), (WIDE, GAP), min_height=64)


def _shelf(signs: Sequence[Node], across: int) -> Node:
    row = Row([*signs, *(Spacer() for _ in range(across - len(signs)))], 0, align=None)
    return Layers([Picture(_draw_plank), row], grow=1)
