import platform
import sys

import pytest

from tests.support import run_game
from tools import ROOT

# In a process of its own: glibc's state depends on all that was allocated before.
CHANGING_TRACKS = """
from contextlib import closing
import psutil
from game.system import memory
from game.system.window import HiddenWindow
from game.system.worker import Worker
from tools.harness.driver import running_app

def resident_after(mixer, *tracks):
    for mixer.track in (*tracks, None):
        for _ in range(3):
            mixer.update(1)
            mixer.finish_synthesis()
    memory.give_back()
    return psutil.Process().memory_info().rss >> 20

with closing(HiddenWindow((360, 360))) as window, running_app(window, Worker(), "race") as app:
    mixer = app.stage.mixer
    mixer.open()
    mixer.music_volume = 1
    before = resident_after(mixer)
    print(resident_after(mixer, "four-drop", "home", "four-drop") - before)
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="about glibc's heaps")
def test_music_that_has_stopped_holds_no_memory():
    command = [sys.executable, "-c", CHANGING_TRACKS]
    result = run_game(command=command, SDL_AUDIODRIVER="dummy", PYTHONPATH=str(ROOT))
    assert result.returncode == 0, result.stderr
    mebibytes_kept = int(result.stdout.split()[-1])
    assert mebibytes_kept < 4  # A track takes about 9.
