"""Review on a phone."""

from game.render.canvas import Canvas
from game.scenes.study.move_list import MoveButton
from tools.harness.rounds import save_round


def test_an_errors_button_names_its_side(launch, monkeypatch):
    game = launch("four-drop")
    game.do("click Play as Guest; settle")
    save_round(game.account, "71212121", "normal")
    game.do("click History; settle; click Lost to Normal; settle")
    written, write = [], Canvas.text

    def noting(canvas, words, font, at, *rest, **named):
        written.append((words, at))
        return write(canvas, words, font, at, *rest, **named)

    monkeypatch.setattr(Canvas, "text", noting)
    game.do("resize 360x640; wait 100")
    game.picture()
    placed = game.app.stage.top.screen.placed
    buttons = [(node, rect) for node, rect in placed if isinstance(node, MoveButton)]
    assert len(buttons) == 3
    for button, rect in buttons:
        assert button.side.name.title() in [words for words, at in written if rect.collidepoint(at)]
