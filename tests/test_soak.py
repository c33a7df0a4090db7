import sys
from random import Random

import pytest

from game.language.languages import languages
from game.render.gl import MOST_TARGETS
from tools.harness.screen_walk import prepare_save
from tools.harness.speaker import speaker
from tools.soak.footprint import footprint
from tools.soak.modes import MODES
from tools.soak.monkey import HastyDriver, soak, spread


@pytest.mark.skipif(sys.platform == "win32", reason="the speaker is a named pipe")
def test_a_short_soak(launch, tmp_path, monkeypatch):
    monkeypatch.setattr("os.urandom", Random(1).randbytes)  # The ids of profiles and matches.
    prepare_save(tmp_path)
    app = launch().app
    gl = app.canvas.gl

    def unowned_gl_objects():
        return footprint().gl_objects - 2 * len(gl._targets) - 3 * len(gl._programs)

    before = unowned_gl_objects()
    with speaker() as audio:
        monkey = soak(HastyDriver(app, repeatable=True), audio, events=1300, seed=1)
    assert not monkey.faults
    assert monkey.tallies["mode"].keys() == MODES.keys()
    assert monkey.tallies["language"].keys() == languages().keys()
    assert len(monkey.tallies["speech"]) == 2
    assert unowned_gl_objects() <= before + 2
    # What is on the screen is never let go, so the count is taken on a plain one.
    app.stage.open("race")
    for _frame in range(30):
        app.advance(0.05)
        app.draw()
    assert len(gl._targets) <= MOST_TARGETS
    assert audio.openings == 6


def test_only_the_second_half_is_judged_and_a_dip_counts_as_a_rise_does():
    assert spread([100, 900, 200, 300, *[1000] * 6]) == 0
    assert spread([1000] * 9 + [1020]) == pytest.approx(0.02)
    assert spread([1020] * 4 + [1000] + [1020] * 5) == pytest.approx(0.02)
