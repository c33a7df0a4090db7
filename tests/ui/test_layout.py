import pytest
from pygame import Rect

from game.ui.layout import Row, Spacer
from game.ui.metrics import Viewport


@pytest.mark.parametrize("count", [2, 3, 7, 10])
def test_cells_that_share_a_row_reach_both_its_ends(count):
    view = Viewport((1280, 720), 1)
    for width in range(300, 320):
        row = Row([Spacer() for _ in range(count)])
        cells = [placed.rect for placed in row.place(view, Rect(0, 0, width, 44))]
        widths = [cell.width for cell in cells]
        assert (cells[0].left, cells[-1].right) == (0, width)
        assert max(widths) - min(widths) <= 1
