"""Where a profile plays one of the two games on the network, and the way to its table."""

from typing import Any

from msgspec import convert

from game.match.match import Match
from game.modes.duel import match_rules
from game.modes.network import NETWORK
from game.net.client.client import NetworkClient
from game.net.client.remote_room import RemoteRoom
from game.net.client.seat_store import SeatStore
from game.net.protocol.messages import PlayerLook, RoomOptions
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
        self.seats = SeatStore(account.rooms, race, can_draw)
        face = chosen_face(account.choices_of(account.profile.id))
        self.look = PlayerLook(account.profile.name, face)

    @property
    def options(self) -> RoomOptions:
        settings = self._stage.settings
        game = "race" if self.seats.race else write_variant(match_rules(settings.match_classic))
        return convert({"game": game, "best_of": settings.match_length}, RoomOptions)

    def open_match(self) -> Match[Any] | None:
        """The one that was played last."""
        matches = self.account.matches.in_progress(NETWORK)
        return next((match for match in matches if match.setup.is_race == self.seats.race), None)

    def new_client(self) -> NetworkClient:
        return NetworkClient(self.seats, self.look, self._stage.reach)

    def rejoin(self, match: Match[Any]) -> None:
        if not (seat := self.seats.load(match)):
            return
        client = self.new_client()
        try:
            client.rejoin(seat, named_server(self._stage))
        except RefusedError as error:
            client.close()
            self._stage.notify(problem_text(error.reason))
        else:
            self.sit_down(client)

    def sit_down(self, client: NetworkClient) -> None:
        """The scene takes the client over, and closes it when the player leaves."""
        assert client.session
        client.stop_discovery()
        stage, room = self._stage, RemoteRoom(client.session)
        if self.seats.race:
            RivalsLayout(scene := PlayScene(stage, "network-race", self.account, room.table))
        else:
            scene = parlor_scene(stage, "network-match", self.account, room.table, self._study)
        ConnectionPanel(scene, client, room)
        stage.pop_to(self._entrance)
        stage.push(scene)
