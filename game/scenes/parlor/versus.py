"""Two signs that face each other over a counter, and the set-up card that is built around them."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.language.i18n import _
from game.render import fonts
from game.render.board import Disc, draw_disc
from game.render.canvas import square
from game.render.colour import BLACK, fade, light
from game.render.faces import Mood, face
from game.render.fonts import Font
from game.render.lettering import draw_neon
from game.render.looks import look_of
from game.render.sign import Pose, draw_night, draw_sign
from game.render.typefaces import Family
from game.rules.side import Side
from game.ui.content import Picture
from game.ui.layout import Box, Column, Row, Spacer, grid
from game.ui.metrics import CORNER, GAP, LOOSE, SMALL_BOLD, STRONG, Viewport
from game.ui.node import Brush, Node

_BRICK = (56, 22)


class Rival(NamedTuple):
    face: str
    name: str
    lit: bool = True  # An empty seat has an unlit sign.
    mood: Mood = Mood.CALM
    disc: Side | None = None  # If the sides are settled.


def versus(rivals: tuple[Rival, Rival], words: str, height: float) -> Picture:
    """The words hang between the two. Given more room, the signs grow."""
    return Picture(partial(_draw, rivals, words), (0, height), spoken="")


def _draw(rivals: tuple[Rival, Rival], words: str, brush: Brush, rect: Rect) -> None:
    canvas, px = brush.canvas, brush.view.px
    depth = 0 if rect.height < px(80) else px(26 if brush.view.small else 52)
    wall = Rect(rect.topleft, (rect.width, rect.height - depth))
    largest = Font(Family.ROUND, round(min(wall.height * 0.42, rect.width * 0.12)))
    shown, font = fonts.fit(words, largest, round(rect.width * 0.44), 12)
    middle = fonts.width(shown, font) / 2
    beside = rect.width / 2 - middle
    side = min(wall.height * 0.8, beside * 0.72)
    draw_night(canvas, rect, px(CORNER))
    with canvas.clipped(rect):
        for way, rival in zip((-1, 1), rivals, strict=True):
            x, sign = rect.centerx + way * (middle + beside / 2), face(rival.face)
            glow = light(sign.colour, 0.3 * rival.lit)
            canvas.pool(square((x, wall.centery), side * 0.95), glow)
        draw_mortar(brush, wall)
        for way, rival in zip((-1, 1), rivals, strict=True):
            x, sign = rect.centerx + way * (middle + beside / 2), face(rival.face)
            pose = Pose(rival.mood, gaze=-way, power=float(rival.lit))
            draw_sign(canvas, sign, square((x, wall.centery), side / 2), pose, f"rival {way}")
            if depth:
                place = Rect(0, wall.bottom, min(beside * 0.94, rect.width * 0.46), depth)
                place.centerx = round(x)
                canvas.pool(place, light(sign.colour, 0.22 * rival.lit))
                draw_name(brush, rival, place)
        if depth:
            canvas.line(wall.bottomleft, wall.bottomright, brush.skin["line"], px(1.5))
        draw_neon(canvas, "versus", shown, font, wall.center, brush.skin["pink"])


def draw_mortar(brush: Brush, wall: Rect) -> None:
    width, height = map(brush.view.px, _BRICK)
    joints = []
    for row, y in enumerate(range(wall.bottom, wall.top, -height)):
        joints.append(((wall.left, y), (wall.right, y)))
        across = range(wall.left + width // 4 + row % 2 * width // 2, wall.right, width)
        joints += [((x, y), (x, y - height)) for x in across]
    brush.canvas.lines(joints, fade(BLACK, 0.4), brush.view.px(2))


def draw_name(brush: Brush, rival: Rival, place: Rect) -> None:
    skin, font = brush.skin, brush.view.font(SMALL_BOLD if brush.view.small else STRONG)
    lead = font.size * 1.6 if rival.disc else 0
    name = fonts.shorten(rival.name, font, round(place.width - lead))
    left = place.centerx - (fonts.width(name, font) + lead) / 2
    if rival.disc:
        centre, radius = (left + font.size * 0.6, place.centery), font.size * 0.6
        draw_disc(
            brush.canvas, Disc(rival.disc, 0, 0), centre, radius, False, False, look_of("parlor")
        )
    ink = skin["ink"] if rival.lit else skin["muted"]
    brush.canvas.text(name, font, (left + lead, place.centery), ink, align=0)


def set_up_width(view: Viewport) -> float:
    return 620 if view.small else 960


def set_up(
    view: Viewport, rivals: tuple[Rival, Rival], options: Sequence[Node], note: Node, starts: Node
) -> Node:
    """The rivals stand beside the options if there is room, or else above them."""
    picture, gap = partial(versus, rivals, _("vs")), 6 if view.small else GAP
    if view.short:
        strip = picture(60) if view.text_scale == 1 and view.height >= 360 else None
        return Column([strip, grid(options, 2, gap), note, starts], gap)
    if view.width < 900 or view.small:
        listed = grid(options, 1 if view.narrow else 2, gap)
        return Column([picture(124 if view.small else 150), listed, note, starts], GAP)
    choices = Column([grid(options, 1, gap), Spacer(), note, starts], 12)
    return Row([Box(picture(380), grow=1), Box(choices, width=390)], LOOSE, align=None)
