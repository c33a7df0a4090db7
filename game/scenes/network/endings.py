"""The ways in which a network match ends away from the board: a draw, a claim, walking out."""

import math
import time
from dataclasses import replace
from functools import partial

from game.language.i18n import _
from game.net.client.session import Contact, Session
from game.rules.side import Side
from game.scenes.play.scene import PlayScene
from game.scenes.settings.pause import PauseMenu
from game.scenes.stage.confirm import ConfirmCard, Question
from game.ui.controls import Button

_RESULT_FOLLOWS_SECONDS = 0.3  # An offer that is accepted goes too, just before the result comes.


class Endings:
    def __init__(self, scene: PlayScene, session: Session) -> None:
        self._scene, self._session, self._table = scene, session, scene.table
        self._is_leaving = False
        self._offered_at = math.inf  # When the player's own offer of a draw last stood.

    @property
    def _offer(self) -> Side | None:
        return self._session.room.draw_offer if self._session.room else None

    @property
    def question(self) -> str:
        """What waits for an answer. It has a gap for the opponent's name."""
        session = self._session
        if session.may_claim and session.options.is_slow:
            return _("{name} has let 3 days pass.")
        if session.may_claim:
            return _("{name} has been away for over a minute.")
        offers = {
            session.side: _("You have offered a draw."),
            session.side.other: _("{name} offers a draw."),
        }
        return offers[self._offer] if self._offer else ""

    def answers(self) -> list[Button]:
        session, act = self._session, partial(partial, self._session.act)
        if session.may_claim:
            label = _("Claim round") if self._table.is_live else _("Claim match")
            return [
                Button(label, act("claim"), id="claim", tone="primary"),
                Button(_("Keep waiting"), session.keep_waiting, id="keep waiting"),
            ]
        if self._offer is session.side.other:
            return [
                Button(_("Accept draw"), act("draw"), id="accept draw", tone="primary"),
                Button(_("Decline"), act("decline"), id="decline"),
            ]
        return []

    def with_leave(self, buttons: list[Button]) -> list[Button]:
        return [replace(b, on_press=self._leave) if b.id == "leave" else b for b in buttons]

    def fill_pause(self, menu: PauseMenu) -> None:
        session, match = self._session, self._table.match
        is_in_room = session.contact is Contact.IN_ROOM
        menu.choices = [each for each in menu.choices if each.id != "leave"]
        if not session.options.is_race:
            offer = Button(_("Offer draw"), partial(session.act, "draw"), id="offer draw")
            offer.enabled = is_in_room and match.is_live and not self._offer
            menu.choices.insert(0, self._scene.resumed_by(offer))
        menu.choices.append(Button(_("Leave"), self._leave, id="leave", icon="left"))
        if session.options.is_slow:
            give_up = Button(_("Give up match"), self._ask_to_walk_out, id="give up", tone="danger")
            menu.choices.append(replace(give_up, enabled=is_in_room and not match.is_over))

    def update(self) -> None:
        session, stage = self._session, self._scene.stage
        if self._offer is session.side:
            self._offered_at = time.monotonic()
        elif time.monotonic() - self._offered_at > _RESULT_FOLLOWS_SECONDS:
            self._offered_at = math.inf
            if session.room and self._table.is_live:
                name = self._scene.names[session.side.other]
                stage.notify(_("{name} declined the draw.").format(name=name))
        if self._is_leaving and not self._table.match.is_over and session.room:
            return
        if self._is_leaving:
            if not self._table.match.is_over:
                stage.notify(_("The connection was lost, so the match may still be open."))
            self._scene.close()

    def _leave(self) -> None:
        session, match = self._session, self._table.match
        if session.options.is_slow:
            self._scene.close()
        elif match.is_over:
            self._walk_out()
        else:
            self._ask_to_walk_out()

    def _ask_to_walk_out(self) -> None:
        self._scene.stage.push(ConfirmCard(self._scene.stage, self._warning, self._walk_out))

    def _warning(self) -> Question:
        session = self._session
        details = _("{name} will win the whole match.").format(
            name=self._scene.names[session.side.other]
        )
        if session.options.is_slow:
            return Question(_("Give up the match?"), details, _("Yes, give up"))
        if session.contact is not Contact.IN_ROOM:
            details = _("With no connection, the match stays open, and your opponent may claim it.")
        return Question(_("Leave the match?"), details, _("Yes, leave"))

    def _walk_out(self) -> None:
        """The table closes once the server's result has been saved."""
        scene, session = self._scene, self._session
        scene.stage.pop_to(scene)
        if self._table.match.is_over:
            scene.account.seats.give_up(session.seat.id)
        if session.room and not self._table.match.is_over:
            self._is_leaving = True
            session.act("leave")
        else:
            scene.close()
