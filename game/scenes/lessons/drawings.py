"""Draws a lesson's idea on a board."""

from collections.abc import Iterable
from dataclasses import replace

from game.modes.lessons.book import Lesson, LessonDrawing
from game.render.board import BoardPicture
from game.render.board_marks import RING, RING_WIDTH, number_mark, ring_mark, shade_odd_rows
from game.render.colour import WHITE, fade, hex_colour, mix
from game.render.looks import Look
from game.render.threat_marks import draw_threats, pop_mark
from game.rules.fourdrop.grid import Cell
from game.rules.fourdrop.position import Position
from game.rules.fourdrop.threats import fours_through, threats_in
from game.scenes.board.animator import BoardAnimator
from game.text import spoken_board

_COLD, _HOT = hex_colour("#9fb4e8"), hex_colour("#ffd84a")
_FEWEST_FOURS, _MOST_FOURS = 3, 13


def _heat(hole: Cell) -> float:
    return (fours_through(hole) - _FEWEST_FOURS) / (_MOST_FOURS - _FEWEST_FOURS)


def count_fours(picture: BoardPicture, holes: Iterable[Cell]) -> None:
    for hole in holes:
        colour, size = mix(_COLD, _HOT, _heat(hole)), 0.3 + 0.14 * _heat(hole)
        picture.labels.append(number_mark(hole, fours_through(hole), colour, size))


def draw_idea(picture: BoardPicture, drawing: LessonDrawing, position: Position) -> None:
    if drawing is LessonDrawing.ROWS:
        shade_odd_rows(picture, position.grid)
    if drawing is LessonDrawing.FOURS:
        for hole in position.grid.cells_of(position.grid.full & ~position.taken):
            glow = fade(mix(WHITE, _HOT, _heat(hole)), _heat(hole) ** 2)
            picture.overlays.append(ring_mark(hole, glow, RING, RING_WIDTH))
    if drawing is LessonDrawing.POPS and not position.result:
        for hole in position.grid.cells_of(position.poppable):
            picture.labels.append(pop_mark(hole, position.turn))
    if not position.result:
        draw_threats(picture, position)


def idea_in_words(drawing: LessonDrawing, position: Position, is_still: bool = True) -> list[str]:
    """What `draw_idea` draws. A threat's row is named, so odd rows need no words of their own."""
    if position.result:
        return []
    has_counts = drawing is LessonDrawing.FOURS and is_still
    counts = [spoken_board.fours_in_reach(position)] if has_counts else []
    return [*counts, *spoken_board.threats(threats_in(position))]


def cover_of(lesson: Lesson, look: Look, symbols: bool) -> BoardPicture:
    """The small picture that stands for a lesson."""
    (still := BoardAnimator()).show(lesson.cover)
    picture = replace(still.picture(), symbols=symbols, look=look)
    draw_idea(picture, lesson.drawing, lesson.cover)
    return picture
