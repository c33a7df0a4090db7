"""Playing on from a reviewed position. Nothing here is saved or paid."""

from functools import partial
from typing import Any

from game.ai import coach
from game.ai.jobs import Ticket
from game.ai.levels import Level
from game.ai.perfect import playable
from game.ai.solver import DRAW, WIN, Verdict
from game.i18n import _
from game.input.actions import Action
from game.play.round import Bot, Round
from game.rules.board import Position
from game.rules.moves import Line, Move
from game.scenes.fourdrop.board_scene import describe_position
from game.scenes.fourdrop.status import round_status
from game.scenes.fourdrop.study import StudyScene
from game.scenes.stage import Stage
from game.ui.controls import Button
from game.ui.layout import Row
from game.ui.metrics import Viewport
from game.ui.node import Node

_TAKE_BACK_SECONDS = 0.7


class _PracticeScene(StudyScene):
    def __init__(self, stage: Stage, start: Position) -> None:
        super().__init__(stage)
        self.round = Round(Line(start), None, stage.thinker, stage.play_rng)
        self.ticket: Ticket[dict[int, Verdict]] | None = None
        self.animator.show(start)
        self.ask_verdicts()

    @property
    def accepts_moves(self) -> bool:
        return not self.round.lock

    @property
    def pending(self) -> bool:
        return super().pending or self.round.pending

    def leave(self) -> None:
        self.round.stop_thinking()
        self.stage.thinker.cancel(self.ticket)

    def describe(self) -> dict[str, Any]:
        return describe_position(self.round.position)

    def ask_verdicts(self) -> None:
        self.stage.thinker.cancel(self.ticket)
        job = partial(coach.column_verdicts, self.round.position)
        self.ticket = (
            None if self.round.position.result else self.stage.thinker.submit(job, urgent=True)
        )

    def pick_column(self, column: int) -> None:
        self.show(self.round.play(Move(column)), self.round.line)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.round.gravity = self.gravity
        self.show(self.round.update(dt), self.round.line)

    def rewind(self, moves: int) -> None:
        self.round.rewind(self.round.line.first(moves))
        self.animator.show_line(self.round.line)
        self.stage.invalidate()


class ExploreScene(_PracticeScene):
    name = "explore"

    def pick_column(self, column: int) -> None:
        super().pick_column(column)
        self.ask_verdicts()

    def rewind(self, moves: int) -> None:
        super().rewind(moves)
        self.ask_verdicts()

    def verdicts(self) -> dict[int, Verdict]:
        return (self.ticket and self.ticket.answer) or {}

    def build(self, view: Viewport) -> Node:
        played = len(self.round.line.moves)
        note = _(
            "Play for both sides. Each column shows how it ends for the side to move, and in how "
            "many moves."
        )
        buttons = [
            Button(
                _("Undo"),
                lambda: self.rewind(played - 1),
                icon="undo",
                enabled=played > 0,
                action=Action.UNDO,
            ),
            Button(
                _("Start over"), lambda: self.rewind(0), enabled=played > 0, action=Action.RESTART
            ),
        ]
        parts = [
            self.words(view, round_status(self.round).text, note),
            Row([self.button(view, b) for b in buttons]),
        ]
        return self.arrange(view, _("Try moves"), parts)


class RetryScene(_PracticeScene):
    name = "retry"

    def __init__(self, stage: Stage, start: Position, level: Level) -> None:
        super().__init__(stage, start)
        self._bot = Bot(playable(level), start.turn.other)
        self._start_over()

    @property
    def _on_trial(self) -> bool:
        return bool(self.round.line.moves) and not self.round.bot

    @property
    def accepts_moves(self) -> bool:
        return super().accepts_moves and not self._on_trial

    @property
    def pending(self) -> bool:
        return super().pending or self._on_trial

    def update(self, dt: float) -> None:
        super().update(dt)
        if not self._on_trial or not self.ticket or not (verdicts := self.ticket.answer):
            return
        tried = verdicts[self.round.line.moves[0].column].outcome
        best = max(verdict.outcome or DRAW for verdict in verdicts.values())
        if tried is None or tried == best:
            self.round.bot, self._colour = self._bot, "good"
            found = _("That wins.") if tried == WIN else _("That is the best there is.")
            found = _("That is not proven either way.") if tried is None else found
            self._note = f"{found} {_('Now play on against the bot.')}"
            self.stage.mixer.play("hint")
            self.stage.invalidate()
        elif self.animator.since_landing > _TAKE_BACK_SECONDS:
            self.rewind(0)
            self.refuse()
            self._note, self._colour = _("Not that one: there is a better move. Try again."), "bad"

    def build(self, view: Viewport) -> Node:
        heading = (
            round_status(self.round).text
            if self.round.bot
            else _("Find the better move for {side}").format(side=self._bot.side.other.title)
        )
        again = Button(
            _("Start over"),
            self._start_over,
            enabled=bool(self.round.line.moves),
            action=Action.RESTART,
        )
        note, colour, result = self._note, self._colour, self.round.position.result
        if self.round.bot and result and not self.round.moving:
            lost = result.winner is self._bot.side
            note, colour = _("Start over, or go back to the review."), "bad" if lost else "good"
        elif self.round.bot and len(self.round.line.moves) > 2:
            note, colour = _("Play on against the bot."), "ink"
        parts = [
            self.words(view, heading, note, colour),
            Row([self.button(view, again)]),
        ]
        return self.arrange(view, _("Retry"), parts)

    def _start_over(self) -> None:
        self.rewind(0)
        self.round.bot, self._colour = None, "ink"
        self._note = _("Your tokens and records are not touched.")
