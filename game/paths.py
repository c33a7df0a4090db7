"""Where the game's own files and the player's files are."""

from pathlib import Path

import platformdirs

APP_NAME = "neon-parlor"
PACKAGE = Path(__file__).resolve().parent
SHADERS = PACKAGE / "shaders"
# An install carries data/ inside the package; a checkout has it next door.
DATA = PACKAGE / "_data" if (PACKAGE / "_data").is_dir() else PACKAGE.parent / "data"


def user_folder() -> Path:
    return platformdirs.user_data_path(APP_NAME, appauthor=False)
