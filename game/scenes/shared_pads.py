"""Two players with a gamepad each."""

from typing import Any

from game.input.actions import Action, Device
from game.match.match import Match
from game.scenes.stage.scene import Stage


def is_out_of_turn(stage: Stage, match: Match[Any], action: Action) -> bool:
    """Whether the action came from the waiting player's pad. Either may open the menu."""
    on_pad = stage.device is Device.PAD and action is not Action.MENU
    return on_pad and not match.may_use(stage.pads.last_used, stage.pads.pair)
