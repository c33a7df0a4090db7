"""What every scene has in common, and what it may ask of the stage."""

import re
from collections.abc import Callable, Iterator
from datetime import date
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Concatenate, ParamSpec, Protocol

from pygame import Rect

from game.audio.mixer import Mixer
from game.input.actions import (
    Action,
    Composition,
    Context,
    Device,
    Input,
    Phase,
    Pointer,
    Press,
    Typing,
)
from game.input.bindings import Bindings
from game.input.pads import Pads
from game.modes.collection import Place, set_in
from game.render.canvas import AnyRect, Canvas
from game.render.looks import Look, look_of
from game.scenes.stage.view import View
from game.store.settings import Settings
from game.system.options import Reach
from game.ui.metrics import Viewport
from game.ui.node import Brush, Highlight, Node
from game.ui.screen import Screen
from game.ui.skin import Skin, load_skin

if TYPE_CHECKING:
    from game.scenes.stage.spoken_game import SpokenGame
    from game.ui.elements import Gui

P = ParamSpec("P")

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


class Stage(Protocol):
    """What a scene may ask of the `SceneStack`. The save and the worker are not on it."""

    mixer: Mixer
    pads: Pads
    device: Device
    quality: str | None
    language: str | None
    reach: Reach
    visual_rng: Random
    today: Callable[[], date]

    @property
    def gui(self) -> "Gui": ...
    @property
    def top(self) -> "Scene": ...
    @property
    def settings(self) -> Settings: ...
    @property
    def choices(self) -> dict[str, str]: ...
    @property
    def bindings(self) -> Bindings: ...
    @property
    def view(self) -> Viewport: ...
    @property
    def speaks(self) -> bool: ...

    def open(self, name: str) -> None: ...
    def push(self, scene: "Scene") -> None: ...
    def pop(self) -> None: ...
    def pop_to(self, scene: "Scene") -> None: ...
    def quit(self) -> None: ...
    def act(self, action: Action) -> None: ...
    def change_settings(self, **changes: Any) -> None: ...
    def choose_language(self, code: str) -> None: ...
    def choose(self, name: str, value: str) -> None: ...
    def toggle_fullscreen(self) -> None: ...
    def prompt(self, action: Action, device: Device | None = None) -> str | None: ...
    def notify(self, text: str) -> None: ...
    def rumble(self, strength: float, seconds: float = ...) -> None: ...
    def invalidate(self) -> None: ...
    def refresh(self) -> None: ...


