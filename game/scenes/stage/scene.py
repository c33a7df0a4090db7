"""What every scene has in common, and what it may ask of the stage."""

import math
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from datetime import date
from functools import cached_property, lru_cache
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Concatenate, ParamSpec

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
from game.modes.collection import SetGroup, set_in
from game.render.canvas import AnyRect, Canvas
from game.render.looks import Look, look_of
from game.scenes.stage.loader import Loader
from game.scenes.stage.view import View
from game.store.settings import Settings
from game.store.store import Store
from game.system.options import Reach
from game.system.window import Window
from game.text.keys import written_name
from game.ui.metrics import LARGER_TEXT, Viewport
from game.ui.node import Brush, Highlight, Node
from game.ui.screen import Screen
from game.ui.skin import Skin, load_skin

if TYPE_CHECKING:
    from game.scenes.stage.spoken_game import SpokenGame
    from game.ui.elements import Gui

P = ParamSpec("P")

_SOON = 1 / 30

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


# The same object while nothing changes, so that its scale is worked out once.
_viewport = lru_cache(maxsize=1)(Viewport)


class Stage(ABC):
    """The scenes and the services that they share. The save and the worker are not on offer."""

    def __init__(self, window: Window, store: Store, seed: int | None) -> None:
        self._store = store
        self.window = window
        self.mixer = Mixer()
        self.pads = Pads()
        self.loader = Loader()
        self.visual_rng = Random(seed)  # Not the bots', so that drawing cannot change a game.
        self.device = Device.MOUSE
        self.quality: str | None = None  # From the command line, for this run only.
        self.language: str | None = None  # Likewise.
        self.reach = Reach()
        self.today: Callable[[], date] = date.today
        self.needs_frame = True
        self.unattended_for = 0.0  # The seconds since the last input.
        self.next_change = math.inf  # The seconds until the soonest that the last update foresaw.
        self.scenes: list[Scene] = []
        self.outgoing: list[Scene] = []  # The stack as last shown, until its picture is taken.
        self.transition = 1.0
        self._has_begun = False  # Until then there is nothing to fade from.
        self._stale = True
        self._laid_out = False  # Since speech last looked at the screen.
        self._since_layout = 0.0

    @cached_property
    def gui(self) -> "Gui":
        from game.ui.elements import Gui  # A slow import, which the first frame does not need.

        return Gui()

    @property
    def top(self) -> "Scene":
        return self.scenes[-1]

    @property
    def settings(self) -> Settings:
        return self._store.settings

    @property
    def choices(self) -> dict[str, str]:
        return self._store.choices

    @property
    def bindings(self) -> Bindings:
        return Bindings(self.settings.bindings)

    @property
    def view(self) -> Viewport:
        text_scale = LARGER_TEXT if self.settings.larger_text else 1.0
        return _viewport(self.window.drawable_size, self.window.density, text_scale)

    def push(self, scene: "Scene") -> None:
        self._restack([*self.scenes, scene])
        scene.enter()

    def pop(self) -> None:
        self._restack(self.scenes[:-1])

    def pop_to(self, scene: "Scene") -> None:
        self._restack(self.scenes[: self.scenes.index(scene) + 1])

    def change_settings(self, **changes: Any) -> None:
        self._store.change_settings(**changes)

    def choose(self, name: str, value: str) -> None:
        self._store.choose(name, value)

    def toggle_fullscreen(self) -> None:
        self.window.toggle_fullscreen()

    def prompt(self, action: Action, device: Device | None = None) -> str | None:
        """The key or button for an action, by default on the device last used."""
        device = device or self.device
        name = self.bindings.name(device, action)
        return written_name(name, self.pads.make_of(device)) if name else None

    def rumble(self, strength: float, seconds: float = 0.08) -> None:
        if self.settings.rumble and self.device is Device.PAD:
            self.pads.rumble(strength, seconds)

    def invalidate(self) -> None:
        """Something has changed without any input: lay out and draw again."""
        self._stale = True

    def expect_change(self, seconds: float = _SOON) -> None:
        """A still picture is updated only a few times a second, unless its update says this."""
        self.next_change = min(self.next_change, seconds)

    def refresh(self, force: bool = False) -> None:
        """Bring the top scene's controls up to date with its state."""
        self.needs_frame, self._stale, self._since_layout = True, False, 0.0
        self._laid_out = True
        self.top.lay_out(force)
        self.top.screen.wake(self.gui)

    def _restack(self, scenes: "list[Scene]") -> None:
        if scenes == self.scenes:
            return
        if self.scenes:
            self.top.screen.sleep()
            self.top.on_absence()
        if self.transition > 0 and self.scenes and self._has_begun:
            self.outgoing, self.transition = self.scenes, 0.0
        for scene in reversed(self.scenes):
            if scene not in scenes:
                scene.leave()
        self.scenes, self._stale, self.loader.pressed = scenes, True, None

    @property
    @abstractmethod
    def speaks(self) -> bool: ...
    @abstractmethod
    def open(self, name: str) -> None: ...
    @abstractmethod
    def quit(self) -> None: ...
    @abstractmethod
    def act(self, action: Action) -> None: ...
    @abstractmethod
    def choose_language(self, code: str) -> None: ...
    @abstractmethod
    def notify(self, text: str) -> None: ...


class Scene:
    name: str
    context: Context = Context.ANYWHERE
    is_card: ClassVar[bool] = False  # Shown over a blurred copy of the scene beneath.
    place: SetGroup = SetGroup.STUDY  # Whose set its board has.
    runs_beneath: bool = False  # It is updated even with another scene on top.
    lists_mistakes: bool = False  # It waits for the search of the latest rounds.
    awaits_mistake: bool = False  # The player has asked for one, and none has been found yet.
    music: str | None = None  # A track's name. With None, that of the scene beneath plays on.
    default_focus: str | None = None

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.screen = Screen(on_click=lambda: stage.mixer.play("click"))
        self.views: list[View] = []
        self.time = 0.0  # Stands still while another scene is on top.

    @property
    def skin(self) -> Skin:
        return load_skin("neon")

    @property
    def theme(self) -> Skin:
        """The light or dark skin, which only Four Drop's own screens wear."""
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
    def has_live_round(self) -> bool:
        """Whether a round is being played in it, for which the worker is kept free."""
        return False

    @property
    def shows_search(self) -> bool:
        """Whether it says that some rounds are still to be searched for mistakes."""
        return False

    @property
    def room(self) -> str | None:
        """The code of the network room that it is in."""
        return None

    @property
    def link(self) -> str | None:
        """What its QR code holds."""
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

    def describe_run(self) -> dict[str, Any] | None:
        """The run of After Hours, for scripts."""
        return None

    def describe_puzzle(self) -> dict[str, int] | None:
        """The ratings in a rated puzzle, for scripts."""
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

    def on_absence(self) -> None:
        """The player is in another scene, or back from another window, so the save may differ."""

    def on_mistakes(self) -> None:
        """More of the player's rounds have been searched for mistakes."""

    def on_language(self) -> None:
        """The language has changed: word again what is kept, or drop it if it was passing."""
        for view in self.views:
            view.on_language()

    def receive(self, given: Input) -> None:
        if isinstance(given, Press) or (isinstance(given, Pointer) and given.phase is Phase.DOWN):
            for view in self.views:
                view.on_press()
        if isinstance(given, Pointer):
            for view in self.views:
                view.on_pointer(given)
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
