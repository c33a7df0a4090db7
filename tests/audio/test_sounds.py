import itertools

import numpy as np
import pytest

from game.audio import bank, cues, levels, synth
from game.rules.race.course import Twist

CUES = cues.all_cues()
MATERIALS = ["plastic", "glass", "frost", "wood", "pixel", "candy", "ember", "marble"]
FACES = [
    "chick", "frog", "crab", "parrot", "penguin", "pufferfish", "rabbit", "fox", "spider", "owl",
    "octopus", "dragon", "bear", "cat", "dog", "robot", "ghost", "cactus",
    "coach", "snail", "teapot", "bull", "wizard", "lion",
]  # fmt: skip


def spectrum(wave):
    return np.abs(np.fft.rfft(wave, 4 * levels.RATE))


def pitch(wave):
    return spectrum(wave).argmax() / 4


def picture(wave):
    """A coarse spectrogram of the first 0.6 seconds, in half octaves, with a length of 1."""
    frames = np.pad(wave, (0, levels.RATE))[: 26 * 1024].reshape(26, 1024)
    power = np.abs(np.fft.rfft(frames)) ** 2
    edges = np.unique(np.geomspace(2, 362, 16).round().astype(int))
    bands = np.sqrt(np.add.reduceat(power, edges, axis=1)).ravel()
    return bands / np.linalg.norm(bands)


def most_alike(names):
    pictures = {name: picture(CUES[name]) for name in names}
    return max((pictures[a] @ pictures[b], a, b) for a, b in itertools.combinations(names, 2))


@pytest.mark.parametrize("name", CUES)
def test_a_cue_is_quiet_and_starts_and_ends_in_silence(name):
    wave = CUES[name]
    assert 0.05 < np.abs(wave).max() <= levels.EFFECT_PEAK + 1e-6
    assert max(abs(wave[0]), abs(wave[-1])) < 1e-4


def test_everything_at_once_cannot_clip():
    assert levels.EFFECT_CHANNELS * levels.EFFECT_PEAK + levels.MUSIC_PEAK < 1


def test_a_clock_ticks_on_a_note_of_the_scale():
    note = 69 + 12 * np.log2(pitch(CUES["tick"]) / 440)
    assert abs(note - round(note)) < 0.1 and round(note) % 12 in synth.PENTATONIC


def test_the_blips_rise_in_tune_from_c4_to_c5():
    notes = [69 + 12 * np.log2(pitch(CUES[f"blip_{total}"]) / 440) for total in range(1, 22)]
    assert np.abs(notes - np.round(notes)).max() < 0.05
    assert list(np.round(notes)) == sorted(np.round(notes))
    assert (round(notes[0]), round(notes[-1])) == (61, 72)


@pytest.mark.parametrize("material", MATERIALS)
def test_a_higher_row_clacks_higher_and_in_tune(material):
    heard = np.array([pitch(CUES[f"clack_{material}_{row}"]) for row in range(6)])
    octaves = np.log2(heard / [synth.frequency(note) for note in cues.ROW_NOTES])
    assert np.abs(octaves - round(octaves[0])).max() * 1200 < 20
    assert {note % 12 for note in cues.ROW_NOTES} <= set(synth.PENTATONIC)


@pytest.mark.parametrize(
    "names",
    [
        ["hint", "freeze", "extra_turn", "pop", "steal", "chip", "crack", "coin"],
        ["anvil", "crunch", "clang", "trapdoor", "stone", "lost_chip", "spread", "pull", "freeze"],
        ["tally", "star", "unlock", "warm_up", "match_win", "win", "coin", "chip"],
        [f"clack_{material}_2" for material in MATERIALS] + ["chip", "crack"],
        [f"voice_{face}_say" for face in FACES],
        [f"twist_{twist.value}" for twist in Twist],
    ],
    ids=["powers", "charmed powers", "rewards", "materials", "voices", "twists"],
)
def test_no_two_cues_of_a_kind_sound_alike(names):
    likeness, *pair = most_alike(names)
    assert likeness < 0.85, pair


@pytest.mark.parametrize("face", FACES)
def test_a_cheer_ends_higher_than_a_sulk(face):
    def ending(mood):
        """The pitch of the last third, from the lowest strong partial."""
        wave = CUES[f"voice_{face}_{mood}"]
        strengths = spectrum(wave[-len(wave) // 3 :])
        return np.argmax(strengths > 0.25 * strengths.max())

    assert ending("cheer") > 1.5 * ending("sulk")


def test_winning_a_match_is_bigger_than_winning_a_round():
    assert len(CUES["match_win"]) > 1.5 * len(CUES["win"])
    assert np.square(CUES["match_win"]).sum() > np.square(CUES["win"]).sum()


def test_the_bank_is_small():
    assert sum(map(len, bank.synthesize_cues().values())) < 6e6
