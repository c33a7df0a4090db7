"""Steps through a round with the coach's verdicts."""

from functools import partial
from typing import Any

from game.ai.coach import Grade
from game.ai.levels import Level
from game.i18n import _
from game.input.actions import Action, Context
from game.match.pace import FAST_GRAVITY
from game.match.review import review_of
from game.render.board import BoardPicture, Disc
from game.render.board_marks import RingMark
from game.render.power_marks import GREEN
from game.render.review_marks import GradeMark, show_line
from game.rules.board import Position, Side
from game.rules.events import Moved
from game.rules.moves import Line, touched_row
from game.rules.notation import write_line
from game.scenes.board.view import describe_position
from game.scenes.scene import Scene, Stage
from game.scenes.study import panel
from game.scenes.study.board import Study, StudyBoard
from game.scenes.study.practice import ExploreScene, RetryScene
from game.scenes.study.review_graph import ReviewGraph
from game.text import review as text
from game.text.names import side_name
from game.ui.clipboard import write_clipboard
from game.ui.content import Text
from game.ui.controls import Button, icon_button
from game.ui.layout import Row
from game.ui.metrics import BOLD, GAP, SMALL, TIGHT, Viewport
from game.ui.node import Brush, Node


class ReviewScene(Scene):
    name = "review"
    context = Context.FOUR_DROP
    default_focus = "moves"

    def __init__(self, stage: Stage, study: Study, line: Line, level: Level | None) -> None:
        super().__init__(stage)
        self.review = review_of(line, study.worker)
        self.index = len(line.moves)
        self._study, self._level = study, level or Level.PERFECT
        self._awaits_turning_point = True
        self.board = StudyBoard(
            self,
            lambda: not self.position.result,
            lambda column: self._explore().pick(column),
            self._decorate,
            lambda: self.review.verdicts(self.index),
            study.withheld,
        )
        self.board.animator.show_line(line)

    @property
    def position(self) -> Position:
        return self.review.line.positions[self.index]

    def leave(self) -> None:
        self.review.close()

    def go_to(self, index: int) -> None:
        line, self._awaits_turning_point = self.review.line, False
        if not 0 <= index <= len(line.moves):
            return
        if index == self.index + 1:
            self.board.animator.apply(Moved.of(line, self.index), FAST_GRAVITY)
        else:
            self.board.animator.show_line(line.first(index))
        self.index = index
        self.stage.invalidate()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._awaits_turning_point and (found := self.review.turning_point())[0]:
            self.go_to(self.index if found[1] is None else found[1])
        if not self._awaits_turning_point:
            self.review.look_at(self.index)

    def describe(self) -> dict[str, Any]:
        return describe_position(self.position)

    def _decorate(self, picture: BoardPicture, brush: Brush) -> None:
        review, index, position = self.review, self.index, self.position
        grade, swing = review.grade(index), review.swing(index)
        if not grade or not swing or self.board.withholds or self.board.until_landing:
            return
        move = review.line.moves[index]
        row = touched_row(position, move)
        explanation = review.explanation(index)
        covered = explanation and grade is Grade.MISTAKE and explanation.end.at(move.column, row)
        if move.kind.drops and not covered:
            picture.front.append(Disc(position.turn, move.column, row, opacity=0.6))
        if explanation:
            show_line(picture, explanation, brush.view.font(BOLD))
        for better in review.better_moves(index) if grade.is_error else ():
            hole = (better.column, touched_row(position, better))
            # Around the other side's numbered disc, a ring would seem to recommend that.
            if not explanation or explanation.end.at(*hole) is not position.turn.other:
                picture.labels.append(RingMark(*hole, GREEN, width=0.09))
        picture.labels.append(GradeMark(move.column, row, grade, swing.proven))

    def build(self, view: Viewport) -> Node:
        review, index, position = self.review, self.index, self.position
        grade, hidden = review.grade(index), self.board.withholds
        is_error = grade is not None and grade.is_error and not hidden
        if hidden:
            said = _("Your unfinished round stands at this very position.")
            words = panel.words(view, _("No verdicts here"), said)
        else:
            colour = "bad" if is_error else "good" if grade is Grade.BEST else "ink"
            said = f"{text.sentence(review, index)} {text.line_caption(review, index)}"
            words = panel.words(view, text.heading(review, index), said.strip(), colour)
        to_move = _("{side} to move").format(side=side_name(position.turn))
        caption = panel.caption(_("The round is over") if position.result else to_move)
        legend = Text(_("Who wins with best play, move by move"), SMALL, "muted")
        graph = partial(ReviewGraph, value=index, steps=len(review.line.moves), review=review)
        parts = [
            *([words] if view.small else [caption, words, legend]),
            graph(_("Moves"), id="moves", on_change=self.go_to),
            self._figures(view),
            panel.purses(view, position),
            panel.button_row(view, self._buttons(is_error), TIGHT if view.small else GAP),
        ]
        copy = Button(_("Copy code"), self._copy, id="copy code", icon="copy")
        copy.icon_only = view.width < 1000
        head = panel.header(view, _("Review"), self.stage.pop, copy)
        return panel.arrange(view, head, self.board.with_verdicts(), parts)

    def _buttons(self, is_error: bool) -> list[Button]:
        earlier, later = (partial(self.go_to, self.index + step) for step in (-1, 1))
        back = icon_button(_("Previous move"), earlier, id="previous move", icon="left")
        on = icon_button(_("Next move"), later, id="next move", icon="right")
        back.action, on.action = Action.UNDO, Action.REDO
        back.enabled, on.enabled = self.index > 0, self.index < len(self.review.line.moves)
        retry = Button(_("Retry"), self._retry, id="retry", tone="primary", action=Action.RESTART)
        explore = Button(_("Try moves"), self._explore, id="try moves")
        retry.enabled, explore.enabled = is_error, not self.position.result
        return [back, on, retry, explore]

    def _figures(self, view: Viewport) -> Node:
        style, progress = view.bold, self.review.progress
        if progress < 1:
            return Text(_("Analyzing… {share:.0%}").format(share=progress), style, "muted")
        sides = [
            Text(f"{side_name(side)} {self.review.accuracy(side)}%", style, side.name.lower())
            for side in Side
        ]
        label = _("Accuracy (estimate)") if self.review.estimates else _("Accuracy")
        return Row([Text(label, style, "muted", grow=1), *sides], 12)

    def _explore(self) -> ExploreScene:
        self.stage.push(scene := ExploreScene(self.stage, self._study, self.position))
        return scene

    def _retry(self) -> None:
        self.stage.push(RetryScene(self.stage, self._study, self.position, self._level))

    def _copy(self) -> None:
        code = write_line(self.review.line)
        write_clipboard(code)  # If that fails, the notice still shows the code to write down.
        self.stage.notify(_("Copied: {code}").format(code=code))
