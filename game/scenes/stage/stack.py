"""Runs the scenes on the stage: their input, their time, and the notices and speech over them."""

import math
from collections.abc import Callable

from game.input.actions import Action, Input, Phase, Pointer, Press
from game.input.translator import OFF_WINDOW
from game.language import i18n
from game.language.i18n import _
from game.language.languages import ENGLISH
from game.render import fonts
from game.scenes.stage.double_click import DoubleClick
from game.scenes.stage.scene import Stage
from game.scenes.stage.speech.switch import Speech
from game.scenes.stage.toast import Toast
from game.store.settings import VOLUME_STEPS
from game.store.store import Store
from game.system.window import Window
from game.text.names import shown_player

Open = Callable[[str, Stage], None]  # Pushes `home` or one of the games, by its name.

TRANSITION_SECONDS = 0.22
_LAYOUT_SECONDS = 0.1  # How often labels catch up with a scene in motion, if nothing says sooner.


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
        self._held: list[Input] = []  # Given since a press that is waiting for its mode.

    @property
    def speaks(self) -> bool:
        return self.speech.on

    @property
    def pending(self) -> bool:
        return self.transition < 1 or self.top.pending

    @property
    def is_still(self) -> bool:
        """As of the last update."""
        return not self._was_moving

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
        is_click = isinstance(given, Pointer) and given.phase is Phase.DOWN
        if self.loader.pressed:
            if not is_click:  # That was aimed at the screen which is about to go.
                self._held.append(given)
            return
        if not (isinstance(given, Pointer) and given.position == OFF_WINDOW):
            self.device = given.device
        if isinstance(given, Press) and given.pad is not None:
            self.pads.note_use(given.pad)
        if isinstance(given, Press) or is_click:
            self.has_had_input = True
            if self.leave_deleted_player():
                return
        if self._since_layout or self._stale:
            self.refresh()
        if self.double_click.strays(given, self.top.screen):
            return
        if not self.speech.takes(given):
            self.top.receive(given)
        self.refresh(force=not (isinstance(given, Pointer) and given.phase is Phase.MOVE))

    def _load(self) -> None:
        self.loader.update(self.top.screen.heeded)
        while self._held and not self.loader.pressed:
            self.receive(self._held.pop(0))

    def leave_deleted_player(self) -> bool:
        """Goes home if another window has deleted this one's player, and says whether it did."""
        if name := self.store.lose_player():
            self.open("home")
            self.notify(_("{name} was deleted").format(name=shown_player(name)))
        return bool(name)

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
        self._load()
        # Asking costs a fifth of a turn at rest, and nothing starts to move without a frame.
        may_move = self.needs_frame or self._stale or self._was_moving
        top, was_moving = self.top, may_move and self._moving
        self.transition = min(self.transition + dt / TRANSITION_SECONDS, 1.0)
        self.next_change = math.inf
        self._set_volumes()
        self.mixer.update(dt)
        if self.mixer.is_fading:
            self.expect_change()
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
