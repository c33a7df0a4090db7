"""Arranges Four Drop's top bar, board and shop."""

import math
from functools import partial
from typing import TYPE_CHECKING

from game.i18n import _
from game.play.round import Lock
from game.scenes.fourdrop.board_scene import OFFER_KEY, BoardNode, column_label
from game.scenes.fourdrop.shop_bar import message_line, shop_bar, shop_column
from game.scenes.fourdrop.top_bar import side_bar, top_bar
from game.ui.content import Icon, Text
from game.ui.controls import Button
from game.ui.layout import Box, Column, Panel, Row
from game.ui.metrics import GAP, LOOSE, STRONG, TIGHT, TOUCH, WIDE, Viewport
from game.ui.node import Node

if TYPE_CHECKING:
    from game.scenes.fourdrop.game import FourDropScene


def _over_the_board(scene: "FourDropScene") -> Node | None:
    round_ = scene.round
    if round_.lock is Lock.FROZEN:
        seconds = math.ceil(round_.frozen[round_.position.turn])
        countdown = Text(_("Frozen: {seconds} s").format(seconds=seconds), STRONG)
        return Panel(
            Row([Icon("frost"), countdown]),
            (WIDE, TIGHT),
            fill="panel",
            border="accent",
            corner=LOOSE,
        )
    if round_.position.result and scene.animator.since_landing > 0:
        button = partial(Button, enabled=not scene.guards_ending)
        again = button(_("Play Again"), scene.reset, key=OFFER_KEY, tone="primary", icon="reset")
        return Row([again, button(_("Review"), scene.open_review, icon="star")])
    if scene.abandoned:
        return Button(_("Bring the round back"), scene.bring_back, icon="undo")
    return None


def build(scene: "FourDropScene", view: Viewport) -> Node:
    hint = scene.table.counsel.hint
    says = (column_label(hint.column),) if hint else ()
    board = BoardNode(scene, _over_the_board(scene), says, headroom=TOUCH + 6)
    if view.short:
        middle = Column([board, message_line(scene, view)], 0, grow=1)
        columns = [Box(side_bar(scene, view), width=144), middle, shop_column(scene, view)]
        return Box(Row(columns, 6, align=None), (6, 6))
    margin = (GAP, 6) if view.narrow else (WIDE, 10)
    return Box(
        Column([top_bar(scene, view), board, shop_bar(scene, view)], 6 if view.narrow else GAP),
        margin,
    )
