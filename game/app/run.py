"""Runs the game, for a player or from a script. All that it imports at its top delays the title."""

from contextlib import ExitStack
from pathlib import Path

from game.app.title import show_title
from game.render.gl import Gl
from game.store.settings import Settings
from game.store.store import Store
from game.system.error_log import ErrorLog
from game.system.options import Options
from game.system.paths import user_folder
from game.system.streams import complain
from game.system.window import DEFAULT_SIZE, HiddenWindow, Window


def _open_window(options: Options, settings: Settings) -> Window:
    """As the player left it, unless the command line gives a size."""
    if options.size:
        window = Window(options.size)
    else:
        size = (settings.window_width, settings.window_height)
        window = Window(size, maximized=settings.window_maximized, fit_desktop=True)
    if options.fullscreen or (settings.window_fullscreen and not options.size):
        window.start_fullscreen()
    return window


def play(options: Options, log: ErrorLog) -> int:
    with ExitStack() as stack:
        store = stack.enter_context(Store(options.data_dir or user_folder()))
        window = _open_window(options, store.settings)
        stack.callback(window.close)
        title = show_title(window, gl := Gl(window.context))
        from game.app.assembly import assemble

        app = assemble(stack, options, store, window, gl, log)
        app.fade_in_from(title)
        app.run()
        placement = window.placement
        store.change_settings(
            window_width=placement.size[0],
            window_height=placement.size[1],
            window_maximized=placement.maximized,
            window_fullscreen=placement.fullscreen,
        )
    return 0


def play_script(options: Options, script: str, log: ErrorLog) -> int:
    from tempfile import TemporaryDirectory

    from game.app.assembly import assemble
    from game.app.script import ScriptError, ScriptPlayer, open_script

    try:
        with ExitStack() as stack:
            lines = stack.enter_context(open_script(script))
            folder = options.data_dir or Path(stack.enter_context(TemporaryDirectory()))
            store = stack.enter_context(Store(folder))
            window = HiddenWindow(options.size or DEFAULT_SIZE)
            stack.callback(window.close)
            app = assemble(stack, options, store, window, Gl(window.context), log)
            ScriptPlayer(app).play(lines)
    except ScriptError as error:
        complain(str(error))
        return 2
    return 0
