import os
import subprocess
import sys
import time
import zlib
from contextlib import closing, contextmanager

import numpy as np
import pygame
import pytest

from game.audio import levels, track_files
from game.audio.bank import synthesize_music
from game.audio.cue_file import CueFile
from game.audio.mixer import Mixer
from game.scenes.settings.card import SettingsCard
from game.system import sdl
from tests.support import ROOT


@pytest.fixture
def record(monkeypatch, tmp_path):
    """Plays script commands with SDL writing its output to a file, and returns the samples."""
    file = tmp_path / "out.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(file))

    def record(game, commands, then=lambda mixer: None):
        game.app.stage.mixer.open()
        game.do(f"wait 100; {commands}")
        then(game.app.stage.mixer)
        target = file.stat().st_size + levels.RATE * 2  # Half a second more.
        while file.stat().st_size < target:
            time.sleep(0.02)
        game.app.stage.mixer.close()
        return np.abs(np.fromfile(file, np.int16) / 32768).reshape(-1, 2)

    return record


def test_a_move_is_heard_and_m_mutes(race, record):
    assert record(race, "").max() == 0
    assert 0.05 < record(race, "key 1").max() < 0.5
    assert record(race, "key m; key r; key 1").max() == 0


def test_the_music_waits_for_the_first_input_and_can_be_turned_off(launch, record):
    game = launch("four-drop")
    assert record(game, "wait 1000").max() == 0
    assert record(game, "key tab; wait 1000").max() > 0.01
    game.app.stage.store.change_settings(music=False)
    assert record(game, "wait 1000").max() == 0


@pytest.mark.parametrize(
    ("pan", "shares"), [(-1, (1, 0)), (0, (1, 1)), (0.5, (0.71, 1)), (3, (0, 1))]
)
def test_a_cue_is_panned(race, record, pan, shares):
    race.app.stage.store.change_settings(effects_volume=10)
    heard = record(race, "", lambda mixer: mixer.play("win", pan=pan))
    after_the_start = heard[heard.any(axis=1).argmax() + 2048 :]
    sides = after_the_start.max(axis=0) / levels.EFFECT_PEAK
    assert tuple(sides) == pytest.approx(shares, abs=0.03)


def test_a_pile_of_cues_asked_to_be_too_loud_does_not_clip(race, record):
    def pile(mixer):
        for row in range(6):
            for material in ("plastic", "wood", "ember"):
                mixer.play(f"clack_{material}_{row}", volume=9, pan=-1)

    race.app.stage.store.change_settings(effects_volume=10)
    assert levels.EFFECT_PEAK < record(race, "", pile).max() < 1 - levels.MUSIC_PEAK


