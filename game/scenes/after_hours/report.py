"""A run as a script's `state` gives it."""

from collections.abc import Sequence
from typing import Any

from game.modes.after_hours.mode import AFTER_HOURS, run_id_of
from game.rules.fourdrop.charms import charms
from game.rules.side import Side
from game.scenes.after_hours.between import BetweenTables
from game.scenes.after_hours.summary import SummaryScene
from game.scenes.play.scene import PlayScene
from game.scenes.stage.scene import Scene
from game.store.runs import StoredRuns


def report(runs: StoredRuns, scenes: Sequence[Scene]) -> dict[str, Any] | None:
    """The saved run moves on with a table's last move, but its result still shows that table."""
    shown = [scene.run for scene in scenes if isinstance(scene, BetweenTables | SummaryScene)]
    matches = (scene.table.match for scene in scenes if isinstance(scene, PlayScene))
    match = next((each for each in matches if each.setup.mode == AFTER_HOURS), None)
    if not (
        run := shown[-1] if shown else runs.load(run_id_of(match)) if match else runs.current()
    ):
        return None
    table, hands = min(run.table, len(run.tables)), (run.hand, run.ahead.charms)
    if match:
        table, variant = int(match.setup.stage), match.setup.variant
        hands = (variant.of(Side.RED).charms, variant.of(Side.YELLOW).charms)
    return {
        "table": table,
        "hearts": run.hearts,
        "stake": run.stake,
        "charms": {side.value: _names(hand) for side, hand in zip(Side, hands, strict=True)},
        "offer": _names(run.offer) if shown and run.offer else None,
    }


def _names(hand: Sequence[str]) -> list[str]:
    return [charms()[each].name for each in hand]
