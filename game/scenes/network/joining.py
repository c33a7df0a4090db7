"""The card that lists nearby rooms, takes a code or a link, and asks to be let in."""

import time
from contextlib import suppress
from functools import partial

from pygame import Rect

from game.language.i18n import _
from game.net.client.peek import Peek
from game.net.client.session import Contact, Session
from game.net.protocol.addresses import CODE_LETTERS, LONGEST_ADDRESS, read_invitation
from game.net.protocol.limits import Allowance
from game.net.protocol.messages import Invitation
from game.rules.refusal import RefusedError
from game.scenes.network.launcher import NetworkLauncher, WaitingCard
from game.scenes.network.rivals import rivals
from game.scenes.parlor.versus import versus
from game.scenes.settings.server import named_server
from game.scenes.stage.entry import EntryCard
from game.scenes.stage.scene import Stage
from game.text.names import shown_player
from game.text.network import failure_text, game_text, options_text, problem_text, terms_text
from game.ui.clipboard import read_clipboard
from game.ui.content import Text
from game.ui.controls import Button, CaptionedButton
from game.ui.layout import Box, Column, Panel, Row
from game.ui.metrics import GAP, SMALL, SMALL_BOLD, STRONG, TIGHT, TOUCH, WIDE, Viewport
from game.ui.node import Brush, Node
from game.ui.pager import Pager

_UNASKED_PEEKS = 4  # In a minute. Each may be a failed join, of which a server allows ten.


def _draw_person(brush: Brush, body: Rect) -> None:
    centre = (body.left + brush.view.px(20), body.centery)
    brush.canvas.icon("person", brush.view.px(20), centre, brush.skin["ink"])


_room_row = partial(
    CaptionedButton,
    tone="hint",
    caption_colour="ink",
    size=(0, 50),
    margins=(38, GAP),
    shorten=True,
    draw=_draw_person,
)


