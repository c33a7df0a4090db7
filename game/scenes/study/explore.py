"""Try moves: playing both sides, with every column's verdict. Nothing is saved or paid."""

from functools import partial
from typing import Any

from game.ai.coach import grading
from game.ai.coach.engine_verdicts import drops_among
from game.ai.exact.solver import Verdict
from game.input.actions import Action, Context
from game.language.i18n import _
from game.match.seats import Person
from game.modes.study.goal import study_table, take_back
from game.rules.commands import Pick
from game.rules.events import Event, Rewound
from game.rules.fourdrop.moves import Move, Moved
from game.rules.fourdrop.position import Position
from game.scenes.board.duel_powers import DuelPowers
from game.scenes.board.view import describe_position
from game.scenes.stage.scene import Stage
from game.scenes.stage.spoken_game import SpokenGame
from game.scenes.study import panel
from game.scenes.study.board import Study, StudyBoard
from game.scenes.study.setting import StudyScene
from game.system.jobs import Ticket
from game.text.review import unfinished_here
from game.text.status import round_status
from game.ui.controls import Button
from game.ui.metrics import Viewport
from game.ui.node import Node


class ExploreScene(StudyScene):
    name = "explore"
    context = Context.FOUR_DROP

    def __init__(self, stage: Stage, study: Study, start: Position) -> None:
        super().__init__(stage)
        self._worker, self._withheld = study.worker, study.withheld
        self._ticket: Ticket[dict[Move, Verdict]] | None = None
        self.table = study_table(start.as_analysed, Person())
        self.board = StudyBoard(
            self,
            lambda: self.table.awaits_input,
            self.pick,
            verdicts=lambda: drops_among((self._ticket and self._ticket.answer) or {}),
        )
        self.board.follow(self.table)
        self._powers = DuelPowers(self, self.board, self.table)
        self.table.gravity = self.board.gravity
        self.table.listeners.append(self._ask_verdicts)
        self._ask_verdicts(Rewound())

    def pick(self, column: int) -> None:
        self.table.play(Pick(column))

    def leave(self) -> None:
        self._worker.cancel(self._ticket)

    def describe(self) -> dict[str, Any]:
        return describe_position(self.table.state.position)

    def in_play(self) -> SpokenGame:
        return SpokenGame(self.table, self.board.accepts(), verdicts=self.board.spoken_verdicts)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.table.update(dt)

    def build(self, view: Viewport) -> Node:
        played = len(self.table.state.line.moves)
        note = _(
            "Play for both sides. Each column shows how it ends for the side to move, and in how "
            "many moves."
        )
        if self.table.state.position in self._withheld:
            note = unfinished_here()
        button, rewind = partial(Button, enabled=played > 0), partial(take_back, self.table)
        undo = partial(rewind, played - 1)
        buttons = [
            button(_("Undo"), undo, id="undo", icon="undo", action=Action.UNDO),
            button(_("Start over"), lambda: rewind(0), id="start over", action=Action.RESTART),
        ]
        status, is_open = round_status(self.table).text, not self.table.state.outcome
        words = panel.words(view, status, note, is_status=is_open or self.table.playing_out)
        duel = panel.duel_parts(view, self.table.state.position, self._powers)
        parts = [words, *duel, panel.button_row(view, buttons)]
        head = panel.header(view, _("Try moves"), self.stage.pop)
        return panel.arrange(view, head, self.board.with_verdicts(), parts)

    def _ask_verdicts(self, event: Event) -> None:
        if isinstance(event, Moved | Rewound):
            self._worker.cancel(self._ticket)
            state = self.table.state
            job = partial(grading.move_verdicts, state.position)
            unasked = state.outcome or state.position in self._withheld
            self._ticket = None if unasked else self._worker.submit(job, urgent=True)
