import time

import numpy as np
import pytest

from game.audio import bank


@pytest.fixture
def record(monkeypatch, tmp_path):
    """Plays script commands with SDL writing its output to a file, and returns the samples."""
    file = tmp_path / "out.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(file))

    def record(game, commands):
        game.app.stage.mixer.open()
        game.do(f"wait 100; {commands}")
        target = file.stat().st_size + bank.RATE * 2  # Half a second more.
        while file.stat().st_size < target:
            time.sleep(0.02)
        game.app.stage.mixer.close()
        return np.abs(np.fromfile(file, np.int16) / 32768)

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
