"""A board with a verdict above each column, and what the scenes that show one need."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from pygame import FRect

from game.ai.exact.solver import DRAW, LOSS, WIN, Verdict
from game.match.table import Refused, Table
from game.modes.collection import SetGroup
from game.render import fonts
from game.render.board import BoardGeometry, BoardPicture
from game.render.canvas import Canvas
from game.render.colour import WHITE
from game.render.review_marks import BAD, EVEN, GOOD
from game.render.room import Light, light_from
from game.rules.events import Event
from game.rules.fourdrop.moves import Line
from game.rules.fourdrop.position import Position
from game.scenes.board.view import BoardView
from game.scenes.parlor.room import ParlorScene
from game.scenes.stage.scene import Stage
from game.system.data import Record
from game.system.worker import Worker
from game.text.refusals import refusal
from game.text.review import verdict_text
from game.ui.metrics import SMALL_BOLD, TINY
from game.ui.node import Brush, Node

_COLOURS = {WIN: GOOD, LOSS: BAD}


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
        if self.verdicts():
            picture.preview = []
            picture.labels.append(partial(self._draw_verdicts, brush))
        super().decorate(picture, brush)

    def paint_column_keys(self, brush: Brush, board: BoardGeometry) -> None:
        if not self.verdicts():
            super().paint_column_keys(brush, board)

    def _draw_verdicts(self, brush: Brush, canvas: Canvas, board: BoardGeometry) -> None:
        """If the widest would not fit, every column shows its short text."""
        font, ink = brush.view.font(TINY if brush.view.small else SMALL_BOLD), brush.skin["muted"]
        tag = FRect(0, 0, board.cell * 0.92, font.size * 1.9)
        is_short = fonts.width(verdict_text(Verdict(LOSS, 40)), font) > tag.width * 0.92
        for column, verdict in self.verdicts().items():
            tag.midbottom = (board.centre(column, 0)[0], board.plate.top - board.cell * 0.1)
            if not self.is_quiet:
                fill = _COLOURS.get(verdict.outcome or DRAW, EVEN)
                rim = _COLOURS.get(verdict.guess or DRAW, fill)
                canvas.box(tag, tag.height * 0.35, fill, border=rim, border_width=tag.height * 0.12)
            words = verdict_text(verdict, short=is_short)
            canvas.text(words, font, tag.center, ink if self.is_quiet else WHITE)
            if self.is_quiet or not is_short:
                above = tag.centery - 1.3 * font.size if self.is_quiet else tag.top - font.size
                canvas.text(str(column + 1), font, (tag.centerx, above), ink)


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
