"""The card that sends an emote. It does not stop the round."""

from collections.abc import Callable
from functools import partial

from game.language.i18n import _
from game.net.protocol.messages import Feeling
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Stage
from game.text.network import feelings
from game.ui.controls import Button
from game.ui.fields import Switch
from game.ui.layout import Column, grid
from game.ui.metrics import GAP, WIDE, Viewport
from game.ui.node import Node


class EmoteCard(Card):
    name = "emotes"
    default_focus = "hello"

    def __init__(self, stage: Stage, send: Callable[[Feeling], None]) -> None:
        super().__init__(stage)
        self._send = send

    def title(self) -> str:
        return _("Emote")

    def content(self, view: Viewport) -> Node:
        button = partial(Button, style=view.bold, pad=GAP)
        buttons = [
            button(words, partial(self._say, key), id=key) for key, words in feelings().items()
        ]
        shown = self.stage.settings.emotes
        flip = partial(self.stage.change_settings, emotes=not shown)
        mute = Switch(_("Mute opponent"), flip, id="mute", on=not shown)
        return Column([grid(buttons, 3 if view.short else 2), mute], GAP if view.small else WIDE)

    def _say(self, feeling: Feeling) -> None:
        self.close()
        self._send(feeling)
