"""Where a run takes place, and what plays there."""

from game.modes.after_hours.run import Run

ROOMS = ("last orders", "cellar", "vault")  # By floor, in data/rooms.json.
TRACKS = ("last-orders", "cellar", "vault")  # Likewise, in data/music.json.
MUSIC, BOSS_MUSIC = TRACKS[0], "boss"


def room_of(run: Run) -> str:
    return ROOMS[run.floor - 1]


def music_of(run: Run) -> str:
    return TRACKS[run.floor - 1]


def table_music(run: Run) -> str:
    return BOSS_MUSIC if run.ahead.rule else music_of(run)
