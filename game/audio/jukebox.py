"""Plays one track at a time, and holds no other in memory."""

from functools import partial

import pygame

from game.audio import bank
from game.system.jobs import Ticket
from game.system.worker import Worker

_CHANNEL = 0  # The mixer reserves it.
_FADE_PER_SECOND = 1.5


class Jukebox:
    def __init__(self, synthesizer: Worker) -> None:
        self._synthesizer = synthesizer
        self._track: str | None = None  # The one that is playing, or on its way.
        self._ticket: Ticket[bytes] | None = None
        self._loop: pygame.mixer.Sound | None = None
        self._level = 0.0

    def update(self, dt: float, track: str | None, volume: float) -> None:
        """Move toward playing `track`. The one before it fades out first."""
        if self._loop:
            self._fade(volume if track == self._track else 0.0, dt)
        if track != self._track and not self._level:
            self._eject()
        if track and volume and not self._track:
            self._track = track
            self._ticket = self._synthesizer.submit(partial(bank.synthesize_music, track))
        if self._ticket and self._ticket.answer:
            self._loop, self._ticket = pygame.mixer.Sound(buffer=self._ticket.answer), None
            pygame.mixer.Channel(_CHANNEL).play(self._loop, loops=-1)
            self._fade(0.0, dt)

    def _eject(self) -> None:
        self._synthesizer.cancel(self._ticket)
        if self._loop:
            self._loop.stop()
        self._track = self._ticket = self._loop = None

    def _fade(self, volume: float, dt: float) -> None:
        channel, step = pygame.mixer.Channel(_CHANNEL), dt * _FADE_PER_SECOND
        self._level = max(self._level - step, min(self._level + step, volume))
        channel.set_volume(self._level)
        (channel.unpause if self._level else channel.pause)()
