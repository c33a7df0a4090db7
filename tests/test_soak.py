import sys
from io import StringIO

import pytest

from game.render.gl import MOST_TARGETS
from tools.harness.speaker import speaker
from tools.soak.footprint import footprint
from tools.soak.monkey import RecordingDriver, soak


@pytest.mark.skipif(sys.platform == "win32", reason="the speaker is a named pipe")
def test_a_short_soak(launch):
    app = launch().app
    gl = app.canvas.gl

    def unowned_gl_objects():
        return footprint().gl_objects - 2 * len(gl._targets) - 3 * len(gl._programs)

    before = unowned_gl_objects()
    with speaker() as audio:
        soak(RecordingDriver(app, StringIO()), audio, events=2500, seed=1)
    assert unowned_gl_objects() <= before + 2
    assert len(gl._targets) <= MOST_TARGETS
    assert audio.openings == 6
