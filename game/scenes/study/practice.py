"""Two ways to play on from a reviewed position. Nothing here is saved or paid."""

from functools import partial
from typing import Any

from game.ai import coach
from game.ai.duel_coach import drops_among
from game.ai.levels import Level
from game.ai.solver import Verdict
from game.i18n import _
from game.input.actions import Action, Context
from game.match.goal import GoalPhase, study_match, take_back
from game.match.retry import RetryGoal
from game.match.seats import Person
from game.render.board import BoardPicture
from game.rules.board import Position, Side
from game.rules.commands import Pick
from game.rules.events import Event, Moved, Rewound
from game.rules.moves import Move
from game.scenes.board.characters import BOT_FACES, Character, chosen_face
from game.scenes.board.duel_powers import DuelPowers
from game.scenes.board.players import Players
from game.scenes.board.result import ResultView
from game.scenes.board.view import describe_position
from game.scenes.play import Play
from game.scenes.scene import Stage
from game.scenes.study import panel
from game.scenes.study.board import Study, StudyBoard
from game.scenes.study.setting import StudyScene
from game.scenes.study.sketch import Sketch
from game.system.jobs import Ticket
from game.text.names import side_name
from game.text.review import retry_note
from game.text.status import round_status
from game.ui.controls import Button
from game.ui.metrics import BOLD, Viewport
from game.ui.node import Brush, Node


class ExploreScene(StudyScene):
    """Try moves: playing both sides, with every column's verdict."""

    name = "explore"
    context = Context.FOUR_DROP

    def __init__(self, stage: Stage, study: Study, start: Position) -> None:
        super().__init__(stage)
        self._worker = study.worker
        self._ticket: Ticket[dict[Move, Verdict]] | None = None
        self.match = study_match(start, Person())
        self.board = StudyBoard(
            self,
            lambda: self.match.awaits_input,
            self.pick,
            verdicts=lambda: drops_among((self._ticket and self._ticket.answer) or {}),
            withheld=study.withheld,
        )
        self.board.follow(self.match)
        self._powers = DuelPowers(self, self.board, lambda: self.match)
        self.match.gravity = self.board.gravity
        self.match.listeners.append(self._ask_verdicts)
        self._ask_verdicts(Rewound())

    def pick(self, column: int) -> None:
        self.match.play(Pick(column))

    def leave(self) -> None:
        self._worker.cancel(self._ticket)

    def describe(self) -> dict[str, Any]:
        return describe_position(self.match.state.position)

    def in_play(self) -> Play:
        return Play(self.match, self.board.accepts(), verdicts=self.board.spoken_verdicts)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.match.update(dt)

    def build(self, view: Viewport) -> Node:
        played = len(self.match.state.line.moves)
        note = _(
            "Play for both sides. Each column shows how it ends for the side to move, and in how "
            "many moves."
        )
        button, rewind = partial(Button, enabled=played > 0), partial(take_back, self.match)
        undo = partial(rewind, played - 1)
        buttons = [
            button(_("Undo"), undo, id="undo", icon="undo", action=Action.UNDO),
            button(_("Start over"), lambda: rewind(0), id="start over", action=Action.RESTART),
        ]
        status, is_open = round_status(self.match).text, not self.match.state.outcome
        words = panel.words(view, status, note, is_status=is_open or self.match.playing_out)
        duel = panel.duel_parts(view, self.match.state.position, self._powers)
        parts = [words, *duel, panel.button_row(view, buttons)]
        head = panel.header(view, _("Try moves"), self.stage.pop)
        return panel.arrange(view, head, self.board.with_verdicts(), parts)

    def _ask_verdicts(self, event: Event) -> None:
        if isinstance(event, Moved | Rewound):
            self._worker.cancel(self._ticket)
            state = self.match.state
            job = partial(coach.move_verdicts, state.position)
            self._ticket = None if state.outcome else self._worker.submit(job, urgent=True)


class RetryScene(StudyScene):
    """Retry: finding the better move, and then playing a bot."""

    name = "retry"
    context = Context.FOUR_DROP

    def __init__(self, stage: Stage, study: Study, start: Position, level: Level) -> None:
        super().__init__(stage)
        self.goal = goal = RetryGoal(start, level, study.worker, study.rng)
        self.board = StudyBoard(self, lambda: goal.awaits_input, goal.pick, self._decorate)
        self.board.follow(goal.match)
        self._powers = DuelPowers(self, self.board, lambda: goal.match)
        self._players, self._result = (
            Players(self, self.board, lambda: goal.match),
            ResultView(self),
        )
        goal.match.listeners.append(self._players.show)

    @property
    def pending(self) -> bool:
        return super().pending or self.goal.pending

    def leave(self) -> None:
        self.goal.close()

    def describe(self) -> dict[str, Any]:
        return describe_position(self.goal.match.state.position)

    def in_play(self) -> Play:
        return Play(self.goal.match, self.board.accepts())

    def update(self, dt: float) -> None:
        super().update(dt)
        goal, was_judging = self.goal, self.goal.phase is GoalPhase.JUDGING
        goal.match.gravity = self.board.gravity
        goal.update(dt)
        outcome = None if goal.match.playing_out else goal.match.state.outcome
        if bool(outcome) != bool(self._result.headline):
            headline = round_status(goal.match).text if outcome else ""
            self._result.begin(headline, outcome.winner if outcome else None, [])
        if was_judging and goal.phase is GoalPhase.MET:
            self.stage.mixer.play("hint")
            self.stage.invalidate()
        elif was_judging and goal.phase is GoalPhase.TO_MOVE:
            self.board.refuse()

    def _decorate(self, picture: BoardPicture, brush: Brush) -> None:
        """Why the last try was taken back. A win that it missed stays the player's to find."""
        move, ruling = self.goal.refuted or (None, None)
        if move and ruling and ruling.slip and ruling.error:
            sketch = Sketch(self.goal.match.state.position, move, ruling.error, ruling.proven)
            sketch = sketch if ruling.slip.missed else sketch.of_slip(ruling.slip, None)
            sketch.draw(picture, brush.view.font(BOLD))

    def build(self, view: Viewport) -> Node:
        goal, line = self.goal, self.goal.match.state.line
        own = Character(_("You"), chosen_face(self.stage.choices))
        bot = Character(_("House"), BOT_FACES["perfect"])
        self._players.seat(*((own, bot) if line.start.turn is Side.RED else (bot, own)))
        task = _("Find the better move for {side}").format(side=side_name(line.start.turn))
        heading = round_status(goal.match).text if goal.phase is GoalPhase.MET else task
        button = partial(Button, enabled=bool(line.moves), action=Action.RESTART)
        again = button(_("Start over"), goal.start_over, id="start over")
        duel = panel.duel_parts(view, line.end, self._powers)
        words, plates = (
            panel.words(view, heading, *retry_note(goal), is_status=goal.phase is GoalPhase.MET),
            panel.plates(view, self._players),
        )
        parts = [plates, words, *duel, panel.button_row(view, [again])]
        banner = (
            self._result.banner(240, 34 if view.small else 52) if self._result.headline else None
        )
        head = panel.header(view, _("Retry"), self.stage.pop)
        return panel.arrange(view, head, self.board.node(banner), parts)
