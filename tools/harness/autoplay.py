"""Lets the Duel engine play Red through the real controls."""

from game.ai.engine import jobs
from game.ai.engine.style import Style
from game.rules.fourdrop.powers import powers_in
from game.scenes.fourdrop.game import FourDropScene
from game.scenes.match.game import MatchScene
from tools.harness.driver import Driver


def play_turn(game: Driver, style: Style) -> None:
    """Its last move is left falling."""
    scene = game.app.stage.top
    assert isinstance(scene, MatchScene | FourDropScene)
    for move in jobs.choose_turn(scene.table.match.state.position, style, seed=0):
        game.skip()
        for power in powers_in(move):
            game.do(f"key {power.name[0].lower()}")
        game.do(f"key {move.column + 1}")


def play_match(game: Driver, style: Style) -> None:
    game.skip()
    while not game.game["result"] or "Next round" in game.controls:
        if game.game["result"]:
            game.do("click Next round")
        else:
            play_turn(game, style)
        game.skip()
