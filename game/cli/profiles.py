"""`neon-parlor export` and `neon-parlor import`."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.rules.refusal import RefusedError
from game.store import exports, files
from game.store.names import shown_name
from game.store.store import Store
from game.system.notice import Trouble
from game.system.streams import complain, say
from game.text.notices import notice_text
from game.text.refusals import refusal

_WHY_NOT = {
    Trouble.SAVE_IS_NEWER: "is from a newer version",
    Trouble.SAVE_LOCKED: "is locked by another program",
    Trouble.DISK_FULL: "is on a full disk",
    Trouble.DISK_READ_ONLY: "cannot be written",
    Trouble.SAVE_UNUSABLE: "is damaged",
}


@contextmanager
def _save_in(folder: Path) -> Iterator[Store]:
    """Whatever the game would say of a save that it had to mend is said here too."""
    with Store(folder) as store:
        for notice in store.database.notices:
            if notice.trouble not in _WHY_NOT:
                complain(notice_text(notice))
        yield store


def _failed(message: str) -> int:
    complain(message)
    return 2


def export_profile(name: str, path: Path, folder: Path) -> int:
    name = os.fsencode(name).decode(errors="replace")  # An ASCII locale leaves it as bytes.
    if not os.path.exists(folder / files.SAVE_NAME):  # noqa: PTH110 - it never raises
        return _failed(f"there is no save in {folder}")
    with _save_in(folder) as store:
        trouble = store.database.trouble
        if trouble and trouble.trouble is not Trouble.DISK_READ_ONLY:  # A backup may be in use.
            return _failed(f"the save in {folder} {_WHY_NOT[trouble.trouble]}")
        if not (profile := store.profiles.find(shown_name(name, lambda _: True) or "")):
            names = ", ".join(store.profiles.all_names()) or "none"
            return _failed(f"no profile is named {name!r}. The save has {names}")
        try:
            exports.write(store.database, profile, path)
        except RefusedError as error:
            return _failed(f"{path}: {refusal(error)}")
        name = store.profiles.name_of(profile)
    say(f"Exported {name} to {path}")
    return 0


def import_profile(path: Path, folder: Path) -> int:
    try:
        export = exports.read(path)
        with _save_in(folder) as store:
            name = store.profiles.free_name(export.name)
            exports.bring_in(store.database, export, name)
    except RefusedError as error:
        return _failed(f"{path}: {refusal(error)}")
    if trouble := store.not_saving():
        return _failed(f"nothing was imported: the save in {folder} {_WHY_NOT[trouble.trouble]}")
    clash = f" as {name}, since that name is taken" * (name != export.name)
    say(f"Imported {export.name}{clash}")
    return 0
