"""The home screen: both games as live miniatures under a neon sign."""

import math
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.i18n import _
from game.input.actions import Action
from game.render.arena import BLUE, ArenaPicture, draw_arena
from game.render.bloom import add_bloom
from game.render.board import BoardGeometry
from game.render.colour import fade, hex_colour, light, mix
from game.render.easing import smooth
from game.render.fonts import Family, Font, width
from game.rules.moves import Line, Move
from game.scenes.about import AboutCard
from game.scenes.board.demo import Demo
from game.scenes.scene import Scene, Stage
from game.ui.content import Picture
from game.ui.controls import Area, Button
from game.ui.layout import Box, Column, Row
from game.ui.metrics import GAP, LARGE_CORNER, LOOSE, SMALL_BOLD, TIGHT, WIDE, Viewport
from game.ui.node import Brush, Node
from game.ui.skin import Skin, load_skin

_NAME = "Neon Parlor"
_PINK = hex_colour("#ff3d9a")
_DEMO_ROUND = Line(moves=tuple(Move(int(column) - 1) for column in "4467452455615466353"))
_DEMO_OPENING = 15


class HomeScene(Scene):
    name = "home"
    default_focus = "four-drop"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._demo = Demo(_DEMO_ROUND, _DEMO_OPENING, stage)

    @property
    def skin(self) -> Skin:
        return load_skin("neon")

    @property
    def moving(self) -> bool:
        return not self.stage.settings.reduced_motion

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.moving:
            self._demo.update(dt)

    def build(self, view: Viewport) -> Node:
        games = [
            Area(label, partial(self.stage.open, key), id=key, grow=1, draw=draw)
            for key, label, draw in (
                ("four-drop", _("Four Drop"), self._draw_four_drop),
                ("race", _("Race to 21"), self._draw_race),
            )
        ]
        gap = 12 if view.small else LOOSE + GAP
        upright = view.height > view.width
        shelf = (Column if upright else Row)(games, gap, align=None, grow=1)
        sign = Picture(self._draw_sign, (0, 56 if view.small else 104), says=(_NAME,))
        margin = WIDE if view.small else max((view.width - 1000) / 2, 2 * LOOSE)
        spare = max(view.height - 800, 0) / 2 if not upright else 0
        tool = partial(Button, style=SMALL_BOLD, pad=12)
        settings = tool(_("Settings"), self._open_settings, id="settings", icon="gear")
        tools = [
            replace(settings, action=Action.MENU),
            tool(_("About"), self.opens(AboutCard), id="about", icon="info"),
            tool(_("Quit"), self.stage.quit, id="quit", icon="power"),
        ]
        if view.short:
            icons = Row([replace(button, icon_only=True) for button in tools], TIGHT)
            return Box(Column([Row([replace(sign, grow=1), icons]), shelf], TIGHT), (WIDE, GAP))
        page = Column([sign, shelf, Row(tools)], GAP if view.small else WIDE)
        return Box(page, (margin, spare + (GAP if view.small else WIDE)))

    def _open_settings(self) -> None:
        from game.scenes.settings import SettingsCard  # Not needed for the first frame.

        self.stage.push(SettingsCard(self.stage))

    def _draw_sign(self, brush: Brush, rect: Rect) -> None:
        canvas, font = brush.canvas, Font(Family.ROUND, round(rect.height * 0.66))
        first, second = _NAME.split()
        left = rect.centerx - width(_NAME, font) / 2
        words = ((first, _PINK, left, 0.0), (second, BLUE, left + width(_NAME, font), 1.0))

        def draw(whiten: float) -> None:
            for word, colour, x, align in words:
                ink = mix(colour, self.skin["ink"], whiten)
                canvas.text(word, font, (x, rect.centery), ink, align)

        area = Rect(left, rect.top, width(_NAME, font), rect.height)
        area = area.inflate(font.size * 1.5, font.size)
        add_bloom(canvas, "sign", area, font.size / 26, partial(draw, 0.05), 0.75, (font, *area))
        draw(0.86)

    def _draw_cabinet(self, brush: Brush, rect: Rect, skin: Skin, name: str, line: str) -> Rect:
        """Draw a game's frame and caption, and return the room left for its miniature."""
        canvas, view, highlight = brush.canvas, brush.view, brush.highlight
        lit, corner = max(highlight.hover, highlight.focus), view.px(LARGE_CORNER)
        rect = rect.move(0, round(view.scale * (4 * highlight.press - 3 * lit)))
        if lit:
            canvas.box(rect, corner, light(BLUE, 0.9 * lit), softness=view.px(26))
        border = mix(fade(BLUE, 0.7), self.skin["focus"], lit)
        sky, rim = skin["sky"], skin["sky_rim"]
        top, bottom = (rim, sky) if skin is self.skin else (sky, rim)
        canvas.box(rect, corner, top, bottom, border=border, border_width=view.px(1.5 + 1.5 * lit))
        heading, small = view.font(view.title), view.font(view.body)
        pad = view.px(10 if view.small else LOOSE)
        y = rect.bottom - pad - small.line_height / 2
        canvas.text(line, small, (rect.centerx, y), skin["muted"])
        y -= (small.line_height + heading.size * 1.1) / 2
        canvas.text(name, heading, (rect.centerx, y), skin["ink"])
        height = y - heading.size * 0.9 - rect.top - pad
        return Rect(rect.left + pad, rect.top + pad, rect.width - 2 * pad, height)

    def _draw_four_drop(self, brush: Brush, rect: Rect) -> None:
        skin, line = super().skin, _("Connect four, with tokens and powers")
        room = self._draw_cabinet(brush, rect, skin, _("Four Drop"), line)
        self._demo.draw(brush.canvas, BoardGeometry.fit(room.scale_by(0.94), headroom=False), skin)

    def _draw_race(self, brush: Brush, rect: Rect) -> None:
        line = _("A number duel. Don’t hit 21")
        room = self._draw_cabinet(brush, rect, self.skin, _("Race to 21"), line)
        beat, phase = divmod(self.sway_time / 1.3 + 3.5, 1)
        lit = (beat % 10 + smooth(phase * 3)) * 2
        since_move = phase * 1.3 if self.moving else math.inf
        picture = ArenaPicture(self.sway_time, lit, since_move=since_move)
        inset = brush.view.px(WIDE)
        draw_arena(brush.canvas, picture, room, rect.inflate(-inset, -inset))
