"""Plays the cues. With no audio device it stays silent."""

import logging

import pygame

from game.ai.jobs import Thinker, Ticket
from game.audio import bank

THROTTLE_SECONDS = 0.06

log = logging.getLogger(__name__)


class Mixer:
    def __init__(self, thinker: Thinker) -> None:
        self.muted = False
        self.effects_volume = 1.0
        self._thinker = thinker
        self._open = False
        self._ticket: Ticket[dict[str, bytes]] | None = None
        self._cues: dict[str, pygame.mixer.Sound] = {}
        self._time = 0.0
        self._last_played: dict[str, float] = {}

    def open(self) -> None:
        try:
            pygame.mixer.init(bank.RATE, -16, 2, buffer=1024, allowedchanges=0)
        except pygame.error as error:
            log.warning("No sound: %s", error)
            return
        pygame.mixer.set_num_channels(bank.EFFECT_CHANNELS + 1)
        pygame.mixer.set_reserved(1)
        self._open = True
        self._ticket = self._thinker.submit(bank.synthesize_cues)

    def play(self, cue: str, volume: float = 1.0) -> None:
        """Play a cue, unless it has only just played or every channel is busy."""
        throttled = self._time - self._last_played.get(cue, -1.0) < THROTTLE_SECONDS
        if self.muted or throttled or not self._cues:
            return
        self._last_played[cue] = self._time
        self._cues[cue].set_volume(volume * self.effects_volume)
        self._cues[cue].play()

    def update(self, dt: float) -> None:
        self._time += dt
        if self._ticket and self._ticket.answer:
            samples, self._ticket = self._ticket.answer, None
            self._cues = {name: pygame.mixer.Sound(buffer=pcm) for name, pcm in samples.items()}

    def close(self) -> None:
        self._thinker.cancel(self._ticket)
        self._open, self._ticket, self._cues = False, None, {}
        pygame.mixer.quit()
