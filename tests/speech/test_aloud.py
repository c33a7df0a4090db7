"""Real speech, through a Speech Dispatcher and a sound server that belong to the test."""

import os
import re
import subprocess
from array import array
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tests.desktop import needs
from tools.harness.xvfb import running, wait_for

_CONFIGURATION = 'LogLevel 5\nAudioOutputMethod "pulse"\n'
_ESPEAK = 'AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\nDefaultModule espeak-ng\n'
_STAND_IN = "lib*/speech-dispatcher-modules/sd_dummy"  # What is left with no voice installed.
_AUDIBLE = 2000  # Of 32767.


class Dispatcher:
    def __init__(self, folder):
        self.folder = folder

    def commands(self):
        """The texts that it was given and the orders to stop, in their order."""
        log = (self.folder / "speech-dispatcher.log").read_text(errors="replace")
        found = re.findall(r"Queueing message \|(.*?)\||DATA:\|(CANCEL|SET SELF LANGUAGE \S+)", log)
        return [text or order for text, order in found]

    def loudest(self):
        sound = (self.folder / "sound").read_bytes()
        return max(array("h", sound[: len(sound) // 2 * 2]), default=0)


@contextmanager
def dispatcher(monkeypatch, has_voice=True):
    needs("speech-dispatcher", "pulseaudio", "parec")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))  # A socket's path must be short.
        (folder / "speechd.conf").write_text(_CONFIGURATION + _ESPEAK * has_voice)
        private = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"), str(folder))
        private["DBUS_SESSION_BUS_ADDRESS"] = f"unix:path={folder}/no-bus"
        private["PULSE_SERVER"] = f"unix:{folder}/pulse-socket"

        def start(command, output=subprocess.DEVNULL):
            stack.enter_context(running(*command, env=os.environ | private, stdout=output))

        modules = ["module-null-sink", f"module-native-protocol-unix socket={folder}/pulse-socket"]
        start(["pulseaudio", "-n", "--exit-idle-time=-1", *(f"--load={each}" for each in modules)])
        wait_for((folder / "pulse-socket").exists)
        record = ["parec", "--device=null.monitor", "--format=s16le", "--latency-msec=50"]
        start(record, stack.enter_context((folder / "sound").open("wb")))
        places = [f"--{kind}={folder}" for kind in ("config-dir", "log-dir")]
        places += [f"--socket-path={folder}/socket", f"--pid-file={folder}/pid"]
        if not has_voice:
            (folder / "sd_dummy").symlink_to(next(Path("/usr").glob(_STAND_IN)))
            places.append(f"--module-dir={folder}")
        start(["speech-dispatcher", "--run-single", "--timeout=0", *places])
        wait_for((folder / "socket").exists)
        monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{folder}/socket")
        monkeypatch.setenv("SPEECHD_CMD", "/bin/false")  # Or the library might start another.
        yield Dispatcher(folder)


def test_a_round_is_heard_and_only_the_player_cuts_words_off(versus, monkeypatch):
    versus.app.stage.speech.aloud = True
    with dispatcher(monkeypatch) as heard:
        assert heard.loudest() == 0
        versus.do("key f2")
        wait_for(lambda: "The board is empty." in heard.commands())
        wait_for(lambda: heard.loudest() > _AUDIBLE)
        versus.do("key 1; settle")
        wait_for(lambda: heard.commands().count("Your turn") == 2)
        said = heard.commands()
        own = said.index("Red, column 1, row 1.")
        assert said[own - 1] == "CANCEL"
        assert "CANCEL" not in said[own:]
        assert any(words.startswith("Yellow, column") for words in said[own:])

        versus.app.stage.choose_language("de")
        versus.do("key c")
        wait_for(lambda: any(words.startswith("Spalte 1") for words in heard.commands()))
        assert "SET SELF LANGUAGE de" in heard.commands()
        assert versus.state()["spoken"] == []


@pytest.mark.parametrize("lacks", ["library", "voice"])
def test_with_no_voice_the_screen_says_what_to_install(launch, monkeypatch, lacks):
    game = launch()
    game.app.stage.speech.aloud = True
    with dispatcher(monkeypatch, has_voice=False):
        if lacks == "library":
            monkeypatch.setattr("game.system.speech_dispatcher._LIBRARY", "libspeechd.so.0.absent")
        game.do("key f2")
        wait_for(lambda: game.do("wait 0") or game.says("Install speech-dispatcher and espeak-ng"))
