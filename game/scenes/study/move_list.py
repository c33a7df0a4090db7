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
from game.rules.side import Side
from game.scenes.stage.card import ListCard
from game.scenes.stage.scene import Stage
from game.text.names import side_name
from game.text.review import graded_move, move_title
from game.ui.controls import Button
from game.ui.metrics import GAP, SMALL_BOLD, TOUCH, Viewport
from game.ui.node import Brush, Node, Size

_MARK = 10  # The radius of the grade's mark.


@dataclass(kw_only=True)
class MoveButton(Button):
    grade: Grade | None
    number: int
    side: Side
    title: str  # The label, less the side, which stands apart so that it is never cut off.
    brief: bool = False  # It shows only the grade's mark, the move's number and the side.

    def measure(self, view: Viewport, room: Size) -> Size:
        if not self.brief:
            return (view.px(3 * TOUCH), view.px(TOUCH))
        name = fonts.width(side_name(self.side), view.font(SMALL_BOLD)) + view.px(GAP)
        return (max(min(name, room[0] // 5), view.px(TOUCH)), view.px(TOUCH))

    def paint(self, brush: Brush, rect: Rect) -> None:
        (body, ink), px = self.paint_body(brush, rect), brush.view.px
        canvas, font = brush.canvas, brush.view.font(SMALL_BOLD if self.brief else self.style)
        hue = brush.skin[self.side.name.lower()]
        if self.brief:
            number, radius = str(self.number), max(px(8), 8)
            left = body.centerx - (2 * radius + px(3) + fonts.width(number, font)) / 2
            mark = (round(left) + radius, body.top + px(14))
            canvas.text(number, font, (mark[0] + radius + px(3), mark[1]), ink, 0)
            whose, small = fonts.fit(side_name(self.side), font, body.width - px(4), px(12))
            canvas.text(whose, small, (body.centerx, body.bottom - px(12)), hue)
        else:
            mark, radius = (body.left + px(12 + _MARK), body.centery), px(_MARK)
            left = mark[0] + radius + px(GAP)
            whose, small = side_name(self.side), brush.view.font(SMALL_BOLD)
            canvas.text(whose, small, (body.right - px(12), body.centery), hue, 1)
            room = body.right - px(12 + GAP) - fonts.width(whose, small) - left
            label, font = fonts.fit(self.title, font, room, px(13))
            canvas.text(label, font, (left, body.centery), ink, 0)
        if self.grade:
            draw_grade(canvas, self.grade, mark, radius)


def move_button(review: Review, index: int, go_to: Callable[[int], None], id_: str) -> MoveButton:
    return MoveButton(
        move_title(review, index),
        partial(go_to, index),
        id=id_,
        grade=review.grade(index),
        number=index + 1,
        side=review.line.positions[index].turn,
        title=graded_move(review, index),
    )


class MoveListCard(ListCard):
    name = "moves"
    tube = "violet"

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
