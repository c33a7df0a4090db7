"""Opens, joins and rejoins rooms for one profile, within the reach that this run is allowed."""

import secrets
from contextlib import ExitStack
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from game.net.client.home_server import HomeServer
from game.net.client.link import Link
from game.net.client.seat import Route, SavedSeat
from game.net.client.seat_store import SeatStore
from game.net.client.session import Contact, Session
from game.net.protocol import addresses
from game.net.protocol.messages import VERSION, Host, Join, PlayerLook, RoomOptions
from game.net.protocol.problems import Problem
from game.rules.refusal import RefusedError
from game.system.options import Reach

if TYPE_CHECKING:  # Without the local network, mDNS is not even imported.
    from game.net.client.discovery import Browser, Nearby

_THIS_MACHINE = f"ws://{addresses.LOOPBACK}:{addresses.PORT}"


class NetworkClient:
    """It owns all that listens, announces or connects, and `close` ends all of it."""

    def __init__(self, seats: SeatStore, look: PlayerLook, reach: Reach) -> None:
        self.seats, self.reach, self.look = seats, reach, look
        self.session: Session | None = None
        self.own_addresses: list[str] = []  # What a guest can type, while this game hosts.
        self._browser: Browser | None = None
        self._opened, self._discovery = ExitStack(), ExitStack()

    @property
    def nearby(self) -> "list[Nearby]":
        games = self._browser.games if self._browser else []
        return [game for game in games if game.options.is_race == self.seats.race]

    def browse(self) -> None:
        if self.reach.lan and not self._browser:
            from game.net.client.discovery import Browser

            self._browser = Browser()
            self._discovery.callback(self._browser.close)

    def host(self, options: RoomOptions, server: str | None) -> Session:
        """With no server, the game runs its own."""
        self.hang_up()
        code, who = addresses.new_code(), Host(VERSION, secrets.token_hex(16), self.look, options)
        if server:
            return self._call(server, "server", code, who)
        home, hosts = self._serve(code), [addresses.LOOPBACK]
        if self.reach.lan:
            from game.net.client.discovery import announce, announcement, own_interfaces

            own = own_interfaces()
            info = announcement(code, home.port, self.look, options, own)
            self._discovery.callback(announce(info).close)
            hosts = [str(each.ip) for each in own if each.version == 4] or hosts
        self.own_addresses = [addresses.short(f"ws://{host}:{home.port}") for host in hosts]
        return self._call(home.address, "hosted", code, who)

    def join(self, typed: str, server: str | None) -> Session:
        """A bare code is looked for nearby, then on the server, and else on this machine."""
        address, code = addresses.read_invitation(typed)
        games = self._browser.games if self._browser else []
        address = address or next((game.address for game in games if game.code == code), None)
        self.hang_up()
        who = Join(VERSION, secrets.token_hex(16), self.look, self.seats.race)
        if server and not address:
            return self._call(server, "server", code, who)
        return self._call(address or _THIS_MACHINE, "direct", code, who)

    def rejoin(self, seat: SavedSeat, server: str | None) -> Session:
        """`--server` moves any match, and the server in Settings one that was on a server."""
        self.hang_up()
        address, route, code = seat.address, seat.route, seat.info.code
        if server and (self.reach.server or route == "server"):
            address, route = server, "server"
        elif route == "hosted":
            address = self._serve(code, urlsplit(address).port).address
        return self._call(address, route, code, seat)

    def follow(self, server: str | None) -> None:
        """A match whose server has gone moves to the one that is named now."""
        if server and (session := self.session) and session.contact is not Contact.IN_ROOM:
            has_moved = session.route == "server" and session.address != server
            if has_moved and self._allows(server):
                session.move_to(server)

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

    def _call(self, address: str, route: Route, code: str, who: SavedSeat | Host | Join) -> Session:
        if not self._allows(address):
            raise RefusedError(Problem.LOOPBACK_ONLY)
        self.session = Session(Link, self.seats, address, route, code, who)
        self._opened.callback(self.session.close)
        return self.session
