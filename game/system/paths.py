"""Where the game's own files and the player's files are."""

from importlib.util import find_spec
from pathlib import Path

APP_NAME = "neon-parlor"
PACKAGE = Path(__file__).resolve().parent.parent
SHADERS = PACKAGE / "shaders"
# An install carries data/ inside the package; a checkout has it next door.
DATA = PACKAGE / "_data" if (PACKAGE / "_data").is_dir() else PACKAGE.parent / "data"


def package_file(file: str) -> Path:
    """A file inside an installed package, which is found without being imported."""
    package, _, rest = file.partition("/")
    spec = find_spec(package)
    if not spec or not spec.origin:
        raise FileNotFoundError(f"the package {package} is not installed")
    return Path(spec.origin).parent / rest


def user_folder() -> Path:
    import platformdirs  # The worker has no use for it.

    return platformdirs.user_data_path(APP_NAME, appauthor=False)
