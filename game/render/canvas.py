"""Batched 2D drawing in drawable pixels, with the origin at the top left.

Text and icons are drawn last, over the shapes. `flush` puts down all that has been asked for.
"""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache

import moderngl
from pygame import FRect, Rect

from game.render import fonts, icons
from game.render.atlas import Atlas, Sprite
from game.render.colour import CLEAR, WHITE, Colour
from game.render.fonts import Font
from game.render.gl import Gl, Program, Size, Target

Point = tuple[float, float]
AnyRect = Rect | FRect
Vec4 = Sequence[float]

_WHOLE_TARGET = (0.5, 0.5, 0.5, -0.5)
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
    quads: Sequence[float] = ()
    sprites: Sequence[float] = ()


class Canvas:
    def __init__(self, gl: Gl, high_quality: bool = False) -> None:
        self.gl = gl
        self.high_quality = high_quality
        self.atlas = Atlas(gl, before_reset=self.flush)
        self._destination: tuple[moderngl.Framebuffer, Size, FRect] | None = None
        self._view = (1.0, 1.0, 0.0, 0.0)
        self._clips: dict[moderngl.Framebuffer, Rect] = {}
        self._program = ""
        self._quads: list[float] = []
        self._sprites: list[float] = []

    @contextmanager
    def drawing_on(
        self, framebuffer: moderngl.Framebuffer, size: Size, area: AnyRect | None = None
    ) -> Iterator[None]:
        """Draw on a framebuffer that shows `area` of the window, or all of it."""
        previous = self._destination
        self._bind((framebuffer, size, FRect(area or (0, 0, *size))))
        try:
            yield
        finally:
            self._bind(previous)

    @contextmanager
    def shifted(self, down: float) -> Iterator[None]:
        assert self._destination
        framebuffer, size, area = self._destination
        with self.drawing_on(framebuffer, size, area.move(0, -round(down))):
            yield

    @contextmanager
    def clipped(self, rect: AnyRect) -> Iterator[None]:
        assert self._destination
        framebuffer, size, area = self._destination
        outer = self._clips.get(framebuffer) or Rect((0, 0), size)
        inside = Rect(rect.move(-area.left, -area.top))
        inside.top = size[1] - inside.bottom
        self.flush()
        before, self._clips = self._clips, {**self._clips, framebuffer: inside.clip(outer)}
        self._bind(self._destination)
        try:
            yield
        finally:
            self.flush()
            self._clips = before
            self._bind(self._destination)

    @contextmanager
    def opaque(self) -> Iterator[None]:
        """Replace pixels without blending, which is much cheaper on a software renderer."""
        self.flush()
        self.gl.context.disable(moderngl.BLEND)
        try:
            yield
        finally:
            self.flush()
            self.gl.context.enable(moderngl.BLEND)

    def program(self, name: str, constants: str = "") -> Program:
        """A program ready to draw directly, over all that was drawn so far."""
        self.flush()
        return self._aimed(name, constants)

    def quad(
        self,
        program: str,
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
        self._use(program)
        x, y, across, down = box = _box(rect)
        if parts is None:
            across, down = across + margin, down + margin
            self._quads += (*box, -across, -down, across, down, angle, *a, *b, *c, *d)
        for part in parts or ():
            crop = (part.left - x, part.top - y, part.right - x, part.bottom - y)
            self._quads += (*box, *crop, angle, *a, *b, *c, *d)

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
        self.quad("shape", rect, *colours, shape, angle=angle, margin=margin, parts=parts)

    def shadow(self, rect: AnyRect, radius: float, colour: Colour, blur: float) -> None:
        below = FRect(rect).move(0, blur * 0.28)
        covered = rect.inflate(-radius, -radius)
        self.box(below, radius + blur * 0.25, colour, softness=blur * 1.4, hidden=covered)

    def fill(self, rect: AnyRect, colour: Colour) -> None:
        """Replace a rectangle's pixels, at the least cost there is."""
        assert self._destination
        with self.clipped(rect):
            self._destination[0].clear(color=colour)

    def circle(
        self, centre: Point, radius: float, fill: Colour, bottom: Colour | None = None
    ) -> None:
        self.box(square(centre, radius), radius, fill, bottom)

    def outline(self, rect: AnyRect, radius: float, colour: Colour, width: float) -> None:
        self.box(rect, radius, CLEAR, border=colour, border_width=width)

    def ring(self, centre: Point, radius: float, colour: Colour, width: float) -> None:
        self.outline(square(centre, radius + width / 2), math.inf, colour, width)

    def stroke(self, start: Point, end: Point, colour: Colour, width: float) -> None:
        rect = FRect(0, 0, math.dist(start, end) + width, width)
        rect.center = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
        self.box(rect, width, colour, angle=math.atan2(end[1] - start[1], end[0] - start[0]))

    def pool(self, rect: AnyRect, colour: Colour) -> None:
        """An ellipse of light that fades to nothing."""
        self.quad("pool", rect, colour, CLEAR)

    def sky(
        self, rect: AnyRect, centre: Colour, rim: Colour, hidden: AnyRect | None = None
    ) -> None:
        """A scene's background."""
        assert self._destination
        x, y, across, down = _box(rect)
        bands = around(rect, hidden) if hidden else [rect]
        with self.opaque():
            sky = self.program("sky", sky_constants(centre, rim))
            sky.set(
                spread=(
                    x,
                    y - _SKY_RISE * down,
                    1 / (_SKY_REACH * across),
                    1 / (_SKY_REACH * down),
                ),
                fineness=self._destination[1][0] / self._destination[2].width,
            )
            sky.draw_instances(
                [edge for band in bands for edge in (*band.topleft, *band.bottomright)]
            )

    def picture(
        self,
        source: Target,
        rect: AnyRect,
        tint: Colour = WHITE,
        added: Colour = CLEAR,
        parts: Sequence[AnyRect] | None = None,
    ) -> None:
        self.flush()
        source.texture.use()
        self.quad(
            "copy" if (tint, added) == (WHITE, CLEAR) else "image",
            rect,
            _WHOLE_TARGET,
            tint,
            added,
            parts=parts,
        )
        self._flush_quads()

    def text_sprite(self, text: str, font: Font) -> Sprite:
        return self.atlas.sprite((text, font), lambda: fonts.rasterize(text, font))

    def text_sprites(self, texts: list[tuple[str, Font]]) -> list[Sprite]:
        """Sprites that are all in the atlas at once."""
        texture = self.atlas.texture
        sprites = [self.text_sprite(text, font) for text, font in texts]
        started_afresh = self.atlas.texture is not texture
        return [self.text_sprite(text, font) for text, font in texts] if started_afresh else sprites

    def text(self, text: str, font: Font, at: Point, colour: Colour, align: float = 0.5) -> None:
        """`at` is level with the middle of the capitals; `align` runs from 0 (left) to 1."""
        sprite = self.text_sprite(text, font)
        self._place(sprite, (at[0] + (0.5 - align) * (sprite.width - 2), at[1]), colour)

    def icon(self, name: str, size: float, centre: Point, colour: Colour) -> None:
        pixels = max(round(size), 2)
        sprite = self.atlas.sprite((name, pixels), lambda: icons.rasterize(name, pixels))
        self._place(sprite, centre, colour)

    def remembered(self, memo: Memo, look: Hashable, draw: Callable[[], None]) -> None:
        """Draw shapes and text, or repeat what was drawn the last time with this look."""
        self._use("shape")
        quads, sprites, look = self._quads, self._sprites, (look, self.atlas.texture)
        if memo.look == look:
            quads += memo.quads
            sprites += memo.sprites
            return
        first_quad, first_sprite = len(quads), len(sprites)
        draw()
        # A flush on the way starts new lists, and then there is nothing whole to remember.
        if quads is self._quads and sprites is self._sprites and self._program == "shape":
            memo.look, memo.quads, memo.sprites = look, quads[first_quad:], sprites[first_sprite:]

    def flush(self) -> None:
        self._flush_quads()
        if self._sprites:
            self.atlas.texture.use()
            self._aimed("image").draw_instances(self._sprites)
            self._sprites = []

    def release(self) -> None:
        self.atlas.release()
        self.gl.release()

    def _place(self, sprite: Sprite, centre: Point, colour: Colour) -> None:
        # On whole pixels, each texel meets one pixel and the text stays sharp.
        left, top = round(centre[0] - sprite.width / 2), round(centre[1] - sprite.height / 2)
        across, down = sprite.width / 2, sprite.height / 2
        self._sprites += (left + across, top + down, across, down, -across, -down, across, down)
        self._sprites += (0.0, *sprite.part, *colour, *CLEAR, *CLEAR)

    def _use(self, program: str) -> None:
        if program != self._program:
            self._flush_quads()
            self._program = program

    def _aimed(self, name: str, constants: str = "") -> Program:
        program = self.gl.program(name, constants)
        program.set(view=self._view)
        return program

    def _flush_quads(self) -> None:
        if self._quads:
            self._aimed(self._program).draw_instances(self._quads)
            self._quads = []

    def _bind(self, destination: tuple[moderngl.Framebuffer, Size, FRect] | None) -> None:
        self.flush()
        self._destination = destination
        if not destination:  # ModernGL binds its last framebuffer again, even once it is released.
            self.gl.context.screen.use()
        else:
            framebuffer, size, area = destination
            framebuffer.use()
            # The window's framebuffer keeps the size that it had when it was made.
            framebuffer.viewport = (0, 0, *size)
            left, bottom, width, height = self._clips.get(framebuffer, (0, 0, *size))
            framebuffer.scissor = (left, bottom, width, height)
            across, down = 2 / area.width, -2 / area.height
            self._view = (across, down, -1 - area.left * across, 1 - area.top * down)
