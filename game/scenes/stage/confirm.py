"""The card that asks before something that cannot be undone."""

from collections.abc import Callable
from typing import NamedTuple

from game.language.i18n import _
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Stage
from game.ui.content import Text
from game.ui.controls import Button, Callback
from game.ui.layout import Column, Row
from game.ui.metrics import WIDE, Viewport
from game.ui.node import Node


class Question(NamedTuple):
    title: str
    details: str
    yes: str


def resigning(name: str) -> Question:
    return Question(_("Resign?"), _("{name} loses this round.").format(name=name), _("Yes, resign"))


class ConfirmCard(Card):
    name = "confirm"
    default_focus = "cancel"

    def __init__(self, stage: Stage, question: Callable[[], Question], on_yes: Callback) -> None:
        super().__init__(stage)
        self._question, self._on_yes = question, on_yes

    def title(self) -> str:
        return self._question().title

    def content(self, view: Viewport) -> Node:
        question = self._question()
        cancel = Button(_("Cancel"), self.close, id="cancel", grow=1)
        confirm = Button(question.yes, self._confirm, id="confirm", tone="danger", grow=1)
        details = Text(question.details, colour="muted", wrap=True)
        return Column([details, Row([cancel, confirm])], WIDE)

    def _confirm(self) -> None:
        self.close()
        self._on_yes()
