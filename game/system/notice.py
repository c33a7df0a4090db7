"""What the player is told about the machine. `game.text.notices` has the sentences."""

from datetime import date
from enum import Enum, auto
from typing import NamedTuple


class Trouble(Enum):
    SAVE_IS_NEWER = auto()
    SAVE_LOCKED = auto()
    DISK_FULL = auto()
    SAVE_UNUSABLE = auto()
    DISK_READ_ONLY = auto()
    SAVING_AGAIN = auto()
    SAVE_MISSING = auto()
    SAVE_DAMAGED = auto()
    BACKUP_RESTORED = auto()
    NO_BACKUP = auto()
    ROWS_SET_ASIDE = auto()
    FINISHED_ROUND_DAMAGED = auto()
    OPEN_ROUND_DAMAGED = auto()
    RUN_DAMAGED = auto()
    TABLE_FORFEITED = auto()
    SAVE_WRITTEN_AGAIN = auto()
    NO_SOUNDS = auto()
    THREAD_FAILED = auto()
    THREAD_FAILED_UNLOGGED = auto()
    NO_DISPLAY = auto()
    NO_OPENGL = auto()


class Notice(NamedTuple):
    trouble: Trouble
    detail: str | date = ""  # A file's name, a date, or a driver's own words.
