"""Plays the cues and the music. With no audio device it stays silent."""

import math
import sys
from array import array
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from game.audio import bank, track_files
from game.audio.cue_file import CueFile
from game.audio.levels import EFFECT_CHANNELS, RATE
from game.system import sdl
from game.system.jobs import Ticket
from game.system.notice import Notice, Trouble
from game.system.worker import Worker, WorkerError

THROTTLE_SECONDS = 0.06
_SECONDS_BETWEEN_OPENINGS = 3.0  # For a device that drops out, or a server that is down.
_SECONDS_TO_LEAVE_THE_LIST = 0.5  # SDL reports a lost output before it stops counting it.
_FADE_PER_SECOND = 1.5


class Jukebox:
    """Plays one track at a time, from a temporary file, since each would take 8 MB of memory."""

    def __init__(self, synthesizer: Worker) -> None:
        self.playing: str | None = None
        self.is_fading = False
        self._synthesizer = synthesizer
        self._track: str | None = None  # The one that is playing, or on its way.
        self._ticket: Ticket[Path] | None = None
        self._file: Path | None = None
        self._level = 0.0

    def update(self, dt: float, track: str | None, volume: float) -> None:
        """Move toward playing `track`. The one before it fades out first."""
        if self.playing:
            self._fade(volume if track == self._track else 0.0, dt)
        if track != self._track and not self._level:
            self.eject()
        if track and volume and not self._track:
            self._file = track_files.create()
            job = partial(bank.synthesize_music, track, self._file)
            self._track, self._ticket = track, self._synthesizer.submit(job)
        if self._ticket and (file := self._ticket.answer):
            self.playing, self._ticket = self._track, None
            pygame.mixer.music.load(file)
            pygame.mixer.music.set_volume(0)
            pygame.mixer.music.play(loops=-1)
            self._fade(volume, 0.0)
            track_files.remove(file)

    def eject(self) -> None:
        self._synthesizer.cancel(self._ticket)
        if self.playing:
            pygame.mixer.music.unload()
        if self._file:
            track_files.remove(self._file)
        self._track = self._ticket = self._file = self.playing = None
        self.is_fading = False

    def _fade(self, volume: float, dt: float) -> None:
        step = dt * _FADE_PER_SECOND
        self._level = max(self._level - step, min(self._level + step, volume))
        self.is_fading = self._level != volume
        pygame.mixer.music.set_volume(self._level)


def _has_an_output() -> bool:
    count = sdl.watch_audio_outputs()
    sdl.stop_watching_audio_outputs()
    return count != 0


def _in_stereo(pcm: bytes) -> pygame.mixer.Sound:
    mono = array("h", pcm)
    stereo = mono * 2
    stereo[0::2] = stereo[1::2] = mono
    return pygame.mixer.Sound(buffer=stereo)


def _sides(pan: float) -> tuple[float, float]:
    """The far side is turned down and the near one is never turned up, so nothing can clip."""
    far = math.cos(min(abs(pan), 1.0) * math.pi / 2)
    return (far, 1.0) if pan > 0 else (1.0, far)


