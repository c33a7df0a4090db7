"""The room server that the player has named, and the card in which they name it."""

from contextlib import suppress

from game.language.i18n import _, pgettext
from game.rules.refusal import RefusedError
from game.scenes.stage.entry import EntryCard
from game.scenes.stage.scene import Scene, Stage
from game.ui.clipboard import read_clipboard
from game.ui.controls import Button
from game.ui.fields import Choice
from game.ui.layout import Column, Row
from game.ui.metrics import WIDE, Viewport
from game.ui.node import Node


def _read(text: str) -> str:
    from game.net.protocol.addresses import read_address, tidied

    return read_address(tidied(text))


def named_server(stage: Stage) -> str | None:
    if stage.reach.server or not stage.settings.server:
        return stage.reach.server
    with suppress(RefusedError):  # A save can hold anything.
        return _read(stage.settings.server)
    return None


def server_choice(scene: Scene) -> Choice:
    shown = (named_server(scene.stage) or pgettext("server", "None")).rpartition("://")[2]
    return Choice(_("Server"), scene.opens(ServerCard), id="server", value=shown)


class ServerCard(EntryCard):
    name = "server"
    limit = 240
    pages = ("abcdefghijklmnopqrstuvwxyz.:", "1234567890.:/-_[]")

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.text = named_server(stage) or ""

    def title(self) -> str:
        return _("Room server")

    def placeholder(self) -> str:
        return _("Server address")

    def accept(self, text: str) -> None:
        try:
            self.stage.change_settings(server=_read(text) if text.strip() else "")
        except RefusedError:
            self.problem = _("That is not an address such as wss://example.org.")
            self.stage.mixer.play("refuse")
        else:
            self.stage.reach = self.stage.reach._replace(server=None)
            self.close()

    def content(self, view: Viewport) -> Node:
        note = _("Such as wss://example.org. There is no public one: run “neon-parlor serve”.")
        buttons = [
            Button(_("Paste"), lambda: self.edit(read_clipboard()), id="paste", grow=1),
            Button(_("Use none"), lambda: self.accept(""), id="none", grow=1),
            Button(_("Save"), self.submit, id="submit", tone="primary", grow=1),
        ]
        return Column([self.entry(note), Row(buttons)], WIDE)
