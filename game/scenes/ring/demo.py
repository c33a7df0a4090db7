"""A screen on which a race runs over and over."""

import math
from collections.abc import Iterator
from functools import partial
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
_LANDED = 0.75  # Of a beat.


class RaceDemo:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._lit_at = -math.inf
        self._held_for = 0.0

    @property
    def has_landed(self) -> bool:
        """The glow is on a tile, and its pulse has died away."""
        return self._beats % 1 > _LANDED

    def hold(self, seconds: float) -> None:
        """It has stood still for so much of its scene's time."""
        self._held_for += seconds

    def switch_off(self) -> None:
        self._lit_at = math.inf

    def switch_on(self, canvas: Canvas, screen: Rect, stage: FRect) -> Iterator[object]:
        """In steps that each fit between two frames."""
        yield from import_in_steps("game.render.arena")
        from game.render.arena import rehearse_arena

        sky = partial(self._draw_sky, screen)
        yield from rehearse_arena(canvas, self._picture(), stage, screen, sky)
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

        draw_arena(canvas, self._picture(), stage, screen, partial(self._draw_sky, screen))
        if brightness < 1:
            canvas.box(screen, 0, fade(blank, 1 - brightness))

    def _draw_sky(self, screen: Rect, canvas: Canvas, hidden: AnyRect | None) -> None:
        skin = self._scene.skin
        canvas.sky(screen, skin["sky"], skin["sky_rim"], hidden)

    @property
    def _is_lively(self) -> bool:
        return not self._scene.stage.settings.reduced_motion

    @property
    def _time(self) -> float:
        return self._scene.time - self._held_for if self._is_lively else 0.0

    @property
    def _beats(self) -> float:
        return self._time / _BEAT_SECONDS + 3.5

    @property
    def _brightness(self) -> float:
        since = self._scene.time - self._lit_at
        return smooth(since / _LIGHTING_SECONDS) if self._is_lively else float(since >= 0)

    def _picture(self) -> "ArenaPicture":
        from game.render.arena import ArenaPicture

        beat, phase = divmod(self._beats, 1)
        since = phase * _BEAT_SECONDS if self._is_lively else math.inf
        return ArenaPicture(self._time, (beat % 10 + smooth(phase * 3)) * 2, since_move=since)
