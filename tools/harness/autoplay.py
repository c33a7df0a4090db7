"""Lets the engine play Red through the real controls."""

from game.ai.engine import jobs
from game.ai.engine.style import Style
from game.input.actions import Action, Device
from tools.harness.driver import Driver


def play_turn(game: Driver, style: Style) -> None:
    """Its last move is left falling."""
    for move in jobs.choose_turn(game.table.state.position, style, seed=0):
        game.skip()
        for power in move.powers:
            game.do(f"key {game.app.stage.bindings.name(Device.KEYBOARD, Action(power.value))}")
        game.do(f"key {move.column + 1}")


def play_match(game: Driver, style: Style) -> None:
    game.skip()
    while not game.game["result"] or "Next round" in game.controls:
        if game.game["result"]:
            game.do("click Next round")
        else:
            play_turn(game, style)
        game.skip()
