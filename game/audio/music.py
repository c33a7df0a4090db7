"""Performs a track, as a stereo loop without a seam."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from game.audio.levels import MUSIC_PEAK, RATE
from game.audio.score import BEATS_PER_BAR, Note, read_line
from game.audio.synth import Wave, enveloped, noise, normalized
from game.audio.timbre import Timbre
from game.system.data import Record, load

_ROOM_BLOCK = 2**18  # Samples. The room is added in blocks, which keeps the memory small.
_STRUM_SECONDS = 0.009  # Notes that start together are spread out, as a hand would spread them.


class Part(Record, frozen=True):
    level: float
    pan: float = 0.0
    spread: float = 0.0  # How far its notes stand to either side of that.
    transpose: int = 0
    ring: float = 0.0  # A struck instrument rings for these seconds, whatever is written.
    echo: tuple[float, float] | None = None  # Its delay in beats, and its strength.


class Piece(Record, frozen=True):
    tempo: float
    swing: float
    room: tuple[float, float]  # The reverberation's seconds and share.
    parts: dict[str, Part]  # By instrument.
    sections: list[dict[str, str]]  # Each has its `chords`, and a line for each part that plays.


class Songbook(Record, frozen=True):
    chords: dict[str, str]
    instruments: dict[str, Timbre]
    tracks: dict[str, Piece]


@cache
def songbook() -> Songbook:
    return load("music.json", Songbook)


def music_loop(track: str) -> Wave:
    piece = songbook().tracks[track]
    bars = sum(len(section["chords"].split()) for section in piece.sections)
    loop = np.zeros((2, round(bars * BEATS_PER_BAR * 60 / piece.tempo * RATE)), np.float32)
    for part in piece.parts:
        _add_part(loop, piece, part)
    _add_room(loop, *piece.room)
    return normalized(loop.T, MUSIC_PEAK)


def _notes_of(piece: Piece, part: str) -> Iterator[tuple[int, Note]]:
    """A part's notes, each with the beat that its section starts on."""
    beat = 0
    for section in piece.sections:
        chords = [songbook().chords[name] for name in section["chords"].split()]
        for note in read_line(section.get(part, "."), chords, piece.swing):
            yield beat, note
        beat += BEATS_PER_BAR * len(chords)


def _add_part(loop: Wave, piece: Piece, name: str) -> None:
    part, timbre, beat_seconds = piece.parts[name], songbook().instruments[name], 60 / piece.tempo
    play = cache(timbre.play)
    last_start, together = -1.0, 0
    for first_beat, note in _notes_of(piece, name):
        start = (first_beat + note.start) * beat_seconds
        last_start, together = start, together + 1 if start == last_start else 0
        seconds = part.ring or (note.end - note.start) * beat_seconds + timbre.release / 2
        wave = play(note.pitch + part.transpose, round(seconds, 2))
        pan = part.pan + part.spread * (-1) ** note.pitch
        sides = np.sqrt(np.array([[1 - pan], [1 + pan]], dtype=np.float32))
        sample = round((start + together * _STRUM_SECONDS) * RATE)
        heard = (sides * (part.level * note.strength) * wave).astype(np.float32, copy=False)
        _add_around(loop, sample, heard)
        if part.echo:  # It comes from the other side.
            later = sample + round(part.echo[0] * beat_seconds * RATE)
            _add_around(loop, later % loop.shape[1], part.echo[1] * heard[::-1])


def _add_room(loop: Wave, seconds: float, share: float) -> None:
    """Reverberation: the music convolved with a dying noise, a different one for each ear."""
    tails = np.stack([noise(seconds, 220, 6000, seed) for seed in (1, 2)])
    tails = np.stack([enveloped(tail, seconds / 6, attack=0.03) for tail in tails])
    response = np.fft.rfft(tails, _ROOM_BLOCK)
    response *= share / np.abs(response[:, : _ROOM_BLOCK * 1500 // RATE]).mean()
    dry, step = loop.mean(axis=0), _ROOM_BLOCK - tails.shape[1]
    for start in range(0, len(dry), step):
        wet = np.fft.irfft(np.fft.rfft(dry[start : start + step], _ROOM_BLOCK) * response)
        _add_around(loop, start, wet.astype(np.float32))


def _add_around(loop: Wave, start: int, wave: Wave) -> None:
    """What rings on past the end is heard at the start."""
    fits = min(wave.shape[1], loop.shape[1] - start)
    loop[:, start : start + fits] += wave[:, :fits]
    loop[:, : wave.shape[1] - fits] += wave[:, fits:]
