from monkey import RecordingDriver, soak


def test_a_short_soak(launch, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    game = RecordingDriver(launch().app)
    game.app.stage.mixer.open()
    footprints = soak(game, events=2500, seed=1)
    assert footprints[-1][1] <= max(objects for _, objects in footprints[:5]) + 24
