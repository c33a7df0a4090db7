"""A Speech Dispatcher and a sound server of their own, for hearing the game speak."""

import os
import re
import subprocess
from array import array
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from tools.harness.xvfb import running, wait_for

PROGRAMS = ("speech-dispatcher", "pulseaudio", "parec")
_CONFIGURATION = 'LogLevel 5\nAudioOutputMethod "pulse"\n'
_ESPEAK = 'AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\nDefaultModule espeak-ng\n'
_STAND_IN = "lib*/speech-dispatcher-modules/sd_dummy"  # What is left with no voice installed.


class Dispatcher:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.environment = {
            "SPEECHD_ADDRESS": f"unix_socket:{folder}/socket",
            "SPEECHD_CMD": "/bin/false",  # Or the library might start another.
        }

    def commands(self) -> list[str]:
        """The texts that it was given and the orders to stop, in their order."""
        log = (self.folder / "speech-dispatcher.log").read_text(errors="replace")
        found = re.findall(r"Queueing message \|(.*?)\||DATA:\|(CANCEL|SET SELF LANGUAGE \S+)", log)
        return [text or order for text, order in found]

    def loudest(self) -> int:
        sound = (self.folder / "sound").read_bytes()
        return max(array("h", sound[: len(sound) // 2 * 2]), default=0)


@contextmanager
def private_dispatcher(has_voice: bool = True) -> Iterator[Dispatcher]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))  # A socket's path must be short.
        (folder / "speechd.conf").write_text(_CONFIGURATION + _ESPEAK * has_voice)
        private = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"), str(folder))
        private["DBUS_SESSION_BUS_ADDRESS"] = f"unix:path={folder}/no-bus"
        private["PULSE_SERVER"] = f"unix:{folder}/pulse-socket"

        def start(command: list[str], output: IO[bytes] | int = subprocess.DEVNULL) -> None:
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
        yield Dispatcher(folder)
