import numpy as np
import pytest

from game.audio import cues, levels, music, synth

CUES = cues.all_cues()


def spectrum(wave):
    return np.abs(np.fft.rfft(wave, 4 * levels.RATE))


def pitch(wave):
    return spectrum(wave).argmax() / 4


@pytest.mark.parametrize("name", CUES)
def test_a_cue_is_quiet_and_starts_and_ends_in_silence(name):
    wave = CUES[name]
    assert 0.05 < np.abs(wave).max() <= levels.EFFECT_PEAK + 1e-6
    assert max(abs(wave[0]), abs(wave[-1])) < 1e-4


def test_everything_at_once_cannot_clip():
    assert levels.EFFECT_CHANNELS * levels.EFFECT_PEAK + levels.MUSIC_PEAK < 1


def test_the_blips_rise_in_tune_from_c4_to_c5():
    notes = [69 + 12 * np.log2(pitch(CUES[f"blip_{total}"]) / 440) for total in range(1, 22)]
    assert np.abs(notes - np.round(notes)).max() < 0.05
    assert list(np.round(notes)) == sorted(np.round(notes))
    assert (round(notes[0]), round(notes[-1])) == (61, 72)


def test_a_higher_row_clacks_higher():
    heard = [pitch(CUES[f"clack_{row}"]) for row in range(6)]
    assert heard == pytest.approx([synth.frequency(note) for note in cues.CLACK_NOTES], rel=0.01)
    assert heard == sorted(heard)


def test_no_two_powers_sound_alike():
    shapes = [spectrum(CUES[name]) for name in ("hint", "freeze", "extra_turn", "pop", "steal")]
    assert np.abs(np.corrcoef(shapes) - np.eye(5)).max() < 0.7


def test_the_music_is_quiet_long_and_has_no_seam():
    loop = music.music_loop()
    assert len(loop) / levels.RATE == 16 * 4 * music.BEAT_SECONDS
    assert np.abs(loop).max() == pytest.approx(levels.MUSIC_PEAK)
    assert np.abs(loop[0] - loop[-1]).max() <= np.abs(np.diff(loop[-2000:], axis=0)).max()
