"""What every scene has in common."""

from typing import TYPE_CHECKING, Any, ClassVar

from pygame import Rect

from game.input.actions import REPEATING, Action, Context, Input, Phase, Pointer, Press, Typing
from game.render.canvas import AnyRect, Canvas
from game.ui.metrics import Viewport
from game.ui.node import Brush, Feel, Node
from game.ui.screen import Screen
from game.ui.skin import Skin, load_skin

if TYPE_CHECKING:
    from game.scenes.stage import Stage

# While a text field has the focus these keys mean what they always do, and all others are its own.
_FIELD_KEYS = {
    "tab": Action.NEXT,
    "shift+tab": Action.PREVIOUS,
    "up": Action.UP,
    "down": Action.DOWN,
    "return": Action.CONFIRM,
    "escape": Action.BACK,
    "f11": Action.FULLSCREEN,
    "alt+return": Action.FULLSCREEN,
}


class Scene:
    name: ClassVar[str]
    context: ClassVar[Context] = Context.ANYWHERE
    is_card: ClassVar[bool] = False  # Shown over a blurred copy of the scene beneath.
    plays_music: ClassVar[bool] = False
    default_focus: str | None = None

    def __init__(self, stage: "Stage") -> None:
        self.stage = stage
        self.screen = Screen(on_click=lambda: stage.mixer.play("click"))
        self.time = 0.0  # Stands still while another scene is on top.

    @property
    def skin(self) -> Skin:
        return load_skin("dark" if self.stage.settings.dark_theme else "light")

    @property
    def sway_time(self) -> float:
        """The clock for motion that is only decoration."""
        return 0.0 if self.stage.settings.reduced_motion else self.time

    @property
    def moving(self) -> bool:
        """Whether the picture changes by itself. A still scene is not drawn again."""
        return False

    @property
    def pending(self) -> bool:
        """Whether something is under way that a script's `settle` waits for."""
        return False

    def build(self, view: Viewport) -> Node:
        raise NotImplementedError

    def enter(self) -> None:
        """The scene is now on the stack."""

    def leave(self) -> None:
        """The scene is off the stack for good. It may still be drawn, to fade out."""

    def update(self, dt: float) -> None:
        self.time += dt

    def describe(self) -> dict[str, Any] | None:
        """The game in this scene, for scripts."""
        return None

    def on_action(self, action: Action) -> bool:
        """Take an action before the controls see it, and say whether it was used."""
        return False

    def on_right_click(self) -> None:
        """Cancel whatever can be cancelled."""

    def on_pad_lost(self) -> None:
        """The gamepad that someone was playing with has gone."""

    def receive(self, given: Input) -> None:
        match given:
            case Pointer(phase=Phase.CANCEL):
                self.on_right_click()
            case Pointer():
                self.screen.point(self.stage.gui, given)
            case Typing(text):
                self.screen.edit(lambda entry: entry.insert(text))
            case Press(name=name, key_event=key) if key and self.screen.entry:
                if name not in _FIELD_KEYS:
                    self.screen.edit(lambda entry: entry.process_event(key))
                elif not given.repeat:
                    self.act(_FIELD_KEYS[name])
            case Press():
                action = self.stage.bindings.action(given.device, given.name, self.context)
                if action and (action in REPEATING or not given.repeat):
                    self.act(action)

    def act(self, action: Action) -> None:
        if not self.on_action(action) and not self.screen.act(action):
            self.stage.act(action)

    def lay_out(self, force: bool = False) -> None:
        self.screen.show(self.build, self.stage.view, self.default_focus, force)

    def brush(self, canvas: Canvas) -> Brush:
        return Brush(canvas, self.screen.view, self.skin, self.stage.prompt, Feel())

    def draw_background(self, canvas: Canvas) -> None:
        self.draw_sky(canvas)

    def draw_sky(self, canvas: Canvas, hidden: AnyRect | None = None) -> None:
        canvas.sky(
            Rect((0, 0), self.stage.view.size), self.skin["sky"], self.skin["sky_rim"], hidden
        )

    def draw(self, canvas: Canvas) -> None:
        self.draw_background(canvas)
        self.screen.paint(self.brush(canvas))
