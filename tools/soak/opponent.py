"""The monkey's opponent on the network, and the only server that either of them may reach."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch
from urllib.parse import urlsplit

import psutil

from game.net.client.link import Link
from game.net.protocol.addresses import LOOPBACK
from game.net.protocol.messages import RoomOptions, WireMessage
from game.system.options import Reach
from game.text.network import feelings
from tools.harness.driver import Driver
from tools.harness.friend import Friend, choose, until
from tools.harness.processes import ServerProcess
from tools.soak.modes import offered, press

_TABLES = {"network-match": False, "network-race": True}  # Whether it is a race.
# The monkey is far quicker than a person.
_LIMITS = ("messages_a_second", "burst", "rooms", "failed_joins")


class Opponent:
    """Plays at random while the game is at a network table, and now and then drops out."""

    def __init__(self, game: Driver, friends: list[Friend], url: str, rng: Random) -> None:
        self.moves = 0
        self._game, self._friends, self._url, self._rng = game, friends, url, rng
        game.app.stage.reach = Reach(server=url)

    def meet(self) -> None:
        """From the Network card to a table."""
        game, friend = self._game, self._friends["race" in self._game.scenes]
        if "rejoin" in offered(game) and self._rng.random() < 0.4:
            press(game, "rejoin")
            return
        self._rng.choice((self._host, self._join, self._join_at_home))(friend)
        self._wait(friend, lambda: game.scenes[-1] in _TABLES and friend.session.seat)

    def act(self) -> None:
        table = next(
            (scene for scene in self._game.app.stage.scenes if scene.name in _TABLES), None
        )
        for race, friend in enumerate(self._friends):
            if not table or _TABLES[table.name] != race or self._drops_out():
                friend.client.hang_up()
            elif friend.client.session:
                self._play(friend)
            elif friend.seats.latest() and self._rng.random() < 0.3:
                friend.client.rejoin(friend.saved, self._url)

    def _drops_out(self) -> bool:
        """It comes back by way of the server, so it stays in a room that the game serves."""
        return self._rng.random() < 0.004 and not _own_ports()

    def _play(self, friend: Friend) -> None:
        session, scenes = friend.session, self._game.app.stage.scenes
        session.poll()
        if session.seat and (word := choose(session.seat, self._rng)):
            self.moves += session.play(word)
        if self._rng.random() < 0.01:
            session.emote(self._rng.choice(list(feelings())))
        self._wait(
            friend, lambda: not (session.awaits_answer or any(s.awaits_answer for s in scenes))
        )

    def _host(self, friend: Friend) -> None:
        options = self._rng.choice((RoomOptions("duel", 3), RoomOptions("classic", 1)))
        room = friend.client.host(
            RoomOptions("race", 3) if friend.seats.race else options, self._url
        )
        self._wait(friend, lambda: not room.awaits_answer)
        press(self._game, "join")
        self._game.do(f"type {room.code}")
        press(self._game, "submit")
        self._wait(friend, lambda: room.knock)
        room.answer(True)

    def _join(self, friend: Friend) -> None:
        press(self._game, "host")
        self._wait_for_room()
        self._knock(friend, self._game.state()["room"])

    def _join_at_home(self, friend: Friend) -> None:
        """The game serves the room itself. A `Rejoin` moves it to the server."""
        stage = self._game.app.stage
        with patch.object(stage, "reach", Reach()):
            press(self._game, "host")
        self._wait_for_room()
        self._knock(friend, f"{LOOPBACK}:{_own_ports()[0]}")

    def _wait_for_room(self) -> None:
        stage = self._game.app.stage
        until(lambda: not stage.top.awaits_answer, lambda: self._game.run("wait 0"), seconds=60)

    def _knock(self, friend: Friend, invitation: str) -> None:
        friend.client.join(invitation, self._url)
        self._wait(friend, lambda: "accept" in offered(self._game))
        press(self._game, "accept")

    def _wait(self, friend: Friend, condition: Callable[[], object]) -> None:
        def listen() -> None:
            friend.session.poll()
            self._game.run("wait 0")

        until(condition, listen, seconds=60)


def _own_ports() -> list[int]:
    sockets = psutil.Process().net_connections("tcp")
    return [each.laddr.port for each in sockets if each.status == psutil.CONN_LISTEN]


@contextmanager
def opponent(game: Driver, rng: Random) -> Iterator[Opponent]:
    def dial(url: str, hello: Callable[[], WireMessage]) -> Link:
        target = urlsplit(url)
        is_own_port = target.port == server.port or target.port in _own_ports()
        assert target.hostname == LOOPBACK and is_own_port, f"{url} is not the monkey's server"
        return Link(url, hello)

    with ExitStack() as stack:
        limits = (word for name in _LIMITS for word in ("--limit", f"{name}=10000"))
        server = stack.enter_context(closing(ServerProcess(*limits)))
        folder = Path(stack.enter_context(TemporaryDirectory()))
        stack.enter_context(patch("game.net.client.client.Link", dial))
        # Not a port that others dial.
        stack.enter_context(patch("game.net.client.home_server.PORT", 0))
        friends = [Friend(folder / str(race), race=race) for race in (False, True)]
        for friend in friends:
            friend.client.reach = Reach(server=server.url)
            stack.callback(friend.close)
        yield Opponent(game, friends, server.url, rng)