class JoinCard(WaitingCard, EntryCard):
    name = "join"
    limit = LONGEST_ADDRESS
    pages = (CODE_LETTERS, "1234567890.:/")

    def __init__(self, stage: Stage, launcher: NetworkLauncher) -> None:
        super().__init__(stage, launcher)
        self._client.browse()
        self._listed, self._pager = self._client.nearby, Pager()
        self._peek: Peek | None = None
        self._peeks = Allowance(_UNASKED_PEEKS, _UNASKED_PEEKS / 60, time.monotonic())
        self._wants_seat = False  # Join was pressed before the room had answered.

    @property
    def awaits_answer(self) -> bool:
        return super().awaits_answer or bool(self._peek and self._peek.awaits_answer)

    def title(self) -> str:
        return _("Join a friend")

    def placeholder(self) -> str:
        return _("Code or address")

    def width(self, view: Viewport) -> float:
        return 620 if view.short else 560

    def edit(self, text: str) -> None:
        before = self._typed_room()
        super().edit(text)
        if (room := self._typed_room()) != before or not room:
            self._forget_room()
            if room and self._peeks.take(time.monotonic()):
                with suppress(RefusedError):  # Join says why.
                    self._peek = self._client.peek(self.text, named_server(self.stage))

    def accept(self, text: str) -> None:
        self.problem, self._wants_seat = "", True
        if self._peek and self._peek.invitation:
            self._knock(self._peek.address, self._peek.invitation, self._peek.is_on_server)
        elif not (self._peek and self._peek.awaits_answer):
            try:
                self._peek = self._client.peek(text, named_server(self.stage))
            except RefusedError as error:
                self.fail(problem_text(error.reason))

    def update(self, dt: float) -> None:
        super().update(dt)
        if (peek := self._peek) and peek.poll():
            self._on_answer(peek)
        listed, self._listed = self._listed, self._client.nearby
        if listed != self._listed:
            self.stage.invalidate()

    def pointed_out(self) -> list[str]:
        """Rooms turn up by themselves, away from the focus."""
        widgets = self.screen.widgets.items()
        return [widget.control.label for id_, widget in widgets if id_.startswith("nearby ")]

    def content(self, view: Viewport) -> Node:
        gap = GAP if view.small else WIDE
        if self._client.session or self._wants_seat:
            return self._waiting(view, self._client.session)
        entry = self.entry(_("Type the code on your friend’s screen, or paste their link."))
        paste = Button(_("Paste"), lambda: self.edit(read_clipboard()), id="paste", icon="copy")
        join = Button(_("Join"), self.submit, id="submit", tone="primary", grow=1)
        found = self._peek and self._peek.invitation
        has_room = not view.short and (len(self._listed) < 2 or view.height >= 800)
        pair = rivals(self._client.look, self._client.shown(found.host) if found else None)
        picture = versus(pair, _("vs"), 124 if view.small else 170) if has_room else None
        below = self._rules(view, found) if found else self._nearby(view)
        return Column([picture, entry, Row([paste, join]), below], gap)

    def _waiting(self, view: Viewport, session: Session | None) -> Node:
        asked = session and session.contact is Contact.WAITING
        words = _("Waiting for the host to accept…") if asked else _("Connecting…")
        between, host = self.room or _("vs"), session and session.rival
        pair = rivals(self._client.look, self._client.shown(host.look) if host else None)
        picture = versus(pair, between, 124 if view.small else 220)
        picture.says = (between,)
        rules = Text(
            options_text(session.options) if session else "", SMALL, "muted", 0.5, wrap=True
        )
        told = Column([Text(words, STRONG, align=0.5, wrap=True), rules], TIGHT)
        cancel = Button(_("Cancel"), self._forget_room, id="cancel", grow=1)
        return Column([picture, told, Row([cancel])], GAP if view.small else WIDE)

    def _rules(self, view: Viewport, invitation: Invitation) -> Node:
        name = shown_player(self._client.shown(invitation.host).name)
        invites = Text(_("{name} invites you.").format(name=name), view.bold, align=0.5, wrap=True)
        rules = Text(options_text(invitation.options), view.body, align=0.5, wrap=True)
        return Panel(Column([invites, rules], 2), (GAP, GAP), fill="well", border=None)

    def _nearby(self, view: Viewport) -> Node:
        if not self._listed:
            words = _("Looking for rooms on this network…")
            if not self.stage.reach.lan:
                words = _("A script does not look for rooms.")
            note = Text(words, SMALL, "muted", 0.5, wrap=True)
            return Panel(note, (GAP, GAP), min_height=TOUCH, fill="well", border=None)
        shown, rows = self._pager.shown(len(self._listed), 1 if view.short else 3), []
        for game in self._listed[shown.start : shown.stop]:
            name = shown_player(self._client.shown(game.invitation.host).name)
            options, pick = (
                game.invitation.options,
                partial(self._knock, game.address, game.invitation),
            )
            label = _("{name} · {options}").format(name=name, options=game_text(options))
            rows.append(
                _room_row(label, pick, id=f"nearby {game.code}", caption=terms_text(options))
            )
        if view.short:
            return Row([Box(rows[0], grow=1), self._pager.controls()])
        heading = Text(_("On this network"), SMALL_BOLD, "muted")
        return Column([heading, *rows, self._pager.controls()])

    def fail(self, words: str) -> None:
        self._forget_room()
        self.problem, self.screen.focus = words, "field"
        self.stage.mixer.play("refuse")
        self.stage.invalidate()

    def _typed_room(self) -> tuple[str | None, str] | None:
        """Once its code is whole."""
        with suppress(RefusedError):
            if (room := read_invitation(self.text))[1]:
                return room
        return None

    def _on_answer(self, peek: Peek) -> None:
        """Nobody is asked before a slow match begins, so its rules have to be read first."""
        self.stage.invalidate()
        if peek.problem:
            self.problem = failure_text(peek.problem, peek.address if peek.is_on_server else None)
            if self._wants_seat:
                self.fail(self.problem)
        elif self._wants_seat and peek.invitation and peek.invitation.options.is_slow:
            self._wants_seat, self.screen.focus = False, "submit"
        elif self._wants_seat:
            self.accept(self.text)

    def _knock(self, address: str, invitation: Invitation, is_on_server: bool = False) -> None:
        self._peek, self.problem = None, ""
        self._client.join(address, invitation, is_on_server)
        self.screen.focus = "cancel"

    def _forget_room(self) -> None:
        self._client.hang_up()
        self._peek, self._wants_seat = None, False
