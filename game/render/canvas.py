"""2D drawing in drawable pixels, with the origin at the top left.

The canvas collects strokes, and paints them when it leaves a target. Text and icons go over the
shapes, up to the end of their layer.
"""

import math
from array import array
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import cache, partial, wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

from pygame import FRect, Rect, Surface, Vector2

from game.render import fonts, icons
from game.render.atlas import Atlas, Sprite
from game.render.colour import CLEAR, Colour
from game.render.fonts import Font
from game.render.gl import Gl, Size, Target
from game.render.pacing import OutOfTimeError, Pacer
from game.render.repaint import Repainter
from game.render.strokes import FILL, PASTE, QUAD, SOURCE, Pen, Region, Stroke, paint
from game.render.typefaces import Typefaces

Point = tuple[float, float] | Vector2
AnyRect = Rect | FRect
Vec4 = Sequence[float]
P = ParamSpec("P")
T = TypeVar("T")

WHOLE_TARGET = (0.5, 0.5, 0.5, 0.5)
_SHAPE, _POOL = Pen("shape"), Pen("pool")
_EDGE = 1.3  # The softness of a sharp edge, in pixels.
# Stands for the text that waited for the end of its layer when a recording began.
_EARLIER_TEXT: Stroke = (Pen("earlier text"), Region((0, 0), (), ()), b"")
_SKY_RISE, _SKY_REACH = 0.15, 1.55  # In half sizes of the window.


def square(centre: Point, radius: float) -> FRect:
    return FRect(centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius)


