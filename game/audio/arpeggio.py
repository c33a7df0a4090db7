"""Four Drop's music: sixteen bars of arpeggio over a bass."""

from functools import cache

import numpy as np

from game.audio.levels import MUSIC_PEAK, RATE
from game.audio.synth import Wave, bell, enveloped, normalized, partials

BEAT_SECONDS = 0.625
_MAJOR, _MINOR = (0, 4, 7, 12, 16), (0, 3, 7, 12, 15)
_C, _D, _E, _F, _G, _A = (
    (48, _MAJOR),
    (50, _MINOR),
    (52, _MINOR),
    (41, _MAJOR),
    (43, _MAJOR),
    (45, _MINOR),
)
BARS = (_C, _A, _F, _G, _C, _E, _F, _G, _A, _E, _F, _C, _D, _A, _F, _G)
# Which note of the chord each eighth plays; None is a rest. One figure for every four bars.
_FIGURES = (
    (0, 1, 2, 3, 2, 1, 2, None),
    (0, 2, 3, 4, 3, 2, 1, 2),
    (3, None, 2, 1, 4, None, 3, 2),
    (0, 2, 1, 3, 2, 4, 3, None),
)
_BASS = ((0.0, 0, 1.0), (1.5, 0, 0.5), (2.0, 7, 0.7))  # Beat, interval and strength.


@cache
def _pluck(note: int) -> Wave:
    return bell(note, 1.1)


@cache
def _bass(note: int) -> Wave:
    return enveloped(partials(note, 1.2, ((1, 1.0), (2, 0.4), (3, 0.12))), 0.5, attack=0.015)


def arpeggio_loop() -> Wave:
    """Stereo. What rings on past the end is heard at the start, so the loop has no seam."""
    length = round(len(BARS) * 4 * BEAT_SECONDS * RATE)
    loop = np.zeros((length + 2 * RATE, 2), dtype=np.float32)

    def add(wave: Wave, beat: float, strength: float, pan: float) -> None:
        start = round(beat * BEAT_SECONDS * RATE)
        for channel, share in enumerate((1 - pan, pan)):
            loop[start : start + len(wave), channel] += wave * (strength * share)

    for bar, (root, chord) in enumerate(BARS):
        for beat, interval, strength in _BASS:
            add(_bass(root + interval), 4 * bar + beat, 0.9 * strength, 0.5)
        for eighth, step in enumerate(_FIGURES[bar // 4]):
            if step is not None:
                note = _pluck(root + (12 if root >= 48 else 24) + chord[step])
                beat, strength = 4 * bar + eighth / 2, 0.4 if eighth % 2 else 0.55
                add(note, beat, strength, 0.3 + 0.1 * step)
                add(note, beat + 0.75, strength * 0.22, 0.8 - 0.15 * step)  # An echo.
    loop[: 2 * RATE] += loop[length:]
    return normalized(loop[:length], MUSIC_PEAK)
