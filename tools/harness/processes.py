"""Real games and room servers, each in a process of its own."""

import json
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tools import ROOT
from tools.harness.xvfb import wait_for

GAME = (sys.executable, str(ROOT / "main.py"))


class ServerProcess:
    """`neon-parlor serve` on loopback. Unless it is given a store, it has a new one of its own."""

    def __init__(self, *arguments: str, port: int = 0, command: Sequence[str] = GAME) -> None:
        self._folder = TemporaryDirectory()
        self._log = Path(self._folder.name) / "log"
        store = str(Path(self._folder.name) / "rooms.db")
        with self._log.open("wb") as log:
            serve = [*command, "serve", "--port", str(port), "--store", store, *arguments]
            self.process = subprocess.Popen(serve, stdout=log, stderr=log)
        wait_for(lambda: self.log.endswith("\n"))
        assert self.log.startswith("{"), self.log
        self.url: str = self.events[0]["url"]
        self.port = int(self.url.rpartition(":")[2])

    @property
    def log(self) -> str:
        return self._log.read_text(encoding="utf-8")

    @property
    def events(self) -> list[dict[str, Any]]:
        return [json.loads(line) for line in self.log.splitlines()]

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        self._folder.cleanup()


class GameProcess:
    """A game that reads its script from a pipe."""

    def __init__(self, *command: str, environment: Mapping[str, str] | None = None) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            [*command, "--script", "-"], stdin=pipe, stdout=pipe, encoding="utf-8", env=environment
        )

    def do(self, commands: str = "wait 0") -> Any:
        """Runs commands that are separated by semicolons, and returns the state."""
        assert self.process.stdin and self.process.stdout
        print(*commands.split(";"), "state", sep="\n", file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def wait_for(self, condition: Callable[[Any], object], seconds: float = 60) -> Any:
        wait_for(lambda: condition(self.do()), seconds, pause=0.05)
        return self.do("settle")

    def wait_for_control(self, label: str) -> Any:
        def is_there(state: Any) -> bool:
            return any(c["label"].startswith(label) and c["enabled"] for c in state["controls"])

        return self.wait_for(is_there)

    def wait_for_discs(self, count: int) -> None:
        self.wait_for(lambda state: 42 - state["game"]["board"].count(".") == count)

    def drop(self, column: str, discs_before: int) -> None:
        """Waits until the opponent's move has come, and plays."""
        self.wait_for_discs(discs_before)
        self.do(f"key {column}")

    def close(self) -> None:
        self.process.kill()
        self.process.communicate()
