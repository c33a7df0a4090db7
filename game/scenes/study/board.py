"""A board with a verdict above each column, and what the scenes that show one need."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import Any

from game.ai.exact.solver import Verdict
from game.match.table import Refused, Table
from game.modes.collection import SetGroup
from game.modes.study.withheld import Withheld
from game.render.board import BoardGeometry, BoardPicture
from game.render.room import Light, light_from
from game.rules.events import Event
from game.rules.fourdrop.moves import Line, Move
from game.rules.fourdrop.variant import Effect, PowerSpec
from game.scenes.board.view import BoardView
from game.scenes.parlor.room import ParlorScene
from game.scenes.stage.scene import Stage
from game.scenes.study.verdict_tags import HEADROOM, draw_pop_tags, draw_tags
from game.system.data import Record
from game.system.worker import Worker
from game.text.refusals import refusal
from game.text.review import column_verdict_text
from game.ui.node import Brush, Node


class Study(Record, frozen=True):
    worker: Worker
    rng: Random
    unfinished: Callable[[], list[Line]]  # The player's open rounds.
    open_lesson: Callable[[str], None]  # By its id.

    @property
    def withheld(self) -> Withheld:
        return Withheld.of(self.unfinished())


class StudyBoard(BoardView):
    """Above the columns stand the verdicts of drops, and below them those of Pop Out's pops."""

    verdicts: Callable[[], Mapping[Move, Verdict]] = dict
    armed: Callable[[], PowerSpec | None] = staticmethod(lambda: None)  # It replaces the drops.

    @property
    def _above(self) -> dict[Move, Verdict]:
        armed = self.armed()
        specs = (armed,) if armed and not self.animator.position.rules.pops_out else ()
        return {move: verdict for move, verdict in self.verdicts().items() if move.specs == specs}

    @property
    def _below(self) -> dict[Move, Verdict]:
        verdicts = self.verdicts() if self.animator.position.rules.pops_out else {}
        return {move: verdict for move, verdict in verdicts.items() if move.effect is Effect.PULL}

    @property
    def spoken_verdicts(self) -> dict[int, str]:
        side, shown = self.animator.position.turn, self._above | self._below
        return {
            column: column_verdict_text({m: shown[m] for m in shown if m.column == column}, side)
            for column in sorted({move.column for move in shown})
        }

    def with_verdicts(self) -> Node:
        return self.node(says=tuple(self.spoken_verdicts.values()), room=HEADROOM)

    def show(self, table: Table[Any], event: Event) -> None:
        super().show(table, event)
        if isinstance(event, Refused):
            self._stage.notify(refusal(event.error))

    def decorate(self, picture: BoardPicture, brush: Brush) -> None:
        if above := self._above:
            picture.preview = []
            picture.labels.append(partial(draw_tags, brush, above))
        if below := self._below:
            picture.labels.append(partial(draw_pop_tags, brush, below))
        super().decorate(picture, brush)

    def paint_column_keys(self, brush: Brush, board: BoardGeometry) -> None:
        if not self._above:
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
