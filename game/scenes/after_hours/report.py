"""A run as a script's `state` gives it."""

from collections.abc import Sequence
from typing import Any

from game.modes.after_hours.mode import AFTER_HOURS
from game.modes.after_hours.run import Run
from game.rules.fourdrop.charms import charms
from game.rules.side import Side
from game.scenes.play.scene import PlayScene
from game.scenes.stage.scene import Scene


def report(run: Run, scenes: Sequence[Scene]) -> dict[str, Any]:
    """The saved run moves on with a table's last move, but its result still shows that table."""
    table, hands = min(run.table, len(run.tables)), (run.hand, run.ahead.charms)
    offer = run.offer if any(scene.name == "draft" for scene in scenes) else None
    for scene in scenes:
        if isinstance(scene, PlayScene) and (setup := scene.table.match.setup).mode == AFTER_HOURS:
            table, offer = int(setup.stage), None
            hands = (setup.variant.of(Side.RED).charms, setup.variant.of(Side.YELLOW).charms)
    return {
        "table": table,
        "hearts": run.hearts,
        "stake": run.stake,
        "charms": {side.value: _names(hand) for side, hand in zip(Side, hands, strict=True)},
        "offer": None if offer is None else _names(offer),
    }


def _names(hand: Sequence[str]) -> list[str]:
    return [charms()[each].name for each in hand]
