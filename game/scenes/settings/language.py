"""Choosing the language."""

from functools import partial

from game.language.i18n import _
from game.language.languages import languages
from game.scenes.stage.card import ListCard
from game.scenes.stage.scene import Stage
from game.ui.controls import Button
from game.ui.node import Node


class LanguageCard(ListCard):
    name = "language"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.default_focus = f"language {self._chosen}"

    @property
    def _chosen(self) -> str:
        return self.stage.language or self.stage.settings.language

    def title(self) -> str:
        return _("Language")

    def rows(self) -> list[Node]:
        # Translators: the choice that follows the computer's own language.
        names = {"": _("Same as the system")} | {c: each.name for c, each in languages().items()}
        return [
            Button(
                name,
                partial(self.stage.choose_language, code),
                id=f"language {code}",
                icon="check" if code == self._chosen else None,
                selected=code == self._chosen,
            )
            for code, name in names.items()
        ]