class Mixer:
    def __init__(self) -> None:
        self.notices: list[Notice] = []  # For the player, who takes them from here.
        self.effects_volume = 1.0
        self.music_volume = 0.0  # At 0 the music goes on unheard.
        self.track: str | None = None  # The music that should be playing.
        self._synthesizer = Worker(one_job=True)
        self._watching = self._lost = False
        self._driver: str | None = None  # The last one that played.
        self._next_opening = 0.0
        self._cue_ticket: Ticket[dict[str, bytes]] | None = None
        self._cues: CueFile | None = None
        # By channel. Otherwise SDL's audio thread would free a sound in the middle of mixing.
        self._last_sounds: dict[int, pygame.mixer.Sound] = {}
        self._jukebox = Jukebox(self._synthesizer)
        self._time = 0.0
        self._last_played: dict[str, float] = {}

    @property
    def playing(self) -> str | None:
        """The track that is on, even if it is fading out."""
        return self._jukebox.playing

    @property
    def is_fading(self) -> bool:
        """The music's volume takes a step at each update, so these must come often."""
        return self._jukebox.is_fading

    def open(self) -> None:
        """Open the default device, in place of any that was open. Failing that, wait for one."""
        self.close()
        self._next_opening = self._time + _SECONDS_BETWEEN_OPENINGS
        # While a sound server restarts, SDL would take the card itself and lock the server out.
        sdl.keep_to_audio_driver(self._driver)
        try:
            if sys.platform == "win32" and not _has_an_output():  # SDL would try for 8 seconds.
                raise pygame.error
            pygame.mixer.init(RATE, -16, 2, buffer=1024, allowedchanges=0)
        except pygame.error:
            self._watching = sdl.watch_audio_outputs() >= 0
            self._lost = not self._watching  # Nothing announces that a server is back.
            # Each try announces every device afresh, which must not lead to another try.
            pygame.event.clear(pygame.AUDIODEVICEADDED, pump=False)
            return
        self._driver = pygame.mixer.get_driver()
        pygame.mixer.set_num_channels(EFFECT_CHANNELS)
        self._cue_ticket = self._synthesizer.submit(bank.synthesize_cues)

    def on_device_added(self) -> None:
        if self._watching:
            self._reopen()

    def on_device_lost(self) -> None:
        if not pygame.mixer.get_init():
            return
        sdl.watch_audio_outputs()
        self.close()
        self._lost = self._watching = True
        self._next_opening = max(self._next_opening, self._time + _SECONDS_TO_LEAVE_THE_LIST)

    def finish_synthesis(self) -> bool:
        """Wait for the sounds that are on their way, and say whether there were any."""
        return self._collect(self._synthesizer.finish)

    def play(self, cue: str, volume: float = 1.0, pan: float = 0.0) -> None:
        """Play a cue, unless it has only just played or every channel is busy.

        `pan` runs from -1 on the left to 1 on the right.
        """
        throttled = self._time - self._last_played.get(cue, -1.0) < THROTTLE_SECONDS
        if throttled or not self._cues or not self.effects_volume:
            return
        self._last_played[cue] = self._time
        sound = _in_stereo(self._cues.pcm(cue))
        if channel := sound.play():
            level = max(0.0, min(volume, 1.0)) * self.effects_volume
            left, right = _sides(pan)
            channel.set_volume(level * left, level * right)
            self._last_sounds[channel.id] = sound

    def update(self, dt: float) -> None:
        self._time += dt
        if self._lost and self._time >= self._next_opening:
            self._reopen()
        self._collect(self._synthesizer.poll)
        try:
            if self._cue_ticket and self._cue_ticket.answer:
                self._cues, self._cue_ticket = CueFile(self._cue_ticket.answer), None
            if self._cues:
                self._cues.write_some()
                self._jukebox.update(dt, self.track, self.music_volume)
        except (OSError, pygame.error):  # The folder for temporary files is of no use.
            self._give_up()

    def close(self) -> None:
        self._synthesizer.close()
        if self._cues:
            self._cues.close()
        self._cue_ticket, self._cues, self._lost = None, None, False
        if pygame.mixer.get_init():
            pygame.mixer.stop()
        self._jukebox.eject()
        self._jukebox, self._last_sounds = Jukebox(self._synthesizer), {}
        pygame.mixer.quit()
        sdl.keep_to_audio_driver(None)
        if self._watching:
            self._watching = False
            sdl.stop_watching_audio_outputs()

    def _reopen(self) -> None:
        """With no output it goes on watching: SDL crashes if it joins a PulseAudio with none."""
        if self._watching and sdl.audio_outputs() == 0:
            self._lost = False
        else:
            self.open()

    def _collect(self, receive: Callable[[], bool]) -> bool:
        try:
            return receive()
        except WorkerError:
            self._give_up()
            return False

    def _give_up(self) -> None:
        """The game is still worth playing without sound."""
        self.close()
        self.notices.append(Notice(Trouble.NO_SOUNDS))
