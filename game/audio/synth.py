"""Notes, noise, envelopes and mixing, in numpy alone."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from game.audio.levels import RATE

Wave = NDArray[np.float32]

C4 = 60  # Notes are MIDI numbers.
PENTATONIC = (0, 2, 4, 7, 9)  # C, D, E, G and A, which suit every track.
HIGHEST_HERTZ = RATE * 0.45  # Anything higher could alias.


def note_number(name: str) -> int:
    """The number of a note such as `C4`, `F#3` or `Bb5`."""
    accidental = {"": 0, "#": 1, "b": -1}[name[1:-1]]
    return "C_D_EF_G_A_B".index(name[0]) + accidental + 12 * (int(name[-1]) + 1)


def frequency(note: float) -> float:
    return float(440 * 2 ** ((note - 69) / 12))


def times(seconds: float) -> Wave:
    return (np.arange(round(seconds * RATE)) / RATE).astype(np.float32)


def enveloped(wave: Wave, decay: float, attack: float = 0.004, release: float = 0.04) -> Wave:
    """Fade in, die away with the time constant `decay`, and end on exactly zero."""
    clock = times(len(wave) / RATE)
    release = min(release, float(clock[-1]) / 2)
    gain = np.minimum(clock / attack, 1) * np.minimum((clock[-1] - clock) / release, 1)
    return np.asarray(wave * gain * np.exp(-clock / decay), dtype=np.float32)


def noise(seconds: float, low: float = 20, high: float = RATE / 2, seed: int = 21) -> Wave:
    """Pink noise between two frequencies, with a peak of 1."""
    count = round(seconds * RATE)
    hertz = np.fft.rfftfreq(count, 1 / RATE)
    weights = np.where((low <= hertz) & (hertz <= high), 1 / np.sqrt(hertz + 1), 0)
    white = np.random.default_rng(seed).normal(size=count)
    wave = np.fft.irfft(np.fft.rfft(white) * weights, count)
    return normalized(wave.astype(np.float32), 1.0)


def layered(parts: Iterable[tuple[float, Wave]]) -> Wave:
    """The sum of waves, each starting at its own second."""
    placed = [(round(start * RATE), wave) for start, wave in parts]
    total = np.zeros(max(start + len(wave) for start, wave in placed), dtype=np.float32)
    for start, wave in placed:
        total[start : start + len(wave)] += wave
    return total


def normalized(wave: Wave, peak: float) -> Wave:
    return wave * (peak / float(np.abs(wave).max()))


def to_pcm(wave: Wave) -> bytes:
    """16-bit samples from a mono wave, or from a stereo one of shape (n, 2)."""
    return np.round(wave * 32767).astype(np.int16).tobytes()
