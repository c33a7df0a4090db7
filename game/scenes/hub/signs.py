"""The modes' neon signs, from data/signs.json, and the control that hangs one over its name."""

from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from pygame import FRect, Rect

from game.render import fonts
from game.render.coin import draw_star
from game.render.colour import BLACK, WHITE, fade, hex_colour, light, mix
from game.render.faces import Face, Mood, face
from game.render.sign import Pose, draw_sign
from game.scenes.stage.actor import SignActor
from game.system.data import load
from game.text.formats import percent_text
from game.ui.controls import Control
from game.ui.metrics import BODY, CORNER, GAP, HEADING, SMALL_BOLD, TIGHT, TINY, Viewport
from game.ui.node import Brush, Size
from game.ui.skin import load_skin

_LARGEST = 170
_METER = 88


class Headway(NamedTuple):
    """How far a player has come in a mode."""

    words: str = ""
    share: float | None = None  # Of the whole, if it has an end.
    stars: int = 0


@cache
def sign_named(name: str) -> Face:
    """A mode's own sign, or else a character's."""
    if entry := _signs().get(name):
        return Face(f"mode {name}", hex_colour(entry["inks"]["main"]), **entry)
    return face(name)


@cache
def _signs() -> dict[str, Any]:
    return load("signs.json", dict[str, Any])


class ModeSign(SignActor):
    @property
    def face(self) -> Face:
        return sign_named(self.face_id)

    @property
    def pose(self) -> Pose:
        """Only a character has eyes to blink."""
        pose = super().pose
        return pose._replace(blinking=False) if self.face_id in _signs() else pose


def hanging(view: Viewport, rect: Rect) -> Rect:
    """Where a sign on the wall is, above its words."""
    words = view.px(42 * view.text_scale if view.small else 76)
    tallest = min(rect.height - words - view.px(TIGHT if view.small else 26), view.px(_LARGEST))
    side = min(rect.width * 0.68, tallest)
    foot = rect.centery + (tallest - words) / 2  # The same along a row, whatever their widths.
    return Rect(rect.centerx - side / 2, foot - side, side, side)


@dataclass(kw_only=True)
class WallSign(Control):
    """On home's wall: the sign, the mode's name, and the player's headway."""

    is_steady = True

    sign: str
    pose: Pose
    headway: Headway

    def measure(self, view: Viewport, room: Size) -> Size:
        return (view.px(72 if view.small else 120), view.px(80 if view.small else 150))

    def texts(self) -> list[str]:
        return [self.headway.words] if self.headway.words else []

    def paint(self, brush: Brush, rect: Rect) -> None:
        canvas, view, px, lit = brush.canvas, brush.view, brush.view.px, brush.highlight
        hung, sign, heed = hanging(view, rect), sign_named(self.sign), max(lit.hover, lit.focus)
        if heed:
            canvas.pool(hung.scale_by(1.5), light(sign.colour, 0.3 * heed))
        sunk = round(view.scale * (4 * lit.press - 4 * heed))
        draw_sign(canvas, sign, hung.move(0, sunk), self.pose, f"mode {self.id}")
        style, y = (
            (SMALL_BOLD if view.small else HEADING),
            hung.bottom + px(10 if view.small else 20),
        )
        name, font = fonts.fit(self.label, view.font(style), rect.width, px(12))
        canvas.text(name, font, (rect.centerx, y), mix(WHITE, sign.colour, 0.12 + 0.3 * heed))
        y += px(16 * view.text_scale if view.small else 26)
        small = view.font(TINY if view.small else BODY)
        words, font = fonts.fit(self.headway.words, small, rect.width, px(12))
        lines: tuple[str, ...] = (words,)
        if words != self.headway.words:
            lines = fonts.wrap(self.headway.words, font, rect.width)
        for index, line in enumerate(lines if len(lines) <= 2 else ()):
            canvas.text(line, font, (rect.centerx, y + index * font.size), brush.skin["muted"])
        if self.headway.share and len(lines) != 2:  # A second line takes the meter's place.
            below = y + px(13 if view.small else 22)
            self._paint_meter(brush, rect.centerx, below, self.headway.share)
        self.paint_focus(brush, rect.inflate(-px(GAP), -px(TIGHT)))

    def _paint_meter(self, brush: Brush, x: float, y: float, share: float) -> None:
        """A tube that lights from the left, and then the stars won or else the share done."""
        canvas, view, px = brush.canvas, brush.view, brush.view.px
        colour, stars, font = sign_named(self.sign).colour, self.headway.stars, view.font(TINY)
        track = FRect(0, 0, px(_METER * (0.7 if view.small else 1)), px(5 if view.small else 8))
        track.center = (x, y)
        if not view.small:
            figure = str(stars) if stars else percent_text(round(100 * share))
            indent = px(GAP + 17 * bool(stars))
            track.x -= (indent + fonts.width(figure, font)) / 2
            ink = brush.skin["yellow" if stars else "ink"]
            canvas.text(figure, font, (track.right + indent, y), ink, align=0)
            if stars:
                draw_star(canvas, (track.right + px(GAP + 7), y), px(7), True)
        round_, glass = track.height / 2, mix(colour, BLACK, 0.4)
        canvas.box(track, round_, fade(BLACK, 0.6), border=glass, border_width=px(1))
        track.width = max(track.width * share, track.height)
        canvas.box(track, round_, light(colour, 0.9), softness=px(8))
        canvas.box(track, round_, mix(colour, WHITE, 0.7), colour)


@dataclass(kw_only=True)
class DockSign(Control):
    """In a dark strip: a small sign over its name."""

    is_steady = True

    sign: str

    def measure(self, view: Viewport, room: Size) -> Size:
        width = fonts.width(self.label, view.font(TINY)) + view.px(TIGHT)
        return (max(width, view.px(52)), view.px(52 if view.small else 72))

    def paint(self, brush: Brush, rect: Rect) -> None:
        canvas, px, lit, night = brush.canvas, brush.view.px, brush.highlight, load_skin("neon")
        font, heed = brush.view.font(TINY), max(lit.hover, lit.focus)
        canvas.box(rect, px(CORNER - TIGHT), fade(WHITE, 0.1 * heed))
        hung = Rect(rect.left, rect.top + px(TIGHT), rect.width, 0)
        hung.height = rect.height - font.line_height - px(TIGHT + 2)
        pose = Pose(Mood.CHEER if heed > 0.5 else Mood.CALM)
        sunk = hung.move(0, round(2 * lit.press * brush.view.scale))
        draw_sign(canvas, sign_named(self.sign), sunk, pose, f"dock {self.id}")
        canvas.text(self.label, font, (rect.centerx, hung.bottom + font.line_height / 2), WHITE)
        if lit.focus:
            canvas.outline(rect, px(CORNER - TIGHT), fade(night["focus"], lit.focus), px(2))
