"""A game that plays by itself through its controls, prints what it shows, and is sent SIGKILL."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from random import Random
from threading import Timer

from game.ai.engine.jobs import LEVELS
from game.ai.race.solver import Solution
from game.app.loop import App
from game.modes.collection import all_sets
from game.modes.quick.mode import QUICK
from game.rules.fourdrop.notation import write_line
from game.rules.side import Side
from game.scenes.play.scene import PlayScene
from game.scenes.play.stage_layout import StageLayout
from game.scenes.profile.collection import CollectionScene
from game.scenes.stage.scene import Scene
from game.store.database import Change, Database
from game.store.results import round_id
from game.system.window import DEFAULT_SIZE, HiddenWindow
from game.system.worker import Worker
from tools.harness.autoplay import play_turn
from tools.harness.driver import Driver, running_app
from tools.soak.audit import Fact, log_text
from tools.soak.modes import follow, go_home, offered, press

WAYS_IN = {
    "Duel": "four-drop > duel > ?resume > ?start",
    "Tour": "four-drop > tour > play",
    "Gauntlet": "race > modes > gauntlet > play",
    "powers": "four-drop > local",
    "sets": "four-drop > collection",
}
KILL = 9  # SIGKILL, which Windows has no name for, and takes as the exit status.
MOMENTS = ("mid-write", "just after a commit", "by a timer")
_MOST_TURNS = 1000


def shown_by(scene: Scene) -> Iterator[Fact]:
    """What the scene's picture is made from. None of it is read from the save."""
    if isinstance(scene, CollectionScene):
        yield from (Fact("award", award) for award in scene._awards)
    if not isinstance(scene, PlayScene):
        return
    match, state = scene.table.match, scene.table.state
    yield from (Fact("award", award) for award in scene.table.rewards.awards)
    if isinstance(scene.layout, StageLayout):
        yield Fact("try", scene.layout.gauntlet_stage.key, log_text(match))
    elif not match.setup.is_race and match.is_touched and state.line.moves:
        kind = "ended" if state.outcome else "moves"
        yield Fact(kind, round_id(match, Side.RED), write_line(state.line))
        if match.setup.mode == QUICK:
            yield Fact("log", match.id, log_text(match))
        elif match.winner:
            yield Fact("match", match.id)


class Witness(Driver):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._told: set[Fact] = set()

    def shown_by(self, scene: Scene) -> Iterator[Fact]:
        return shown_by(scene)

    def _advance(self, dt: float) -> None:
        super()._advance(dt)
        for fact in set(self.shown_by(self.app.stage.top)) - self._told:
            self._told.add(fact)
            print(json.dumps(fact), flush=True)


class Fuse:
    """Counts the save's statements that hold a word, and after the last kills this process."""

    def __init__(self, database: Database, word: str, count: int, moment: str, rng: Random) -> None:
        self._word, self._count, self._moment, self._rng = word, count, moment, rng
        self._write = database.write
        database.write = self._write_and_die  # type: ignore[method-assign]
        database._connection.set_trace_callback(self._before)

    def _before(self, statement: str) -> None:
        is_last = self._count == 1 and self._word in statement
        if is_last and self._moment == "by a timer":  # Of which some fall inside the commit.
            Timer(10 ** self._rng.uniform(-4.5, -1.5), _die).start()
        is_due = self._count <= 0 and self._moment == "mid-write"
        if is_due and (statement == "COMMIT" or self._rng.random() < 0.4):
            _die()
        self._count -= self._word in statement

    def _write_and_die(self, change: Change) -> bool:
        written = self._write(change)
        if self._count <= 0 and self._moment == "just after a commit":
            _die()
        return written


def _die() -> None:
    os.kill(os.getpid(), KILL)


def _take_turn(game: Driver, rng: Random) -> bool:
    """Says whether there was one to take."""
    scene = game.app.stage.top
    if isinstance(scene, CollectionScene):
        press(game, "buy" if "buy" in offered(game) else f"set {rng.randrange(len(all_sets()))}")
    elif scene.name == "four-drop":
        game.do(f"key {'r' if game.table.state.outcome else rng.choice('feps1234567')}")
    elif scene.name in ("match", "bout") and not game.table.match.winner:
        if game.table.state.outcome:
            game.do("wait 1000; key r")
        else:
            play_turn(game, LEVELS["hard"])
    elif scene.name == "gauntlet-stage" and not (race := game.table.state).outcome:
        if game.table.is_choosing:
            press(game, rng.choice(("first", "second")))
        else:
            press(game, f"+{rng.choice(Solution(race.course).best_steps(race.spot))}")
    else:
        return False
    return True


def _way_in(game: Driver, activity: str) -> str:
    """A new round would abandon the open one, which lies under the menu."""
    store = game.app.stage.store
    if activity == "powers" and store.account(store.profiles.signed_in or "").matches.in_progress(
        QUICK
    ):
        return "four-drop > close"
    return WAYS_IN[activity]


def live(folder: Path, activity: str, moment: str, seed: int) -> None:
    rng = Random(seed)
    # Half the kills, and all in the Collection, are aimed at a write that moves tokens.
    word, count = "BEGIN", rng.randint(1, 25)
    if activity == "sets" or rng.random() < 0.5:
        word, count = "INTO token_changes", rng.randint(1, 8 if activity == "powers" else 1)
    with (
        closing(HiddenWindow(DEFAULT_SIZE)) as window,
        closing(Worker()) as worker,
        running_app(window, worker, "home", folder, seed=seed) as app,
    ):
        database, game = app.stage.store.database, Witness(app)
        assert not database.notices, database.notices
        Fuse(database, word, count, moment, rng)
        game.do("wait 0")
        for _ in range(_MOST_TURNS):
            if not _take_turn(game, rng):
                go_home(game)
                follow(game, _way_in(game, activity), rng)
            game.skip()


if __name__ == "__main__":
    live(Path(sys.argv[1]), sys.argv[2], sys.argv[3], int(sys.argv[4]))
