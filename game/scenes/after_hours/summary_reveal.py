"""The parts of a run's summary light up one after another."""

from game.input.actions import Action
from game.render.easing import clamp
from game.scenes.stage.view import View

# The seconds at which each part lights up.
TRAIL, HAND, TRACE, TOKENS, UNLOCKS, _END = 0.15, 0.85, 1.1, 1.2, 1.7, 2.3
BETWEEN_SIGNS, _FLARE = 0.075, 0.5


class Reveal(View):
    """The summary's clock, which any press runs to its end."""

    def __init__(self, is_still: bool) -> None:
        self.age = _END if is_still else 0.0
        self._was_hurried = False

    @property
    def pending(self) -> bool:
        return self.age < _END

    def update(self, dt: float) -> None:
        self.age = min(self.age + dt, _END)

    def on_press(self) -> None:
        self._was_hurried, self.age = self.pending, _END

    def on_action(self, action: Action) -> bool:
        """The key that left the last table must not also leave the summary."""
        return self._was_hurried and action is Action.CONFIRM

    def since(self, start: float, seconds: float = _FLARE) -> float:
        return clamp((self.age - start) / seconds)

    def rising(self, start: float) -> tuple[float, float]:
        shown = self.since(start, _FLARE / 2)
        return shown, 8 * (1 - shown)
