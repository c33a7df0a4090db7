"""Every sound effect, by name."""

from collections.abc import Callable, Sequence

from game.audio.levels import EFFECT_PEAK
from game.audio.synth import C4, Wave, bell, enveloped, glide, layered, noise, normalized, triangle
from game.rules.race import LOSING_TOTAL

CLACK_NOTES = (55, 57, 60, 62, 64, 67)  # By row, on the music's pentatonic scale.


def _run(
    voice: Callable[[float, float], Wave], notes: Sequence[int], gap: float, ring: float
) -> Wave:
    return layered((index * gap, voice(note, ring)) for index, note in enumerate(notes))


def _knock(seconds: float, low: float, high: float) -> Wave:
    return enveloped(noise(seconds, low, high), seconds / 5, attack=0.001)


def _clack(note: int) -> Wave:
    return layered([(0, bell(note, 0.16)), (0, 0.9 * _knock(0.04, 1400, 6000))])


def race_note(total: int) -> int:
    """From C4 at the start to C5 at 21."""
    return C4 + round(12 * total / LOSING_TOTAL)


def all_cues() -> dict[str, Wave]:
    """Each cue at its own share of the loudest that an effect may be."""
    rattle = layered(
        (0.1 + 0.045 * i + 0.004 * i * i, _clack(CLACK_NOTES[-1 - i % 6]) * 0.85**i)
        for i in range(8)
    )
    tick = _knock(0.04, 2500, 12000)
    cues = {
        "click": (0.5, layered([(0, bell(84, 0.06)), (0, 0.3 * _knock(0.015, 2000, 8000))])),
        "refuse": (0.8, _run(triangle, (50, 47), 0.09, 0.12)),
        "spill": (0.7, rattle),
        "win": (1.0, _run(bell, (72, 76, 79, 84, 88), 0.09, 0.8)),
        "lose": (0.8, _run(triangle, (64, 60, 57), 0.17, 0.5)),
        "draw": (0.7, _run(bell, (67, 62, 67), 0.16, 0.5)),
        "coin": (0.65, _run(bell, (91, 96), 0.06, 0.3)),
        "hint": (0.8, _run(bell, (79, 86), 0.11, 0.6)),
        "arm": (0.6, _run(triangle, (67, 74), 0.05, 0.12)),
        "cancel": (0.6, _run(triangle, (74, 67), 0.05, 0.12)),
        "freeze": (0.8, layered([
            (0, _run(bell, (100, 96, 93, 88, 93), 0.055, 0.5)),
            (0, 0.5 * enveloped(noise(0.7, 5000, 12000), 0.25, attack=0.08)),
        ])),
        "chip": (0.7, layered([(0, _run(bell, (84, 88, 91), 0.045, 0.12)), (0, tick)])),
        "crack": (0.6, layered((0.035 * i * i, tick * 0.8**i) for i in range(4))),
        "extra_turn": (0.9, _run(triangle, (60, 64, 67, 72, 76, 79), 0.06, 0.14)),
        "pop": (1.0, layered([(0, glide(84, 48, 0.13)), (0, 0.8 * _knock(0.09, 300, 5000))])),
        "steal": (0.9, layered([(0, glide(76, 93, 0.2)), (0.17, glide(93, 84, 0.16))])),
        "too_high": (0.8, _knock(0.09, 20, 16000)),
        "race_win": (0.9, _run(triangle, (72, 79), 0.16, 0.5)),
        "race_lose": (0.9, _run(triangle, (55, 48), 0.2, 0.55)),
        **{f"clack_{row}": (1.0, _clack(note)) for row, note in enumerate(CLACK_NOTES)},
        **{f"blip_{n}": (0.8, triangle(race_note(n), 0.18)) for n in range(1, LOSING_TOTAL + 1)},
    }  # fmt: skip
    return {name: normalized(wave, share * EFFECT_PEAK) for name, (share, wave) in cues.items()}
