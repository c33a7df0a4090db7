"""The card that copies a run's seed, and takes a friend's."""

from collections.abc import Callable

from game.language.i18n import _
from game.modes.after_hours.run import Run
from game.modes.after_hours.seeds import LETTERS, LONGEST_TEXT, Deal, read_code, write_code
from game.scenes.stage.entry import EntryCard
from game.scenes.stage.scene import Stage
from game.ui.clipboard import read_clipboard, write_clipboard
from game.ui.content import Text
from game.ui.controls import Button
from game.ui.layout import Column, Row
from game.ui.metrics import GAP, HEADING, STRONG, WIDE, Viewport
from game.ui.node import Node


class SeedCard(EntryCard):
    name = "seed"
    tube = "violet"
    limit = LONGEST_TEXT
    pages = (LETTERS[10:] + LETTERS[:10], LETTERS[:10])

    def __init__(self, stage: Stage, own: Run | None, play: Callable[[Deal], object]) -> None:
        super().__init__(stage)
        self._own, self._play = own, play

    def title(self) -> str:
        return _("Seeds")

    def placeholder(self) -> str:
        return _("A friend’s seed")

    def accept(self, text: str) -> None:
        deal = read_code(text)
        self.close()
        self._play(deal)

    def content(self, view: Viewport) -> Node:
        note = _("It deals you the very same run. That run pays tokens, but opens nothing.")
        paste = Button(_("Paste"), self._paste, id="paste", icon="copy", grow=1)
        play = Button(_("Play"), self.submit, id="submit", tone="primary", grow=1)
        own = self._own_seed(view, self._own) if self._own else None
        rows = [own, self.entry(note), Row([paste, play])]
        return Column(rows, GAP if view.small else WIDE)

    def _own_seed(self, view: Viewport, run: Run) -> Node:
        def copy() -> None:
            write_clipboard(write_code(run))
            self.stage.notify(_("The seed is copied"))

        whose = Text(_("Your last run") if run.is_over else _("Your run"), view.body, "muted")
        code = Text(write_code(run), STRONG if view.small else HEADING, "yellow")
        code.spoken = " ".join(code.text.replace("-", ","))
        button = Button(_("Copy"), copy, id="copy", icon="copy")
        return Row([Column([whose, code], 0, grow=1), button])

    def _paste(self) -> None:
        self.edit(read_clipboard())
