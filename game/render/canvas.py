"""2D drawing in drawable pixels, with the origin at the top left.

The canvas collects strokes, and paints them when it leaves a target. Text and icons go over the
shapes, up to the end of their layer.
"""

import math
from array import array
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import cache

from pygame import FRect, Rect

from game.render import fonts, icons
from game.render.atlas import Atlas, Sprite
from game.render.colour import CLEAR, Colour
from game.render.fonts import Font
from game.render.gl import Gl, Size, Target
from game.render.repaint import Repainter
from game.render.strokes import FILL, QUAD, Pen, Place, Stroke, paint

Point = tuple[float, float]
AnyRect = Rect | FRect
Vec4 = Sequence[float]

_WHOLE_TARGET = (0.5, 0.5, 0.5, 0.5)
_SHAPE = Pen("shape")
_SKY_RISE, _SKY_REACH = 0.15, 1.55  # In half sizes of the window.


def square(centre: Point, radius: float) -> FRect:
    return FRect(centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius)


def around(outer: AnyRect, hole: AnyRect) -> list[Rect]:
    """The four bands of `outer` that `hole` leaves, on whole pixels so that they meet exactly."""
    outer = Rect(outer)
    hole = Rect(hole).clip(outer)
    return [
        Rect(outer.left, outer.top, outer.width, hole.top - outer.top),
        Rect(outer.left, hole.top, hole.left - outer.left, hole.height),
        Rect(hole.right, hole.top, outer.right - hole.right, hole.height),
        Rect(outer.left, hole.bottom, outer.width, outer.bottom - hole.bottom),
    ]


@cache
def sky_constants(centre: Colour, rim: Colour) -> str:
    return f"const vec3 CENTRE = vec3{centre[:3]}, RIM = vec3{rim[:3]};"


def _box(rect: AnyRect) -> tuple[float, float, float, float]:
    left, top, width, height = rect
    return (left + width / 2, top + height / 2, width / 2, height / 2)


class Memo:
    """What something drew, kept for `Canvas.remembered`."""

    look: Hashable = None
    strokes: Sequence[Stroke] = ()
    sprites: Sequence[Stroke] = ()


