"""A part of a scene that has a state and a motion of its own. A scene owns its views."""

from game.input.actions import Action, Pointer
from game.render.canvas import AnyRect
from game.ui.node import Brush


class View:
    @property
    def pending(self) -> bool:
        """Whether something is under way that a script's `settle` waits for."""
        return False

    @property
    def moving(self) -> bool:
        return self.pending

    @property
    def covers(self) -> AnyRect | None:
        """A part of the window in which the background need not be drawn."""
        return None

    def update(self, dt: float) -> None:
        """Time has passed."""

    def on_action(self, action: Action) -> bool:
        """Says whether the action was used."""
        return False

    def on_press(self) -> None:
        """Any key, button or finger has gone down."""

    def on_pointer(self, pointer: Pointer) -> None:
        """The mouse or a finger has done something, which the controls see next."""

    def on_pad_lost(self) -> None:
        """The gamepad that someone was playing with has gone."""

    def on_language(self) -> None:
        """As `Scene.on_language`."""

    def draw_over(self, brush: Brush) -> None:
        """Draw on top of the scene's controls."""
