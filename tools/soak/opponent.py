"""The monkey's opponent on the network, and the only server that either of them may reach."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch
from urllib.parse import urlsplit

import psutil
from websockets.asyncio.client import ClientConnection

from game.net.client.link import dial
from game.net.protocol.addresses import LOOPBACK
from game.net.protocol.options import RoomOptions
from game.system.options import Reach
from game.text.network import feelings
from tools.harness.driver import Driver
from tools.harness.friend import Friend, until
from tools.harness.processes import ServerProcess
from tools.soak.modes import offered, press

_TABLES = ("network-match", "network-race")
_ROOMS = (RoomOptions("duel", best_of=3), RoomOptions("classic"), RoomOptions("race", best_of=3))
# The monkey is far quicker than a person.
_LIMITS = ("messages_a_second", "burst", "rooms", "hellos", "failed_joins")


class Opponent:
    """Plays at random while the game is at a network table, and now and then drops out."""

    def __init__(self, game: Driver, friend: Friend, url: str, rng: Random) -> None:
        self.moves = 0
        self._game, self._friend, self._url, self._rng = game, friend, url, rng
        game.app.stage.reach = Reach(server=url)

    def meet(self) -> None:
        """From the Network card to a table."""
        game, friend = self._game, self._friend
        if "rejoin" in offered(game) and self._rng.random() < 0.4:
            press(game, "rejoin")
            return
        self._rng.choice((self._host, self._join, self._join_at_home))(friend)
        self._wait(friend, lambda: game.scenes[-1] in _TABLES and friend.session.match)

    def act(self) -> None:
        friend, scenes = self._friend, self._game.app.stage.scenes
        if not any(scene.name in _TABLES for scene in scenes) or self._rng.random() < 0.004:
            friend.client.hang_up()
        elif friend.client.session:
            self._play(friend)
        elif self._rng.random() < 0.3:
            rooms = [scene.room for scene in scenes]
            for seat in friend.account.seats.all():
                if seat.code in rooms:
                    friend.client.rejoin(seat.id)

    def give_up_seats(self) -> None:
        seats = self._friend.account.seats
        for seat in seats.all():
            seats.give_up(seat.id)

    def _play(self, friend: Friend) -> None:
        session, scenes = friend.session, self._game.app.stage.scenes
        session.poll()
        if word := friend.choose(self._rng):
            friend.say(word)
            self.moves += 1
        elif session.room and session.room.draw_offer is session.side.other:
            session.act(self._rng.choice(("draw", "decline")))
        if self._rng.random() < 0.01:
            session.emote(self._rng.choice(list(feelings())))
        self._wait(
            friend, lambda: not (session.awaits_answer or any(s.awaits_answer for s in scenes))
        )

    def _host(self, friend: Friend) -> None:
        room = friend.host(self._rng.choice(_ROOMS), self._url)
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
        """The game serves the room itself."""
        stage = self._game.app.stage
        with patch.object(stage, "reach", Reach()):
            press(self._game, "host")
        self._wait_for_room()
        self._knock(friend, f"{LOOPBACK}:{_own_ports()[0]}")

    def _wait_for_room(self) -> None:
        stage = self._game.app.stage
        until(lambda: not stage.top.awaits_answer, lambda: self._game.run("wait 0"), seconds=60)

    def _knock(self, friend: Friend, invitation: str) -> None:
        if not friend.join(invitation, self._url).options.is_slow:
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
    async def dial_own(url: str, _tls: object) -> ClientConnection:
        """The monkey may type any address, and a room at home may have closed."""
        target = urlsplit(url)
        if target.hostname != LOOPBACK or target.port not in (server.port, *_own_ports()):
            raise ConnectionRefusedError(url)
        return await dial(url)

    with ExitStack() as stack:
        limits = (word for name in _LIMITS for word in ("--limit", f"{name}=10000"))
        server = stack.enter_context(closing(ServerProcess(*limits)))
        folder = Path(stack.enter_context(TemporaryDirectory()))
        stack.enter_context(patch("game.net.client.link.dial", dial_own))
        # Not a port that others dial.
        stack.enter_context(patch("game.net.client.home_server.PORT", 0))
        friend = stack.enter_context(closing(Friend(folder)))
        yield Opponent(game, friend, server.url, rng)