class Scene:
    name: str
    context: Context = Context.ANYWHERE
    is_card: ClassVar[bool] = False  # Shown over a blurred copy of the scene beneath.
    place: Place = Place.STUDY  # Whose set its board has.
    runs_beneath: bool = False  # It is updated even with another scene on top.
    music: str | None = None  # A track's name. With None, that of the scene beneath plays on.
    default_focus: str | None = None

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.screen = Screen(on_click=lambda: stage.mixer.play("click"))
        self.views: list[View] = []
        self.time = 0.0  # Stands still while another scene is on top.

    @property
    def skin(self) -> Skin:
        return load_skin("dark" if self.stage.settings.dark_theme else "light")

    @property
    def look(self) -> Look:
        return look_of(set_in(self.place, self.stage.choices))

    @property
    def sway_time(self) -> float:
        """The clock for motion that is only decoration."""
        return 0.0 if self.stage.settings.reduced_motion else self.time

    @property
    def moving(self) -> bool:
        """Whether the picture changes by itself. A still scene is not drawn again."""
        return self.pending or any(view.moving for view in self.views)

    @property
    def pending(self) -> bool:
        """Whether something is under way that a script's `settle` waits for."""
        return any(view.pending for view in self.views)

    @property
    def room(self) -> str | None:
        """The code of the network room that it is in."""
        return None

    @property
    def awaits_answer(self) -> bool:
        """Whether it has asked a server something, which a script's `settle` waits for too."""
        return False

    def build(self, view: Viewport) -> Node:
        raise NotImplementedError

    def enter(self) -> None:
        """The scene is now on the stack."""

    def put_off(self, canvas: Canvas) -> Iterator[object]:
        """The game opens on this scene: leave out slow decoration until these steps have run."""
        return iter(())

    def leave(self) -> None:
        """The scene is off the stack for good. It may still be drawn, to fade out."""

    def update(self, dt: float) -> None:
        self.time += dt
        for view in self.views:
            view.update(dt)

    def describe(self) -> dict[str, Any] | None:
        """The game in this scene, for scripts."""
        return None

    def title(self) -> str:
        """For speech, which otherwise takes the first words on the screen."""
        return ""

    def in_play(self) -> "SpokenGame | None":
        """The game in this scene, for speech."""
        return None

    def pointed_out(self) -> list[str]:
        """For speech: what the scene's drawings show, and its words do not."""
        return []

    def spares(self, press: Press, action: Action) -> bool:
        """Whether speech may have a key. A text field keeps all but the function keys."""
        return not (press.key_event and self.screen.entry) or bool(re.match(r"f\d", press.name))

    def on_action(self, action: Action) -> bool:
        """Take an action before the controls see it, and say whether it was used."""
        return any(view.on_action(action) for view in self.views)

    def on_right_click(self) -> None:
        """Cancel whatever can be cancelled."""

    def on_pad_lost(self) -> None:
        """The gamepad that someone was playing with has gone."""
        for view in self.views:
            view.on_pad_lost()

    def on_language(self) -> None:
        """The language has changed: word again what is kept, or drop it if it was passing."""
        for view in self.views:
            view.on_language()

    def receive(self, given: Input) -> None:
        if isinstance(given, Press) or (isinstance(given, Pointer) and given.phase is Phase.DOWN):
            for view in self.views:
                view.on_press()
        match given:
            case Pointer(phase=Phase.CANCEL):
                self.on_right_click()
            case Pointer():
                self.screen.point(self.stage.gui, given)
            case Typing(text):
                self.screen.edit(lambda entry: entry.insert(text))
            case Composition():
                self.screen.edit(lambda entry: entry.compose(given))
            case Press(name=name, key_event=key) if key and self.screen.entry:
                if name not in _FIELD_KEYS:
                    self.screen.edit(lambda entry: entry.press(key))
                elif not given.repeat:
                    self.act(_FIELD_KEYS[name])
            case Press():
                action = self.stage.bindings.action(given.device, given.name, self.context)
                if action and (action.repeats or not given.repeat):
                    self.act(action)

    def act(self, action: Action) -> None:
        if not self.on_action(action) and not self.screen.act(action):
            self.stage.act(action)

    def opens(
        self, make: Callable[Concatenate[Stage, P], "Scene"], /, *args: P.args, **named: P.kwargs
    ) -> Callable[[], None]:
        """A button's callback, which makes a scene and puts it on top of the stack."""
        return lambda: self.stage.push(make(self.stage, *args, **named))

    def lay_out(self, force: bool = False) -> None:
        self.screen.show(self.build, self.stage.view, self.default_focus, force)

    def brush(self, canvas: Canvas) -> Brush:
        return Brush(canvas, self.screen.view, self.skin, self.stage.prompt, Highlight())

    def draw_background(self, canvas: Canvas) -> None:
        self.draw_sky(canvas, next((view.covers for view in self.views if view.covers), None))

    def draw_sky(self, canvas: Canvas, hidden: AnyRect | None = None) -> None:
        window = Rect((0, 0), self.stage.view.size)
        canvas.sky(window, self.skin["sky"], self.skin["sky_rim"], hidden)

    def draw(self, canvas: Canvas) -> None:
        self.draw_background(canvas)
        self.screen.paint(brush := self.brush(canvas))
        for view in self.views:
            view.draw_over(brush)
