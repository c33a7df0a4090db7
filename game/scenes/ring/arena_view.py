"""The arena in motion: the glow that follows a race, the ring, and the result in it."""

import math

from pygame import Rect

from game.render.arena import BURST_SECONDS, ArenaPicture, draw_arena
from game.render.canvas import Canvas
from game.render.easing import approach
from game.rules.race.round import Race
from game.scenes.stage.scene import Scene
from game.scenes.stage.view import View

_TILES_PER_SECOND = 9.0
_REWIND_TILES_PER_SECOND = 60.0
_PORTAL_SECONDS = 0.45
_DIMMED_RING = 0.28


class ArenaView(View):
    """It fills the scene's picture with the id `arena`."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.picture = ArenaPicture(total=0)
        self.dimmed = False
        self._total = 0
        self._result, self._cheers = "", False
        scene.views.append(self)

    @property
    def pending(self) -> bool:
        return self.picture.lit != self._total or self.picture.result != self._result

    @property
    def moving(self) -> bool:
        fading = self.picture.ring != (_DIMMED_RING if self.dimmed else 1)
        return not self._scene.stage.settings.reduced_motion or self.pending or fading

    @property
    def _just_now(self) -> float:
        """The age at which to start an effect. With reduced motion it is over at once."""
        return math.inf if self._scene.stage.settings.reduced_motion else 0.0

    def show(self, race: Race, result: str = "", cheers: bool = False) -> None:
        """The result stands in the ring once the glow has caught up with the race."""
        picture, course = self.picture, race.course
        if race.total > self._total:
            picture.since_headline = self._just_now
        picture.result = picture.result and result
        if not result:
            picture.since_win = BURST_SECONDS
        hit = {course.tile_hit(spot, step) for spot, step in race.moves}
        picture.jumps = {entrance: exit for entrance, exit in course.portals if entrance in hit}
        picture.course, picture.total, self._total = course, race.total, race.total
        self._result, self._cheers = result, cheers

    def catch_up(self) -> None:
        """For a race that is taken up where it was left."""
        self.picture.lit, self.picture.result = self._total, self._result

    def preview(self, race: Race | None) -> None:
        """Outline the tile of the step under the pointer or the focus, if steps can be taken."""
        self.picture.preview, widgets = None, self._scene.screen.widgets
        for step in race.legal_steps if race else ():
            lit = widgets[f"+{step}"].highlight if f"+{step}" in widgets else None
            if race and lit and max(lit.hover, lit.focus) > 0.5:
                self.picture.preview = race.course.tile_hit(race.spot, step)
                return

    def update(self, dt: float) -> None:
        picture = self.picture
        picture.time = self._scene.sway_time
        picture.since_move += dt
        picture.since_win += dt
        picture.since_headline += dt
        picture.ring = approach(picture.ring, _DIMMED_RING if self.dimmed else 1, dt, 4)
        self._move_glow(dt)
        if picture.lit == self._total and picture.result != self._result:
            picture.result, picture.since_headline = self._result, self._just_now
            if self._cheers:
                picture.since_win = self._just_now

    def draw(self, canvas: Canvas) -> None:
        scene = self._scene
        window = Rect((0, 0), scene.stage.view.size)
        arena = scene.screen.rect_of("arena") or window
        draw_arena(canvas, self.picture, arena, window, scene.draw_sky)

    def _move_glow(self, dt: float) -> None:
        picture, total = self.picture, self._total
        if picture.lit >= total:
            picture.lit = max(picture.lit - _REWIND_TILES_PER_SECOND * dt, total)
            picture.flight = 0.0
            return
        if picture.lit in picture.jumps:
            picture.flight += dt / _PORTAL_SECONDS
            if picture.flight >= 1:
                picture.lit, picture.flight = picture.jumps[round(picture.lit)], 0.0
        else:
            stop = min([total, *(tile for tile in picture.jumps if tile > picture.lit)])
            picture.lit = min(picture.lit + _TILES_PER_SECOND * dt, stop)
        if picture.lit == total:
            picture.land(self._just_now)
