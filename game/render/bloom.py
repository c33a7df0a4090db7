"""The blur chain: bloom for emissive parts, and the soft backdrop behind cards."""

import itertools
from collections.abc import Callable, Hashable, Sequence

from pygame import FRect

from game.render.canvas import AnyRect, Canvas
from game.render.colour import WHITE, Colour, light
from game.render.gl import Size, Target

_BLOOM_LEVELS = 4
_WIDE_GLOW_SHARE = 0.85
_FEATHER = 4


def _chain(canvas: Canvas, name: str, size: Size, levels: int) -> list[Target]:
    sizes = ((max(size[0] >> level, 1), max(size[1] >> level, 1)) for level in range(levels))
    return [canvas.gl.target(f"{name} {level}", size) for level, size in enumerate(sizes)]


def _blur(
    canvas: Canvas, source: Target, onto: Target, tint: Colour = WHITE, feather: float = 0
) -> None:
    """`feather` fades that many texels at the border, where a glow would end in a hard edge."""
    with canvas.drawing_on(onto.framebuffer, onto.size):
        source.texture.use()
        reach = 1.0 if onto.size < source.size else 0.75
        offset = (
            reach / source.size[0],
            reach / source.size[1],
            *(2 * feather / side for side in onto.size),
        )
        canvas.quad("blur", FRect(0, 0, *onto.size), offset, tint)


def add_bloom(
    canvas: Canvas,
    name: str,
    area: AnyRect,
    texel: float,
    draw_emissive: Callable[[], None],
    strength: float = 1.0,
    content: Hashable = None,
    parts: Sequence[AnyRect] | None = None,
) -> None:
    """Blur what `draw_emissive` draws inside `area`, and add it to the frame.

    The glow spreads over about 16 `texel` pixels. High quality starts the chain at twice the
    resolution. A `content` that is not None and has not changed reuses the last glow.
    `parts` are the only places that the glow can reach, if they are known.
    """
    finer = int(canvas.high_quality)
    texel = max(texel / (1 + finer), 1.0)
    size = (max(round(area.width / texel), 1), max(round(area.height / texel), 1))
    emitted, *chain = _chain(canvas, name, size, _BLOOM_LEVELS + finer)
    glow = chain[0]
    if content is None or glow.content != content:
        glow.content = content
        with canvas.drawing_on(emitted.framebuffer, size, area):
            emitted.framebuffer.clear()
            draw_emissive()
        with canvas.opaque():
            for larger, smaller in itertools.pairwise([emitted, *chain]):
                _blur(canvas, larger, smaller)
        for smaller, larger in itertools.pairwise(reversed(chain)):
            _blur(canvas, smaller, larger, light(WHITE, _WIDE_GLOW_SHARE), _FEATHER)
    canvas.picture(glow, area, light(WHITE, strength * (0.78 if finer else 1.0)), parts=parts)


def blurred(canvas: Canvas, source: Target, scale: float) -> Target:
    """A small, soft copy of a whole frame. `scale` is the interface's, in pixels per unit."""
    size = (round(source.size[0] / scale / 4), round(source.size[1] / scale / 4))
    chain = _chain(canvas, "backdrop", size, 2)
    with canvas.opaque():
        for before, after in itertools.pairwise([source, *chain, *reversed(chain[:-1])]):
            _blur(canvas, before, after)
    return chain[0]
