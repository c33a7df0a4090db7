"""Starts the game, and tells the player when it cannot go on."""

import sys
import tempfile
import traceback
from contextlib import ExitStack, closing, suppress
from datetime import datetime
from pathlib import Path

import pygame

from game import VERSION
from game.ai.worker import Worker
from game.app import App
from game.i18n import _
from game.options import Options
from game.paths import user_folder
from game.script import ScriptError, ScriptPlayer, open_script
from game.store.store import Store
from game.window import DEFAULT_SIZE, DisplayError, HiddenWindow, Window

LOG_NAME = "neon-parlor.log"


def launch(options: Options) -> int:
    try:
        _play(options)
    except ScriptError as error:
        _tell(str(error), options)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # Whoever was reading the script's states has gone.
        return 1
    except DisplayError as error:
        _tell(str(error), options)
        return 1
    except Exception:
        _tell(_log_error(options.data_dir or user_folder()), options)
        return 1
    return 0


def _play(options: Options) -> None:
    with ExitStack() as stack:
        lines, folder = None, options.data_dir
        if options.script is not None:
            lines = stack.enter_context(open_script(options.script))
            folder = folder or Path(stack.enter_context(tempfile.TemporaryDirectory()))
        store = stack.enter_context(closing(Store(folder or user_folder())))
        if lines:
            window: Window = HiddenWindow(options.size or DEFAULT_SIZE)
        else:
            saved = (store.settings.window_width, store.settings.window_height)
            window = Window(options.size or saved, fit_desktop=not options.size)
        stack.callback(window.close)
        if options.fullscreen:
            window.toggle_fullscreen()
        worker = stack.enter_context(closing(Worker()))
        app = App(window, worker, store, options.game or "home", options.seed, options.quality)
        stack.callback(app.close)
        if lines:
            ScriptPlayer(app).play(lines)
        else:
            app.run()
            width, height = window.windowed_size
            store.change_settings(window_width=width, window_height=height)


def _log_error(folder: Path) -> str:
    """Append the error being handled to the log, and return what to tell the player."""
    entry = f"{datetime.now():%Y-%m-%d %H:%M:%S} version {VERSION}\n{traceback.format_exc()}\n"
    for path in (folder / LOG_NAME, Path(tempfile.gettempdir()) / LOG_NAME):
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
                log.write(entry)
            words = _(
                "Neon Parlor met an unexpected error and has to close. The details are in {path}"
            )
            return words.format(path=path)
    return entry


def _tell(message: str, options: Options) -> None:
    print(f"neon-parlor: {message}", file=sys.stderr)
    if options.script is None:
        with suppress(pygame.error):
            pygame.display.message_box("Neon Parlor", message, message_type="error")
