"""Four Drop's main menu."""

from functools import partial
from typing import TYPE_CHECKING

from game.i18n import _
from game.scenes.card import Card
from game.ui.controls import Button
from game.ui.layout import Column
from game.ui.metrics import Viewport
from game.ui.node import Node

if TYPE_CHECKING:
    from game.scenes.fourdrop.game import FourDropScene


class MenuCard(Card):
    name = "menu"
    default_focus = "Play vs AI"

    def __init__(self, game: "FourDropScene") -> None:
        super().__init__(game.stage)
        self._game = game

    def title(self) -> str:
        return _("Four Drop")

    def content(self, view: Viewport) -> Node:
        return Column(
            [
                Button(_("Play vs AI"), partial(self._start, False), tone="primary"),
                Button(_("2 Player Local"), partial(self._start, True), tone="primary"),
            ]
        )

    def _start(self, two_players: bool) -> None:
        self.close()
        self._game.start(two_players)
