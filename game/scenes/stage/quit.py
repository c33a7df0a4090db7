"""The card that asks before quitting while the game is not saving."""

from collections.abc import Callable
from functools import partial

from game.language.i18n import _
from game.scenes.stage.confirm import ConfirmCard, Question
from game.scenes.stage.scene import Stage
from game.system.notice import Notice, Trouble
from game.text.notices import notice_text
from game.ui.controls import Callback

NotSaving = Callable[[], Notice | None]

_SEEN_AFTER = 0.6


def _question(not_saving: NotSaving) -> Question:
    """The player may make room on the disk while the card is open."""
    if not (trouble := not_saving()):
        return Question(_("Quit?"), notice_text(Notice(Trouble.SAVING_AGAIN)), _("Quit"))
    details = _("{cause} If you quit now, your latest progress is lost.")
    cause = notice_text(trouble)
    return Question(_("Quit without saving?"), details.format(cause=cause), _("Quit anyway"))


class QuitCard(ConfirmCard):
    def __init__(self, stage: Stage, not_saving: NotSaving, on_yes: Callback) -> None:
        super().__init__(stage, partial(_question, not_saving), on_yes)

    @property
    def has_been_seen(self) -> bool:
        """SDL reports a press of the window's close button twice, and it may be a double click."""
        return self.time > _SEEN_AFTER
