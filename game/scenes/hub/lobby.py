"""What the ways into both games share: open matches, and the network."""

from typing import TYPE_CHECKING, Any

from game.match.match import Match
from game.match.mode import Mode
from game.match.seats import seating
from game.match.setup import Ends
from game.match.table import Table
from game.modes.gauntlet.mode import GAUNTLET
from game.modes.network import NETWORK
from game.modes.quick.mode import QUICK, QuickMode
from game.scenes.play.assemble import open_match
from game.scenes.stage.scene import Stage
from game.scenes.study.board import Study
from game.store.account import Account
from game.store.store import Store

if TYPE_CHECKING:
    from game.scenes.network.launcher import NetworkLauncher


class Lobby:
    is_race = False

    def __init__(self, stage: Stage, store: Store, study: Study) -> None:
        self.stage, self.store, self.study = stage, store, study

    def account(self) -> Account:
        raise NotImplementedError

    def open_matches(self) -> list[Match[Any]]:
        """A stage of the Gauntlet waits on its map, and an unused board is not worth a return."""
        return [
            match
            for match in self.account().matches.in_progress()
            if match.setup.is_race == self.is_race and match.setup.mode != GAUNTLET
            if match.is_touched or match.setup.ends is Ends.BY_WINS
        ]

    def last_played(self) -> Match[Any] | None:
        """Of the open matches on this device."""
        matches = [match for match in self.open_matches() if match.setup.mode != NETWORK]
        last = self.account().last_played
        return min(matches, key=lambda match: match.id != last, default=None)

    def resume(self, match: Match[Any]) -> None:
        if match.setup.mode == NETWORK:
            self._launcher().rejoin(match)
        else:
            open_match(self.stage, self.account(), self.study, match)

    def discard(self, match: Match[Any]) -> None:
        mode = QuickMode() if match.setup.mode == QUICK else Mode()  # It refunds what is armed.
        self.table_for(match, mode).discard()

    def table_for(self, match: Match[Any], mode: Mode) -> Table[Any]:
        seat = seating(self.study.worker, self.study.rng)
        return Table(match, seat, mode, self.account().matches)

    def open_network(self) -> None:
        from game.scenes.network.setup import NetworkCard

        self.stage.push(NetworkCard(self.stage, self._launcher()))

    def _launcher(self) -> "NetworkLauncher":
        """Nothing of network play is imported until the player asks for it."""
        from game.scenes.network.launcher import NetworkLauncher

        return NetworkLauncher(self.stage, self.account(), self.study, self.is_race)
