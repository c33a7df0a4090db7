"""The card that asks who is playing."""

from collections.abc import Callable
from functools import partial

from game.i18n import _
from game.input.actions import Action
from game.scenes.card import Card
from game.scenes.stage import Stage
from game.ui.controls import Button
from game.ui.layout import Column
from game.ui.metrics import Viewport
from game.ui.node import Node


class SignInCard(Card):
    name = "sign-in"
    closable = False

    def __init__(self, stage: Stage, on_signed_in: Callable[[], None]) -> None:
        super().__init__(stage)
        self._on_signed_in = on_signed_in

    def title(self) -> str:
        return _("Welcome to Four Drop")

    def content(self, view: Viewport) -> Node:
        guest = Button(_("Play as Guest"), self._on_signed_in, tone="primary")
        return Column(
            [guest, Button(_("Home"), partial(self.stage.open, "home"), action=Action.BACK)]
        )
