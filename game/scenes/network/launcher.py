"""Where a profile plays one of the two games on the network, and the way to its table."""

from typing import Any

from msgspec import convert

from game.match.match import Match
from game.modes.duel import match_rules
from game.modes.network import NETWORK
from game.net.client.book import Book
from game.net.client.client import Desk
from game.net.client.remote_room import RemoteRoom
from game.net.protocol.messages import Look, Options
from game.render.fonts import can_draw
from game.rules.fourdrop.notation import write_variant
from game.rules.refusal import RefusedError
from game.scenes.board.characters import chosen_face
from game.scenes.network.connection import ConnectionPanel
from game.scenes.play.assemble import parlor_scene
from game.scenes.play.rivals import RivalsLayout
from game.scenes.play.scene import PlayScene
from game.scenes.settings.server import named_server
from game.scenes.stage.scene import Stage
from game.scenes.study.board import Study
from game.store.account import Account
from game.text.network import problem_text


class NetworkLauncher:
    def __init__(self, stage: Stage, account: Account, study: Study, race: bool) -> None:
        self._stage, self.account, self._study, self._entrance = stage, account, study, stage.top
        self.book = Book(account.rooms, race, can_draw)
        face = chosen_face(account.choices_of(account.profile.id))
        self.look = Look(account.profile.name, face)

    @property
    def options(self) -> Options:
        settings = self._stage.settings
        game = "race" if self.book.race else write_variant(match_rules(settings.match_classic))
        return convert({"game": game, "best_of": settings.match_length}, Options)

    def open_match(self) -> Match[Any] | None:
        """The one that was played last."""
        matches = self.account.matches.in_progress(NETWORK)
        return next((match for match in matches if match.setup.is_race == self.book.race), None)

    def new_desk(self) -> Desk:
        return Desk(self.book, self.look, self._stage.reach)

    def rejoin(self, match: Match[Any]) -> None:
        if not (place := self.book.load(match)):
            return
        desk = self.new_desk()
        try:
            desk.rejoin(place, named_server(self._stage))
        except RefusedError as error:
            desk.close()
            self._stage.notify(problem_text(error.reason))
        else:
            self.sit_down(desk)

    def sit_down(self, desk: Desk) -> None:
        """The scene takes the desk over, and closes it when the player leaves."""
        assert desk.session
        desk.stop_discovery()
        stage, room = self._stage, RemoteRoom(desk.session)
        if self.book.race:
            RivalsLayout(scene := PlayScene(stage, "network-race", self.account, room.table))
        else:
            scene = parlor_scene(stage, "network-match", self.account, room.table, self._study)
        ConnectionPanel(scene, desk, room)
        stage.pop_to(self._entrance)
        stage.push(scene)
