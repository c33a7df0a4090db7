"""An opponent's three stars, and what each asks."""

from functools import partial

from pygame import Rect

from game.match.tour import Opponent
from game.render.coin import draw_star
from game.text.tour import star_texts
from game.ui.content import Picture, Text
from game.ui.layout import Column, Row
from game.ui.metrics import TIGHT, Viewport
from game.ui.node import Brush, Node


def goal_list(
    view: Viewport, opponent: Opponent, awards: frozenset[str], wrap: bool = False
) -> Node:
    side, rows = 16 if view.small else 22, []
    for star, words in zip(opponent.stars, star_texts(opponent), strict=True):
        picture = Picture(partial(_draw_star, star in awards), (side, side))
        rows.append(Row([picture, Text(words, view.body, "muted", wrap=wrap, grow=1)], 6))
    return Column(rows, 0 if view.small else TIGHT)


def _draw_star(won: bool, brush: Brush, rect: Rect) -> None:
    draw_star(brush.canvas, rect.center, rect.width * 0.4, won)
