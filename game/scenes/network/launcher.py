"""Where a profile plays one of the two games on the network, and the way to its table."""

from typing import Any

from game.match.match import Match
from game.net.client.client import NetworkClient
from game.net.client.remote_room import RemoteRoom
from game.net.client.seat_store import SeatStore
from game.net.client.session import Session
from game.net.protocol.messages import PlayerLook
from game.render.fonts import can_draw
from game.rules.refusal import RefusedError
from game.scenes.board.characters import chosen_face
from game.scenes.network.connection import ConnectionPanel
from game.scenes.play.assemble import parlor_scene
from game.scenes.play.rivals import RivalsLayout
from game.scenes.play.scene import PlayScene
from game.scenes.settings.server import named_server
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Stage
from game.scenes.study.board import Study
from game.store.account import Account
from game.text.network import failure_text, problem_text


class NetworkLauncher:
    def __init__(self, stage: Stage, account: Account, study: Study, race: bool) -> None:
        self._stage, self.account, self._study, self._entrance = stage, account, study, stage.top
        look = PlayerLook(account.profile.name, chosen_face(account.choices_of(account.profile.id)))
        self.client = NetworkClient(SeatStore(account, race, can_draw), look, stage.reach)

    def rejoin(self, match: Match[Any]) -> None:
        self.client.reach = self._stage.reach  # Naming a server ends the say of `--server`.
        try:
            if seat := self.client.seats.load(match.id):
                self.sit_down(self.client.rejoin(seat, named_server(self._stage)))
        except RefusedError as error:
            self._stage.notify(problem_text(error.reason))

    def sit_down(self, session: Session) -> None:
        """The scene takes the client over, and closes it when the player leaves."""
        self.client.stop_discovery()
        stage, room = self._stage, RemoteRoom(session)
        if session.seats.race:
            RivalsLayout(scene := PlayScene(stage, "network-race", self.account, room.table))
        else:
            scene = parlor_scene(stage, "network-match", self.account, room.table, self._study)
        ConnectionPanel(scene, self.client, room)
        stage.pop_to(self._entrance)
        stage.push(scene)


class WaitingCard(Card):
    """It listens to the client's session, and leads to the table once there is a seat."""

    tube = "green"

    def __init__(self, stage: Stage, launcher: NetworkLauncher) -> None:
        super().__init__(stage)
        self._launcher, self._client = launcher, launcher.client

    @property
    def room(self) -> str | None:
        return (self._client.session and self._client.session.code) or None

    @property
    def awaits_answer(self) -> bool:
        return bool(self._client.session and self._client.session.awaits_answer)

    def fail(self, words: str) -> None:
        raise NotImplementedError

    def leave(self) -> None:
        if not (self._client.session and self._client.session.seat):
            self._client.close()

    def update(self, dt: float) -> None:
        super().update(dt)
        if not (session := self._client.session):
            return
        if session.poll():
            self.stage.invalidate()
        if session.seat:
            self._launcher.sit_down(session)
        elif session.has_ended:
            self._client.hang_up()
            self.fail(failure_text(session))
