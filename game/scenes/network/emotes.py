"""The card that sends an emote."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.language.i18n import _
from game.net.protocol.messages import Feeling
from game.render.faces import Mood, face
from game.render.sign import Pose, draw_sign
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Stage
from game.text.network import feelings
from game.ui.controls import Button
from game.ui.fields import Switch
from game.ui.layout import Column, grid
from game.ui.metrics import GAP, WIDE, Viewport
from game.ui.node import Brush, Node, Size

MOODS = {"hello": Mood.CHEER, "nice": Mood.CHEER, "oops": Mood.WORRY, "think": Mood.THINK}


@dataclass(kw_only=True)
class _EmoteButton(Button):
    """The player's sign, as the opponent will see it, over the words."""

    sign: str

    def measure(self, view: Viewport, room: Size) -> Size:
        return (super().measure(view, room)[0], view.px(84 if view.small else 116))

    def paint(self, brush: Brush, rect: Rect) -> None:
        (body, ink), px = self.paint_body(brush, rect), brush.view.px
        hung = Rect(body.left, body.top + px(6), body.width, body.height - px(34))
        pose = Pose(MOODS.get(self.id, Mood.GLOAT))
        draw_sign(brush.canvas, face(self.sign), hung, pose, f"emote {self.id}")
        at = (body.centerx, body.bottom - px(16))
        brush.canvas.text(self.label, brush.view.font(self.style), at, ink)


class EmoteCard(Card):
    """The card that sends an emote. It does not stop the round."""

    name = "emotes"
    default_focus = "hello"

    def __init__(self, stage: Stage, send: Callable[[Feeling], None], sign: str) -> None:
        super().__init__(stage)
        self._send, self._sign = send, sign

    def title(self) -> str:
        return _("Emote")

    def width(self, view: Viewport) -> float:
        return 620

    def content(self, view: Viewport) -> Node:
        button = partial(_EmoteButton, style=view.bold, pad=GAP, sign=self._sign)
        buttons = [
            button(words, partial(self._say, key), id=key) for key, words in feelings().items()
        ]
        shown = self.stage.settings.emotes
        flip = partial(self.stage.change_settings, emotes=not shown)
        mute = Switch(_("Mute opponent"), flip, id="mute", on=not shown)
        return Column([grid(buttons, 2 if view.narrow else 3), mute], GAP if view.small else WIDE)

    def _say(self, feeling: Feeling) -> None:
        self.close()
        self._send(feeling)
