"""Puts the game together, while its title is showing."""

import gc
import signal
from contextlib import ExitStack, closing
from typing import TYPE_CHECKING

from game.language.languages import ENGLISH
from game.language.system_language import system_language
from game.modes.collection import SetGroup, set_in
from game.render.canvas import Canvas
from game.render.gl import Gl
from game.render.looks import look_of
from game.render.rehearsal import rehearse_home
from game.store.store import Store
from game.system.error_log import ErrorLog
from game.system.imports import import_aside
from game.system.options import Options, Reach
from game.system.window import Window

if TYPE_CHECKING:
    from game.app.loop import App


def assemble(
    stack: ExitStack, options: Options, store: Store, window: Window, gl: Gl, log: ErrorLog
) -> "App":
    # The driver compiles home's shaders meanwhile, which needs no Python.
    import_aside("game.app.loop", "game.ui.elements")
    canvas = Canvas(gl)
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
