"""The About card: the version and the credits."""

from game import VERSION
from game.language.i18n import _
from game.scenes.stage.card import Card
from game.ui.content import Text
from game.ui.layout import Column
from game.ui.metrics import GAP, HEADING, LOOSE, STRONG, TIGHT, Viewport
from game.ui.node import Node


class AboutCard(Card):
    name = "about"

    def title(self) -> str:
        return _("About")

    def width(self, view: Viewport) -> float:
        return 620 if view.short else 540

    def content(self, view: Viewport) -> Node:
        makers = _("Made by the Neon Parlor developers, and free under the MIT license.")
        thanks = [
            _(
                "Built with Python, pygame-ce and SDL, pygame-gui, ModernGL, PyGLM, NumPy and "
                "SQLite."
            ),
            _("The opening book is bitbully-databases, by Markus Thill."),
            _(
                "The fonts are Fredoka One, Manrope, Nunito and Noto Sans, under the Open Font "
                "License."
            ),
            _("The desktop program comes with the text of every license."),
        ]
        heading = Text(f"Neon Parlor {VERSION}", STRONG if view.small else HEADING, "yellow")
        ours = Column([heading, Text(makers, view.body, wrap=True)], TIGHT)
        theirs = Column([Text(words, view.body, "muted", wrap=True) for words in thanks], GAP)
        return Column([ours, theirs], GAP if view.small else LOOSE)
