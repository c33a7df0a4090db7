"""Keeps the second half of a double press of Confirm from acting on the next screen."""

from game.input.actions import Action
from game.scenes.stage.scene import Scene
from game.scenes.stage.view import View

_SECONDS = 0.3


class DoublePressGuard(View):
    """For a screen whose first control does what cannot be undone."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.arm()
        scene.views.append(self)

    @property
    def pending(self) -> bool:
        return self._scene.time < self._until

    def arm(self) -> None:
        self._until = 0.0 if self._scene.stage.device.points else self._scene.time + _SECONDS

    def on_action(self, action: Action) -> bool:
        """After any other action, the next press is meant."""
        is_doubled, self._until = self.pending and action is Action.CONFIRM, 0.0
        return is_doubled
