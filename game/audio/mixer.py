"""Plays the cues and the music. With no audio device it stays silent."""

import sys
from collections.abc import Callable

import pygame

from game.audio import bank
from game.audio.levels import EFFECT_CHANNELS, RATE
from game.system import sdl
from game.system.jobs import Ticket
from game.system.notice import Notice, Trouble
from game.system.worker import Worker, WorkerError

THROTTLE_SECONDS = 0.06
_MUSIC_FADE_PER_SECOND = 2.0
_SECONDS_BETWEEN_OPENINGS = 3.0  # For a device that keeps dropping out.


def _has_an_output() -> bool:
    count = sdl.watch_audio_outputs()
    sdl.stop_watching_audio_outputs()
    return count != 0


class Mixer:
    def __init__(self) -> None:
        self.notices: list[Notice] = []  # For the player, who takes them from here.
        self.effects_volume = 1.0
        self.music_volume = 0.0  # At 0 the music pauses.
        self._synthesizer = Worker(one_job=True)
        self._watching = self._lost = False
        self._opened_at = 0.0
        self._cue_ticket: Ticket[dict[str, bytes]] | None = None
        self._music_ticket: Ticket[bytes] | None = None
        self._cues: dict[str, pygame.mixer.Sound] = {}
        self._music: pygame.mixer.Channel | None = None
        self._music_level = 0.0
        self._time = 0.0
        self._last_played: dict[str, float] = {}

    def open(self) -> None:
        """Open the default device, in place of any that was open. Failing that, wait for one."""
        self.close()
        self._opened_at = self._time
        try:
            if sys.platform == "win32" and not _has_an_output():  # SDL would try for 8 seconds.
                raise pygame.error
            pygame.mixer.init(RATE, -16, 2, buffer=1024, allowedchanges=0)
        except pygame.error:
            sdl.watch_audio_outputs()
            self._watching = True
            # Each try announces every device afresh, which must not lead to another try.
            pygame.event.clear(pygame.AUDIODEVICEADDED, pump=False)
            return
        pygame.mixer.set_num_channels(EFFECT_CHANNELS + 1)
        pygame.mixer.set_reserved(1)
        self._cue_ticket = self._synthesizer.submit(bank.synthesize_cues)

    def on_device_added(self) -> None:
        if self._watching:
            self.open()

    def on_device_lost(self) -> None:
        self.close()
        self._lost = True

    def finish_synthesis(self) -> bool:
        """Wait for the sounds that are on their way, and say whether there were any."""
        return self._collect(self._synthesizer.finish)

    def play(self, cue: str, volume: float = 1.0) -> None:
        """Play a cue, unless it has only just played or every channel is busy."""
        throttled = self._time - self._last_played.get(cue, -1.0) < THROTTLE_SECONDS
        if throttled or not self._cues or not self.effects_volume:
            return
        self._last_played[cue] = self._time
        if channel := self._cues[cue].play():
            channel.set_volume(volume * self.effects_volume)

    def update(self, dt: float) -> None:
        self._time += dt
        if self._lost and self._time - self._opened_at >= _SECONDS_BETWEEN_OPENINGS:
            self.open()
        self._collect(self._synthesizer.poll)
        if self._cue_ticket and self._cue_ticket.answer:
            samples, self._cue_ticket = self._cue_ticket.answer, None
            self._cues = {name: pygame.mixer.Sound(buffer=pcm) for name, pcm in samples.items()}
        if self._music:
            self._fade_music(self._music, dt * _MUSIC_FADE_PER_SECOND)
        elif self._music_ticket and self._music_ticket.answer:
            loop, self._music_ticket = pygame.mixer.Sound(buffer=self._music_ticket.answer), None
            self._music = pygame.mixer.Channel(0)
            self._music.play(loop, loops=-1)
            self._music.set_volume(0)
        elif self._cues and self.music_volume and not self._music_ticket:
            self._music_ticket = self._synthesizer.submit(bank.synthesize_music)

    def close(self) -> None:
        self._synthesizer.close()
        self._cue_ticket = self._music_ticket = self._music = None
        self._cues, self._music_level, self._lost = {}, 0.0, False
        pygame.mixer.quit()
        if self._watching:
            self._watching = False
            sdl.stop_watching_audio_outputs()

    def _collect(self, receive: Callable[[], bool]) -> bool:
        try:
            return receive()
        except WorkerError:  # The game is still worth playing without sound.
            self.close()
            self.notices.append(Notice(Trouble.NO_SOUNDS))
            return False

    def _fade_music(self, channel: pygame.mixer.Channel, step: float) -> None:
        level = self._music_level
        self._music_level = max(level - step, min(level + step, self.music_volume))
        channel.set_volume(self._music_level)
        (channel.unpause if self._music_level else channel.pause)()
