"""Every sound effect, by name."""

from collections.abc import Callable, Sequence

from game.audio.drops import all_drops
from game.audio.levels import EFFECT_PEAK
from game.audio.synth import C4, Wave, bell, enveloped, glide, layered, noise, normalized, triangle
from game.audio.timbre import Timbre
from game.audio.voices import all_voices
from game.rules.race.course import LOSING_TOTAL

_CHIME = Timbre(partials=((1, 1, 0.25), (2.003, 0.3, 0.15), (3, 0.15, 0.08)), release=0.15)
_BRASS = Timbre(harmonics=(10, 1), slope=1.3, decay=0.7, damping=0.2, attack=0.02, release=0.3)
_CLAY = Timbre(
    partials=((1, 1, 0.014), (1.5, 0.7, 0.01), (2.67, 0.5, 0.006)),
    noise=(1500, 7000, 1.2, 0.004),
    attack=0.0007,
)
_SHARD = Timbre(partials=((1, 1, 0.03), (2.32, 0.6, 0.015)), attack=0.001)
_TUBE = Timbre(harmonics=(40, 1), slope=0.7, noise=(3000, 9000, 3, 0.006), attack=0.002)


def _run(
    voice: Callable[[float, float], Wave], notes: Sequence[int], gap: float, ring: float
) -> Wave:
    return layered((index * gap, voice(note, ring)) for index, note in enumerate(notes))


def _knock(seconds: float, low: float, high: float) -> Wave:
    return enveloped(noise(seconds, low, high), seconds / 5, attack=0.001)


def _chip() -> Wave:
    """Clay chips riffle upward to one plucked note, so it is neither a drop nor a token."""
    riffle = _run(_CLAY.play, (76, 79, 81, 84, 86), 0.03, 0.06)
    return layered([(0.03, 0.45 * riffle), (0.19, triangle(81, 0.2))])


def _crack() -> Wave:
    """Ice snaps twice, and the shards fall."""
    snap = layered([(0, _knock(0.1, 700, 12000)), (0, 0.35 * glide(57, 43, 0.07))])
    shards = _run(_SHARD.play, (105, 98, 103, 96, 100, 93), 0.047, 0.1)
    return layered([(0, 0.6 * snap), (0.055, snap), (0.13, 0.16 * enveloped(shards, 0.3))])


def _unlock() -> Wave:
    """A latch turns, and a harp sweeps up to a chord."""
    return layered([
        (0, 1.2 * _knock(0.03, 900, 4000)),
        (0.07, 1.8 * _knock(0.05, 400, 3000)),
        (0.16, 0.6 * _run(bell, (67, 69, 72, 74, 76, 79, 81), 0.04, 0.3)),
        (0.46, 0.6 * _run(_CHIME.play, (84, 88, 91, 98), 0.02, 0.9)),
    ])  # fmt: skip


def _warm_up() -> Wave:
    """The tube strikes twice and fails, then holds and hums away."""
    hum = enveloped(_TUBE.play(45, 0.55), 0.2, attack=0.002, release=0.2)
    return layered([(0, 0.7 * _TUBE.play(45, 0.05)), (0.16, _TUBE.play(45, 0.08)), (0.38, hum)])


def _match_win() -> Wave:
    """A fanfare, which lands on a full chord under falling bells."""
    chords = (
        (0, 0.1, (67,)), (0.12, 0.1, (72,)), (0.24, 0.1, (76,)), (0.36, 0.3, (64, 72, 79)),
        (0.66, 0.14, (62, 69, 81)), (0.84, 1.4, (48, 60, 67, 76, 84)),
    )  # fmt: skip
    brass = [(at, _BRASS.play(note, length)) for at, length, notes in chords for note in notes]
    return layered([*brass, (0.9, 0.7 * _run(_CHIME.play, (96, 91, 88, 93, 91, 96), 0.11, 0.7))])


def _twists() -> dict[str, tuple[float, Wave]]:
    """One for each twist of the Gauntlet, by the twist's value."""
    echoes = layered((0.13 * n, bell(79, 0.1) * 0.5**n) for n in range(3))
    rubble = layered(
        (0.05 * n + 0.006 * n * n, _knock(0.06, 150, 2400) * 0.75**n) for n in range(5)
    )
    zap = layered([(0, glide(100, 67, 0.08)), (0.06, 0.6 * _TUBE.play(55, 0.2))])
    waves = {
        "target": layered([(0, bell(48, 0.45)), (0, 0.5 * bell(55, 0.4))]),
        "landing": _run(_BRASS.play, (67, 72), 0.11, 0.3),
        "steps": _run(triangle, (60, 64, 65, 69), 0.08, 0.09),
        "uneven": layered([(0, bell(88, 0.14)), (0.15, triangle(52, 0.22))]),
        "echo": layered([(0, echoes), (0.36, 0.7 * _knock(0.04, 300, 1500))]),
        "once": zap,
        "broken": rubble,
        "portals": layered([(0, glide(57, 93, 0.36)), (0.05, 0.5 * glide(64, 100, 0.36))]),
    }
    return {f"twist_{name}": (0.75, wave) for name, wave in waves.items()}


def race_note(total: int) -> int:
    """From C4 at the start to C5 at 21."""
    return C4 + round(12 * total / LOSING_TOTAL)


def all_cues() -> dict[str, Wave]:
    """Each cue at its own share of the loudest that an effect may be."""
    drops = all_drops()
    rattle = layered(
        (0.1 + 0.045 * i + 0.004 * i * i, drops[f"clack_plastic_{5 - i % 6}"][1] * 0.85**i)
        for i in range(8)
    )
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
        "chip": (0.9, _chip()),
        "crack": (0.9, _crack()),
        "tally": (0.55, layered([(0, 0.5 * _knock(0.02, 2000, 7000)), (0.01, bell(88, 0.14))])),
        "star": (0.8, layered([
            (0, 0.35 * glide(79, 91, 0.09)), (0.07, _run(_CHIME.play, (91, 98, 103), 0.035, 0.6)),
        ])),
        "unlock": (1.0, _unlock()),
        "warm_up": (0.6, _warm_up()),
        "match_win": (1.0, _match_win()),
        "extra_turn": (0.9, _run(triangle, (60, 64, 67, 72, 76, 79), 0.06, 0.14)),
        "pop": (1.0, layered([(0, glide(84, 48, 0.13)), (0, 0.8 * _knock(0.09, 300, 5000))])),
        "steal": (0.9, layered([(0, glide(76, 93, 0.2)), (0.17, glide(93, 84, 0.16))])),
        "too_high": (0.8, _knock(0.09, 20, 16000)),
        "race_win": (0.9, _run(triangle, (72, 79), 0.16, 0.5)),
        "race_lose": (0.9, _run(triangle, (55, 48), 0.2, 0.55)),
        **_twists(),
        **drops,
        **all_voices(),
        **{f"blip_{n}": (0.8, triangle(race_note(n), 0.18)) for n in range(1, LOSING_TOTAL + 1)},
    }  # fmt: skip
    return {name: normalized(wave, share * EFFECT_PEAK) for name, (share, wave) in cues.items()}
