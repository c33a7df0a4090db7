"""Makes a software renderer let go of what the game has released."""

from pygame import Rect

from game.render.canvas import Canvas
from game.render.colour import WHITE
from game.render.gl import MOST_IN_FLIGHT

_SLOW_BATCH, _SLOW_BOXES = Rect(0, 0, 60, 60), 200


def free_released(canvas: Canvas) -> None:
    """Each of Mesa's batches keeps its textures and shaders until it is used again.

    Mesa takes the first batch that is idle, so a slow one makes it go through them all.
    """
    if canvas.gl.is_software:
        target = canvas.gl.target("slow batch", _SLOW_BATCH.size)
        canvas.gl.finish()
        for boxes in (_SLOW_BOXES, *[1] * (MOST_IN_FLIGHT - 1)):
            with canvas.drawing_on(target):
                for _ in range(boxes):
                    canvas.box(_SLOW_BATCH, 1, WHITE)
