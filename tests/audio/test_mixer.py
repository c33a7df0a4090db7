import time
import weakref

import numpy as np
import pygame
import pytest

from game.audio import levels
from game.scenes.settings.card import SettingsCard
from game.system import sdl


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


def test_the_topmost_track_plays_after_the_last_has_faded_and_been_freed(launch, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    game = launch("four-drop")
    stage = game.app.stage
    stage.mixer.open()
    game.do("key tab; wait 600")
    channel = pygame.mixer.Channel(0)
    first, full = weakref.ref(channel.get_sound()), channel.get_volume()
    stage.push(card := SettingsCard(stage))
    game.do("wait 200")
    assert (first().get_length(), channel.get_volume()) == (40, full)

    card.music = "floor-1"
    game.do("wait 200")
    assert channel.get_sound() is first()
    assert 0 < channel.get_volume() < full
    game.do("wait 450")
    assert first() is None
    assert channel.get_sound().get_length() > 45
    assert 0 < channel.get_volume() < full

    stage.open("home")
    stage.update(0)
    assert stage.mixer.track == "home"
    stage.open("race")
    game.do("wait 600")
    assert not channel.get_busy()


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
    assert pygame.mixer.Channel(0).get_busy()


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
