"""The plates around Four Drop's board, and the result that takes their place or joins them."""

from dataclasses import replace

from game.rules.side import Side
from game.scenes.board.plates import Shape
from game.scenes.play.board import BoardLayout
from game.ui.content import Text
from game.ui.controls import Button
from game.ui.layout import Box, Column, Row
from game.ui.metrics import GAP, SMALL_BOLD, WIDE, Viewport
from game.ui.node import Node

_SIDE_WIDTH = 220
_BELOW = 176  # Kept free under each plate, for the tally and the buttons.


def has_room_beside(view: Viewport) -> bool:
    return not view.small and view.height >= 640 and view.width >= view.height + 340


class Sides:
    def __init__(self, layout: BoardLayout) -> None:
        self.players, self.result = layout.players, layout.scene.result

    def beside(self, view: Viewport, board: Node, buttons: list[Button]) -> Node:
        red = self._side(Side.RED, self.result.tally())
        yellow = self._side(Side.YELLOW, Column(buttons) if buttons else None)
        middle = Box(board, width=min(view.height - 130, view.width - 2 * _SIDE_WIDTH - 70))
        return Row([red, middle, yellow], WIDE, align=None, grow=1)

    def strip(self) -> Node:
        if self.result.headline:
            return self.flanking(None)
        plates = [replace(self.players.plate(side, Shape.SLIM), grow=1) for side in Side]
        return Box(Row(plates), width=520, anchor=(0.5, 0))

    def under(self, status: Node) -> Node:
        """For a low window, where the tally takes the place of a status that the banner repeats."""
        lines = filter(None, self.result.summary.split(" · "))
        return Column(
            [Text(line, SMALL_BOLD, align=0.5, shorten=True, spoken="") for line in lines]
            or [status],
            0,
        )

    def flanking(self, message: Node | None) -> Node:
        """The faces alone, with the message between them until the banner takes its place."""
        if self.result.headline or not message:
            message = self.result.banner(240, Shape.BADGE.value[1])
        red, yellow = (self.players.plate(side, Shape.BADGE) for side in Side)
        return Row([red, Box(message, grow=1), yellow], GAP)

    def _side(self, side: Side, under: Node | None) -> Node:
        below = Box(Column([under], justify=0), min_height=_BELOW)
        column = Column([self.players.plate(side, Shape.CARD), below], 12, justify=0.8)
        return Box(column, width=_SIDE_WIDTH)
