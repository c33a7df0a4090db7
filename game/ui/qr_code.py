"""A link as a QR code."""

from functools import lru_cache, partial
from itertools import groupby

import segno
from pygame import Rect

from game.render.colour import BLACK, WHITE
from game.ui.content import Picture
from game.ui.metrics import GAP
from game.ui.node import Brush

_QUIET = 4  # The white margin that a scanner needs, in modules.


def qr_code(link: str, side: float) -> Picture:
    return Picture(
        lambda brush, rect: brush.remembered(link, partial(_draw, link), rect), (side, side)
    )


@lru_cache(maxsize=4)
def _modules(link: str) -> tuple[bytearray, ...]:
    return tuple(segno.make_qr(link, error="l").matrix)


def _draw(link: str, brush: Brush, rect: Rect) -> None:
    """Each module is a whole number of pixels, so that no edge is blurred."""
    rows, side = _modules(link), min(rect.size)
    step = max(side // (len(rows) + 2 * _QUIET), 1)
    paper = Rect(0, 0, side, side).move_to(center=rect.center)
    brush.canvas.box(paper, brush.view.px(GAP), WHITE)
    left, top = (middle - step * len(rows) // 2 for middle in paper.center)
    for y, row in enumerate(rows):
        x = left
        for is_dark, run in groupby(row):
            width = step * len(list(run))
            if is_dark:
                brush.canvas.box(Rect(x, top + y * step, width, step), 0, BLACK, softness=0.01)
            x += width
