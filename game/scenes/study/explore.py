"""Try moves: playing both sides, with every column's verdict. Nothing is saved or paid."""

from functools import partial

from game.ai.coach import grading
from game.ai.exact.solver import Verdict
from game.input.actions import Action
from game.language.i18n import _
from game.match.seats import Person
from game.modes.study.goal import Goal
from game.rules.events import Event, Rewound
from game.rules.fourdrop.moves import Move, Moved
from game.rules.fourdrop.position import Position
from game.scenes.stage.actor import SignActor
from game.scenes.stage.scene import Stage
from game.scenes.study import panel
from game.scenes.study.board import Study, StudyScene
from game.scenes.study.goal_scene import GoalScene
from game.system.jobs import Ticket
from game.text.results import round_status
from game.text.review import unfinished_here
from game.ui.controls import Button
from game.ui.metrics import Viewport
from game.ui.node import Node


class ExploreGoal(Goal):
    """It is met from the start, and the player moves for both sides."""

    plays_on = is_met = True


class ExploreScene(GoalScene[ExploreGoal], StudyScene):
    name = "explore"

    def __init__(self, stage: Stage, study: Study, start: Position) -> None:
        super().__init__(stage, ExploreGoal(start.as_analysed))
        self._worker, self._withheld = study.worker, study.withheld
        self._ticket: Ticket[dict[Move, Verdict]] | None = None
        self.goal.table.seats[start.turn.other] = Person()
        self.board.verdicts = lambda: (self._ticket and self._ticket.answer) or {}
        self.board.armed = lambda: self.powers.armed
        self._coach = SignActor(self, "coach", "coach")
        self.on_event(Rewound())

    def leave(self) -> None:
        self._worker.cancel(self._ticket)

    def build(self, view: Viewport) -> Node:
        played = len(self.state.line.moves)
        note = _(
            "Play for both sides. Each column shows how it ends for the side to move, and in how "
            "many moves."
        )
        if self.state.position.rules.pops_out:
            note = _(
                "Play for both sides. The tags show how a drop ends for the side to move, and "
                "below the board how a pop does."
            )
        if self.state.position in self._withheld:
            note = unfinished_here()
        button, rewind = partial(Button, enabled=played > 0), self.goal.take_back
        undo = partial(rewind, played - 1)
        buttons = [
            button(_("Undo"), undo, id="undo", icon="undo", action=Action.UNDO),
            button(_("Start over"), lambda: rewind(0), id="start over", action=Action.RESTART),
        ]
        status, is_open = round_status(self.goal.table).text, not self.state.outcome
        words = panel.words(view, status, note, is_status=is_open or self.goal.table.playing_out)
        duel = panel.duel_parts(self, view, self.state.position, self.powers)
        parts = [words, *duel, panel.button_row(view, buttons)]
        head = panel.header(view, _("Try moves"), self.stage.pop)
        return panel.arrange(view, head, self.board.with_verdicts(), parts, signs=[self._coach])

    def on_event(self, event: Event) -> None:
        if isinstance(event, Moved | Rewound):
            self._worker.cancel(self._ticket)
            job = partial(grading.move_verdicts, self.state.position)
            unasked = self.state.outcome or self.state.position in self._withheld
            self._ticket = None if unasked else self._worker.submit(job, urgent=True)
