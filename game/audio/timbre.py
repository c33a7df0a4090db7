"""A kind of sound, described by data: an instrument, a creature's throat or a material."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from game.audio.levels import RATE
from game.audio.synth import HIGHEST_HERTZ, Wave, enveloped, frequency, noise, times
from game.system.data import Record

_FORMANT_OCTAVES = 0.45  # The width of the resonance.
_FORMANT_GAIN = 6.0


class Timbre(Record, frozen=True):
    """Times are in seconds. A decay is a time constant."""

    partials: tuple[tuple[float, float, float], ...] = ()  # Multiple, strength and decay.
    stretches: bool = False  # The tones' decays are shares of the note's length.
    harmonics: tuple[int, int] = (0, 1)  # The highest multiple, and the step: 2 is odd ones only.
    slope: float = 1.0  # A harmonic's strength is 1 / multiple ** slope.
    decay: float = 100.0  # Of the first harmonic.
    damping: float = 0.0  # How much sooner each higher harmonic dies.
    formant: tuple[float, ...] = ()  # The hertz that a resonance moves through, as in a vowel.
    chorus: float = 0.0  # Two more players, this share of the pitch above and below.
    noise: tuple[float, float, float, float] | None = None  # Low and high hertz, strength, decay.
    bend: tuple[float, float] | None = None  # Semitones off at the start, and their decay.
    vibrato: tuple[float, float] | None = None  # Hertz and semitones.
    tremolo: tuple[float, float] | None = None  # Hertz and depth.
    attack: float = 0.004
    release: float = 0.04

    def play(self, note: float, seconds: float, glide: Sequence[float] = (0,)) -> Wave:
        """One note, whose pitch passes through the semitone offsets in `glide`."""
        clock = times(seconds)
        hertz = self._hertz(note, glide, clock)
        turns = (np.cumsum(hertz, dtype=np.float64) - hertz[0]) / RATE
        top = float(hertz.max())
        above_formant = np.log2(hertz / _through(self.formant, clock)) if self.formant else None
        wave = np.zeros_like(clock)
        for multiple, strength, decay in self._spectrum():
            if multiple * top >= HIGHEST_HERTZ:
                continue
            gain = strength * np.exp(clock / -(decay * seconds if self.stretches else decay))
            if above_formant is not None:
                distance = (above_formant + float(np.log2(multiple))) / _FORMANT_OCTAVES
                gain *= 1 + _FORMANT_GAIN / (1 + np.square(np.square(distance)))
            wave += gain * _sine(turns * multiple)
        if self.noise:
            low, high, strength, decay = self.noise
            wave += strength * noise(seconds, low, high) * np.exp(clock / -decay)
        if self.tremolo:
            rate, depth = self.tremolo
            wave *= 1 - depth * np.sin(np.pi * rate * clock) ** 2
        return enveloped(wave, np.inf, self.attack, self.release)

    def _hertz(self, note: float, glide: Sequence[float], clock: Wave) -> Wave:
        semitones = _through(glide, clock)
        if self.bend:
            semitones += self.bend[0] * np.exp(clock / -self.bend[1])
        if self.vibrato:
            semitones += self.vibrato[1] * np.sin(2 * np.pi * self.vibrato[0] * clock)
        return np.asarray(frequency(note) * np.exp2(semitones / 12), dtype=np.float32)

    def _spectrum(self) -> Iterator[tuple[float, float, float]]:
        yield from self.partials
        highest, step = self.harmonics
        for multiple in range(1, highest + 1, step):
            strength = multiple**-self.slope
            decay = self.decay / (1 + self.damping * (multiple - 1))
            yield multiple, strength, decay
            if self.chorus:  # Unequal, so that the three never cancel in a steady beat.
                yield multiple * (1 + self.chorus), 0.45 * strength, decay
                yield multiple * (1 - 0.7 * self.chorus), 0.45 * strength, decay


def _through(points: Sequence[float], clock: Wave) -> Wave:
    """A line through evenly spaced points, for as long as the clock runs."""
    return np.interp(clock, np.linspace(0, clock[-1], len(points)), points).astype(np.float32)


def _sine(turns: NDArray[np.float64]) -> Wave:
    """Whole turns go first: single precision is much quicker, but too coarse for a long note."""
    return np.sin((2 * np.pi * (turns - np.floor(turns))).astype(np.float32))
