"""The game's music, heard through a PulseAudio that belongs to the test."""

import os
import subprocess
from array import array
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
import pytest

from game.system import sdl
from tests.desktop import needs
from tools.harness.xvfb import running, wait_for

_AUDIBLE = 300  # Of 32767.


class Server:
    def __init__(self, stack, folder):
        self._stack, self._folder = stack, folder
        self.socket = folder / "socket"

    def start(self):
        private = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"), str(self._folder))
        private["DBUS_SESSION_BUS_ADDRESS"] = f"unix:path={self._folder}/no-bus"
        modules = ["module-null-sink", f"module-native-protocol-unix socket={self.socket}"]
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", *(f"--load={m}" for m in modules)]
        self._process = self._stack.enter_context(running(*command, env=os.environ | private))
        wait_for(self.socket.exists)

    def kill(self):
        self._process.kill()
        self._process.wait()
        self.socket.unlink()

    def unplug(self):
        subprocess.run(["pactl", "unload-module", "module-null-sink"], check=True)

    def plug_in(self):
        subprocess.run(["pactl", "load-module", "module-null-sink"], check=True)

    def hear(self, game):
        """Plays on until the music comes out of the server."""
        file = self._folder / "sound"

        def is_heard():
            game.do("wait 200")
            sound = file.read_bytes()
            return max(array("h", sound[: len(sound) // 2 * 2]), default=0) > _AUDIBLE

        record = ["parec", "--device=null.monitor", "--format=s16le", "--latency-msec=50"]
        with file.open("wb") as output, running(*record, stdout=output):
            wait_for(is_heard)


@pytest.fixture
def server(monkeypatch):
    needs("pulseaudio", "pactl", "parec")
    with TemporaryDirectory() as name, ExitStack() as stack:  # A socket's path must be short.
        server = Server(stack, Path(name))
        monkeypatch.setenv("PULSE_SERVER", f"unix:{server.socket}")
        monkeypatch.delenv("SDL_AUDIODRIVER", raising=False)
        yield server


@pytest.fixture
def game(server, launch):
    game = launch("four-drop")
    game.do("key tab")
    yield game
    game.app.stage.mixer.close()


@pytest.mark.parametrize(("stop", "start"), [("kill", "start"), ("unplug", "plug_in")])
def test_the_music_returns_after_each_outage(game, server, stop, start, capfd):
    server.start()
    game.app.stage.mixer.open()
    server.hear(game)
    for _ in range(2):
        getattr(server, stop)()
        wait_for(lambda: game.do("wait 0") or not pygame.mixer.get_init())
        if stop == "unplug":  # A script's half second is over before SDL's thread has had a turn.
            wait_for(lambda: not sdl.audio_outputs())
        game.do("wait 7000")  # Its first tries find nothing.
        getattr(server, start)()
        server.hear(game)
    assert not capfd.readouterr().err
