"""All that the store tells the player about the save."""

import errno
import sqlite3
import time
from pathlib import Path

from game.i18n import _
from game.store.verdict import NewerVersionError, error_code, is_damage


def not_saving(error: Exception) -> str:
    code = error_code(error)
    if isinstance(error, NewerVersionError):
        return _("The game is not saving: the save is from a newer version of the game.")
    if code == sqlite3.SQLITE_BUSY:
        return _("The game is not saving: another program has locked the save.")
    if code == sqlite3.SQLITE_FULL or getattr(error, "errno", 0) == errno.ENOSPC:
        return _("The game is not saving: the disk is full.")
    if is_damage(error):
        return _("The game is not saving: the save is damaged.")
    return _("The game is not saving: the disk is read-only or full.")


def saving_again() -> str:
    return _("The game is saving again.")


def lost(kept: Path) -> str:
    if not kept.exists():
        return _("Your save was missing.")
    return _("Your save was damaged, and is kept as {name}.").format(name=kept.name)


def restored(backup: Path | None) -> str:
    if not backup:
        return _("There was no good backup, so the game starts afresh.")
    day = time.strftime("%Y-%m-%d", time.localtime(backup.stat().st_mtime))
    return _("The last good backup has been restored. It is from {day}.").format(day=day)


def rows_set_aside(kept: Path) -> str:
    words = _("A part of your save was damaged, and is set aside in {name}. The rest is whole.")
    return words.format(name=kept.name)


def unreadable_round(finished: bool) -> str:
    if finished:
        return _("A round in your history is damaged, and has been set aside.")
    return _("The saved round is damaged and cannot be resumed.")


def written_again() -> str:
    return _("Your save was deleted while the game was running, so it has been written again.")
