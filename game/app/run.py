"""Puts the game together and runs it, for a player or from a script."""

import gc
import signal
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TYPE_CHECKING

from game.language.languages import ENGLISH
from game.language.system_language import system_language
from game.modes.collection import SetGroup, set_in
from game.render.canvas import Canvas
from game.render.gl import Gl
from game.render.looks import look_of
from game.render.rehearsal import rehearse_home
from game.store.settings import Settings
from game.store.store import Store
from game.system.error_log import ErrorLog
from game.system.options import Options, Reach
from game.system.paths import user_folder
from game.system.streams import complain
from game.system.window import DEFAULT_SIZE, HiddenWindow, Window

if TYPE_CHECKING:
    from game.app.loop import App


def _assemble(
    stack: ExitStack, options: Options, store: Store, window: Window, log: ErrorLog
) -> "App":
    stack.callback(window.close)
    canvas = Canvas(Gl(window.context))
    rehearse_home(canvas, look_of(set_in(SetGroup.PARLOR, {})))
    from game.app.loop import App
    from game.system.worker import Worker

    worker = stack.enter_context(closing(Worker()))
    # A script finds controls by their labels, so neither the system nor the save may change them.
    scripted = options.script is not None
    languages = (
        (options.language or ENGLISH, ENGLISH)
        if scripted
        else (options.language, system_language())
    )
    scene = options.game or "home"
    app = App(window, worker, store, scene, options.seed, options.quality, *languages, canvas)
    app.stage.reach = Reach(not scripted or options.allow_network, options.server)
    app.stage.speech.aloud, app.stage.speech.forced = options.script is None, options.speech
    app.notice_lists.append(log.notices)
    stack.callback(app.close)
    # SDL would report it as a player's wish to quit, and nobody may be there to answer a question.
    for number in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
        signal.signal(number, lambda *_: app.stage.stop())
    gc.freeze()  # Or the first collection would look at all that start-up has made.
    gc.enable()
    return app


def _open_window(options: Options, settings: Settings) -> Window:
    """As the player left it, unless the command line gives a size."""
    if options.size:
        window = Window(options.size)
    else:
        size = (settings.window_width, settings.window_height)
        window = Window(size, maximized=settings.window_maximized, fit_desktop=True)
    if options.fullscreen or (settings.window_fullscreen and not options.size):
        window.set_fullscreen(True)
    return window


def play(options: Options, log: ErrorLog) -> int:
    with ExitStack() as stack:
        store = stack.enter_context(Store(options.data_dir or user_folder()))
        window = _open_window(options, store.settings)
        _assemble(stack, options, store, window, log).run()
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

    from game.app.script import ScriptError, ScriptPlayer, open_script

    try:
        with ExitStack() as stack:
            lines = stack.enter_context(open_script(script))
            folder = options.data_dir or Path(stack.enter_context(TemporaryDirectory()))
            store = stack.enter_context(Store(folder))
            window = HiddenWindow(options.size or DEFAULT_SIZE)
            ScriptPlayer(_assemble(stack, options, store, window, log)).play(lines)
    except ScriptError as error:
        complain(str(error))
        return 2
    return 0
