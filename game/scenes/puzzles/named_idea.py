"""The first pack names each puzzle's idea beforehand, and draws it as its lesson does."""

from pygame import Rect

from game.modes.lessons.book import LessonDrawing, lessons
from game.render.board import BoardGeometry, BoardPicture, draw_board
from game.render.board_marks import shade_odd_rows
from game.render.colour import CLEAR
from game.rules.fourdrop.moves import Line
from game.rules.fourdrop.puzzle import Puzzle
from game.scenes.lessons.drawings import cover_of, draw_idea, idea_in_words
from game.scenes.stage.scene import Scene
from game.ui.content import Picture
from game.ui.layout import Box, Row
from game.ui.metrics import GAP, TIGHT, Viewport
from game.ui.node import Brush, Node


def illustrated(scene: Scene, view: Viewport, puzzle: Puzzle, words: Node) -> Node:
    """The example is the lesson's, so that the answer is not given away."""
    if not (lesson := lessons().get(puzzle.idea)):
        return words
    picture = cover_of(lesson, scene.look, scene.stage.settings.disc_symbols)

    def paint(brush: Brush, rect: Rect) -> None:
        board = BoardGeometry.fit(rect, headroom=False)
        draw_board(brush.canvas, picture, board, brush.skin["holes"], CLEAR, bloom=None)

    example = Picture(paint, (68, 60) if view.small else (126, 110))
    return Row([Box(words, grow=1), example], TIGHT if view.small else GAP, align=0)


def draw(picture: BoardPicture, puzzle: Puzzle, line: Line, is_falling: bool) -> None:
    """Its threats are drawn from the first right move on."""
    lesson = lessons().get(puzzle.idea)
    if lesson and line.moves[:1] == (puzzle.first_move,):
        draw_idea(picture, lesson.drawing, line.positions[-2 if is_falling else -1])
    elif lesson and lesson.drawing is LessonDrawing.ROWS:
        shade_odd_rows(picture, line.end.grid)


def in_words(puzzle: Puzzle, line: Line) -> list[str]:
    lesson = lessons().get(puzzle.idea) if line.moves[:1] == (puzzle.first_move,) else None
    return idea_in_words(lesson.drawing, line.end) if lesson else []
