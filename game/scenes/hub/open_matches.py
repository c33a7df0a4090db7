"""The list of a profile's open matches, each to resume or to discard."""

from functools import partial
from typing import Any

from game.language.i18n import _
from game.match.match import Match
from game.modes.gauntlet.mode import GAUNTLET
from game.modes.network import NETWORK
from game.render.faces import Mood
from game.scenes.hub.lobby import Lobby
from game.scenes.hub.mode_buttons import ModeStrip, signs
from game.scenes.hub.waiting import rival_sign, screen_of
from game.scenes.stage.card import Card, ListCard
from game.scenes.stage.confirm import ConfirmCard, Question
from game.scenes.stage.scene import Stage
from game.store.seats import SavedSeat
from game.text.matches import listing, names_in
from game.ui.content import Text
from game.ui.controls import Button, icon_button
from game.ui.layout import Row
from game.ui.metrics import TIGHT, TOUCH
from game.ui.node import Node


def ways_back(card: Card, lobby: Lobby, shown: Match[Any]) -> list[Button]:
    """For a menu: `Rejoin`, and the list if it holds more than the match that the menu shows."""
    matches, buttons = lobby.open_matches(), []
    if room := next((match for match in matches if match.setup.mode == NETWORK), None):
        rejoin = lobby.way_to(room)
        buttons.append(Button(_("Rejoin"), rejoin, id="rejoin", tone="hint", icon="link"))
    if any(match.id != shown.id for match in matches):
        listed = card.opens(OpenMatchesCard, lobby)
        buttons.append(Button(_("Open matches"), listed, id="open matches", icon="menu"))
    return buttons


class OpenMatchesCard(ListCard):
    name = "open-matches"
    default_focus = "match 0"
    row_height = 52

    def __init__(self, stage: Stage, lobby: Lobby) -> None:
        super().__init__(stage)
        self._lobby = lobby

    def title(self) -> str:
        return _("Open matches")

    def rows(self) -> list[Node]:
        rows = [self._row(*each) for each in enumerate(self._lobby.open_matches())]
        rows += map(self._empty_room, self._lobby.account().seats.unmatched())
        return rows or [Text(_("No match is open."), colour="muted", wrap=True)]

    def _row(self, index: int, match: Match[Any]) -> Node:
        label, caption = self._listing(match)
        face = rival_sign(match, self._lobby.account())
        strip = partial(ModeStrip, caption=caption, picture_height=TOUCH, grow=1)
        resume = self.stage.loader.entrance(partial(self._resume, match), screen_of(match))
        picture = signs(face, (face, Mood.CALM))
        discard = partial(self._lobby.discard, match)
        ask = self.opens(ConfirmCard, partial(self._discarding, match), discard)
        bin_ = icon_button(_("Discard"), ask, id=f"discard {index}", icon="trash", quiet=True)
        bin_.enabled = match.setup.mode != GAUNTLET  # That would win a try back.
        return Row([strip(label, resume, id=f"match {index}", picture=picture), bin_], TIGHT)

    def _empty_room(self, seat: SavedSeat) -> Node:
        def rejoin() -> None:
            self.close()
            self._lobby.rejoin(seat.id)

        strip = partial(ModeStrip, caption=_("Waiting for a friend…"), picture_height=TOUCH)
        label, picture = f"{_('Network')} · {seat.code}", signs("network", ("network", Mood.CALM))
        press = self.stage.loader.entrance(rejoin, "network.hosting")
        return strip(label, press, id=f"room {seat.code}", picture=picture)

    def _listing(self, match: Match[Any]) -> tuple[str, str]:
        return listing(match, names_in(match, self._lobby.account().profiles.name_of))

    def _resume(self, match: Match[Any]) -> None:
        self.close()
        self._lobby.resume(match)

    def _discarding(self, match: Match[Any]) -> Question:
        words = _("“{match}” ends with no result. Its finished rounds stay in History.")
        if self._lobby.account().seats.is_kept_elsewhere(match.id):
            words = _("Your opponent wins “{match}”. With no connection, it is kept as unfinished.")
        if match.is_over:  # It is open only for a rematch.
            words = _("The result stays. If the rematch has already begun, your opponent wins it.")
        details = words.format(match=" · ".join(self._listing(match)))
        return Question(_("Discard it?"), details, _("Yes, discard"))
