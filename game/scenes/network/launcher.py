"""Where a profile plays on the network, and the way to its table."""

from game.net.client.client import NetworkClient
from game.net.client.remote_table import RemoteTable
from game.net.client.session import Session
from game.render.fonts import can_draw
from game.scenes.board.characters import chosen_face
from game.scenes.network.connection import ConnectionPanel
from game.scenes.play.assemble import parlor_scene
from game.scenes.play.rivals import RivalsLayout
from game.scenes.play.scene import PlayScene
from game.scenes.stage.card import Card
from game.scenes.stage.scene import Stage
from game.scenes.study.board import Study
from game.store.account import Account
from game.text.network import failure_text


class NetworkLauncher:
    def __init__(self, stage: Stage, account: Account, study: Study) -> None:
        self._stage, self.account, self._study, self._entrance = stage, account, study, stage.top
        face = chosen_face(account.choices_of(account.profile.id))
        self.client = NetworkClient(account, face, can_draw, stage.reach)

    def sit_down(self, session: Session) -> None:
        """The scene takes the client over, and closes it when the player leaves."""
        self.client.stop_discovery()
        stage, table = self._stage, RemoteTable(session)
        if session.options.is_race:
            RivalsLayout(scene := PlayScene(stage, "network-race", self.account, table))
        else:
            scene = parlor_scene(stage, "network-match", self.account, table, self._study)
        ConnectionPanel(scene, self.client, session)
        stage.pop_to(self._entrance)
        stage.push(scene)


class WaitingCard(Card):
    """It listens to the client's session, and leads to the table once there is a match."""

    tube = "green"

    def __init__(self, stage: Stage, launcher: NetworkLauncher) -> None:
        super().__init__(stage)
        self._launcher, self._client = launcher, launcher.client

    @property
    def room(self) -> str | None:
        return self._client.session.code if self._client.session else None

    @property
    def awaits_answer(self) -> bool:
        return bool(self._client.session and self._client.session.awaits_answer)

    def fail(self, words: str) -> None:
        raise NotImplementedError

    def leave(self) -> None:
        if not (self._client.session and self._client.session.match):
            self._client.close()

    def update(self, dt: float) -> None:
        super().update(dt)
        if not (session := self._client.session):
            return
        if session.poll():
            self.stage.invalidate()
        if session.match:
            self._launcher.sit_down(session)
        elif problem := self._client.problem:
            self._client.hang_up()
            self.fail(failure_text(problem, session.seat.address if session.is_on_server else None))
