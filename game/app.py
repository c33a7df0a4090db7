"""The main loop, and the only reader of the clock."""

import time

import pygame

from game.ai.worker import Worker
from game.input.translator import Translator
from game.render.canvas import Canvas
from game.render.gl import Gl
from game.scenes import catalog
from game.scenes.compositor import Compositor
from game.scenes.stage import Stage
from game.store.store import Store
from game.window import Window

LONGEST_STEP = 0.1  # After a stall or a suspend, the game goes on from where it was.
_IDLE_RATE = 60
_REDRAWING_EVENTS = (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED, pygame.WINDOWDISPLAYCHANGED)


class App:
    def __init__(
        self,
        window: Window,
        worker: Worker,
        store: Store,
        first_scene: str = "home",
        seed: int | None = None,
        quality: str | None = None,
    ) -> None:
        self.window = window
        self.worker = worker
        self.stage = Stage(window, worker, store, seed, catalog.create)
        self.canvas = Canvas(Gl(window.context))
        self._compositor = Compositor(self.stage, self.canvas)
        self._translator = Translator()
        self._typing = True  # SDL starts with text input on.
        self.stage.quality = quality
        self.stage.open(first_scene)
        self.stage.refresh()

    def run(self) -> None:
        self.draw()
        self.stage.mixer.open()
        self.stage.pads.open()
        last = time.perf_counter()
        while self.stage.running:
            now = time.perf_counter()
            self.pump()
            if self.worker.poll():
                self.stage.invalidate()
            self.advance(min(now - last, LONGEST_STEP))
            last, rate = now, _IDLE_RATE
            if self.stage.needs_frame:
                self.draw()
                rate = max(pygame.display.get_desktop_refresh_rates()[0], _IDLE_RATE)
            # Vertical sync paces the frames where there is any; this is for where there is none.
            time.sleep(max(now + 0.98 / rate - time.perf_counter(), 0))

    def pump(self) -> None:
        """Hand every waiting device event to the top scene."""
        for event in pygame.event.get():
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self.stage.quit()
            elif event.type in _REDRAWING_EVENTS:
                self.stage.refresh()
            elif event.type == pygame.CONTROLLERDEVICEADDED:
                self.stage.pads.add(event.device_index)
            elif event.type == pygame.CONTROLLERDEVICEREMOVED:
                self.stage.lose_pad(event.instance_id)
            if given := self._translator.translate(event, self.window.density):
                self.stage.receive(given)

    def advance(self, dt: float) -> None:
        if repeated := self._translator.repeat(dt):
            self.stage.receive(repeated)
        self.stage.update(dt)
        # Outside a text field an input method would swallow the shortcuts.
        if self._typing != (self.stage.top.screen.entry is not None):
            self._typing = not self._typing
            (pygame.key.start_text_input if self._typing else pygame.key.stop_text_input)()

    def draw(self) -> None:
        quality = self.stage.quality or self.stage.settings.quality
        automatic = quality == "auto" and not self.canvas.gl.is_software
        self.canvas.high_quality = quality == "high" or automatic
        self._compositor.draw()
        self.window.present()
        self.stage.needs_frame = False

    def close(self) -> None:
        self.stage.close()
        self.canvas.release()
