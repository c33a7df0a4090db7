"""Retry: finding the better move, and then playing a bot. Nothing is saved or paid."""

from functools import partial
from typing import Any

from game.ai.bots.levels import Level
from game.input.actions import Action, Context
from game.language.i18n import _
from game.match.seats import Seat
from game.modes.study.goal import GoalPhase
from game.modes.study.retry import RetryGoal
from game.render.board import BoardPicture
from game.rules.fourdrop.position import Position
from game.rules.side import Side
from game.scenes.board.characters import BOT_FACES, Character, chosen_face
from game.scenes.board.duel_powers import DuelPowers
from game.scenes.board.players import Players
from game.scenes.board.result import ResultView
from game.scenes.board.view import describe_position
from game.scenes.stage.scene import Stage
from game.scenes.stage.spoken_game import SpokenGame
from game.scenes.study import panel
from game.scenes.study.board import Study, StudyBoard
from game.scenes.study.setting import StudyScene
from game.scenes.study.sketch import Sketch
from game.text.names import side_name
from game.text.review import reason_withheld, retry_note, unfinished_here
from game.text.status import round_status
from game.ui.controls import Button
from game.ui.metrics import BOLD, Viewport
from game.ui.node import Brush, Node


class RetryScene(StudyScene):
    """Retry: finding the better move, and then playing a bot."""

    name = "retry"
    context = Context.FOUR_DROP

    def __init__(self, stage: Stage, study: Study, start: Position, level: Level) -> None:
        super().__init__(stage)
        self._withheld = study.withheld
        self.goal = goal = RetryGoal(start.as_analysed, level, study.worker, study.rng)
        self.board = StudyBoard(self, lambda: goal.awaits_input, goal.pick, self._decorate)
        self.board.follow(goal.table)
        self._powers = DuelPowers(self, self.board, goal.table)
        self._players, self._result = (
            Players(self, self.board, goal.table),
            ResultView(self),
        )
        goal.table.listeners.append(self._players.show)

    @property
    def pending(self) -> bool:
        goes_on = self.goal.match.playing_out if self._bot_must_wait else self.goal.pending
        return super().pending or goes_on

    def leave(self) -> None:
        self.goal.close()

    def describe(self) -> dict[str, Any]:
        return describe_position(self.goal.table.state.position)

    def in_play(self) -> SpokenGame:
        return SpokenGame(self.goal.table, self.board.accepts())

    def update(self, dt: float) -> None:
        super().update(dt)
        goal, was_judging = self.goal, self.goal.phase is GoalPhase.JUDGING
        goal.table.gravity = self.board.gravity
        if self._bot_must_wait:
            goal.table.seats[goal.table.state.turn] = Seat()
        goal.update(dt)
        outcome = None if goal.table.playing_out else goal.table.state.outcome
        if bool(outcome) != bool(self._result.headline):
            headline = round_status(goal.table).text if outcome else ""
            self._result.begin(headline, outcome.winner if outcome else None, [])
        if was_judging and goal.phase is GoalPhase.MET:
            self.stage.mixer.play("hint")
            self.stage.invalidate()
        elif was_judging and goal.phase is GoalPhase.TO_MOVE:
            self.board.refuse()

    @property
    def _bot_must_wait(self) -> bool:
        """Its move would be a free hint for an unfinished round."""
        line = self.goal.table.state.line
        is_to_move = self.goal.phase is GoalPhase.MET and line.end.turn is not line.start.turn
        return is_to_move and line.end in self._withheld

    @property
    def _withholds_reason(self) -> bool:
        slip = self.goal.refuted[1].slip if self.goal.refuted else None
        return bool(slip and slip.line and not self._withheld.isdisjoint(slip.line.positions))

    def _note(self) -> tuple[str, str]:
        if self._bot_must_wait:
            return " ".join([unfinished_here(), _("Start over, or go back to the review.")]), "ink"
        if self._withholds_reason:
            return " ".join([reason_withheld(), _("Try again.")]), "bad"
        return retry_note(self.goal)

    def _decorate(self, picture: BoardPicture, brush: Brush) -> None:
        """Why the last try was taken back. A win that it missed stays the player's to find."""
        move, ruling = self.goal.refuted or (None, None)
        if move and ruling and ruling.slip and ruling.error:
            sketch = Sketch(self.goal.table.state.position, move, ruling.error, ruling.proven)
            if not ruling.slip.missed and not self._withholds_reason:
                sketch = sketch.of_slip(ruling.slip, None)
            sketch.draw(picture, brush.view.font(BOLD))

    def build(self, view: Viewport) -> Node:
        goal, line = self.goal, self.goal.table.state.line
        own = Character(_("You"), chosen_face(self.stage.choices))
        bot = Character(_("House"), BOT_FACES["perfect"])
        self._players.seat(*((own, bot) if line.start.turn is Side.RED else (bot, own)))
        task = _("Find the better move for {side}").format(side=side_name(line.start.turn))
        heading = round_status(goal.table).text if goal.phase is GoalPhase.MET else task
        if self._bot_must_wait:
            heading = _("The bot stops here")
        button = partial(Button, enabled=bool(line.moves), action=Action.RESTART)
        again = button(_("Start over"), goal.start_over, id="start over")
        duel = panel.duel_parts(view, line.end, self._powers)
        is_status = goal.phase is GoalPhase.MET and not self._bot_must_wait
        words = panel.words(view, heading, *self._note(), is_status=is_status)
        plates = None if self._bot_must_wait else panel.plates(view, self._players)
        parts = [plates, words, *duel, panel.button_row(view, [again])]
        banner = (
            self._result.banner(240, 34 if view.small else 52) if self._result.headline else None
        )
        head = panel.header(view, _("Retry"), self.stage.pop)
        return panel.arrange(view, head, self.board.node(banner), parts)
