"""Opens, joins and rejoins rooms for one profile, within the reach that this run is allowed."""

import secrets
from contextlib import ExitStack
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from msgspec import DecodeError, convert, json

from game.net.client.match_copy import match_id
from game.net.client.peek import Peek
from game.net.client.session import Session
from game.net.protocol import addresses
from game.net.protocol import messages as m
from game.net.protocol.options import RoomOptions
from game.net.protocol.problems import Problem
from game.rules.refusal import RefusedError
from game.store.account import Account
from game.store.names import GUEST, Drawable, shown_name
from game.store.seats import DIRECT, HOSTED, SERVER, SavedSeat
from game.system.options import Reach

if TYPE_CHECKING:  # Neither mDNS nor the server is imported until it is needed.
    from game.net.client.discovery import Browser, Nearby
    from game.net.client.home_server import HomeServer

_THIS_MACHINE = f"ws://{addresses.LOOPBACK}:{addresses.PORT}"


class NetworkClient:
    """It owns all that listens, announces or connects, and `close` ends all of it."""

    def __init__(self, account: Account, face: str, can_draw: Drawable, reach: Reach) -> None:
        self.account, self.reach, self._can_draw = account, reach, can_draw
        self.look = m.PlayerLook(account.profile.name, face)
        self.session: Session | None = None
        self.places: list[str] = []  # Where a guest finds the room that it hosts, the best first.
        self._browser: Browser | None = None
        self._home: HomeServer | None = None
        self._opened, self._discovery = ExitStack(), ExitStack()

    @property
    def nearby(self) -> "list[Nearby]":
        return self._browser.games if self._browser else []

    @property
    def problem(self) -> Problem | None:
        """Why its session has ended, or cannot begin."""
        if self._home and self._home.has_failed:
            return Problem.CANNOT_STORE
        return self.session.problem if self.session and self.session.has_ended else None

    def shown(self, look: m.PlayerLook) -> m.PlayerLook:
        """A stranger's name goes through the checks of one that is typed here."""
        return m.PlayerLook(shown_name(look.name, self._can_draw) or GUEST, look.face)

    def browse(self) -> None:
        if self.reach.lan and not self._browser:
            from game.net.client.discovery import Browser

            self._browser = Browser()
            self._discovery.callback(self._browser.close)

    def announce(self) -> None:
        """Once a room at home is open."""
        if self.reach.lan and self._home and self.session:
            from game.net.client.discovery import announce

            self._discovery.callback(announce(self.session.code, self._home.port).close)

    def host(self, options: RoomOptions, server: str | None) -> Session:
        """With no server, the game runs its own."""
        self.hang_up()
        code = addresses.new_code()
        address = server or self._serve(code)
        seat = _new_seat(address, SERVER if server else HOSTED, code, options)
        return self._call(seat, m.Host(m.VERSION, seat.secret, self.look, options, log=True))

    def peek(self, typed: str, server: str | None) -> Peek:
        """A bare code is looked for nearby, then on the server, and else on this machine."""
        address, code = addresses.read_invitation(typed)
        address = address or next((each.address for each in self.nearby if each.code == code), None)
        address = self._allowed(address or server or _THIS_MACHINE)
        self.hang_up()
        peek = Peek(address, code, address == server or address.startswith("wss:"))
        self._opened.callback(peek.close)
        return peek

    def join(self, address: str, invitation: m.Invitation, is_on_server: bool = False) -> Session:
        """The room must turn out to be as its invitation says."""
        self.hang_up()
        route = SERVER if is_on_server or invitation.options.is_slow else DIRECT
        seat = _new_seat(address, route, invitation.code, invitation.options)
        return self._call(seat, m.Join(m.VERSION, seat.secret, self.look, log=True))

    def rejoin(self, seat_id: str, only_glances: bool = False) -> Session:
        """A seat's secret goes only to the server that gave the seat."""
        self.hang_up()
        if not (seat := self.account.seats.load(seat_id)) or not _makes_sense(seat):
            self.account.seats.give_up(seat_id)
            raise RefusedError(Problem.ROOM_GONE)
        if only_glances:
            return self._call(seat, m.Glance(m.VERSION, seat.secret))
        if seat.route == HOSTED:
            self._serve(seat.code, urlsplit(seat.address).port)
        return self._call(seat, m.Rejoin(m.VERSION, seat.secret, log=True))

    def stop_discovery(self) -> None:
        self._browser = None
        self._discovery.close()

    def hang_up(self) -> None:
        self._opened.close()
        self.session, self._home, self.places = None, None, []

    def close(self) -> None:
        self.hang_up()
        self.stop_discovery()

    def _allowed(self, address: str) -> str:
        if not (self.reach.lan or addresses.is_loopback(address)):
            raise RefusedError(Problem.LOOPBACK_ONLY)
        return address

    def _serve(self, code: str, port: int | None = None) -> str:
        from game.net.client.home_server import HomeServer, clear_old_rooms

        folder = self.account.database.folder / "rooms"
        clear_old_rooms(folder, self.account.seats.hosted_codes())
        self._home = home = HomeServer(folder, code, self.reach.lan, port)
        self._opened.callback(home.close)
        if self.reach.lan:
            from game.net.client.discovery import own_interfaces

            self.places = [addresses.url_of(str(each.ip), home.port) for each in own_interfaces()]
        return home.address

    def _call(self, seat: SavedSeat, hello: m.Host | m.Join | m.Rejoin | m.Glance) -> Session:
        self.places = self.places or [self._allowed(seat.address)]
        self.session = Session(self.account, seat, hello, self.shown)
        self._opened.callback(self.session.close)
        return self.session


def _new_seat(address: str, route: str, code: str, options: RoomOptions) -> SavedSeat:
    secret = secrets.token_hex(16)
    return SavedSeat(
        match_id(secret, 0), address, route, code, secret, json.encode(options).decode()
    )


def _makes_sense(seat: SavedSeat) -> bool:
    """A save can hold anything."""
    try:
        json.decode(seat.options, type=RoomOptions)
        convert((seat.code, seat.secret), tuple[m.Code, m.Hex])
        return addresses.read_address(seat.address) == seat.address
    except (DecodeError, RefusedError):
        return False
