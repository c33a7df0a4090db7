"""The card that shows one charm, or one rule of the table."""

from collections.abc import Sequence

from game.language.i18n import _
from game.rules.fourdrop.charms import Bend
from game.scenes.charms.example import Example
from game.scenes.charms.sign import CharmSign
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Stage
from game.ui.content import Text
from game.ui.layout import Column, Row
from game.ui.metrics import Viewport
from game.ui.node import Node


class InspectCard(Card):
    name = "charm"

    def __init__(
        self, stage: Stage, bend: Bend, owner: str = "", hand: Sequence[Bend] = ()
    ) -> None:
        """`owner` is the name of whoever holds it, and `hand` all that they hold."""
        super().__init__(stage)
        self._bend, self._owner, self._hand = bend, owner, hand
        self._example = Example(self, bend)

    def title(self) -> str:
        return _(self._bend.name)

    def content(self, view: Viewport) -> Node:
        words = Text(_(self._bend.text), view.body, wrap=True, grow=1)
        return Column([Row([CharmSign(self._bend), words]), self._example.node()])
