"""Where a profile plays one of the two games on the network, and the way to its table."""

from collections.abc import Callable

from msgspec import convert

from game.net.client.book import Book
from game.net.client.client import Desk
from game.net.protocol.messages import Look, Options
from game.render.fonts import can_draw
from game.rules.refusal import RefusedError
from game.scenes.board.characters import chosen_face
from game.scenes.settings.server import named_server
from game.scenes.stage.scene import Scene, Stage
from game.store.account import Account
from game.text.network import problem_text


class Venue:
    def __init__(
        self, stage: Stage, account: Account, race: bool, table_scene: Callable[[Desk], Scene]
    ) -> None:
        self._stage, self.account, self._table_scene = stage, account, table_scene
        self._entrance = stage.top
        self.book = Book(account.rooms, race, can_draw)
        face = chosen_face(account.choices_of(account.profile.id))
        self.look = Look(account.profile.name, face)

    @property
    def options(self) -> Options:
        settings = self._stage.settings
        game = "race" if self.book.race else "classic" if settings.match_classic else "duel"
        return convert({"game": game, "best_of": settings.match_length}, Options)

    def new_desk(self) -> Desk:
        return Desk(self.book, self.look, self._stage.reach)

    def rejoin(self) -> None:
        if not (place := self.book.load()):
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
        desk.stop_discovery()
        self._stage.pop_to(self._entrance)
        self._stage.push(self._table_scene(desk))
