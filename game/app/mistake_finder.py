"""Has the player's rounds searched for mistakes, a few at a time, when no frame is waiting."""

from functools import partial
from typing import TYPE_CHECKING

from game.scenes.stage.scene import Scene
from game.scenes.stage.stack import SceneStack
from game.store.store import Store
from game.system.jobs import Ticket
from game.system.worker import Worker

if TYPE_CHECKING:
    from game.modes.puzzles.mistakes import Found, SavedRound
    from game.store.mistakes import StoredMistakes

_ROUNDS_A_JOB = 10
_FIRST_REST, _REST = 2.0, 0.25  # The seconds of a still picture before a scene's jobs, and between.


class MistakeFinder:
    """A commit waits for the disk, so the save is used only while the picture stands still.

    Only the first job of a scene that lists mistakes, and those that the player is waiting for, go
    ahead in any case. The waits are in game time, so a script's run repeats exactly.
    """

    def __init__(self, stage: SceneStack, store: Store, worker: Worker) -> None:
        self._stage, self._store, self._worker = stage, store, worker
        self._job: tuple[StoredMistakes, list[SavedRound], Ticket[list[Found]]] | None = None
        self._scene: Scene | None = None
        self._wait = 0.0
        self._has_saved = self._is_done = False  # Under this scene.

    def update(self, dt: float) -> None:
        stage, top = self._stage, self._stage.top
        if any(scene.has_live_round for scene in stage.scenes):
            self._stop()
            return
        if self._store.database.has_an_errand:
            return
        if top is not self._scene:  # There may be new rounds, or another player.
            self._scene, self._wait = top, 0 if top.lists_mistakes else _FIRST_REST
            self._has_saved = self._is_done = False
        is_first = top.lists_mistakes and not (stage.pending or self._has_saved)
        if not (is_first or top.awaits_mistake or stage.is_still):
            return
        self._wait -= dt
        if self._job:
            self._collect(*self._job)
        has_work = top.shows_search or not self._is_done  # Another window may have added rounds.
        if has_work and not self._job and (self._wait <= 0 or top.awaits_mistake):
            self._begin()

    def _collect(
        self, mistakes: "StoredMistakes", rounds: "list[SavedRound]", ticket: "Ticket[list[Found]]"
    ) -> None:
        if ticket.answer is None:
            return
        mistakes.note_searched(rounds, ticket.answer)
        self._job, self._has_saved = None, True
        self._tell()

    def _tell(self) -> None:
        self._wait = _REST
        self._stage.top.on_mistakes()
        self._stage.refresh()  # It may have opened a puzzle, which is drawn before the next update.

    def _begin(self) -> None:
        mistakes = self._store.player(makes_guest=False).mistakes
        if rounds := mistakes.unsearched(_ROUNDS_A_JOB):
            from game.modes.puzzles.mistake_search import search  # Not for the first frame.

            self._job = (mistakes, rounds, self._worker.submit(partial(search, rounds)))
        elif self._stage.top.shows_search:  # Another window has searched them.
            self._tell()
        self._is_done = not rounds

    def _stop(self) -> None:
        if self._job:
            self._worker.cancel(self._job[2])
        self._job = self._scene = None
