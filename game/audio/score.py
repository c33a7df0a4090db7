"""Reads the notation of data/music.json.

A line is bars of four beats between `|`, and repeats until the section's chords run out. The words
of a bar share its time evenly:

    E5, Bb3   that note               r, r+7   the chord's bass note, or semitones from it
    1 to 4    a note of the chord     *        all four notes of the chord
    x, o      a drum hit, a soft one  -  .     the last word held on, and a rest
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from game.audio.synth import note_number

BEATS_PER_BAR = 4
_DRUM_NOTE = note_number("A2")
_SOFT_HIT = 0.5
_OFF_BEAT = 0.82


@dataclass(frozen=True)
class Note:
    pitch: int
    start: float  # In beats, as `end` is.
    end: float
    strength: float


def read_line(line: str, chords: Sequence[str], swing: float = 0.5) -> Iterator[Note]:
    """Each bar has a chord: its bass note, then four more. An off-beat comes at `swing`."""
    bars = line.split("|")
    if len(chords) % len(bars):
        raise ValueError(f"{len(bars)} bars do not fit {len(chords)} chords: {line}")
    sounding: list[Note] = []
    for bar, chord in enumerate(chords):
        words = bars[bar % len(bars)].split()
        beats = [BEATS_PER_BAR * (bar + index / len(words)) for index in range(len(words) + 1)]
        for word, beat, next_beat in zip(words, beats, beats[1:], strict=False):
            start, end = _swung(beat, swing), _swung(next_beat, swing)
            if word == "-":
                sounding = [replace(note, end=end) for note in sounding]
                continue
            yield from sounding
            strength = (_SOFT_HIT if word == "o" else 1) * (_OFF_BEAT if beat % 1 else 1)
            sounding = [Note(pitch, start, end, strength) for pitch in _pitches(word, chord)]
    yield from sounding


def _swung(beat: float, swing: float) -> float:
    return beat // 1 + float(np.interp(beat % 1, (0, 0.5, 1), (0, swing, 1)))


def _pitches(word: str, chord: str) -> list[int]:
    bass, *upper = map(note_number, chord.split())
    if word == ".":
        return []
    if word == "*":
        return upper
    if word in ("x", "o"):
        return [_DRUM_NOTE]
    if word.startswith("r"):
        return [bass + int(word[1:] or 0)]
    return [upper[int(word) - 1] if word.isdigit() else note_number(word)]
