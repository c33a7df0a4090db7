"""What must hold of the game, whatever was pressed."""

import gc

from PIL import ImageChops

from game.render.looks import look_of
from game.scenes.board.view import BoardView
from game.scenes.play.quick_layout import QuickLayout
from game.scenes.stage.scene import Scene
from tools.harness.driver import Driver
from tools.harness.pixels import pictured_board


def check_always(game: Driver) -> None:
    top = game.app.stage.top
    assert any(w.control.enabled for w in top.screen.widgets.values()), "no input leads on"
    if isinstance(layout := getattr(top, "layout", None), QuickLayout):
        assert layout.board.animator.position == layout.table.state.position, (
            "the view has lost track"
        )


def check_tokens(game: Driver) -> None:
    unbalanced = """SELECT id FROM profiles
        WHERE tokens != (SELECT total(amount) FROM token_changes WHERE profile = id)"""
    assert not game.app.stage.store.database.read(unbalanced), "the tokens do not add up"


def check_scenes_freed(game: Driver) -> None:
    gc.collect()
    stage = game.app.stage
    alive = [each for each in gc.get_objects() if issubclass(type(each), Scene)]
    own = [each for each in alive if each.stage is stage]
    kept = [each.name for each in own if each not in (*stage.scenes, stage.toast)]
    assert not kept, f"closed, but still in memory: {kept}"


def check_gl(game: Driver) -> None:
    assert (error := game.window.context.error) == "GL_NO_ERROR", error


def check_kept_frame(game: Driver) -> None:
    """Repainting only what has changed gives the picture that painting it all does."""
    patched = game.picture()
    game.app.canvas.gl.discard("frame")
    game.app.stage.refresh(force=True)  # Which forgets what each control drew.
    difference = ImageChops.difference(patched, game.picture()).convert("L")
    assert not any(difference.histogram()[3:]), "the kept frame is stale"
    check_gl(game)


def _pictured_discs(game: Driver) -> str:
    """Without the threats' marks, which have the discs' colours."""
    stage = game.app.stage
    shown = stage.settings.show_threats
    stage.change_settings(show_threats=False)
    game.run("wait 10")
    discs = pictured_board(game)
    stage.change_settings(show_threats=shown)
    game.run("wait 10")
    return discs


def check_at_rest(game: Driver) -> None:
    """Nothing stays pending for ever, and the board then shows what the state says."""
    for _ in range(600):
        if game.app.stage.pending:
            game.run("wait 100")
    top = game.app.stage.top
    assert not game.app.stage.pending, "stuck"
    layout = getattr(top, "layout", None)
    if isinstance(layout, QuickLayout) and not (layout.shop.shop.armed or layout.shop.hints.shown):
        game.run("wait 3000")
        shows_more = layout.shop.hints.shown or layout.board.held_move  # Both picture a disc.
        is_plain = not (shows_more or game.app.stage.toast.text)
        if is_plain and top.look == look_of("toy"):  # The colours that can be read back.
            assert _pictured_discs(game) == game.game["board"], "the picture differs from the state"
    for board in (view for view in top.views if isinstance(view, BoardView)):
        assert board.animator.position.cells == game.game["board"], "the view has lost track"
