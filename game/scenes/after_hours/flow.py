"""Leads a run from screen to screen. Each takes the last one's place on the stack."""

from functools import partial
from typing import NamedTuple

from game.language.i18n import _
from game.match.seats import seating
from game.match.table import Table
from game.modes.after_hours.mode import AfterHoursMode
from game.modes.after_hours.run import Run
from game.rules.refusal import RefusedError
from game.scenes.after_hours.draft import DraftScene
from game.scenes.after_hours.next_table import NextTableScene
from game.scenes.after_hours.summary import SummaryScene
from game.scenes.after_hours.table import table_scene
from game.scenes.charms.flight import Taken
from game.scenes.stage.double_press import DoublePressGuard
from game.scenes.stage.scene import Stage
from game.scenes.study.board import Study
from game.store.account import Account


def open_run(stage: Stage, account: Account, study: Study, run: Run) -> None:
    """Its draft, its table or its summary, on top of the stack. The run is in the save."""
    _Flow(stage, account, study, run.id).resume()


class _Flow(NamedTuple):
    stage: Stage
    account: Account
    study: Study
    run_id: str

    def resume(self) -> None:
        """The save decides, since another window may have played on."""
        stage, account = self.stage, self.account
        if not (run := account.runs.load(self.run_id)):
            return
        if run.is_over:
            stage.push(SummaryScene(stage, account, self.study, run, partial(self._restart, run)))
            DoublePressGuard(stage.top)
        elif run.offer is not None:
            stage.push(DraftScene(stage, account, run, partial(self._decide, run)))
        elif run.is_seated:
            self._open_table(run)
        else:
            stage.push(self._next_table(run))

    def _next_table(self, run: Run, taken: Taken | None = None) -> NextTableScene:
        return NextTableScene(self.stage, self.account, run, partial(self._sit_down, run), taken)

    def _decide(self, before: Run, after: Run, taken: Taken | None) -> None:
        self.stage.pop()
        try:
            self.account.runs.save(before, after)
        except RefusedError:
            self._catch_up()
            return
        scene = self._next_table(after, taken)
        scene.has_regained_heart = after.hearts > before.hearts
        self.stage.push(scene)

    def _sit_down(self, run: Run) -> None:
        self.stage.pop()
        self._open_table(run)

    def _open_table(self, run: Run) -> None:
        account, study = self.account, self.study
        try:
            match = account.runs.sit_down(run)
        except RefusedError:
            self._catch_up()
            return
        mode = AfterHoursMode(account.runs.unlocks)
        table = Table(match, seating(study.worker, study.rng), mode, account.matches)
        self.stage.push(table_scene(self.stage, account, study, table, run, self.resume))

    def _restart(self, ended: Run) -> None:
        runs = self.account.runs
        stake = min(ended.stake, runs.unlocks().top_stake)
        run = runs.current() or runs.start(stake, self.study.rng)
        open_run(self.stage, self.account, self.study, run)

    def _catch_up(self) -> None:
        self.stage.notify(_("This run went on in another window"))
        self.resume()