def centred(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def on_circle(centre: Point, radius: float, turns: float) -> Point:
    """Clockwise, from the right."""
    return Vector2(radius, 0).rotate(360 * turns) + centre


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


def centre_and_halves(rect: AnyRect) -> tuple[float, float, float, float]:
    left, top, width, height = rect
    return (left + width / 2, top + height / 2, width / 2, height / 2)


def remembered(
    draw: Callable[Concatenate["Canvas", P], None],
) -> Callable[Concatenate["Canvas", P], None]:
    """For a drawing that its arguments decide. They must be hashable."""

    @wraps(draw)
    def recall(canvas: "Canvas", /, *args: P.args, **named: P.kwargs) -> None:
        canvas.remembered((draw, args, *named.items()), partial(draw, canvas, *args, **named))

    return recall


class _Recording(NamedTuple):
    strokes: list[Stroke]
    above: list[Stroke] | None  # If it ended a layer, what came after others' text.
    sprites: list[Stroke]
    sources: list[tuple[Target, int]]  # The pictures that it shows, and their versions.


class Canvas:
    def __init__(self, gl: Gl) -> None:
        self.gl = gl
        self.high_quality = False
        self.atlas = Atlas(gl)
        self._typefaces: Typefaces | None = None  # Those of the text in the atlas.
        self.repainter = Repainter(gl)
        self.pacer = Pacer()
        self._depth = 0  # Of the targets that are being drawn on, one for another.
        self._place = Region((1, 1), (0, 0, 1, 1), (0, 0, 1, 1))
        self._strokes: list[Stroke] = []
        self._sprites: list[Stroke] = []
        self._sources: list[tuple[Target, int]] = []
        # Listing strokes costs more than painting them, so what a frame works out is kept.
        self._last_frame: dict[Hashable, Any] = {}
        self._this_frame: dict[Hashable, Any] = {}

    @property
    def fineness(self) -> float:
        """The target's pixels for each of the window's."""
        return self._place.size[0] / self._place.area[2]

    @contextmanager
    def frame(self, size: Size) -> Iterator[Target]:
        """Draw the whole of the window's next picture."""
        target = self.gl.target("frame", size)
        self._last_frame, self._this_frame = self._this_frame if target.content else {}, {}
        self.pacer.begin_frame()
        with self._collecting(target, None) as strokes:
            yield target
        self.pacer.end()
        self.repainter.show(target, strokes)
        self.atlas.release_outgrown()

    def rehearse(self, size: Size, draw: Callable[[], None]) -> bool:
        """Make the text, pictures and shaders that a frame needs, and leave its painting for later.

        Says whether there was time for them all.
        """
        self.pacer.begin_rehearsal()
        with self._collecting(frame := self.gl.target("frame", size), None) as strokes:
            try:
                draw()
                self._compile(frame, strokes + self._sprites)
            except OutOfTimeError:
                return False
            finally:
                self.pacer.end()
        return True

    def before_making(self) -> None:
        """A rehearsal may end here, but not in the middle of another picture."""
        if self._depth == 1:
            self.pacer.before_making()

    def puts_off(self) -> bool:
        """Whether a picture that is out of date must do for this frame. Another will follow."""
        return self._depth == 1 and self.pacer.puts_off()

    @contextmanager
    def drawing_on(self, target: Target, area: AnyRect | None = None) -> Iterator[None]:
        """Draw on a target that shows `area` of the window, or all of it."""
        with self._collecting(target, area) as strokes:
            yield
        paint(self.gl, target, strokes)

    def cover(
        self, target: Target, pen: Pen, a: Vec4, b: Vec4, c: Vec4 = CLEAR, *, blends: bool
    ) -> None:
        """Paint one quad over all of another target, at once."""
        whole, (across, down) = (0, 0, *target.size), (target.size[0] / 2, target.size[1] / 2)
        data = QUAD.pack(
            across, down, across, down, -across, -down, across, down, 0, *a, *b, *c, *CLEAR
        )
        paint(self.gl, target, [(pen, Region(target.size, whole, whole, blends), data)])

    def shifted(self, down: float) -> AbstractContextManager[None]:
        left, top, *size = self._place.area
        return self._placed(self._place._replace(area=(left, top - round(down), *size)))

    def clipped(self, rect: AnyRect) -> AbstractContextManager[None]:
        return self._placed(self._within(rect))

    def replacing(self) -> AbstractContextManager[None]:
        """Replace pixels without blending, which is much cheaper on a software renderer."""
        return self._placed(Region(*self._place[:3], blends=False))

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
        left, top, width, height = rect
        across, down = width / 2, height / 2
        x, y = left + across, top + down
        if parts is None:
            crops = [(-across - margin, -down - margin, across + margin, down + margin)]
        else:
            crops = [(p.left - x, p.top - y, p.right - x, p.bottom - y) for p in parts]
        for crop in crops:
            data = QUAD.pack(x, y, across, down, *crop, angle, *a, *b, *c, *d)
            self._strokes.append((pen, self._place, data))

    def box(
        self,
        rect: AnyRect,
        radius: float,
        fill: Colour,
        bottom: Colour | None = None,
        *,
        border: Colour = CLEAR,
        border_width: float = 0.0,
        softness: float = _EDGE,
        angle: float = 0.0,
        hidden: AnyRect | None = None,
    ) -> None:
        """`hidden` is a part that need not be drawn."""
        left, top, width, height = rect
        across, down, margin = width / 2, height / 2, softness / 2 + 1
        shape = (min(radius, across, down), border_width or -softness - 1, 1 / softness, 0.0)
        if hidden:
            parts = around(rect.inflate(2 * margin + 2, 2 * margin + 2), hidden)
            self.quad(_SHAPE, rect, fill, bottom or fill, border, shape, angle=angle, parts=parts)
            return
        # Most strokes are these, so they take the shortest way.
        x, y, wide, high = left + across, top + down, across + margin, down + margin
        data = QUAD.pack(
            x, y, across, down, -wide, -high, wide, high, angle,
            *fill, *(bottom or fill), *border, *shape,
        )  # fmt: skip
        self._strokes.append((_SHAPE, self._place, data))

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
        self.lines([(start, end)], colour, width)

    def lines(self, ends: Iterable[Sequence[Point]], colour: Colour, width: float) -> None:
        """They are one stroke, so a change in any of several repaints the whole clip."""
        down, margin, data = width / 2, _EDGE / 2 + 1, []
        look = (*colour, *colour, *CLEAR, down, -_EDGE - 1, 1 / _EDGE, 0.0)
        for (x0, y0), (x1, y1) in ends:
            across, angle = math.hypot(x1 - x0, y1 - y0) / 2 + down, math.atan2(y1 - y0, x1 - x0)
            crop = (-across - margin, -down - margin, across + margin, down + margin)
            data.append(QUAD.pack((x0 + x1) / 2, (y0 + y1) / 2, across, down, *crop, angle, *look))
        self._strokes.append((_SHAPE, self._place, b"".join(data)))

    def pool(self, rect: AnyRect, colour: Colour, angle: float = 0.0) -> None:
        """An ellipse of light that fades to nothing."""
        self.quad(_POOL, rect, colour, CLEAR, angle=angle)

    def sky(
        self, rect: AnyRect, centre: Colour, rim: Colour, hidden: AnyRect | None = None
    ) -> None:
        """A scene's background."""
        x, y, across, down = centre_and_halves(rect)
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
        self._sources.append((source, source.version))
        pen = Pen("copy", source.texture, source.version)
        if opacity < 1:
            pen = pen._replace(program="fade", uniforms=(("opacity", (opacity,) * 4),))
        self.quad(pen, rect, WHOLE_TARGET, CLEAR, parts=parts)

    def paste(self, source: Target, rect: Rect, hidden: Rect | None = None) -> None:
        """An opaque picture. At its own size Mesa copies it many times as fast as it draws it."""
        parts = around(rect, hidden) if hidden else [rect]
        if self.fineness != 1 or rect.size != source.size:
            with self.replacing():
                self.picture(source, rect, parts=parts)
            return
        self.end_layer()
        self._sources.append((source, source.version))
        pen = Pen(PASTE, source.texture, source.version)
        left, top = round(rect.left - self._place.area[0]), round(rect.top - self._place.area[1])
        data = SOURCE.pack(source.framebuffer.glo, left, top)
        self._strokes += [(pen, self._within(part), data) for part in parts]

    def text_sprite(self, text: str, font: Font) -> Sprite:
        def rasterize() -> Surface:
            self.before_making()
            return fonts.rasterize(text, font)

        if self._typefaces not in (None, fonts.typefaces()):  # The language has changed.
            self.atlas.start_afresh()
        self._typefaces = fonts.typefaces()
        return self.atlas.sprite((text, font), rasterize)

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

    def worked_out(self, look: Hashable, make: Callable[[], T], afresh: bool = False) -> T:
        """What `make` gives, or gave to the last frame for this look, which must decide it."""
        key = (look, self._place, self.atlas.texture, self.high_quality, fonts.typefaces())
        kept: T | None = None if afresh else self._last_frame.get(key)
        debts = self.pacer.debts
        self._this_frame[key] = kept = make() if kept is None else kept
        if self.pacer.debts != debts:  # It holds a picture that is out of date.
            del self._this_frame[key]
        return kept

    def remembered(self, look: Hashable, draw: Callable[[], None]) -> None:
        """Draw, or repeat what the last frame drew with this look."""
        drawing = self.worked_out(look, record := partial(self._record, draw))
        if any(source.version != version for source, version in drawing.sources):
            drawing = self.worked_out(look, record, afresh=True)
        for source, _ in drawing.sources:
            source.in_use = True
        self._strokes += drawing.strokes
        if drawing.above is not None:
            self.end_layer()
            self._strokes += drawing.above
        self._sprites += drawing.sprites
        self._sources += drawing.sources

    def end_layer(self) -> None:
        """Put down the text so far, under whatever comes next."""
        self._strokes += self._sprites
        self._sprites = []

    def release(self) -> None:
        self.atlas.release()
        self.gl.release()

    def _compile(self, frame: Target, strokes: list[Stroke]) -> None:
        """Mesa finishes a shader only when it is first drawn with, so each paints one pixel."""
        for stroke in strokes:
            pen = stroke[0]
            has_shader = pen.program not in (FILL, PASTE)
            if has_shader and not self.gl.has_program(pen.program, pen.constants):
                self.before_making()
                frame.content = None
                paint(self.gl, frame, [stroke], Rect(stroke[1].clip[:2], (1, 1)))

    def _within(self, rect: AnyRect) -> Region:
        size, area, clip, blends = self._place
        across, down = size[0] / area[2], size[1] / area[3]
        corner = ((rect.left - area[0]) * across, (rect.top - area[1]) * down)
        part = Rect(corner, (rect.width * across, rect.height * down)).clip(clip)
        return Region(size, area, tuple(part), blends)

    def _record(self, draw: Callable[[], None]) -> _Recording:
        outer = (self._strokes, self._sprites, self._sources)
        self._strokes, self._sprites, self._sources = [], [_EARLIER_TEXT], []
        draw()
        strokes, sprites, sources = self._strokes, self._sprites, self._sources
        self._strokes, self._sprites, self._sources = outer
        if _EARLIER_TEXT in sprites[:1]:
            return _Recording(strokes, None, sprites[1:], sources)
        end = strokes.index(_EARLIER_TEXT)
        return _Recording(strokes[:end], strokes[end + 1 :], sprites, sources)

    def _stamp(self, sprite: Sprite, centre: Point, colour: Colour) -> None:
        # On whole pixels, each texel meets one pixel and the text stays sharp.
        across, down = sprite.width / 2, sprite.height / 2
        left, top = math.ceil(centre[0] - across - 0.5), math.ceil(centre[1] - down - 0.5)
        box = (left + across, top + down, across, down)
        crop = (-across, -down, across, down)
        data = QUAD.pack(*box, *crop, 0, *sprite.part, *colour, *CLEAR, *CLEAR)
        self._sprites.append((Pen("image", self.atlas.texture), self._place, data))

    @contextmanager
    def _placed(self, place: Region) -> Iterator[None]:
        self.end_layer()
        outer, self._place = self._place, place
        yield
        self.end_layer()
        self._place = outer

    @contextmanager
    def _collecting(self, target: Target, area: AnyRect | None) -> Iterator[list[Stroke]]:
        whole = (0, 0, *target.size)
        outer = (self._place, self._strokes, self._sprites, self._sources)
        self._place = Region(target.size, tuple(area or whole), whole)
        self._strokes, self._sprites, self._sources = [], [], []
        self._depth += 1
        yield self._strokes
        self._depth -= 1
        self.end_layer()
        self._place, self._strokes, self._sprites, self._sources = outer
