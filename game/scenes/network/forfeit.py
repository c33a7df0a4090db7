"""Discards a network match by giving it up, so that both players' histories tell one story."""

from contextlib import suppress

from game.language.i18n import _
from game.net.client.client import NetworkClient
from game.net.client.session import Contact
from game.rules.refusal import RefusedError
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Stage
from game.ui.content import Text
from game.ui.metrics import Viewport
from game.ui.node import Node


class ForfeitCard(Card):
    """However it closes, the seat is gone. With no answer the match stays unfinished."""

    name = "forfeit"
    tube = "green"

    def __init__(self, stage: Stage, client: NetworkClient, seat_id: str) -> None:
        super().__init__(stage)
        self._client, self._seat_id, self._has_asked = client, seat_id, False
        with suppress(RefusedError):
            client.rejoin(seat_id)

    @property
    def awaits_answer(self) -> bool:
        return True

    def title(self) -> str:
        return _("Give up match")

    def content(self, view: Viewport) -> Node:
        return Text(_("Telling your opponent…"), view.body, "muted", wrap=True)

    def update(self, dt: float) -> None:
        super().update(dt)
        if session := self._client.session:
            session.poll()
            self._seat_id = session.seat.id  # A rematch may have begun, with a seat of its own.
            if session.contact is Contact.IN_ROOM and not self._has_asked:
                self._has_asked = True
                session.act("leave")
        is_told = self._has_asked and session and session.match and session.match.is_over
        if is_told or not session or session.problem:
            self.close()

    def leave(self) -> None:
        self._client.close()
        self._client.account.seats.give_up(self._seat_id)
