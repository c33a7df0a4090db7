import sys
from io import StringIO

import pytest
from monkey import RecordingDriver, soak
from speaker import speaker


@pytest.mark.skipif(sys.platform == "win32", reason="the speaker is a named pipe")
def test_a_short_soak(launch):
    with speaker() as audio:
        footprints = soak(RecordingDriver(launch().app, StringIO()), audio, events=2500, seed=1)
    assert footprints[-1].gl_objects <= max(early.gl_objects for early in footprints[:5]) + 24
    assert audio.openings == 6
