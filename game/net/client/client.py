"""Opens, joins and rejoins rooms for one profile, within the reach that this run is allowed."""

from contextlib import ExitStack
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from game.net.client.book import Book
from game.net.client.home_server import HomeServer
from game.net.client.link import Link
from game.net.client.seat import Place
from game.net.client.session import Newcomer, Session, Standing, Target
from game.net.protocol import addresses
from game.net.protocol.messages import Look, Options
from game.net.protocol.problems import Problem
from game.rules.refusal import RefusedError
from game.system.options import Reach

if TYPE_CHECKING:  # Without the local network, mDNS is not even imported.
    from game.net.client.discovery import Browser, Nearby

_THIS_MACHINE = f"ws://{addresses.LOOPBACK}:{addresses.PORT}"


class Desk:
    """It owns all that listens, announces or connects, and `close` ends all of it."""

    def __init__(self, book: Book, look: Look, reach: Reach) -> None:
        self.book, self.reach, self._look = book, reach, look
        self.session: Session | None = None
        self.own_addresses: list[str] = []  # What a guest can type, while this game hosts.
        self._browser: Browser | None = None
        self._opened, self._discovery = ExitStack(), ExitStack()

    @property
    def nearby(self) -> "list[Nearby]":
        games = self._browser.games if self._browser else []
        return [game for game in games if (game.options.game == "race") == self.book.race]

    def browse(self) -> None:
        if self.reach.lan and not self._browser:
            from game.net.client.discovery import Browser

            self._browser = Browser()
            self._discovery.callback(self._browser.close)

    def host(self, options: Options, server: str | None) -> Session:
        """With no server, the game runs its own."""
        self.hang_up()
        code, who = addresses.new_code(), Newcomer(self._look, options)
        if server:
            return self._call(Target(server, "server", code), who)
        home, hosts = self._serve(code), [addresses.LOOPBACK]
        if self.reach.lan:
            from game.net.client.discovery import Announcer, own_interfaces

            self._discovery.callback(Announcer(code, home.port, self._look, options).close)
            hosts = [str(each.ip) for each in own_interfaces() if each.version == 4] or hosts
        self.own_addresses = [addresses.short(f"ws://{host}:{home.port}") for host in hosts]
        return self._call(Target(home.address, "hosted", code), who)

    def join(self, typed: str, server: str | None) -> Session:
        """A bare code is looked for nearby, then on the server, and else on this machine."""
        address, code = addresses.read_invitation(typed)
        games = self._browser.games if self._browser else []
        address = address or next((game.address for game in games if game.code == code), None)
        self.hang_up()
        if server and not address:
            return self._call(Target(server, "server", code), Newcomer(self._look))
        return self._call(Target(address or _THIS_MACHINE, "direct", code), Newcomer(self._look))

    def rejoin(self, place: Place, server: str | None) -> Session:
        """`--server` moves any match, and the server in Settings one that was on a server."""
        self.hang_up()
        code = place.charter.code
        if server and (self.reach.server or place.route == "server"):
            return self._call(Target(server, "server", code), place)
        if place.route == "hosted":
            self._serve(code, urlsplit(place.address).port)
        return self._call(Target(place.address, place.route, code), place)

    def follow(self, server: str | None) -> None:
        """A match whose server has gone moves to the one that is named now."""
        if not (session := self.session) or not server or session.standing is Standing.IN_ROOM:
            return
        target = session.target
        if target.route == "server" and target.address != server and self._allows(server):
            session.move_to(target._replace(address=server))

    def stop_discovery(self) -> None:
        self._browser = None
        self._discovery.close()

    def hang_up(self) -> None:
        self._opened.close()
        self.session, self.own_addresses = None, []

    def close(self) -> None:
        self.hang_up()
        self.stop_discovery()

    def _allows(self, address: str) -> bool:
        return self.reach.lan or addresses.is_loopback(address)

    def _serve(self, code: str, port: int | None = None) -> HomeServer:
        home = HomeServer(code, self.reach.lan, port)
        self._opened.callback(home.close)
        return home

    def _call(self, target: Target, who: Place | Newcomer) -> Session:
        if not self._allows(target.address):
            raise RefusedError(Problem.LOOPBACK_ONLY)
        self.session = Session(Link, self.book, target, who)
        self._opened.callback(self.session.close)
        return self.session
