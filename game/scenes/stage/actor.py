"""A neon sign that acts, by switching its tubes."""

from game.render.canvas import AnyRect
from game.render.faces import Face, Mood, face
from game.render.sign import Pose, draw_sign
from game.scenes.stage.scene import Scene
from game.scenes.stage.view import View
from game.ui.node import Brush

_BLINK = 0.14
_BETWEEN_BLINKS = (2.8, 6.5)
_SYLLABLE = 0.18  # The mouth opens every other one, so under three times a second.
_FRAME_TIMES = {Mood.THINK: 0.55, Mood.CHEER: 0.36}
# Until when each power lasts. The tubes strike twice before they hold.
_WARM_UP = ((0.2, 0.0), (0.3, 0.55), (0.62, 0.1), (0.74, 0.8), (1.04, 0.3), (1.2, 0.75))


class SignActor(View):
    """It is never `moving`: it asks for a frame only when its pose changes."""

    def __init__(self, scene: Scene, face_id: str, slot: str, lit: bool = True) -> None:
        self.face_id = face_id
        self.mood = Mood.CALM  # The resting one.
        self.gaze = 0
        self.lit = lit
        self.is_cold = False  # Unlit until it warms up, though the wall has its light already.
        self._stage = scene.stage
        self._slot = slot
        self._is_lively = scene.skin.is_neon  # Elsewhere a still board is not drawn at all.
        self._time = 0.0
        self._reaction, self._reacts_until = Mood.CALM, 0.0
        self._talks_from = self._talks_until = 0.0
        self._warms_from: float | None = None
        self._blinks_at = self._stage.visual_rng.uniform(*_BETWEEN_BLINKS)
        self._shown = (face_id, self.pose)
        scene.views.append(self)

    @property
    def face(self) -> Face:
        return face(self.face_id)

    @property
    def pose(self) -> Pose:
        if not self.lit or self.is_cold:
            return Pose(power=0.0)
        now = self._time
        mood = self._reaction if now < self._reacts_until else self.mood
        if self._stage.settings.reduced_motion or not self._is_lively:
            return Pose(mood, self.gaze)
        return Pose(
            mood,
            self.gaze,
            blinking=now >= self._blinks_at,
            talking=now < self._talks_until and (now - self._talks_from) / _SYLLABLE % 2 < 1,
            power=self._power,
            second_frame=mood in _FRAME_TIMES and now / _FRAME_TIMES[mood] % 2 >= 1,
        )

    def react(self, mood: Mood, seconds: float) -> None:
        """Show a passing mood, then go back to the resting one."""
        self._reaction, self._reacts_until = mood, self._time + seconds

    def talk(self, seconds: float) -> None:
        self._talks_from, self._talks_until = self._time, self._time + seconds

    def warm_up(self) -> None:
        """Go from unlit to lit, with a stutter."""
        self.lit, self.is_cold, self._warms_from = True, False, self._time

    def update(self, dt: float) -> None:
        self._time += dt
        if self._time >= self._blinks_at + _BLINK:
            self._blinks_at = self._time + self._stage.visual_rng.uniform(*_BETWEEN_BLINKS)
        if (showing := (self.face_id, self.pose)) != self._shown:
            self._shown = showing
            self._stage.invalidate()
        if self._is_lively and not self._stage.settings.reduced_motion:
            self._foresee(showing[1])

    def draw(self, brush: Brush, rect: AnyRect) -> None:
        draw_sign(brush.canvas, self.face, rect, self.pose, self._slot)

    def _foresee(self, pose: Pose) -> None:
        now = self._time
        is_warming = self._warms_from is not None and now - self._warms_from < _WARM_UP[-1][0]
        if is_warming or now < self._talks_until:
            self._stage.expect_change()
        if period := _FRAME_TIMES.get(pose.mood):
            self._stage.expect_change(period - now % period)
        self._stage.expect_change(self._blinks_at + _BLINK * (now >= self._blinks_at) - now)

    @property
    def _power(self) -> float:
        if self._warms_from is None:
            return 1.0
        warmed = self._time - self._warms_from
        return next((power for until, power in _WARM_UP if warmed < until), 1.0)
