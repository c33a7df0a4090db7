"""The one picture that goes with what the coach says of a move."""

import math
from dataclasses import dataclass, replace

from game.ai.coach.good_moves import GoodMove
from game.ai.coach.grading import Grade
from game.ai.coach.mistakes import Mistake
from game.ai.coach.shapes import final_threat
from game.render.board import BoardPicture, Disc
from game.render.board_marks import ring_mark
from game.render.easing import clamp
from game.render.fonts import Font
from game.render.power_marks import GREEN
from game.render.review_marks import grade_mark
from game.render.threat_marks import pop_mark, shape_mark, show_column, show_line, show_threats
from game.rules.fourdrop.grid import Cell
from game.rules.fourdrop.moves import Line, Move, play, touched_row
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.threats import Threat
from game.rules.fourdrop.variant import Effect
from game.scenes.board.power_pictures import show_outcome

_SECONDS_A_PLY = 0.32
_FADED = 0.42  # The opacity of the discs that have no part in it.


@dataclass(frozen=True)
class Sketch:
    position: Position
    move: Move
    grade: Grade
    proven: bool = True
    line: Line | None = None  # A short one, which ends in a four or in the threats that ensure one.
    threats: tuple[Threat, ...] = ()
    remedy: Move | None = None

    def of_mistake(self, mistake: Mistake, remedy: Move | None) -> "Sketch":
        return replace(self, line=mistake.pictured, threats=mistake.trap.threats, remedy=remedy)

    def of_find(self, good_move: GoodMove) -> "Sketch":
        return replace(self, line=good_move.line, threats=good_move.trap.threats)

    @property
    def seconds(self) -> float:
        """How long its line takes to appear."""
        return (len(self.line.moves) + 0.5) * _SECONDS_A_PLY if self.line else 0.0

    def draw(self, picture: BoardPicture, font: Font, age: float = math.inf) -> None:
        hole = (self.move.column, touched_row(self.position, self.move))
        self._draw_move(picture, hole)
        if self.line:
            self._draw_line(picture, self.line, font, age / _SECONDS_A_PLY)
        else:
            self._draw_threats(picture, self.position.grid.bit(*hole))
        self._fade_bystanders(picture)
        if self.remedy:
            better = (self.remedy.column, touched_row(self.position, self.remedy))
            # A ring would seem to recommend their disc, or one that has fallen into that hole.
            if not self._opponent_takes(better) and not self._has_fallen(self.remedy.column):
                picture.labels.append(ring_mark(better, GREEN, radius=0.37, width=0.085))
        # For the same reason, the grade may have to wait at the top of its column.
        row = self.position.grid.rows - 0.85 if self._opponent_takes(hole) else hole[1]
        picture.labels.append(grade_mark(hole[0], row, self.grade, self.proven))

    def _opponent_takes(self, hole: Cell) -> bool:
        other = self.position.turn.other
        empty = not self.position.at(*hole)
        return self.line is not None and empty and self.line.end.at(*hole) is other

    def _has_fallen(self, column: int) -> bool:
        drawn = () if not self.line else (*self.line.moves, *[self.move] * (not self._is_instead))
        return any(
            move.effect in (Effect.PULL, Effect.CRUSH) and move.column == column for move in drawn
        )

    @property
    def _is_instead(self) -> bool:
        """Whether the line starts from before the move."""
        return self.line is not None and self.line.start == self.position

    def _fade_bystanders(self, picture: BoardPicture) -> None:
        involved = 0
        for threat in self.threats:
            involved |= threat.shape
        for index, disc in enumerate(picture.discs if involved else ()):
            if not involved & self.position.grid.bit(int(disc.column), int(disc.row)):
                picture.discs[index] = replace(disc, opacity=_FADED)

    def _draw_move(self, picture: BoardPicture, hole: Cell) -> None:
        """A power's move is shown as it left the board, unless a line starts from before it."""
        instead, mover = self._is_instead, self.position.turn
        if self.move.fills:
            side = mover if self.move.drops else None
            picture.front.append(Disc(side, *hole, opacity=0.6 if instead else 0.85))
        elif self.move.effect is Effect.PULL:
            if self.line and not instead:
                show_column(picture, self.line.start, self.move.column)
            if not (self.line and instead and self.line.moves[0] == self.move):
                picture.labels.append(pop_mark(hole, mover))
        elif self.move.effect is Effect.CRUSH and not self.line:
            show_outcome(picture, self.position, self.move)
        elif not instead:
            after = play(self.position, self.move)
            show_column(picture, after, self.move.column)
            picture.discs = [disc for disc in picture.discs if (disc.column, disc.row) != hole]
            if self.move.effect is not Effect.REMOVE:
                picture.front.append(Disc(after.at(*hole), *hole, opacity=0.85))

    def _draw_line(self, picture: BoardPicture, line: Line, font: Font, shown: float) -> None:
        ending = clamp(2 * (shown - len(line.moves)) + 1)
        # A pop on the way may have taken a threat apart, or one to come may first make it.
        threats = [t for t in self.threats if not t.shape & ~t.hole & ~line.end.discs(t.side)]
        if ending and not line.end.result:
            show_threats(picture, threats, line.end.taken)
        elif ending:
            last = final_threat(line if line.moves else Line(self.position, (self.move,)))
            others = (threat for threat in threats if threat.hole != last.hole)
            picture.labels += [shape_mark(t.shape, t.side, opacity=ending) for t in others]
            four = next((t.shape for t in threats if t.hole == last.hole), last.shape)
            picture.labels.append(shape_mark(four, last.side, made=True, opacity=ending))
        show_line(picture, line, font, shown)

    def _draw_threats(self, picture: BoardPicture, played: int) -> None:
        after = play(self.position, self.move)
        if after.result and after.result.winner:
            picture.labels += [shape_mark(t.shape, t.side, made=True) for t in self.threats]
        else:
            show_threats(picture, self.threats, after.taken | played)
