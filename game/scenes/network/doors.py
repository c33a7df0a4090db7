"""The ways into network play. Nothing of it is imported until one of them is pressed."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.i18n import _
from game.scenes.scene import Stage
from game.scenes.study.board import Study
from game.store.account import Account
from game.ui.controls import Button

if TYPE_CHECKING:
    from game.scenes.network.venue import Venue


@dataclass
class Doors:
    stage: Stage
    account: Account
    study: Study | None  # None in Race to 21.

    def open(self) -> None:
        from game.scenes.network.setup import NetworkCard

        self.stage.push(NetworkCard(self.stage, self._venue()))

    def rejoin_button(self) -> Button | None:
        if not self.account.rooms.saved(race=not self.study):
            return None
        return Button(_("Rejoin"), self._rejoin, id="rejoin", tone="hint", icon="link", late=True)

    def _rejoin(self) -> None:
        self._venue().rejoin()

    def _venue(self) -> "Venue":
        from game.scenes.network.venue import Venue

        return Venue(self.stage, self.account, self.study)
