"""The card that lists nearby rooms, takes a code or an address, and asks to be let in."""

from functools import partial

from game.language.i18n import _
from game.net.client.session import Contact
from game.net.protocol.addresses import CODE_LETTERS, LONGEST_ADDRESS
from game.rules.refusal import RefusedError
from game.scenes.network.launcher import NetworkLauncher, WaitingCard
from game.scenes.network.window import window
from game.scenes.settings.server import named_server
from game.scenes.stage.entry import EntryCard
from game.scenes.stage.scene import Stage
from game.text.names import shown_player
from game.text.network import options_text, problem_text
from game.ui.content import Text
from game.ui.controls import Button
from game.ui.layout import Box, Column, Panel, Row
from game.ui.metrics import GAP, SMALL, SMALL_BOLD, STRONG, TOUCH, WIDE, Viewport
from game.ui.node import Node
from game.ui.pager import Pager


class JoinCard(WaitingCard, EntryCard):
    name = "join"
    limit = LONGEST_ADDRESS
    pages = (CODE_LETTERS, "1234567890.:")

    def __init__(self, stage: Stage, launcher: NetworkLauncher) -> None:
        super().__init__(stage, launcher)
        self._client.browse()
        self._listed, self._pager = self._client.nearby, Pager()

    def title(self) -> str:
        return _("Join a friend")

    def placeholder(self) -> str:
        return _("Code or address")

    def width(self, view: Viewport) -> float:
        return 620 if view.short else 520

    def accept(self, text: str) -> None:
        try:
            self._client.join(text, named_server(self.stage))
        except RefusedError as error:
            self.fail(problem_text(error.reason))
        else:
            self.problem, self.screen.focus = "", "cancel"

    def update(self, dt: float) -> None:
        super().update(dt)
        listed, self._listed = self._listed, self._client.nearby
        if listed != self._listed:
            self.stage.invalidate()

    def pointed_out(self) -> list[str]:
        """Rooms turn up by themselves, away from the focus."""
        widgets = self.screen.widgets.items()
        return [widget.control.label for id_, widget in widgets if id_.startswith("nearby ")]

    def content(self, view: Viewport) -> Node:
        gap = GAP if view.small else WIDE
        if session := self._client.session:
            asked = session.contact is Contact.WAITING
            words = _("Waiting for the host to accept…") if asked else _("Connecting…")
            picture = window(
                self._client.look, None, self.room or _("vs"), 84 if view.small else 130
            )
            cancel = Button(_("Cancel"), self._client.hang_up, id="cancel", grow=1)
            return Column([picture, Text(words, STRONG, align=0.5, wrap=True), Row([cancel])], gap)
        entry = self.entry(_("The code or the address is on your friend’s screen."))
        join = Button(_("Join"), self.submit, id="submit", tone="primary", grow=1)
        return Column([entry, Row([join]), self._nearby(view)], gap)

    def _nearby(self, view: Viewport) -> Node:
        if not self._listed:
            words = _("Looking for rooms on this network…")
            if not self.stage.reach.lan:
                words = _("A script does not look for rooms.")
            note = Text(words, SMALL, "muted", 0.5, wrap=True)
            return Panel(note, (GAP, GAP), min_height=TOUCH, fill="well", border=None)
        shown, rows = self._pager.shown(len(self._listed), 1 if view.short else 3), []
        for game in self._listed[shown.start : shown.stop]:
            name = shown_player(self._client.seats.name(game.look.name))
            label = _("{name} · {options}").format(name=name, options=options_text(game.options))
            row = partial(Button, icon="person", tone="hint", shorten=True, pad=GAP)
            rows.append(row(label, partial(self.accept, game.code), id=f"nearby {game.code}"))
        if view.short:
            return Row([Box(rows[0], grow=1), self._pager.controls()])
        heading = Text(_("On this network"), SMALL_BOLD, "muted")
        return Column([heading, *rows, self._pager.controls()])

    def fail(self, words: str) -> None:
        self.problem, self.screen.focus = words, "field"
        self.stage.mixer.play("refuse")
        self.stage.invalidate()
