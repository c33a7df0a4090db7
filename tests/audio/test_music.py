import numpy as np
import pytest

from game.audio import levels, music, synth
from game.audio.score import read_line

PIECES = list(music.songbook().tracks)
C_MAJOR, A_MINOR = "C3 G3 C4 E4 G4", "A2 A3 C4 E4 A4"


@pytest.fixture(scope="module", params=PIECES)
def track(request):
    return request.param, music.music_loop(request.param)


def test_a_track_is_long_quiet_and_about_as_loud_as_the_others(track):
    name, loop = track
    seconds = len(loop) / levels.RATE
    assert seconds == 40 if name == "four-drop" else 45 <= seconds <= 80
    assert np.abs(loop).max() == pytest.approx(levels.MUSIC_PEAK)
    assert 0.02 < loop.std() < 0.032


def test_a_track_has_no_seam(track):
    _, loop = track
    around = np.concatenate([loop[-200:], loop[:200]])
    bends = np.abs(np.diff(around, 2, axis=0)).max(axis=1)
    assert bends[198:200].max() <= 1.5 * np.delete(bends, [198, 199]).max()


def test_a_track_is_at_concert_pitch_and_mostly_on_the_white_keys(track):
    _, loop = track
    power = np.abs(np.fft.rfft(loop.mean(axis=1), 2**22)) ** 2
    hertz = np.fft.rfftfreq(2**22, 1 / levels.RATE)
    band = (hertz > 200) & (hertz < 2000)  # A short bass note is too wide to place.
    notes, shares = 69 + 12 * np.log2(hertz[band] / 440), power[band] / power[band].sum()
    assert shares[np.abs(notes - notes.round()) < 0.25].sum() > 0.85
    white = np.isin(notes.round() % 12, [*synth.PENTATONIC, 5, 11])
    assert shares[white].sum() > 0.8  # The back room's blue notes take a sixth.


@pytest.mark.parametrize("name", PIECES)
def test_every_line_of_a_piece_has_a_player_and_every_player_a_line(name):
    piece = music.songbook().tracks[name]
    assert set().union(*piece.sections) == {"chords", *piece.parts}


def test_a_line_holds_over_the_bar_follows_the_chords_and_swings():
    notes = read_line("Bb4 . r+7 - | - 2 . . . . * .", [C_MAJOR, A_MINOR], swing=0.75)
    assert [(note.pitch, note.start, note.end) for note in notes] == [
        (70, 0, 1), (55, 2, 4.75), (60, 4.75, 5), *((pitch, 7, 7.75) for pitch in (57, 60, 64, 69)),
    ]  # fmt: skip


def test_a_line_repeats_but_must_fit_its_chords():
    assert [note.pitch for note in read_line("r", [C_MAJOR, A_MINOR])] == [48, 45]
    with pytest.raises(ValueError, match="do not fit"):
        list(read_line("r | r | r", [C_MAJOR, A_MINOR]))
