"""The cards that ask before something is lost."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.language.i18n import _
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Stage
from game.system.notice import Notice, Trouble
from game.text.notices import notice_text
from game.ui.content import Text
from game.ui.controls import Button, Callback
from game.ui.layout import Column, Row
from game.ui.metrics import WIDE, Viewport
from game.ui.node import Node

NotSaving = Callable[[], Notice | None]

_SEEN_AFTER = 0.6


class Question(NamedTuple):
    title: str
    details: str
    yes: str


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


def _question(not_saving: NotSaving) -> Question:
    """The player may make room on the disk while the card is open."""
    if not (trouble := not_saving()):
        return Question(_("Quit?"), notice_text(Notice(Trouble.SAVING_AGAIN)), _("Quit"))
    details = _("{cause} If you quit now, your latest progress is lost.")
    cause = notice_text(trouble)
    return Question(_("Quit without saving?"), details.format(cause=cause), _("Quit anyway"))


class QuitCard(ConfirmCard):
    """The card that asks before quitting while the game is not saving."""

    def __init__(self, stage: Stage, not_saving: NotSaving, on_yes: Callback) -> None:
        super().__init__(stage, partial(_question, not_saving), on_yes)

    @property
    def has_been_seen(self) -> bool:
        """SDL reports a press of the window's close button twice, and it may be a double click."""
        return self.time > _SEEN_AFTER
