"""Draws a scene, notes all the text in it, and finds what is cut off or collides."""

import itertools
from contextlib import contextmanager
from typing import NamedTuple
from unittest.mock import patch

from pygame import FRect

from game.language.i18n import _
from game.render import fonts
from game.render.canvas import Canvas
from game.ui.controls import Control, Role


class Drawn(NamedTuple):
    text: str
    font: fonts.Font
    rect: FRect


class Recorder(Canvas):
    """Paints nothing in the window, which would only take time."""

    def __init__(self, gl):
        super().__init__(gl)
        self.drawn, self.texts, self._asides = [], [], 0

    def record(self, scene):
        self.drawn, self.texts = [], []
        with self._collecting(self.gl.target("frame", scene.screen.view.size), None):
            scene.screen.paint(scene.brush(self)) if scene.is_card else scene.draw(self)
        self.atlas.release_outgrown()

    @contextmanager
    def drawing_on(self, target, area=None):
        self._asides += 1
        with self._collecting(target, area):
            yield
        self._asides -= 1

    def quad(self, *_args, **_kwargs):
        pass

    icon = box = cover = quad

    def remembered(self, _look, draw):
        draw()

    def text_sprite(self, text, font):
        self.texts.append(text)
        return super().text_sprite(text, font)

    def text(self, text, font, at, colour, align=0.5):
        self.texts.append(text)
        if text and colour[3] and not self._asides:
            width, height = fonts.width(text, font), font.size * 0.7
            rect = FRect(at[0] - align * width, at[1] - height / 2, width, height)
            self.drawn.append(Drawn(text, font, rect))


def text_faults(scene, recorder, is_players):
    """`is_players` says whether a text holds something that a player typed, which may be cut."""
    with patch.object(fonts, "wrap", wraps=fonts.wrap) as wrap:
        recorder.record(scene)
    screen = scene.screen
    window, said = FRect((0, 0), screen.view.size), " ".join(_whole_texts(screen))
    if said.strip() and not recorder.drawn:
        yield "none of its text was recorded"
    for text, _font, rect in recorder.drawn:
        if not window.inflate(2, 2).contains(rect):
            yield f"“{text}” runs off the screen"
        if text.endswith("…") and not is_players(text) and not _is_whole(text, said):
            yield f"“{text}” is cut short"
        for widget in screen.widgets.values():
            holds = widget.control.role is not Role.COLUMN and widget.rect.collidepoint(rect.center)
            if holds and max(widget.rect.left - rect.left, rect.right - widget.rect.right) > 3:
                yield f"“{text}” sticks out of its control"
    for one, other in itertools.combinations(recorder.drawn, 2):
        if one.text != other.text and one.rect.inflate(-1, -1).colliderect(other.rect):
            yield f"“{one.text}” collides with “{other.text}”"
    for text, font, room in (call.args for call in wrap.call_args_list):
        for word in fonts.words(text):
            if fonts.width(word.strip(), font) > room and not is_players(word):
                yield f"“{word}” is broken across lines"


def _whole_texts(screen):
    for node, _rect in screen.placed:
        yield from (*node.texts(), node.label if isinstance(node, Control) else "")


def _is_whole(text, said):
    """Some text ends in an ellipsis of its own."""
    return text in said or text in map(_, ("Thinking…", "Connecting…"))
