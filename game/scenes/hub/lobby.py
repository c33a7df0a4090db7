"""The ways into the modes and the open matches, for home and for both games' menus.

A mode is imported where it is opened, and a control that leads there is an `Entrance`.
"""

from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar

from game.match.match import Match
from game.match.mode import Mode
from game.match.seats import seating
from game.match.table import Table
from game.modes.gauntlet.mode import GAUNTLET, parse_stage
from game.modes.gauntlet.stages import StageBook
from game.modes.network import NETWORK
from game.modes.quick.mode import QUICK, QuickMode
from game.modes.tour.mode import BOUT
from game.rules.fourdrop.variant import variants
from game.scenes.hub.waiting import open_matches, screen_of
from game.scenes.stage.loader import Entrance
from game.scenes.stage.scene import Stage
from game.scenes.study.board import Study
from game.store.account import Account
from game.store.awards import LAST_PLAYED
from game.store.store import Store
from game.system.worker import Worker

if TYPE_CHECKING:
    from game.scenes.gauntlet.map import GauntletScene
    from game.scenes.hub.after_hours import FrontScene
    from game.scenes.network.launcher import NetworkLauncher
    from game.scenes.tour.floor import TourScene

READ_AHEAD = (variants,)


class Lobby:
    """As it is, this is home's: it serves both games, and asks nobody to sign in."""

    is_race: ClassVar[bool | None] = None
    entrance: ClassVar[str] = "home"  # Where signing out leads.

    def __init__(self, stage: Stage, store: Store, worker: Worker, rng: Random) -> None:
        self.stage, self.store, self.stages = stage, store, StageBook(worker)
        self.study = Study(worker, rng, lambda: self.account().unfinished_lines(), self._teach)

    def account(self) -> Account:
        return self.store.player()

    def open_matches(self) -> list[Match[Any]]:
        """In a game's own menu, a stage of the Gauntlet waits on its map."""
        matches = open_matches(self.account())
        if self.is_race is None:
            return matches
        return [m for m in matches if m.setup.is_race == self.is_race and m.setup.mode != GAUNTLET]

    def last_played(self) -> Match[Any] | None:
        """Of the open matches on this device."""
        return next((match for match in self.open_matches() if match.setup.mode != NETWORK), None)

    def way_to(self, match: Match[Any]) -> Entrance:
        return self.stage.loader.entrance(partial(self.resume, match), screen_of(match))

    def resume(self, match: Match[Any]) -> None:
        if match.setup.mode == NETWORK:
            self.rejoin(match.id)
        elif match.setup.mode == BOUT:
            self.open_tour().play(match)
        elif match.setup.mode == GAUNTLET:
            self.open_gauntlet().play(self.stages.get(parse_stage(match.setup.stage)))
        elif match.setup.mode == QUICK:
            self.stage.choose(LAST_PLAYED, match.id)
            self.stage.open("quick round")
        else:
            from game.scenes.play.assemble import open_match

            open_match(self.stage, self.account(), self.study, match)

    def rejoin(self, seat_id: str) -> None:
        from game.scenes.network.hosting import rejoin

        rejoin(self.stage, self._launcher(), seat_id)

    def discard(self, match: Match[Any]) -> None:
        if match.setup.mode == NETWORK:
            self._give_up_seat(match.id)
            return
        mode = QuickMode() if match.setup.mode == QUICK else Mode()  # It refunds what is armed.
        self.table_for(match, mode).discard()

    def table_for(self, match: Match[Any], mode: Mode) -> Table[Any]:
        seat = seating(self.study.worker, self.study.rng)
        return Table(match, seat, mode, self.account().matches)

    def open_tour(self) -> "TourScene":
        from game.scenes.tour.floor import TourScene

        self.stage.push(tour := TourScene(self.stage, self.account(), self.study))
        return tour

    def open_after_hours(self) -> "FrontScene":
        from game.scenes.hub.after_hours import FrontScene

        self.stage.push(front := FrontScene(self.stage, self.account(), self.study))
        return front

    def open_gauntlet(self) -> "GauntletScene":
        from game.scenes.gauntlet.map import GauntletScene

        self.stage.push(
            map_ := GauntletScene(self.stage, self.account, self.table_for, self.stages)
        )
        return map_

    def open_editor(self) -> None:
        from game.scenes.editor.editor import EditorScene

        self.stage.push(EditorScene(self.stage, self.account(), self.study))

    def open_network(self) -> None:
        from game.scenes.network.setup import NetworkCard

        self.stage.push(NetworkCard(self.stage, self._launcher(), bool(self.is_race)))

    def open_profile(self) -> None:
        from game.scenes.profile.profile import ProfileCard

        account, worker = self.account(), self.study.worker
        self.stage.push(ProfileCard(self.stage, account, worker, self._sign_out, self._teach))

    def _give_up_seat(self, seat_id: str) -> None:
        from game.scenes.network.forfeit import ForfeitCard

        seats = self.account().seats
        if seats.is_kept_elsewhere(seat_id):
            self.stage.push(ForfeitCard(self.stage, self._launcher().client, seat_id))
        else:
            seats.give_up(seat_id)

    def _sign_out(self) -> None:
        self.store.profiles.sign_out()
        self.stage.open(self.entrance)

    def _teach(self, lesson: str) -> None:
        from game.scenes.lessons.lesson import LessonScene

        self.stage.push(LessonScene(self.stage, self.account(), lesson))

    def _launcher(self) -> "NetworkLauncher":
        from game.scenes.network.launcher import NetworkLauncher

        return NetworkLauncher(self.stage, self.account(), self.study)
