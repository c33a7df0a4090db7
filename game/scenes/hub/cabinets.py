"""The two games on home's counter, each playing by itself in a frame over its name."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from pygame import FRect, Rect

from game.language.i18n import _
from game.render import fonts
from game.render.board import BoardGeometry, draw_halo, draw_tube_halo
from game.render.canvas import Canvas
from game.render.colour import WHITE, Colour, fade, hex_colour, light, mix
from game.render.lettering import draw_neon
from game.scenes.board.demo import SHOWPIECE, Demo
from game.scenes.parlor.room import ParlorScene
from game.scenes.ring.demo import RaceDemo
from game.ui.metrics import GAP, HEADING, LOOSE, STRONG, Viewport
from game.ui.node import Brush
from game.ui.screen import Screen

BLUE, VIOLET = hex_colour("#1a66ff"), hex_colour("#b14dff")
CAPTIONS = 70  # The height of the words under the games, on the counter.
_DEMO_OPENING = 15


def attention(screen: Screen, id_: str) -> float:
    highlight = screen.widgets[id_].highlight
    return max(highlight.hover, highlight.focus)


def _caption_height(view: Viewport) -> float:
    """A phone on its side has room for a game's name alone."""
    return 32 if view.short else 32 + 26 * view.text_scale if view.small else CAPTIONS


@lru_cache(maxsize=2)
def _cabinet_in(view: Viewport, left: int, top: int, width: int, height: int) -> BoardGeometry:
    """Each game stands in a frame of the board's size, over its caption."""
    room = Rect(left, top, width, height - view.px(_caption_height(view)))
    board = BoardGeometry.fit(room.inflate(-view.px(GAP), -view.px(GAP)), headroom=False)
    return replace(board, bottom=board.bottom + room.bottom - board.plate.bottom)


class Cabinets:
    def __init__(self, scene: ParlorScene) -> None:
        self._scene = scene
        self._demo = Demo(SHOWPIECE, _DEMO_OPENING, scene.stage)
        self._race = RaceDemo(scene)

    @property
    def have_ended(self) -> bool:
        return self._demo.has_ended and self._race.has_landed

    def switch_off(self) -> None:
        self._race.switch_off()

    def switch_on(self, canvas: Canvas) -> Iterator[object]:
        return self._race.switch_on(canvas, self.race_screen(), self._race_stage())

    def update(self, dt: float, winds_down: bool) -> None:
        """Before the scene's time moves on."""
        if winds_down and self._race.has_landed:
            self._race.hold(dt)
        if not (winds_down and self._demo.has_ended):
            self._demo.update(dt)

    def plate(self, game: str) -> FRect:
        return self._cabinet(self._scene.screen.rect_of(game) or Rect()).plate

    def _cabinet(self, rect: Rect) -> BoardGeometry:
        return _cabinet_in(self._scene.screen.view, *rect)

    def _draw_caption(self, brush: Brush, rect: Rect, game: str, line: str, colour: Colour) -> None:
        canvas, view, plate = brush.canvas, brush.view, self._cabinet(rect).plate
        if lit := attention(self._scene.screen, game) - 0.4 * brush.highlight.press:
            draw_halo(canvas, plate, plate.width / 20, light(colour, 1.3 * lit), plate.width / 7)
        label, style = (
            self._scene.screen.widgets[game].control.label,
            STRONG if view.small else HEADING,
        )
        label, font = fonts.fit(label, view.font(style), rect.width, view.px(12))
        x, y = rect.centerx, plate.bottom + view.px(17 if view.small else 28)
        draw_neon(canvas, game, label, font, (x, y), colour)
        if focus := brush.highlight.focus:
            frame = FRect(0, 0, fonts.width(label, font) + font.size, font.size * 1.3)
            frame.center = (x, y)
            canvas.outline(frame, view.px(12), fade(brush.skin["focus"], focus), view.px(2))
        if view.short:
            return
        font = fonts.fit(line, view.font(view.body), rect.width, view.px(12))[1]
        y += view.px(20 if view.small else 28)
        lines, narrower = (fonts.wrap(line, font, rect.width - view.px(n)) for n in (0, LOOSE))
        if len(lines) == len(narrower):  # This keeps it clear of its neighbour.
            lines = narrower
        for index, words in enumerate(lines if len(lines) <= 2 else ()):
            canvas.text(words, font, (x, y + index * font.size * 1.1), brush.skin["muted"])

    def draw_four_drop(self, brush: Brush, rect: Rect) -> None:
        line = _("Connect four, with tokens and powers")
        self._draw_caption(brush, rect, "four-drop", line, BLUE)
        self._demo.draw(brush.canvas, self._cabinet(rect), brush.skin, self._scene.look)

    def draw_race(self, brush: Brush, rect: Rect) -> None:
        self._draw_caption(brush, rect, "race", _("A number duel. Don’t hit 21"), VIOLET)
        canvas, board, night = brush.canvas, self._cabinet(rect), brush.skin["sky_rim"]
        frame, cell, screen = board.plate, board.cell, self.race_screen()
        draw_tube_halo(canvas, board, light(VIOLET, 0.85))
        tube, width = mix(VIOLET, WHITE, 0.75), max(0.07 * cell, 1.5)
        canvas.box(frame, 0.36 * cell, night, border=tube, border_width=width, hidden=screen)
        self._race.draw(canvas, screen, self._race_stage())

    def _race_stage(self) -> FRect:
        return self.plate("race").scale_by(0.9)

    def race_screen(self) -> Rect:
        board = self._cabinet(self._scene.screen.rect_of("race") or Rect())
        return Rect(board.plate.inflate(-0.36 * board.cell, -0.36 * board.cell))