class Canvas:
    def __init__(self, gl: Gl) -> None:
        self.gl = gl
        self.high_quality = False
        self.atlas = Atlas(gl)
        self.repainter = Repainter(gl)
        self._place = Place((1, 1), (0, 0, 1, 1), (0, 0, 1, 1))
        self._strokes: list[Stroke] = []
        self._sprites: list[Stroke] = []

    @property
    def fineness(self) -> float:
        """The target's pixels for each of the window's."""
        return self._place.size[0] / self._place.area[2]

    @contextmanager
    def frame(self, size: Size) -> Iterator[Target]:
        """Draw the whole of the window's next picture."""
        target = self.gl.target("frame", size)
        with self._collecting(target, None) as strokes:
            yield target
        self.repainter.show(target, strokes)
        self.atlas.release_outgrown()

    @contextmanager
    def drawing_on(self, target: Target, area: AnyRect | None = None) -> Iterator[None]:
        """Draw on a target that shows `area` of the window, or all of it."""
        with self._collecting(target, area) as strokes:
            yield
        paint(self.gl, target, strokes)

    def shifted(self, down: float) -> AbstractContextManager[None]:
        left, top, *size = self._place.area
        return self._placed(self._place._replace(area=(left, top - round(down), *size)))

    def clipped(self, rect: AnyRect) -> AbstractContextManager[None]:
        (left, top, width, height), size = self._place.area, self._place.size
        across, down = size[0] / width, size[1] / height
        corner = ((rect.left - left) * across, (rect.top - top) * down)
        clip = Rect(corner, (rect.width * across, rect.height * down)).clip(self._place.clip)
        return self._placed(self._place._replace(clip=tuple(clip)))

    def replacing(self) -> AbstractContextManager[None]:
        """Replace pixels without blending, which is much cheaper on a software renderer."""
        return self._placed(self._place._replace(blends=False))

    def draw(self, pen: Pen, instances: Sequence[float] = ()) -> None:
        """Run a program with a vertex shader of its own, over all that was drawn so far."""
        self.end_layer()
        self._strokes.append((pen, self._place, array("f", instances).tobytes()))

    def quad(
        self,
        pen: Pen,
        rect: AnyRect,
        a: Vec4,
        b: Vec4,
        c: Vec4 = CLEAR,
        d: Vec4 = CLEAR,
        *,
        angle: float = 0.0,
        margin: float = 0.0,
        parts: Sequence[AnyRect] | None = None,
    ) -> None:
        """One instance of quad.vert. The fragment shader says what `a` to `d` mean.

        With `parts`, only those rectangles of it are drawn: a software renderer pays by the pixel.
        """
        x, y, across, down = box = _box(rect)
        if parts is None:
            crops = [(-across - margin, -down - margin, across + margin, down + margin)]
        else:
            crops = [(p.left - x, p.top - y, p.right - x, p.bottom - y) for p in parts]
        for crop in crops:
            self._strokes.append((pen, self._place, QUAD.pack(*box, *crop, angle, *a, *b, *c, *d)))

    def box(
        self,
        rect: AnyRect,
        radius: float,
        fill: Colour,
        bottom: Colour | None = None,
        *,
        border: Colour = CLEAR,
        border_width: float = 0.0,
        softness: float = 1.3,
        angle: float = 0.0,
        hidden: AnyRect | None = None,
    ) -> None:
        """`hidden` is a part that need not be drawn."""
        radius = min(radius, rect.width / 2, rect.height / 2)
        shape = (radius, border_width or -softness - 1, 1 / softness, 0.0)
        margin = softness / 2 + 1
        parts = around(rect.inflate(2 * margin + 2, 2 * margin + 2), hidden) if hidden else None
        colours = (fill, bottom or fill, border)
        self.quad(_SHAPE, rect, *colours, shape, angle=angle, margin=margin, parts=parts)

    def shadow(self, rect: AnyRect, radius: float, colour: Colour, blur: float) -> None:
        below = FRect(rect).move(0, blur * 0.28)
        covered = rect.inflate(-radius, -radius)
        self.box(below, radius + blur * 0.25, colour, softness=blur * 1.4, hidden=covered)

    def clear(self, colour: Colour = CLEAR) -> None:
        """Replace every pixel within the clip, at the least cost there is."""
        self.draw(Pen(FILL, uniforms=(("colour", colour),)))

    def circle(
        self, centre: Point, radius: float, fill: Colour, bottom: Colour | None = None
    ) -> None:
        self.box(square(centre, radius), radius, fill, bottom)

    def outline(self, rect: AnyRect, radius: float, colour: Colour, width: float) -> None:
        self.box(rect, radius, CLEAR, border=colour, border_width=width)

    def ring(self, centre: Point, radius: float, colour: Colour, width: float) -> None:
        self.outline(square(centre, radius + width / 2), math.inf, colour, width)

    def line(self, start: Point, end: Point, colour: Colour, width: float) -> None:
        rect = FRect(0, 0, math.dist(start, end) + width, width)
        rect.center = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
        self.box(rect, width, colour, angle=math.atan2(end[1] - start[1], end[0] - start[0]))

    def pool(self, rect: AnyRect, colour: Colour) -> None:
        """An ellipse of light that fades to nothing."""
        self.quad(Pen("pool"), rect, colour, CLEAR)

    def sky(
        self, rect: AnyRect, centre: Colour, rim: Colour, hidden: AnyRect | None = None
    ) -> None:
        """A scene's background."""
        x, y, across, down = _box(rect)
        spread = (x, y - _SKY_RISE * down, 1 / (_SKY_REACH * across), 1 / (_SKY_REACH * down))
        uniforms = (("spread", spread), ("fineness", self.fineness))
        bands = around(rect, hidden) if hidden else [rect]
        with self.replacing():
            self.draw(
                Pen("sky", uniforms=uniforms, constants=sky_constants(centre, rim)),
                [edge for band in bands for edge in (*band.topleft, *band.bottomright)],
            )

    def picture(
        self,
        source: Target,
        rect: AnyRect,
        opacity: float = 1.0,
        parts: Sequence[AnyRect] | None = None,
    ) -> None:
        self.end_layer()
        pen = Pen("copy", source.texture, source.version)
        if opacity < 1:
            pen = pen._replace(program="fade", uniforms=(("opacity", (opacity,) * 4),))
        self.quad(pen, rect, _WHOLE_TARGET, CLEAR, parts=parts)

    def text_sprite(self, text: str, font: Font) -> Sprite:
        return self.atlas.sprite(
            (text, font, fonts.typefaces()), lambda: fonts.rasterize(text, font)
        )

    def text_sprites(self, texts: list[tuple[str, Font]]) -> list[Sprite]:
        """Sprites that are all in the atlas at once."""
        texture = self.atlas.texture
        sprites = [self.text_sprite(text, font) for text, font in texts]
        started_afresh = self.atlas.texture is not texture
        return [self.text_sprite(text, font) for text, font in texts] if started_afresh else sprites

    def text(self, text: str, font: Font, at: Point, colour: Colour, align: float = 0.5) -> None:
        """`at` is level with the middle of the capitals; `align` runs from 0 (left) to 1."""
        sprite = self.text_sprite(text, font)
        self._stamp(sprite, (at[0] + (0.5 - align) * (sprite.width - 2), at[1]), colour)

    def icon(self, name: str, size: float, centre: Point, colour: Colour) -> None:
        pixels = max(round(size), 2)
        sprite = self.atlas.sprite((name, pixels), lambda: icons.rasterize(name, pixels))
        self._stamp(sprite, centre, colour)

    def remembered(self, memo: Memo, look: Hashable, draw: Callable[[], None]) -> None:
        """Draw shapes and text, or repeat what was drawn the last time with this look."""
        strokes, sprites = self._strokes, self._sprites
        look = (look, self._place, self.atlas.texture)
        if memo.look == look:
            strokes += memo.strokes
            sprites += memo.sprites
            return
        first_stroke, first_sprite = len(strokes), len(sprites)
        draw()
        if sprites is self._sprites:  # After a layer ends, others' text is among the strokes.
            memo.look, memo.sprites = look, sprites[first_sprite:]
            memo.strokes = strokes[first_stroke:]

    def end_layer(self) -> None:
        """Put down the text so far, under whatever comes next."""
        self._strokes += self._sprites
        self._sprites = []

    def release(self) -> None:
        self.atlas.release()
        self.gl.release()

    def _stamp(self, sprite: Sprite, centre: Point, colour: Colour) -> None:
        # On whole pixels, each texel meets one pixel and the text stays sharp.
        across, down = sprite.width / 2, sprite.height / 2
        left, top = math.ceil(centre[0] - across - 0.5), math.ceil(centre[1] - down - 0.5)
        box = (left + across, top + down, across, down)
        crop = (-across, -down, across, down)
        data = QUAD.pack(*box, *crop, 0, *sprite.part, *colour, *CLEAR, *CLEAR)
        self._sprites.append((Pen("image", self.atlas.texture), self._place, data))

    @contextmanager
    def _placed(self, place: Place) -> Iterator[None]:
        self.end_layer()
        outer, self._place = self._place, place
        yield
        self.end_layer()
        self._place = outer

    @contextmanager
    def _collecting(self, target: Target, area: AnyRect | None) -> Iterator[list[Stroke]]:
        whole, outer = (0, 0, *target.size), (self._strokes, self._sprites)
        self._strokes, self._sprites = [], []
        with self._placed(Place(target.size, tuple(area or whole), whole)):
            yield self._strokes
        self._strokes, self._sprites = outer
