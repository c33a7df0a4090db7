"""The main loop, and the only reader of the clock."""

import gc
import time
from collections.abc import Iterator
from functools import partial
from itertools import chain, pairwise
from pathlib import Path
from random import Random

import pygame

from game.app import catalog
from game.app.mistake_finder import MistakeFinder
from game.input.translator import Translator
from game.language.languages import ENGLISH
from game.modes.quick.claims import Claims
from game.render.canvas import Canvas
from game.render.easing import clamp
from game.render.gl import Gl, Target
from game.scenes.stage.compositor import Compositor
from game.scenes.stage.stack import SceneStack
from game.store.store import Store
from game.system import bell, memory, sdl
from game.system.window import Window
from game.system.worker import Worker
from game.text.notices import notice_text

LONGEST_STEP = 0.1  # After a stall or a suspend, the game goes on from where it was.
# Waking up is all that a still picture costs, so after a while the loop waits for an event.
_DOZE_AFTER, _LONGEST_DOZE = 1.0, 0.25
_UNFOCUSED_PERIOD = 1 / 15
_SCREENSAVER_AFTER = 120.0  # Until then it is held off, since systems take no notice of a gamepad.
_SLOW_TURN, _MOST_TURNS_TO_A_CHORE = 0.018, 6  # A turn that is slow already is spared its chore.
_FRAMES_TO_A_SWEEP = 120
_NO_EVENT, _NEWS = pygame.Event(pygame.NOEVENT), pygame.Event(pygame.USEREVENT)


def waiting_events() -> list[pygame.Event]:
    """Windows stays inside SDL's pump for as long as a title bar is dragged.

    pygame would hold the GIL meanwhile, and the network's pings would go unanswered. A call
    through ctypes lets go of it, as pygame's own `event.wait` does.
    """
    sdl.library().SDL_PumpEvents()
    return pygame.event.get(pump=False)


def _seconds_since(moment: float) -> float:
    return time.perf_counter() - moment


