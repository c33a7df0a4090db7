"""A board with a verdict above each column, and what the scenes that show one need."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

from game.ai.exact.solver import LOSS, Verdict
from game.match.table import Refused, Table
from game.render.board import BoardGeometry, BoardPicture
from game.render.review_marks import VerdictMark
from game.rules.events import Event
from game.rules.fourdrop.moves import Line
from game.rules.fourdrop.position import Position
from game.scenes.board.view import BoardView
from game.system.worker import Worker
from game.text.refusals import refusal
from game.text.review import verdict_text
from game.ui.metrics import SMALL_BOLD, TINY
from game.ui.node import Brush, Node


@dataclass(frozen=True)
class Study:
    worker: Worker
    rng: Random
    unfinished: Callable[[], list[Line]]  # The player's open rounds.
    open_lesson: Callable[[str], None]  # By its id.

    @property
    def withheld(self) -> frozenset[Position]:
        """Where an unfinished round stands, and its mirror image, get no verdicts."""
        ends = [line.end.as_analysed for line in self.unfinished() if line.moves]
        return frozenset([*ends, *(end.mirror_image() for end in ends)])


class StudyBoard(BoardView):
    verdicts: Callable[[], dict[int, Verdict]] = dict
    is_quiet = False  # The verdicts are plain words, which leave the eye to the board.

    @property
    def spoken_verdicts(self) -> dict[int, str]:
        return {column: verdict_text(verdict) for column, verdict in self.verdicts().items()}

    def with_verdicts(self) -> Node:
        return self.node(says=tuple(verdict_text(v) for _, v in sorted(self.verdicts().items())))

    def show(self, table: Table[Any], event: Event) -> None:
        super().show(table, event)
        if isinstance(event, Refused):
            self._stage.notify(refusal(event.error))

    def decorate(self, picture: BoardPicture, brush: Brush) -> None:
        font = brush.view.font(TINY if brush.view.small else SMALL_BOLD)
        widest = verdict_text(Verdict(LOSS, 40))
        for column, verdict in self.verdicts().items():
            picture.preview = []
            texts = (verdict_text(verdict), verdict_text(verdict, short=True), widest)
            mark = VerdictMark(column, verdict, *texts, font, brush.skin["muted"], self.is_quiet)
            picture.labels.append(mark)
        super().decorate(picture, brush)

    def paint_column_keys(self, brush: Brush, board: BoardGeometry) -> None:
        if not self.verdicts():
            super().paint_column_keys(brush, board)
