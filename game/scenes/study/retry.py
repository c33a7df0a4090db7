"""Retry: finding the better move, and then playing a bot. Nothing is saved or paid."""

from functools import partial

from game.ai.bots.levels import Level
from game.input.actions import Action
from game.language.i18n import _
from game.match.seats import Seat
from game.modes.study.goal import GoalPhase
from game.modes.study.retry import RetryGoal
from game.render.board import BoardPicture
from game.rules.events import Event
from game.rules.fourdrop.position import Position
from game.rules.side import Side
from game.scenes.board.characters import BOT_FACES, Character, chosen_face
from game.scenes.board.players import Players
from game.scenes.stage.scene import Stage
from game.scenes.study import panel
from game.scenes.study.board import Study, StudyScene
from game.scenes.study.goal_scene import GoalScene
from game.scenes.study.sketch import Sketch
from game.text.names import side_name
from game.text.results import round_status
from game.text.review import reason_withheld, retry_note, unfinished_here
from game.ui.controls import Button
from game.ui.metrics import BOLD, Viewport
from game.ui.node import Brush, Node


class RetryScene(GoalScene[RetryGoal], StudyScene):
    name = "retry"

    def __init__(self, stage: Stage, study: Study, start: Position, level: Level) -> None:
        super().__init__(stage, RetryGoal(start.as_analysed, level, study.worker, study.rng))
        self._withheld, self._players = study.withheld, Players(self, self.board, self.goal.table)

    @property
    def pending(self) -> bool:
        return self.board.pending if self._bot_must_wait else super().pending

    def update(self, dt: float) -> None:
        table = self.goal.table
        if self._bot_must_wait:
            table.seats[table.state.turn] = Seat()
        super().update(dt)
        outcome = None if table.playing_out else table.state.outcome
        if bool(outcome) != bool(self.result.headline):
            headline = round_status(table).text if outcome else ""
            self.result.begin(headline, outcome.winner if outcome else None, [])

    def on_event(self, event: Event) -> None:
        self._players.show(event)

    def on_phase(self) -> None:
        if self.goal.phase is GoalPhase.MET:
            self.stage.mixer.play("hint")
        else:
            self.board.refuse()

    @property
    def _bot_must_wait(self) -> bool:
        """Its move would be a free hint for an unfinished round."""
        line = self.goal.line
        is_to_move = self.goal.phase is GoalPhase.MET and line.end.turn is not line.start.turn
        return is_to_move and line.end in self._withheld

    @property
    def _withholds_reason(self) -> bool:
        mistake = self.goal.refuted[1].mistake if self.goal.refuted else None
        return mistake is not None and self._withheld.meets(mistake.line)

    def _note(self) -> tuple[str, str]:
        if self._bot_must_wait:
            return " ".join([unfinished_here(), _("Start over, or go back to the review.")]), "ink"
        if self._withholds_reason:
            return " ".join([reason_withheld(), _("Try again.")]), "bad"
        return retry_note(self.goal)

    def decorate(self, picture: BoardPicture, brush: Brush) -> None:
        """Why the last try was taken back. A win that it missed stays the player's to find."""
        move, ruling = self.goal.refuted or (None, None)
        if move and ruling and ruling.mistake and ruling.error:
            sketch = Sketch(self.state.position, move, ruling.error, ruling.proven)
            if not ruling.mistake.missed and not self._withholds_reason:
                sketch = sketch.of_mistake(ruling.mistake, None)
            sketch.draw(picture, brush.view.font(BOLD))

    def build(self, view: Viewport) -> Node:
        goal, line = self.goal, self.goal.line
        own = Character(_("You"), chosen_face(self.stage.choices))
        bot = Character(_("House"), BOT_FACES["perfect"])
        self._players.seat(*((own, bot) if line.start.turn is Side.RED else (bot, own)))
        task = _("Find the better move for {side}").format(side=side_name(line.start.turn))
        heading = round_status(goal.table).text if goal.phase is GoalPhase.MET else task
        if self._bot_must_wait:
            heading = _("The bot stops here")
        button = partial(Button, enabled=bool(line.moves), action=Action.RESTART)
        again = button(_("Start over"), goal.start_over, id="start over")
        duel = panel.duel_parts(self, view, line.end, self.powers)
        is_status = goal.phase is GoalPhase.MET and not self._bot_must_wait
        words = panel.words(view, heading, *self._note(), is_status=is_status)
        plates = None if self._bot_must_wait else panel.plates(view, self._players)
        parts = [plates, words, *duel, panel.button_row(view, [again])]
        head = panel.header(view, _("Retry"), self.stage.pop)
        board, signs = self.board.node(self.banner(view)), list(self._players.signs.values())
        return panel.arrange(view, head, board, parts, signs=signs)