class App:
    def __init__(
        self,
        window: Window,
        worker: Worker,
        store: Store,
        first_scene: str = "home",
        seed: int | None = None,
        quality: str | None = None,
        language: str | None = None,
        system_language: str = ENGLISH,
        canvas: Canvas | None = None,
    ) -> None:
        memory.map_large_blocks_singly()
        self.window = window
        self.worker = worker
        self._store, self._claims = store, Claims(store.claims, worker)
        scenes = catalog.Catalog(store, worker, self._claims, Random(seed))
        self.stage = SceneStack(window, store, seed, scenes.open)
        self._finder = MistakeFinder(self.stage, store, worker)
        self.notice_lists = [store.database.notices, self.stage.mixer.notices]
        self.canvas = canvas or Canvas(Gl(window.context))
        self._compositor = Compositor(self.stage, self.canvas)
        self._translator = Translator()
        self._frame_period = 0.98 / max(*pygame.display.get_desktop_refresh_rates(), 60)
        self._focused, self._minimized, self._is_new = True, False, True
        self._still_for = 0.0  # Since the last event or motion. A blink is neither.
        self._last_turn = 0.0
        self._frames_drawn = 0
        self._is_tidy = self._has_changed_scene = False
        self._field: pygame.Rect | None = pygame.Rect()  # SDL starts with text input on.
        self.stage.quality = quality
        self.stage.language, self.stage.system_language = language, system_language
        self.stage.follow_language()
        self.stage.open(first_scene)
        self.stage.top.lay_out()

    @property
    def holds_the_picture(self) -> bool:
        return self._compositor.is_waiting

    @property
    def _is_resting(self) -> bool:
        return self._still_for > _DOZE_AFTER and not self.stage.loader.pressed

    def run(self) -> None:
        bell.listeners.append(wake := partial(pygame.event.post, _NEWS))
        try:
            for due in self.turns():
                if self._is_resting and self.stage.running:
                    self._doze()
                else:  # Vertical sync paces the frames where there is any.
                    time.sleep(max(due - time.perf_counter(), 0))
        finally:
            bell.listeners.remove(wake)

    def _doze(self) -> None:
        """Its time passes before the event that ends it, whose motion must not start late."""
        seconds = clamp(self.stage.next_change, self._frame_period, _LONGEST_DOZE)
        sdl.wait_for_event(seconds)
        began, self._last_turn = self._last_turn, time.perf_counter()
        self.advance(slept := min(self._last_turn - began, seconds + LONGEST_STEP))
        self.stage.unattended_for += slept

    def turns(self) -> Iterator[float]:
        """The main loop. After each turn it yields the time at which the next is due."""
        chores = chain(self.stage.top.put_off(self.canvas), self.chores())
        boards = self._compositor.rehearse_boards()
        self.stage.loader.works_aside = self._store.database.is_paced = True
        self._appear()
        self.warm_up()
        self._last_turn = time.perf_counter()
        spared = 0
        while self.stage.running:
            now = time.perf_counter()
            self.canvas.pacer.spent = partial(_seconds_since, now)
            period, self._last_turn = self.turn(min(now - self._last_turn, LONGEST_STEP)), now
            was_slow = _seconds_since(now) > _SLOW_TURN
            spared = (spared + 1) % _MOST_TURNS_TO_A_CHORE if was_slow else 0
            if not spared:
                if next(chores, self) is not self:
                    self._still_for = 0.0  # Dozing, it would do only four a second.
                elif self.stage.loader.has_been_asked:
                    next(boards, None)
                self._sweep()
            yield now + period

    def _sweep(self) -> None:
        """Hands memory back now and then, and more of it once the picture has come to rest."""
        if is_due := self._is_resting and not self._is_tidy:
            self._is_tidy = True
            self._compositor.tidy()
        # A closed scene must go before the next load would freeze it, and so keep it for good.
        if is_due or (self._has_changed_scene and self.stage.transition >= 1):
            self._has_changed_scene = False
            gc.collect()  # A few milliseconds, since all that is loaded has been frozen.
        if is_due or (self._frames_drawn > _FRAMES_TO_A_SWEEP and self.stage.transition >= 1):
            self._frames_drawn = 0
            memory.give_back()

    def _appear(self) -> None:
        """The first frame takes longest, so time starts after it."""
        with self.canvas.gl.unlocked():
            self.draw()

    def fade_in_from(self, title: Target) -> None:
        self._compositor.fade_from(title)

    def warm_up(self) -> None:
        """What the first frame does not need, but the first input does."""
        self.stage.refresh()
        self._follow_text_field()
        self.stage.speech.update(self.stage.scenes, laid_out=True)

    def turn(self, dt: float) -> float:
        """One turn of the loop. Returns the seconds until the next is due."""
        if self._store.database.write_waiting() and self.holds_the_picture:
            return 0.0  # That was this turn's slice of the new scene.
        self.pump()
        if self.worker.poll():
            self.stage.invalidate()
        self.advance(dt)
        self.stage.unattended_for += dt
        pygame.display.set_allow_screensaver(self.stage.unattended_for > _SCREENSAVER_AFTER)
        self._still_for = self._still_for + dt if self.stage.is_still else 0.0
        if self._minimized:
            return LONGEST_STEP
        if not self.stage.needs_frame:
            return self._frame_period
        self._still_for = min(self._still_for, _DOZE_AFTER)  # One frame may lead to another.
        self.draw(may_wait=True)
        if self.holds_the_picture:  # The player is waiting for the new scene.
            return 0.0
        if self.stage.loader.pressed:  # Each frame takes time from the import.
            return 2 * self._frame_period
        return self._frame_period if self._focused else _UNFOCUSED_PERIOD

    def pump(self) -> None:
        """Hand every waiting device event to the top scene."""
        for event, following in pairwise([*waiting_events(), _NO_EVENT]):
            if event.type == following.type == pygame.MOUSEMOTION:
                continue  # A fast mouse reports many moves in a frame.
            self._still_for = 0.0
            self._notice(event)
            if given := self._translator.translate(event, self.window.pointer_scale):
                self.stage.receive(given)
                self.stage.unattended_for = 0.0
        self._translator.end_turn()
        self._is_new = False

    def _notice(self, event: pygame.Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.stage.quit()
                if self.stage.running:  # It has a question to ask.
                    self.window.come_forward()
            case pygame.WINDOWSIZECHANGED | pygame.WINDOWDISPLAYCHANGED:
                self.window.note_placement()
                self.stage.invalidate()
            case pygame.WINDOWFOCUSGAINED if self._focused:
                pass  # A new window's first.
            case pygame.WINDOWEXPOSED if self._is_new:
                pass  # Or the first frame would all be painted afresh.
            case pygame.WINDOWEXPOSED | pygame.WINDOWFOCUSGAINED:
                if event.type == pygame.WINDOWFOCUSGAINED:
                    self._focused = True
                    self.stage.leave_deleted_player()
                    self.stage.top.on_absence()
                self.canvas.gl.forget_contents()  # A suspend can cost render targets theirs.
                self.stage.invalidate()
            case pygame.WINDOWFOCUSLOST:
                self._focused = False
            case pygame.WINDOWMINIMIZED:
                self._minimized = True
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWSHOWN:
                self._minimized = False
                self.window.note_placement()
            case pygame.DROPFILE if not self._store.database.has_an_errand:
                from game.scenes.profile.transfer import import_file

                import_file(self.stage, self._store.account(""), Path(event.file))
            case pygame.CONTROLLERDEVICEADDED:
                self.stage.pads.add(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self.stage.lose_pad(event.instance_id)
            case pygame.AUDIODEVICEADDED if not event.iscapture:
                self.stage.mixer.on_device_added()
            case pygame.AUDIODEVICEREMOVED if event.which:  # Devices that are not open are all 0.
                self.stage.mixer.on_device_lost()

    def chores(self) -> Iterator[object]:
        """What the first frame does not need, in pieces that each fit between two frames."""
        yield from self._compositor.warm_up()
        self.stage.speech.look_for_screen_reader()
        for chore in (self.stage.mixer.open, self.stage.pads.open, self._store.database.mark_ahead):
            chore()
            yield None
        self.stage.loader.looks_ahead = True

    def advance(self, dt: float) -> None:
        self._store.database.update(dt)
        self._claims.update()
        self._show_notices()
        if repeated := self._translator.repeat(dt):
            self._still_for = 0.0
            self.stage.receive(repeated)
        self.stage.update(dt)
        self._finder.update(dt)
        self._follow_text_field()

    def _show_notices(self) -> None:
        """They are taken one by one, since another thread may be adding to them."""
        taken = [waiting.pop(0) for waiting in self.notice_lists for _ in range(len(waiting))]
        if taken:
            self.stage.notify(" ".join(map(notice_text, dict.fromkeys(taken))))

    def _follow_text_field(self) -> None:
        entry = self.stage.top.screen.entry
        if self._translator.composed and not (entry and entry.composition.text):
            # Its field has lost the focus, so the input method must drop the text too.
            self._field, self._translator.composed = None, ""
            self.window.type_at(None)
        if (field := pygame.Rect(entry.rect) if entry else None) != self._field:
            self._field = field
            self.window.type_at(field)

    def draw(self, may_wait: bool = False) -> None:
        quality = self.stage.quality or self.stage.settings.quality
        automatic = quality == "auto" and not self.canvas.gl.is_software
        self.canvas.high_quality = quality == "high" or automatic
        self._has_changed_scene |= bool(self.stage.outgoing)
        picture = self._compositor.draw(may_wait)
        if not self.holds_the_picture:
            self.window.present(picture.framebuffer)
        self.stage.needs_frame = bool(self.canvas.pacer.debts)
        self._frames_drawn += 1
        self._is_tidy &= self.stage.is_still

    def close(self) -> None:
        self.stage.close()
        self.canvas.release()
