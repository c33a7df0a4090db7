"""The backup of the last clean exit, and the dated ones behind it."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path

from game.store import files, inspection

NEWEST_NAME = "saves.backup.db"
DATED_COUNT = 5


def _dated(folder: Path) -> list[Path]:
    """Newest first, by a serial number, which a wrong clock cannot put out of order."""
    return sorted(folder.glob(f"saves.backup-{'[0-9]' * 5}-????-??-??.db"), reverse=True)


def newest_first(folder: Path) -> list[Path]:
    return [*folder.glob(NEWEST_NAME), *_dated(folder)]


def write(connection: sqlite3.Connection, folder: Path, sound: bool) -> None:
    """Only a whole copy that passes takes the place of a backup."""
    newest = folder / NEWEST_NAME
    with files.replacing(newest) as partial:
        files.write_copy(connection, partial)
        with closing(files.connect(partial)) as copy:
            if not (sound or inspection.judge(copy)):
                raise inspection.DamagedError
        if newest.exists():
            _keep_if_first_of_its_day(newest)
    for old in _dated(folder)[DATED_COUNT:]:
        old.unlink()


def _keep_if_first_of_its_day(backup: Path) -> None:
    day = time.strftime("%Y-%m-%d", time.localtime(backup.stat().st_mtime))
    dated = _dated(backup.parent)
    if not dated or not dated[0].stem.endswith(day):
        serial = int(dated[0].stem.split("-")[1]) + 1 if dated else 1
        backup.rename(backup.with_name(f"saves.backup-{serial:05}-{day}.db"))
