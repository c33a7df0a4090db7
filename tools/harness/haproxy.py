"""HAProxy on loopback, with the file that the project ships and a certificate of its own."""

import os
import shutil
import socket
import subprocess
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from game.net.protocol.addresses import LOOPBACK
from tools import ROOT
from tools.harness.friend import until
from tools.harness.postgres import free_port

HAPROXY = shutil.which("haproxy", path=f"{os.environ.get('PATH')}{os.pathsep}/usr/sbin")


def certificate(folder: Path) -> tuple[Path, Path]:
    """One for loopback's address: by itself, and together with its key."""
    key, public, both = folder / "key.pem", folder / "public.pem", folder / "both.pem"
    make = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2"
    names = ["-subj", "/CN=test", "-addext", f"subjectAltName=IP:{LOOPBACK}"]
    files = ["-keyout", str(key), "-out", str(public)]
    subprocess.run([*make.split(), *names, *files], check=True, capture_output=True)
    both.write_text(public.read_text() + key.read_text())
    return public, both


class Haproxy:
    def __init__(self, server_ports: Sequence[int]) -> None:
        assert HAPROXY, "HAProxy is not installed"
        self._folder, self._port = TemporaryDirectory(), free_port()
        self.url = f"wss://{LOOPBACK}:{self._port}"
        self.certificate, both = certificate(Path(self._folder.name))
        first, second = server_ports
        variables = {
            "NEON_SERVER_1": f"{LOOPBACK}:{first}",
            "NEON_SERVER_2": f"{LOOPBACK}:{second}",
            "NEON_BIND": f"{LOOPBACK}:{self._port}",
            "NEON_CERTIFICATE": str(both),
        }
        command = [HAPROXY, "-db", "-n", "400", "-f", str(ROOT / "packaging" / "haproxy.cfg")]
        self._process = subprocess.Popen(command, env=variables, stdout=subprocess.DEVNULL)
        until(self._is_listening, lambda: None, pause=0.02)

    def _is_listening(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex((LOOPBACK, self._port)) == 0

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        self._folder.cleanup()
