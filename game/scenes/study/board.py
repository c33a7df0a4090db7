"""A board with a verdict above each column, and what the scenes that show one need."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from game.ai.exact.solver import Verdict
from game.match.table import Refused, Table
from game.modes.collection import SetGroup
from game.render.board import BoardGeometry, BoardPicture
from game.render.room import Light, light_from
from game.rules.events import Event
from game.rules.fourdrop.moves import Line
from game.rules.fourdrop.position import Position
from game.scenes.board.view import BoardView
from game.scenes.parlor.room import ParlorScene
from game.scenes.stage.scene import Stage
from game.scenes.study.verdict_tags import HEADROOM, draw_tags
from game.system.data import Record
from game.system.worker import Worker
from game.text.refusals import refusal
from game.text.review import verdict_text
from game.ui.node import Brush, Node


class Study(Record, frozen=True):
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

    @property
    def spoken_verdicts(self) -> dict[int, str]:
        side, verdicts = self.animator.position.turn, sorted(self.verdicts().items())
        return {column: verdict_text(verdict, side) for column, verdict in verdicts}

    def with_verdicts(self) -> Node:
        return self.node(says=tuple(self.spoken_verdicts.values()), room=HEADROOM)

    def show(self, table: Table[Any], event: Event) -> None:
        super().show(table, event)
        if isinstance(event, Refused):
            self._stage.notify(refusal(event.error))

    def decorate(self, picture: BoardPicture, brush: Brush) -> None:
        if verdicts := self.verdicts():
            picture.preview = []
            picture.labels.append(partial(draw_tags, brush, verdicts))
        super().decorate(picture, brush)

    def paint_column_keys(self, brush: Brush, board: BoardGeometry) -> None:
        if not self.verdicts():
            super().paint_column_keys(brush, board)


class StudyScene(ParlorScene):
    """A board that lights the parlor. Opened from a match, it keeps the set that was played on."""

    board: StudyBoard

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.place = SetGroup.PARLOR if stage.top.place is SetGroup.PARLOR else SetGroup.STUDY

    def lights(self) -> list[Light]:
        return [light_from(self.board.geometry.plate, self.look.light, 0.62, 0.72)]

    def counter_top(self) -> float:
        return self.board.geometry.plate.bottom
