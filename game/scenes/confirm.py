"""Asks before something that cannot be undone."""

from collections.abc import Callable

from game.i18n import _
from game.scenes.card import Card
from game.scenes.scene import Stage
from game.ui.content import Text
from game.ui.controls import Button
from game.ui.layout import Column, Row
from game.ui.metrics import WIDE, Viewport
from game.ui.node import Node


class ConfirmCard(Card):
    name = "confirm"
    default_focus = "cancel"

    def __init__(
        self, stage: Stage, question: str, details: str, yes: str, on_yes: Callable[[], None]
    ) -> None:
        super().__init__(stage)
        self._question, self._details, self._yes, self._on_yes = question, details, yes, on_yes

    def title(self) -> str:
        return self._question

    def content(self, view: Viewport) -> Node:
        cancel = Button(_("Cancel"), self.close, id="cancel", grow=1)
        confirm = Button(self._yes, self._confirm, id="confirm", tone="danger", grow=1)
        return Column(
            [Text(self._details, colour="muted", wrap=True), Row([cancel, confirm])], WIDE
        )

    def _confirm(self) -> None:
        self.close()
        self._on_yes()
