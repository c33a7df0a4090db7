"""The card with what each power costs either side now."""

from collections.abc import Callable

from game.language.i18n import _
from game.rules.fourdrop.position import Position
from game.rules.power import Power
from game.rules.side import Side
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Stage
from game.text import charms_in_play as text
from game.text.names import power_name
from game.ui.content import Text
from game.ui.layout import Column, Row, grid
from game.ui.metrics import TIGHT, WIDE, Viewport
from game.ui.node import Node


class PricesCard(Card):
    name = "prices"

    def __init__(self, stage: Stage, position: Position, name_of: Callable[[Side], str]) -> None:
        super().__init__(stage)
        self._position, self._name_of = position, name_of

    def title(self) -> str:
        return _("Prices")

    def content(self, view: Viewport) -> Node:
        words = _(
            "A power costs 1 more each time that the same side buys it."
            " A round that reaches {count} turns is a draw."
        ).format(count=self._position.variant.turn_limit)
        lists = grid([self._list(side, view) for side in Side], 2, 2 * WIDE)
        return Column([lists, Text(words, view.body, "muted", wrap=True)], WIDE)

    def _list(self, side: Side, view: Viewport) -> Node:
        position, said = self._position, text.prices(self._position, side)
        rows: list[Node] = [
            Text(self._name_of(side), view.bold, side.name.lower(), shorten=True, spoken=said)
        ]
        for spec in filter(None, map(position.variant.of(side).spec, Power)):
            name = Text(power_name(spec.power), view.body, grow=1, spoken="")
            rows.append(Row([name, Text(str(position.price(spec, side)), view.bold, spoken="")]))
        return Column(rows, TIGHT, justify=0)
