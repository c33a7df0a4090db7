"""The Settings card."""

from collections.abc import Callable

from game.i18n import _
from game.scenes.card import ListCard
from game.scenes.confirm import ConfirmCard
from game.scenes.stage import Stage
from game.ui.controls import Button
from game.ui.fields import Switch
from game.ui.node import Node


class SettingsCard(ListCard):
    name = "settings"
    default_focus = "auto_hints"

    def __init__(self, stage: Stage, reset_tokens: Callable[[], None] | None = None) -> None:
        """Four Drop passes `reset_tokens`, since it knows whose they are."""
        super().__init__(stage)
        self._reset_tokens = reset_tokens

    def title(self) -> str:
        return _("Settings")

    def rows(self) -> list[Node]:
        rows = [
            self._switch(_("Auto hints"), "auto_hints"),
            self._switch(_("Fast drops"), "fast_drops"),
            self._switch(_("Dark theme"), "dark_theme"),
            self._switch(_("Background music"), "music"),
            Button(_("Reset Tokens"), self._ask_to_reset, tone="danger")
            if self._reset_tokens
            else None,
        ]
        return [row for row in rows if row]

    def _switch(self, label: str, setting: str) -> Node:
        on = getattr(self.stage.settings, setting)
        return Switch(
            label, lambda: self.stage.store.change_settings(**{setting: not on}), key=setting, on=on
        )

    def _ask_to_reset(self) -> None:
        assert self._reset_tokens
        details = _("Your balance goes to 0. Tokens earned stays as it is.")
        self.stage.push(
            ConfirmCard(
                self.stage, _("Reset tokens?"), details, _("Yes, reset"), self._reset_tokens
            )
        )
