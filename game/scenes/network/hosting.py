"""The card of a room that waits for its guest, and the way back into any room."""

from collections.abc import Callable
from functools import partial

from game.language.i18n import _
from game.net.client.session import Contact, Session
from game.net.protocol.addresses import page_link
from game.net.protocol.messages import Knock
from game.rules.refusal import RefusedError
from game.scenes.network.launcher import NetworkLauncher, WaitingCard
from game.scenes.network.rivals import rivals
from game.scenes.parlor.versus import versus
from game.scenes.stage.scene import Stage
from game.store.seats import HOSTED
from game.text.names import shown_player
from game.text.network import options_text, problem_text
from game.ui.clipboard import write_clipboard
from game.ui.content import Picture, Text
from game.ui.controls import Button
from game.ui.layout import Box, Column, Panel, Row
from game.ui.metrics import GAP, LOOSE, SMALL, SMALL_BOLD, STRONG, TIGHT, WIDE, Viewport
from game.ui.node import Node
from game.ui.qr_code import qr_code

_muted = partial(Text, style=SMALL, colour="muted", align=0.5, wrap=True)


def rejoin(stage: Stage, launcher: NetworkLauncher, seat_id: str) -> None:
    try:
        session = launcher.client.rejoin(seat_id)
    except RefusedError as error:
        stage.top.on_absence()
        stage.notify(problem_text(error.reason))
        return
    if session.match:
        launcher.sit_down(session)
    else:
        stage.push(HostCard(stage, launcher, session, stage.notify))


class HostCard(WaitingCard):
    name = "host"
    default_focus = "copy link"

    def __init__(
        self, stage: Stage, launcher: NetworkLauncher, session: Session, fail: Callable[[str], None]
    ) -> None:
        super().__init__(stage, launcher)
        self._session, self._fail = session, fail
        self._is_announced = self._shows_watch_link = False

    @property
    def link(self) -> str:
        place, room = self._client.places[0], self._session.room
        if self._shows_watch_link and room and room.watch:
            return page_link(place, "watch", room.watch)
        return page_link(place, "room", self._session.code)

    def title(self) -> str:
        return _("Your room")

    def width(self, view: Viewport) -> float:
        return 620 if view.small else 900

    def fail(self, words: str) -> None:
        self.stage.pop_to(self)
        self.close()
        self._fail(words)

    def leave(self) -> None:
        """A slow room waits for its guest without the host."""
        if not (self._session.match or self._session.options.is_slow):
            self._session.withdraw()
        super().leave()

    def update(self, dt: float) -> None:
        session, knock = self._session, self._session.knock
        super().update(dt)
        if session.contact is Contact.WAITING and not self._is_announced:
            self._is_announced = True
            self._client.announce()
        if session.knock not in (None, knock):
            self.stage.mixer.play("unlock")
            self.stage.rumble(0.3)
            self.screen.focus = "accept"

    def content(self, view: Viewport) -> Node:
        if knock := self._session.knock:
            return self._knocking(view, knock)
        gap = 6 if view.small else GAP
        status = Text(self._status(), view.bold if view.small else STRONG, align=0.5, wrap=True)
        words = Column([status, _muted(options_text(self._session.options))], 2)
        link = Text(self.link, SMALL_BOLD if view.small else view.bold, align=0.5, wrap=True)
        steps = Column([None if view.short else _muted(self._directions()), link], 2)
        well = Panel(steps, (GAP, TIGHT if view.small else GAP), fill="well", border=None)
        buttons = self._buttons(view, gap)
        if view.height > view.width:
            top = Row([qr_code(self.link, 260 if view.small else 340)], justify=0.5)
            return Column([self._signs(56 if view.small else 150), top, words, well, buttons], gap)
        code = qr_code(
            self.link, min(view.height - 116, 250) if view.small else min(view.height - 200, 400)
        )
        signs = self._signs(44 if view.short else 130)
        signs.grow = 1
        rest = Column([signs, words, well, buttons], gap)
        return Row([code, Box(rest, grow=1)], GAP if view.small else LOOSE, align=None)

    def _knocking(self, view: Viewport, knock: Knock) -> Node:
        session, button = self._session, partial(Button, style=view.bold, pad=GAP, grow=1)
        asks = _("{name} asks to play.").format(name=shown_player(knock.look.name))
        status = Text(asks, view.bold if view.small else STRONG, align=0.5, wrap=True)
        buttons = [
            button(_("Accept"), partial(session.answer, True), id="accept", tone="primary"),
            button(_("Decline"), partial(session.answer, False), id="decline"),
        ]
        words = Column([status, _muted(options_text(session.options))], TIGHT)
        signs = self._signs(124 if view.small else 150 if view.height < 700 else 250)
        return Column([signs, words, Row(buttons)], GAP if view.small else WIDE)

    def _signs(self, height: float) -> Picture:
        code, knock = self._session.code, self._session.knock
        picture = versus(rivals(self._client.look, knock.look if knock else None), code, height)
        picture.says = (code,)
        # Translators: spoken. The code is spelled out, such as "K, 7, P, 2, X, M".
        picture.spoken = _("Room code: {code}").format(code=", ".join(code))
        return picture

    def _status(self) -> str:
        if self._session.contact is Contact.LOST:
            return _("The server does not answer. Reconnecting…")
        if self._session.contact is not Contact.WAITING:
            return _("Connecting…")
        if self._shows_watch_link:
            return _("This link is for spectators.")
        if self._session.options.is_slow:
            return _("The room stays open if you close this card.")
        return _("Waiting for a friend…")

    def _directions(self) -> str:
        if self._session.route == HOSTED:
            return _("A friend on this network scans the code, or opens this link:")
        return _("Your friend scans the code, or opens this link:")

    def _buttons(self, view: Viewport, gap: float) -> Node:
        button = partial(Button, style=SMALL_BOLD if view.small else view.bold, pad=6, grow=1)
        link = partial(self._copy, self.link, _("Link copied"))
        code = partial(self._copy, self._session.code, _("Code copied"))
        first = [
            button(_("Copy link"), link, id="copy link", tone="primary"),
            button(_("Copy code"), code, id="copy"),
            button(_("Cancel"), self._cancel, id="cancel"),
        ]
        watch = button(
            _("Watch link"), self._turn_link, id="watch", selected=self._shows_watch_link
        )
        more = [watch] * self._session.options.spectators
        if len(self._client.places) > 1:
            more.append(button(_("Other address"), self._turn_address, id="address"))
        return Column([Row(first, gap), Row(more, gap) if more else None], gap)

    def _copy(self, text: str, done: str) -> None:
        write_clipboard(text)
        self.stage.notify(done)

    def _turn_link(self) -> None:
        self._shows_watch_link = not self._shows_watch_link

    def _turn_address(self) -> None:
        self._client.places.append(self._client.places.pop(0))

    def _cancel(self) -> None:
        if self._session.options.is_slow:
            self._session.withdraw()
        self.close()
