"""The card of an open room: its code, and who asks to join."""

from collections.abc import Callable
from functools import partial

from game.language.i18n import _
from game.net.client.client import NetworkClient
from game.net.client.session import Standing
from game.net.protocol.addresses import short
from game.scenes.network.launcher import NetworkLauncher
from game.scenes.network.window import window
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Stage
from game.text.names import shown_player
from game.text.network import failure_text, options_text
from game.text.speech import room_code
from game.ui.clipboard import write_clipboard
from game.ui.content import Text
from game.ui.controls import Button
from game.ui.layout import Column, Panel, Row
from game.ui.metrics import GAP, SMALL, STRONG, TIGHT, WIDE, Viewport
from game.ui.node import Node


class HostCard(Card):
    name = "host"
    default_focus = "copy"

    def __init__(
        self,
        stage: Stage,
        launcher: NetworkLauncher,
        client: NetworkClient,
        fail: Callable[[str], None],
    ) -> None:
        super().__init__(stage)
        assert client.session
        self._launcher, self._client, self._session, self._fail = (
            launcher,
            client,
            client.session,
            fail,
        )

    @property
    def room(self) -> str:
        return self._session.destination.code

    @property
    def awaits_answer(self) -> bool:
        return self._session.awaits_answer

    def title(self) -> str:
        return _("Your room")

    def width(self, view: Viewport) -> float:
        return 620

    def leave(self) -> None:
        if not self._session.seat:
            self._client.close()

    def update(self, dt: float) -> None:
        super().update(dt)
        session, knock = self._session, self._session.knock
        if session.poll():
            self.stage.invalidate()
        if session.seat:
            self._launcher.sit_down(self._client)
        elif session.has_ended and session.problem:
            self.close()
            self._fail(failure_text(session))
        elif session.knock and session.knock != knock:
            self.stage.mixer.play("unlock")
            self.stage.rumble(0.3)
            self.screen.focus = "accept"

    def content(self, view: Viewport) -> Node:
        session, button = self._session, partial(Button, style=view.bold, pad=GAP, grow=1)
        knock, height = session.knock, 56 if view.short else 84 if view.small else 150
        buttons = [
            button(_("Copy code"), self._copy, id="copy", icon="copy"),
            button(_("Cancel"), self.close, id="cancel"),
        ]
        if knock:
            buttons = [
                button(_("Accept"), partial(session.answer, True), id="accept", tone="primary"),
                button(_("Decline"), partial(session.answer, False), id="decline"),
            ]
        words = [
            Text(self._status(), view.bold if view.small else STRONG, align=0.5, wrap=True),
            Text(options_text(self._launcher.options), SMALL, "muted", 0.5, wrap=True),
        ]
        directions, address = self._directions()
        steps = [
            Text(directions, SMALL, "muted", 0.5, wrap=True),
            Text(address, view.bold if view.small else STRONG, align=0.5, wrap=True),
        ]
        well = Panel(
            Column(steps, 2), (GAP, TIGHT if view.small else GAP), fill="well", border=None
        )
        picture = window(self._launcher.look, knock.look if knock else None, self.room, height)
        picture.spoken = room_code(self.room)
        rows = [picture, Column(words, TIGHT), None if knock else well, Row(buttons)]
        return Column(rows, GAP if view.small else WIDE)

    def _status(self) -> str:
        session = self._session
        if session.knock:
            return _("{name} asks to play.").format(
                name=shown_player(session.seats.name(session.knock.look.name))
            )
        return (
            _("Waiting for a friend…") if session.standing is Standing.WAITING else _("Connecting…")
        )

    def _directions(self) -> tuple[str, str]:
        """The address stands apart, since it has to be read out and typed."""
        if addresses := self._client.own_addresses[:3]:
            words = _("Your friend presses Join. If your room is not listed, they type this:")
            return words, " · ".join(addresses)
        words = _("Your friend names this server, presses Join and types the code.")
        return words, short(self._session.destination.address)

    def _copy(self) -> None:
        write_clipboard(self.room)
        self.stage.notify(_("Code copied"))
