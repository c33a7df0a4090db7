"""A PostgreSQL cluster of one's own, in a temporary folder and on loopback."""

import getpass
import os
import secrets
import shutil
import socket
import subprocess
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psycopg

from game.net.protocol.addresses import LOOPBACK

# Debian keeps these programs off the path.
_FOLDERS = [*map(str, Path("/usr/lib/postgresql").glob("*/bin")), os.environ.get("PATH", "")]
PG_CTL = shutil.which("pg_ctl", path=os.pathsep.join(_FOLDERS))
_USER = "parlor"


def free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as free:
        return int(free.getsockname()[1])


class Postgres:
    def __init__(self, syncs: bool = False) -> None:
        """Without syncs it is quick, and still loses nothing unless the whole machine stops."""
        self._flags = "" if syncs else "-F"
        self._scratch, self._numbers = TemporaryDirectory(), count()
        self.port, self.password = free_port(), secrets.token_hex(8)
        self._address = f"postgresql://{_USER}:{self.password}@{LOOPBACK}:{self.port}/postgres"
        self._folder = Path(self._scratch.name)
        self._owner = "nobody" if getpass.getuser() == "root" else None  # PostgreSQL refuses root.
        (self._folder / "password").write_text(self.password)
        if self._owner:
            shutil.chown(self._folder, self._owner)
        made = f"-U {_USER} --pwfile password -A scram-sha-256 -E UTF8 --no-locale --no-sync"
        self._control("init", "-o", made)
        self.start()

    def start(self) -> None:
        self._control(
            "start", "-l", "log", "-o", f"-h {LOOPBACK} -p {self.port} -k '' {self._flags}"
        )

    def crash(self) -> None:
        self._control("stop", "-m", "immediate")

    def new_database(self) -> str:
        """Its address. It is a schema, which is far quicker to make."""
        self.run(f"CREATE SCHEMA {(name := f'rooms{next(self._numbers)}')}")
        return f"{self._address}?options=-csearch_path%3D{name}&application_name=rooms"

    def run(self, sql: str, address: str = "") -> list[Any]:
        with psycopg.connect(address or self._address, autocommit=True) as connection:
            cursor = connection.execute(sql)
            return cursor.fetchall() if cursor.description else []

    def cut_connections(self) -> None:
        """Those of every server."""
        ours = "pg_stat_activity WHERE application_name = 'rooms'"
        self.run(f"SELECT pg_terminate_backend(pid) FROM {ours}")

    def close(self) -> None:
        self.crash()
        self._scratch.cleanup()

    def _control(self, *arguments: str) -> None:
        assert PG_CTL, "PostgreSQL is not installed"
        command = [PG_CTL, "--silent", "-D", "data", *arguments]
        subprocess.run(command, cwd=self._folder, user=self._owner, check=True, timeout=120)
