"""Review's buttons that lead to a move: the few worth a look, and the card with all of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.ai.coach.grading import Grade
from game.language.i18n import _
from game.modes.study.review import Review
from game.render import fonts
from game.render.review_marks import draw_grade
from game.scenes.stage.card import ListCard
from game.scenes.stage.scene import Stage
from game.text.review import move_title
from game.ui.controls import Button
from game.ui.metrics import GAP, SMALL_BOLD, TOUCH, Viewport
from game.ui.node import Brush, Node, Size

_MARK = 10  # The radius of the grade's mark.


@dataclass(kw_only=True)
class MoveButton(Button):
    grade: Grade | None
    number: int
    brief: bool = False  # It shows only the grade's mark and the move's number.

    def measure(self, view: Viewport, room: Size) -> Size:
        return (view.px(TOUCH if self.brief else 3 * TOUCH), view.px(TOUCH))

    def paint(self, brush: Brush, rect: Rect) -> None:
        (body, ink), px = self.paint_body(brush, rect), brush.view.px
        canvas, font = brush.canvas, brush.view.font(SMALL_BOLD if self.brief else self.style)
        if self.brief:
            mark, radius = (body.centerx, body.top + px(14)), max(px(8), 8)
            canvas.text(str(self.number), font, (body.centerx, body.bottom - px(12)), ink)
        else:
            mark, radius = (body.left + px(12 + _MARK), body.centery), px(_MARK)
            left = mark[0] + radius + px(GAP)
            label = fonts.shorten(self.label, font, body.right - left - px(GAP))
            canvas.text(label, font, (left, body.centery), ink, 0)
        if self.grade:
            draw_grade(canvas, self.grade, mark, radius)


def move_button(review: Review, index: int, go_to: Callable[[int], None], id_: str) -> MoveButton:
    title, grade = move_title(review, index), review.grade(index)
    return MoveButton(title, partial(go_to, index), id=id_, grade=grade, number=index + 1)


class MoveListCard(ListCard):
    name = "moves"

    def __init__(self, stage: Stage, review: Review, go_to: Callable[[int], None]) -> None:
        super().__init__(stage)
        self._review, self._go_to = review, go_to

    def title(self) -> str:
        return _("All moves")

    def row_count(self) -> int:
        return len(self._review.line.moves)

    def page_of_rows(self, shown: range) -> Sequence[Node]:
        return [move_button(self._review, i, self._choose, f"move {i}") for i in shown]

    def _choose(self, index: int) -> None:
        self.close()
        self._go_to(index)
