"""The card of an open room: its code, and who asks to join."""

from collections.abc import Callable
from functools import partial

from game.language.i18n import _
from game.net.client.session import Contact
from game.net.protocol.addresses import short
from game.net.protocol.messages import RoomOptions
from game.scenes.network.launcher import NetworkLauncher, WaitingCard
from game.scenes.network.window import window
from game.scenes.stage.scene import Stage
from game.text.names import shown_player
from game.text.network import options_text
from game.text.speech import room_code
from game.ui.clipboard import write_clipboard
from game.ui.content import Text
from game.ui.controls import Button
from game.ui.layout import Column, Panel, Row
from game.ui.metrics import GAP, SMALL, STRONG, TIGHT, WIDE, Viewport
from game.ui.node import Node


class HostCard(WaitingCard):
    name = "host"
    default_focus = "copy"

    def __init__(
        self,
        stage: Stage,
        launcher: NetworkLauncher,
        options: RoomOptions,
        server: str | None,
        fail: Callable[[str], None],
    ) -> None:
        super().__init__(stage, launcher)
        self._session, self._options, self._fail = self._client.host(options, server), options, fail

    def title(self) -> str:
        return _("Your room")

    def width(self, view: Viewport) -> float:
        return 620

    def fail(self, words: str) -> None:
        self.close()
        self._fail(words)

    def update(self, dt: float) -> None:
        knock = self._session.knock
        super().update(dt)
        if self._session.knock not in (None, knock):
            self.stage.mixer.play("unlock")
            self.stage.rumble(0.3)
            self.screen.focus = "accept"

    def content(self, view: Viewport) -> Node:
        session, button = self._session, partial(Button, style=view.bold, pad=GAP, grow=1)
        strong = partial(Text, style=view.bold if view.small else STRONG, align=0.5, wrap=True)
        muted = partial(Text, style=SMALL, colour="muted", align=0.5, wrap=True)
        if knock := session.knock:
            name, well = shown_player(session.seats.name(knock.look.name)), None
            status = _("{name} asks to play.").format(name=name)
            buttons = [
                button(_("Accept"), partial(session.answer, True), id="accept", tone="primary"),
                button(_("Decline"), partial(session.answer, False), id="decline"),
            ]
        else:
            is_open, (directions, address) = (
                session.contact is Contact.WAITING,
                self._directions(),
            )
            status = _("Waiting for a friend…") if is_open else _("Connecting…")
            steps = Column([muted(directions), strong(address)], 2)
            well = Panel(steps, (GAP, TIGHT if view.small else GAP), fill="well", border=None)
            buttons = [
                button(_("Copy code"), self._copy, id="copy", icon="copy"),
                button(_("Cancel"), self.close, id="cancel"),
            ]
        height = 56 if view.short else 84 if view.small else 150
        picture = window(self._client.look, knock.look if knock else None, session.code, height)
        picture.spoken = room_code(session.code)
        words = Column([strong(status), muted(options_text(self._options))], TIGHT)
        return Column([picture, words, well, Row(buttons)], GAP if view.small else WIDE)

    def _directions(self) -> tuple[str, str]:
        """The address stands apart, since it has to be read out and typed."""
        if addresses := self._client.own_addresses[:3]:
            words = _("Your friend presses Join. If your room is not listed, they type this:")
            return words, " · ".join(addresses)
        words = _("Your friend names this server, presses Join and types the code.")
        return words, short(self._session.address)

    def _copy(self) -> None:
        write_clipboard(self._session.code)
        self.stage.notify(_("Code copied"))
