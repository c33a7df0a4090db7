"""Runs the scenes on the stage: their input, their time, and the notices and speech over them."""

import math
from collections.abc import Callable
from typing import NamedTuple

from game.input.actions import Action, Device, Input, Phase, Pointer, Press
from game.input.translator import OFF_WINDOW
from game.language import i18n
from game.language.i18n import _
from game.language.languages import ENGLISH
from game.render import fonts
from game.render.easing import clamp
from game.render.fonts import Font
from game.scenes.stage.scene import Scene, Stage
from game.scenes.stage.speech.switch import Speech
from game.store.settings import VOLUME_STEPS
from game.store.store import Store
from game.system.window import Window
from game.ui.content import Text
from game.ui.layout import Box, Panel
from game.ui.metrics import BOLD, GAP, WIDE, Viewport
from game.ui.node import Node
from game.ui.screen import Screen
from game.ui.skin import Skin, load_skin

Open = Callable[[str, Stage], None]  # Pushes `home` or one of the games, by its name.

TRANSITION_SECONDS = 0.22
_LAYOUT_SECONDS = 0.1  # How often labels catch up with a scene in motion, if nothing says sooner.
_SECONDS = 0.501  # Half a second, and a little for the rounding of its steps.
_STRAY = {Device.MOUSE: 10, Device.TOUCH: 32}  # How far apart the halves may land, in units.
_LONGEST = 600  # More characters than this are never read in time.
_SHARE_OF_HEIGHT = 1 / 3


class _Words(Text):
    """Lines that would cover much of the screen are left out."""

    def _lines(self, view: Viewport, width: int) -> tuple[tuple[str, ...], Font]:
        lines, font = super()._lines(view, width)
        most = int(view.px(view.height * _SHARE_OF_HEIGHT) / font.line_height)
        if len(lines) > most:
            lines = (*lines[: most - 1], fonts.shorten(f"{lines[most - 1]}…", font, width))
        return lines, font


class Toast(Scene):
    """A short notice over whatever scene is on top."""

    name = "toast"
    text = ""

    @property
    def skin(self) -> Skin:
        return load_skin("dark")

    def show(self, text: str) -> None:
        self.text = text if len(text) <= _LONGEST else f"{text[:_LONGEST]}…"
        self.time = 0.0
        self.stage.invalidate()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.text and self.time > clamp(len(self.text) / 12, 2.0, 10.0):
            self.text = ""
            self.stage.invalidate()

    def build(self, view: Viewport) -> Node:
        words = _Words(self.text, BOLD, align=0.5, wrap=True)
        note = Panel(words, (WIDE, 10), fill="well", border="accent", shadow=14, anchor=(0.5, 0))
        return Box(note, (GAP, GAP), width=640, anchor=(0.5, 0))


class _Click(NamedTuple):
    screen: Screen
    position: tuple[int, int]
    pressed: set[str]


class DoubleClick:
    """Keeps the second half of a double click or tap from pressing what the first did not."""

    def __init__(self) -> None:
        self._first: _Click | None = None
        self._is_down = False
        self._age: float | None = None

    def forget(self) -> None:
        """The next click is meant, however soon it comes."""
        self._first = None

    def update(self, dt: float) -> None:
        """The time of the turn that brought a click had passed before it, so is left out."""
        self._age = 0.0 if self._age is None else self._age + dt

    def strays(self, given: Input, screen: Screen) -> bool:
        """Sees every input, and says whether it is a second half that must be dropped."""
        match given:
            case Press(repeat=False):
                self.forget()
            case Pointer(phase=Phase.UP) if self._is_down:
                self._is_down, self._age = False, None
            case Pointer(device, Phase.DOWN, position):
                click = _Click(screen, position, screen.controls_at(position))
                # One that is dropped starts no wait of its own, so clicking on gets through.
                if self._is_stray(click, screen.view.px(_STRAY[device])):
                    return True
                self._first, self._is_down, self._age = click, True, None
        return False

    def _is_stray(self, click: _Click, reach: float) -> bool:
        if not (first := self._first) or (self._age or 0) > _SECONDS:
            return False
        if click.screen is first.screen:
            if click.pressed == first.pressed:
                return False
            if click.screen.controls_at(first.position) == first.pressed:
                reach /= 2  # Nothing has moved, so a neighbour may be meant, as on the keyboard.
        return math.dist(click.position, first.position) <= reach


