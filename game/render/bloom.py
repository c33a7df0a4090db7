"""The blur chain: bloom for emissive parts, and the soft backdrop behind cards."""

import itertools
from collections.abc import Callable, Hashable, Sequence

from game.render.canvas import WHOLE_TARGET, AnyRect, Canvas
from game.render.colour import CLEAR, WHITE, Colour, light
from game.render.gl import Size, Target
from game.render.strokes import Pen

_BLOOM_LEVELS = 4
_WIDE_GLOW_SHARE = 0.85
_FEATHER = 4  # Texels.


def _chain(canvas: Canvas, name: str, size: Size, levels: int) -> list[Target]:
    sizes = ((max(size[0] >> level, 1), max(size[1] >> level, 1)) for level in range(levels))
    return [canvas.gl.target(f"{name} {level}", size) for level, size in enumerate(sizes)]


def _blur(
    canvas: Canvas,
    source: Target,
    onto: Target,
    tint: Colour = WHITE,
    haze: Colour = CLEAR,
    adds: bool = False,
) -> None:
    """What `adds` to a target fades out at the border, where a glow would end in a hard edge."""
    reach = 1.0 if onto.size < source.size else 0.75
    taps = (reach / source.size[0], reach / source.size[1])
    feather = [side / (2 * _FEATHER) if adds else side * 2 for side in onto.size]
    canvas.cover(onto, Pen("blur", source.texture), (*taps, *feather), tint, haze, blends=adds)


def bloom(
    canvas: Canvas,
    name: str,
    area: AnyRect,
    texel: float,
    draw_emissive: Callable[[], None],
    strength: float,
    content: Hashable,
) -> Target:
    """The glow of what `draw_emissive` draws inside `area`.

    It spreads over about 16 `texel` pixels. High quality starts the chain at twice the
    resolution. A `content` that has not changed reuses the last glow.
    """
    finer = int(canvas.high_quality)
    emitted, *chain = _chain(canvas, name, _texels(canvas, area, texel), _BLOOM_LEVELS + finer)
    glow = chain[0]
    if glow.content != content:
        canvas.before_making()
        glow.content = content
        with canvas.drawing_on(emitted, area):
            canvas.clear()
            draw_emissive()
        _blur(canvas, emitted, glow, light(WHITE, strength * (0.78 if finer else 1.0)))
        for larger, smaller in itertools.pairwise(chain):
            canvas.cover(smaller, Pen("copy", larger.texture), WHOLE_TARGET, CLEAR, blends=False)
        for smaller, larger in itertools.pairwise(reversed(chain)):
            _blur(canvas, smaller, larger, light(WHITE, _WIDE_GLOW_SHARE), adds=True)
    return glow


def _texels(canvas: Canvas, area: AnyRect, texel: float) -> Size:
    texel = max(texel / (1 + canvas.high_quality), 1.0)
    return (max(round(area.width / texel), 1), max(round(area.height / texel), 1))


def add_bloom(
    canvas: Canvas,
    name: str,
    area: AnyRect,
    texel: float,
    draw_emissive: Callable[[], None],
    strength: float,
    content: Hashable,
    parts: Sequence[AnyRect] | None = None,
    smooth: bool = False,
) -> None:
    """Add the `bloom` to the frame.

    `parts` are the only places that the glow can reach, if they are known.
    `smooth` hides the texels of a glow that is much enlarged.
    """
    glow = bloom(canvas, name, area, texel, draw_emissive, strength, content)
    if smooth:
        width, height = _texels(canvas, area, texel)
        enlarged = canvas.gl.target(f"{name} enlarged", (2 * width, 2 * height))
        if enlarged.content != content:
            enlarged.content = content
            _blur(canvas, glow, enlarged, light(WHITE))
        glow = enlarged
    canvas.picture(glow, area, parts=parts)


def blurred(canvas: Canvas, source: Target, tint: Colour, haze: Colour) -> Target:
    """A soft copy of a picture, at half its size."""
    small, smaller = _chain(canvas, "backdrop", (source.size[0] // 2, source.size[1] // 2), 2)
    _blur(canvas, source, small)
    _blur(canvas, small, smaller)
    _blur(canvas, smaller, small, tint, haze)
    return small