def test_the_topmost_track_plays_after_the_last_has_faded(launch, monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    (temporary := tmp_path / "temporary").mkdir()
    game = launch("four-drop")
    monkeypatch.setattr("tempfile.tempdir", str(temporary))
    stage, music = game.app.stage, pygame.mixer.music
    stage.mixer.open()
    game.do("key tab; wait 600")
    first, full = stage.mixer.playing, music.get_volume()
    stage.push(card := SettingsCard(stage))
    game.do("wait 200")
    assert (stage.mixer.playing, music.get_volume(), music.get_busy()) == (first, full, True)

    card.music = "floor-1"
    game.do("wait 200")
    assert stage.mixer.playing == first
    assert 0 < music.get_volume() < full
    game.do("wait 450")
    assert stage.mixer.playing == "floor-1" != first
    assert 0 < music.get_volume() < full

    stage.open("home")
    stage.update(0)
    assert stage.mixer.track == "home"
    stage.open("race")
    game.do("wait 600")
    assert not music.get_busy()
    assert not any(temporary.glob("*.wav"))


def test_the_music_leaves_no_files_behind(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    of_a_killed_game, of_another_window = track_files.create(), track_files.create()
    os.utime(of_a_killed_game, (0, 0))
    with closing(Mixer()) as mixer:
        mixer.open()
        mixer.music_volume = 1.0
        mixer.finish_synthesis()
        for mixer.track in ("home", "four-drop"):  # The first is withdrawn while it is being made.
            mixer.update(1)
        mixer.finish_synthesis()
        mixer.update(1)
        assert mixer.playing == "four-drop"
        assert sys.platform == "win32" or list(tmp_path.glob("*.wav")) == [of_another_window]
    assert list(tmp_path.glob("*.wav")) == [of_another_window]


@contextmanager
def playing_home():
    with closing(Mixer()) as mixer:
        mixer.open()
        mixer.track, mixer.music_volume = "home", 1.0
        while not mixer.playing:
            mixer.finish_synthesis()
            mixer.update(1)
        yield mixer


def test_the_music_loops_without_a_seam(monkeypatch, tmp_path):
    heard = tmp_path / "out.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(heard))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "1")
    (file := tmp_path / "home.wav").touch()
    loop = synthesize_music("home", file).read_bytes()[44:]
    with playing_home() as mixer:
        mixer.update(1)  # It fades in.
        began = heard.stat().st_size
        while heard.stat().st_size < began + 2 * len(loop):
            time.sleep(0.01)
    with heard.open("rb") as file:
        file.seek(began)
        assert loop[-9000:] + loop[:9000] in file.read(2 * len(loop))


def test_the_game_plays_on_with_nowhere_to_put_its_music(launch, monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    game = launch("four-drop")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "missing"))
    game.app.stage.mixer.open()
    game.do("key tab; wait 600")
    assert game.says("The sounds could not be made")


def test_a_device_that_will_not_open_is_tried_once_and_a_new_one_is_taken(
    race, monkeypatch, tmp_path
):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "missing" / "out.raw"))
    race.app.stage.mixer.open()
    (tmp_path / "missing").mkdir()
    race.do("wait 200")
    assert not pygame.mixer.get_init()
    assert sdl.library().SDL_GetNumAudioDevices(0) == 1, "nothing watches for new devices"
    pygame.event.post(pygame.Event(pygame.AUDIODEVICEADDED, which=0, iscapture=False))
    race.do("wait 0")
    assert pygame.mixer.get_init()


def test_unplugging_another_device_does_not_stop_the_music(launch, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    game = launch("four-drop")
    game.app.stage.mixer.open()
    game.do("key tab; wait 500")
    pygame.event.post(pygame.Event(pygame.AUDIODEVICEREMOVED, which=0, iscapture=False))
    game.app.pump()
    assert pygame.mixer.music.get_busy()


def test_a_device_that_drops_out_at_once_is_opened_again_only_after_a_while(race, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    race.app.stage.mixer.open()
    pygame.event.post(pygame.Event(pygame.AUDIODEVICEREMOVED, which=2, iscapture=False))
    race.do("wait 1000")
    assert not pygame.mixer.get_init()
    race.do("wait 2500")
    assert pygame.mixer.get_init()


def test_the_game_plays_on_when_synthesis_fails(race, monkeypatch, tmp_path):
    (tmp_path / "numpy.py").write_text("raise ImportError")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    race.app.stage.mixer.open()
    race.do("key 1; settle")
    assert (race.game["total"], pygame.mixer.get_init()) == (4, None)
    assert race.says("The sounds could not be made")


def test_a_cue_is_the_same_before_and_after_it_is_written():
    sounds = {f"cue {number}": bytes([number]) * 100 * number for number in range(20)}
    with closing(CueFile({name: zlib.compress(pcm) for name, pcm in sounds.items()})) as cues:
        for _ in range(6):
            assert {name: cues.pcm(name) for name in sounds} == sounds
            cues.write_some()


CUES_ENDING_UNDER_MUSIC = """
import pygame
from tests.audio.test_mixer import playing_home
with playing_home() as mixer:
    tick = pygame.mixer.Sound(buffer=bytes(400))
    for _ in range(2000):
        tick.play()
        while pygame.mixer.get_busy():
            mixer.music_volume = 1 - mixer.music_volume
            mixer.update(1)
    print(mixer.playing)
"""


def test_a_cue_that_ends_during_a_frame_does_not_freeze_the_game(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "out.raw"))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "1")
    command = [sys.executable, "-c", CUES_ENDING_UNDER_MUSIC]
    assert subprocess.check_output(command, cwd=ROOT, text=True, timeout=120).split()[-1] == "home"
