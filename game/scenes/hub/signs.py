"""The modes' neon signs, from data/signs.json, and the control that hangs one over its name."""

from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from pygame import FRect, Rect

from game.render import fonts
from game.render.coin import draw_star
from game.render.colour import WHITE, fade, hex_colour, light, mix
from game.render.faces import Face, Mood, face
from game.render.sign import Pose, draw_sign
from game.scenes.stage.actor import SignActor
from game.system.data import load
from game.ui.controls import Control
from game.ui.metrics import BODY, CORNER, GAP, HEADING, SMALL_BOLD, TIGHT, TINY, Viewport
from game.ui.node import Brush, Size
from game.ui.skin import load_skin

_LARGEST = 150
_METER = 96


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

    @property
    def shown(self) -> Pose | None:
        return self.pose if self.hung else None


def hanging(view: Viewport, rect: Rect) -> Rect:
    """Where a sign on the wall is, above its words."""
    words = view.px(42 * view.text_scale if view.small else 76)
    side = min(
        rect.width * 0.8,
        rect.height - words - view.px(TIGHT if view.small else 26),
        view.px(_LARGEST),
    )
    return Rect(rect.centerx - side / 2, rect.centery - (side + words) / 2, side, side)


@dataclass(kw_only=True)
class WallSign(Control):
    """On home's wall: the sign, the mode's name, and the player's headway."""

    is_steady = True

    sign: str
    pose: Pose | None  # None until it is hung.
    headway: Headway

    def measure(self, view: Viewport, room: Size) -> Size:
        return (view.px(88 if view.small else 130), view.px(80 if view.small else 150))

    def texts(self) -> list[str]:
        return [self.headway.words] if self.headway.words else []

    def paint(self, brush: Brush, rect: Rect) -> None:
        canvas, view, px, lit = brush.canvas, brush.view, brush.view.px, brush.highlight
        hung, sign, heed = hanging(view, rect), sign_named(self.sign), max(lit.hover, lit.focus)
        if heed:
            canvas.pool(hung.scale_by(1.5), light(sign.colour, 0.3 * heed))
        if self.pose:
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
        if words == self.headway.words:  # Otherwise the meter must do.
            canvas.text(words, font, (rect.centerx, y), brush.skin["muted"])
        self._paint_meter(brush, rect.centerx, y + px(12 if view.small else 21))
        self.paint_focus(brush, rect.inflate(-px(GAP), -px(TIGHT)))

    def _paint_meter(self, brush: Brush, x: float, y: float) -> None:
        if (share := self.headway.share) is None:
            return
        canvas, view, px = brush.canvas, brush.view, brush.view.px
        track = FRect(0, 0, px(_METER * (0.6 if view.small else 1)), px(3 if view.small else 4))
        track.center = (x, y)
        if self.headway.stars and not view.small:
            track.move_ip(-px(20), 0)
            canvas.text(
                str(self.headway.stars), view.font(SMALL_BOLD), (track.right + px(25), y),
                brush.skin["yellow"], align=0,
            )  # fmt: skip
            draw_star(canvas, (track.right + px(15), y), px(7), True)
        canvas.box(track, track.height / 2, fade(WHITE, 0.16))
        if share:
            colour, track.width = sign_named(self.sign).colour, max(track.width * share, px(4))
            canvas.box(track, track.height / 2, light(colour, 0.7), softness=px(6))
            canvas.box(track, track.height / 2, mix(colour, WHITE, 0.45))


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
