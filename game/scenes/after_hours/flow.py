"""Opens the screen that a run has come to."""

from game.modes.after_hours.run import Run
from game.scenes.stage.scene import Stage
from game.scenes.study.board import Study
from game.store.account import Account


def open_run(stage: Stage, account: Account, study: Study, run: Run) -> None:
    """Its draft, its table or its summary, on top of the stack. The run is in the save."""