class SceneStack(Stage):
    def __init__(self, window: Window, store: Store, seed: int | None, open_: Open) -> None:
        super().__init__(window, store, seed)
        self.store = store
        self.system_language = ENGLISH
        self.has_had_input = False
        self.running = True
        self._was_moving = False
        self.toast = Toast(self)
        self.speech = Speech(self)
        self.double_click = DoubleClick()
        self._open = open_

    @property
    def speaks(self) -> bool:
        return self.speech.on

    @property
    def pending(self) -> bool:
        return self.transition < 1 or self.top.pending

    @property
    def _moving(self) -> bool:
        return self.top.moving or self.top.screen.moving or self.transition < 1

    def open(self, name: str) -> None:
        """Replace the whole stack with `home` or one of the games."""
        self._restack([])
        self._open(name, self)

    def choose_language(self, code: str) -> None:
        """With no code, the system's."""
        self.language = None
        self.change_settings(language=code)
        self.follow_language()

    def follow_language(self) -> None:
        i18n.use(self.language or self.settings.language or self.system_language)
        fonts.use(i18n.language())
        self.toast.show("")
        for scene in self.scenes:
            scene.on_language()
            scene.lay_out(force=True)  # Those beneath show through a card.
        self.invalidate()

    def notify(self, text: str) -> None:
        self.toast.show(text)
        self.speech.note_toast(text)

    def receive(self, given: Input) -> None:
        if not (isinstance(given, Pointer) and given.position == OFF_WINDOW):
            self.device = given.device
        if isinstance(given, Press) and given.pad is not None:
            self.pads.note_use(given.pad)
        if isinstance(given, Press) or (isinstance(given, Pointer) and given.phase is Phase.DOWN):
            self.has_had_input = True
        if self._since_layout or self._stale:
            self.refresh()
        if self.double_click.strays(given, self.top.screen):
            return
        if not self.speech.takes(given):
            self.top.receive(given)
        self.refresh(force=not (isinstance(given, Pointer) and given.phase is Phase.MOVE))

    def lose_pad(self, pad: int) -> None:
        if self.pads.remove(pad):
            self.top.on_pad_lost()

    def act(self, action: Action) -> None:
        """The actions that work on every screen."""
        if action is Action.FULLSCREEN:
            self.toggle_fullscreen()
        elif action is Action.MUTE:
            self.store.change_settings(muted=not self.settings.muted)
            self.notify(_("Sound off") if self.settings.muted else _("Sound on"))
        elif action is Action.SPEECH:
            self.speech.toggle()

    def update(self, dt: float) -> None:
        # Asking costs a fifth of a turn at rest, and nothing starts to move without a frame.
        may_move = self.needs_frame or self._stale or self._was_moving
        top, was_moving = self.top, may_move and self._moving
        self.transition = min(self.transition + dt / TRANSITION_SECONDS, 1.0)
        self._set_volumes()
        self.mixer.update(dt)
        self.toast.update(dt)
        self.double_click.update(dt)
        for scene in self.scenes:
            # A scene beneath this one may just have closed it.
            if (scene is top or scene.runs_beneath) and scene in self.scenes:
                scene.update(dt)
        self._since_layout += dt
        self._has_begun = True
        self._was_moving = moving = self._moving
        if self._stale or moving != was_moving or (moving and self._since_layout > _LAYOUT_SECONDS):
            self.refresh()
        laid_out, self._laid_out = self._laid_out, False
        self.speech.update(self.scenes, laid_out)
        self.needs_frame |= moving
        if self.needs_frame:
            self.top.screen.update(dt, self.device)

    def quit(self) -> None:
        """The player's wish. If progress would be lost it asks first, but not twice."""
        from game.scenes.stage.confirm import QuitCard

        self.store.database.update(math.inf)  # Its next try at saving falls due now.
        asking = self.top if isinstance(self.top, QuitCard) else None
        if not self.store.not_saving() or (asking and asking.has_been_seen):
            self.stop()
        elif not asking:
            self.push(QuitCard(self, self.store.not_saving, self.stop))

    def stop(self) -> None:
        self.running = False

    def close(self) -> None:
        self._restack([])
        self.speech.close()
        self.mixer.close()
        self.pads.close()

    def _set_volumes(self) -> None:
        settings = self.settings
        scale = 0 if settings.muted else 1 / VOLUME_STEPS
        music = settings.music and self.has_had_input
        tracks = (scene.music for scene in reversed(self.scenes) if scene.music is not None)
        self.mixer.track = next(tracks, None)
        self.mixer.effects_volume = settings.effects_volume * scale
        self.mixer.music_volume = settings.music_volume * scale * music
