"""A screen on which a race runs over and over."""

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING

from pygame import FRect, Rect

from game.render.canvas import AnyRect, Canvas
from game.render.colour import fade, mix
from game.render.easing import smooth
from game.scenes.stage.scene import Scene
from game.system.imports import import_in_steps

if TYPE_CHECKING:  # The first frame is drawn before the arena is imported.
    from game.render.arena import ArenaPicture

_BEAT_SECONDS = 1.3
_LIGHTING_SECONDS = 0.35


class RaceDemo:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._lit_at = -math.inf

    def switch_off(self) -> None:
        self._lit_at = math.inf

    def switch_on(self, canvas: Canvas) -> Iterator[object]:
        """In steps that each fit between two frames."""
        yield from import_in_steps("game.render.arena")
        from game.render.arena import rehearse_arena

        yield from rehearse_arena(canvas, self._picture())
        self._lit_at = self._scene.time
        self._scene.stage.invalidate()

    def draw(self, canvas: Canvas, screen: Rect, stage: FRect) -> None:
        """The arena is fitted to `stage`, and its sky fills `screen`."""
        skin, brightness = self._scene.skin, self._brightness
        blank = mix(skin["sky"], skin["sky_rim"], 0.45)
        if not brightness:
            with canvas.clipped(screen):
                canvas.clear(blank)
            return
        from game.render.arena import draw_arena

        def draw_sky(canvas: Canvas, hidden: AnyRect | None) -> None:
            canvas.sky(screen, skin["sky"], skin["sky_rim"], hidden)

        draw_arena(canvas, self._picture(), stage, screen, draw_sky)
        if brightness < 1:
            canvas.box(screen, 0, fade(blank, 1 - brightness))

    @property
    def _brightness(self) -> float:
        since = self._scene.time - self._lit_at
        return smooth(since / _LIGHTING_SECONDS) if self._scene.moving else float(since >= 0)

    def _picture(self) -> "ArenaPicture":
        from game.render.arena import ArenaPicture

        time = self._scene.sway_time
        beat, phase = divmod(time / _BEAT_SECONDS + 3.5, 1)
        since = phase * _BEAT_SECONDS if self._scene.moving else math.inf
        return ArenaPicture(time, (beat % 10 + smooth(phase * 3)) * 2, since_move=since)
