"""The ways into network play. Nothing of it is imported until one of them is pressed."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.language.i18n import _
from game.scenes.stage.scene import Scene, Stage
from game.store.account import Account
from game.ui.controls import Button

if TYPE_CHECKING:
    from game.net.client.client import Desk
    from game.scenes.network.venue import Venue


@dataclass
class Doors:
    stage: Stage
    account: Account
    race: bool
    table_scene: "Callable[[Desk], Scene]"

    def open(self) -> None:
        from game.scenes.network.setup import NetworkCard

        self.stage.push(NetworkCard(self.stage, self._venue()))

    def rejoin_button(self) -> Button | None:
        if not self.account.rooms.saved(self.race):
            return None
        return Button(_("Rejoin"), self._rejoin, id="rejoin", tone="hint", icon="link", late=True)

    def _rejoin(self) -> None:
        self._venue().rejoin()

    def _venue(self) -> "Venue":
        from game.scenes.network.venue import Venue

        return Venue(self.stage, self.account, self.race, self.table_scene)
