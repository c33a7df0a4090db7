"""The card that renames the signed-in profile."""

from game.i18n import _
from game.scenes.profile.name_card import NameCard
from game.scenes.scene import Stage
from game.store.account import Account
from game.ui.controls import Button
from game.ui.layout import Column, Row
from game.ui.metrics import WIDE, Viewport
from game.ui.node import Node


class RenameCard(NameCard):
    name = "rename"

    def __init__(self, stage: Stage, account: Account) -> None:
        super().__init__(stage)
        self._account = account

    def title(self) -> str:
        return _("Rename")

    def accept_name(self, name: str) -> None:
        self._account.rename(name)
        self.close()

    def content(self, view: Viewport) -> Node:
        save = Button(_("Save"), self.submit, id="submit", tone="primary", grow=1)
        buttons = Row([Button(_("Cancel"), self.close, id="cancel", grow=1), save])
        return Column([self.entry(_("Your tokens and record come along.")), buttons], WIDE)
