"""A game that plays runs of After Hours, prints what it shows, and is sent SIGKILL."""

import json
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from random import Random

from game.ai.bots.house import lapsing
from game.modes.after_hours.run import Run
from game.rules.fourdrop.notation import write_line
from game.scenes.after_hours.between import BetweenTables
from game.scenes.board.view import OFFER_ID
from game.scenes.play.scene import PlayScene
from game.scenes.stage.scene import Scene
from game.system.window import HiddenWindow
from game.system.worker import Worker
from tools.harness.autoplay import play_turn
from tools.harness.driver import Driver, running_app
from tools.soak.audit import Fact
from tools.soak.modes import press
from tools.soak.victim import Fuse, Witness

# The statements at which a kill is aimed, and how many of them may pass first.
AIMS = {
    "any write": ("BEGIN", 40),
    "the run's next state": ("UPDATE runs", 3),
    "a table's result": ("INTO rounds", 1),
    "a table's pay": ("INTO token_changes", 1),
}
_PLAYER, _MOST_STEPS = lapsing(1, 0.5), 2000


def choice_in(run: Run) -> int | None:
    """Which charm on offer it takes. The audit can tell, whenever the game dies."""
    return Random(f"{run.seed} {run.table}").choice([0, 1, 2, 0, 1, 2, None])


def standing(run: Run) -> str:
    return json.dumps([len(run.attempts), run.table, run.hearts, run.hand, run.offer])


class RunWitness(Witness):
    def shown_by(self, scene: Scene) -> Iterator[Fact]:
        if isinstance(scene, BetweenTables):
            yield Fact("run", scene.run.id, standing(scene.run))
        elif isinstance(scene, PlayScene):
            match = scene.table.match
            yield Fact(
                "ended" if match.is_over else "moves", match.id, write_line(match.state.line)
            )
            yield from (Fact("award", award) for award in scene.table.rewards.awards)


def _step(game: Driver) -> None:
    scene = game.app.stage.top
    if scene.name == "table" and not game.table.match.is_over:
        play_turn(game, _PLAYER)
    elif isinstance(scene, BetweenTables) and scene.run.offer:
        press(game, "skip" if (index := choice_in(scene.run)) is None else f"offer {index}")
    else:
        keys = {"replace-charm": "held 0", "next-table": "play", "table": OFFER_ID}
        press(game, "new run" if scene.name == "run-summary" else keys[scene.name])


def live(folder: Path, aim: str, moment: str, seed: int) -> None:
    rng, (word, most) = Random(seed), AIMS[aim]
    with (
        closing(HiddenWindow((640, 360))) as window,
        closing(Worker()) as worker,
        running_app(window, worker, "after-hours", folder, seed=seed) as app,
    ):
        database, game = app.stage.store.database, RunWitness(app)
        assert not database.notices, database.notices
        Fuse(database, word, rng.randint(1, most), moment, rng)
        game.skip()
        press(game, "first choice" if game.state()["run"] or seed % 2 else "daily run")
        for _ in range(_MOST_STEPS):
            game.skip()
            _step(game)


if __name__ == "__main__":
    live(Path(sys.argv[1]), sys.argv[2], sys.argv[3], int(sys.argv[4]))
